#pragma once

#include "core/hall/floor_plan.h"

#include <QSet>
#include <QTransform>

class QPainter;

// A hall from above, for the window, the report and SVG alike.

namespace rackwright::canvas {

enum class FloorColouring { Role, Power, Heat, Weight };

struct FloorPicture {
    const HallPlan& plan;
    const FloorPlan& floor;
    FloorColouring colouring = FloorColouring::Role;
    QSet<Id> selected;
    int focus = -1; ///< index of a unit
};

constexpr double floorKeyHeight = 22;

/// From millimetres to pixels, so that the floor and its lettering fill `room`.
QTransform fittedFloor(const FloorPlan& floor, const QRectF& room);

/// Where the row's letter stands, in pixels. It stays in `visible`.
QRectF rowHandle(const FloorPlan& floor, int row, const QTransform& toPixels,
                 const QRectF& visible);

void paintFloor(QPainter& painter, const FloorPicture& picture, const QTransform& toPixels,
                const QRectF& visible);

/// One line that says what the colours stand for.
void paintFloorKey(QPainter& painter, const FloorPicture& picture, const QRectF& line);

/// All of it, over its key.
void paintWholeFloor(QPainter& painter, const FloorPicture& picture, const QRectF& room);

/// A drawing under `title`, with `notes` below.
QByteArray floorSvg(const FloorPicture& picture, const QString& title, const QStringList& notes);

} // namespace rackwright::canvas
