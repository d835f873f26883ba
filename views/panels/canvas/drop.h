#pragma once

#include "views/racks/palette_model.h"
#include "views/racks/picture.h"

#include <QLineF>

class QPainter;

// What letting go at a point would do. The ghost is drawn from the result of the edit itself, so
// it cannot promise one thing and deliver another.

namespace rackwright::canvas {

struct Drop {
    QString label; ///< for the undo history
    EditResult result = Refusal{};
    QString hint; ///< beside the cursor: where it lands, or why it cannot

    Id rack = Id::None;  ///< that would take trays
    Id group = Id::None; ///< that would take racks
    QRectF ghost;        ///< of racks that would arrive, or of trays that are refused
    QLineF caret;        ///< between the racks that they would arrive among
};

Drop dropEntry(const Picture& picture, const PaletteEntry& entry, QPointF point);
/// The first of `trays` is held, `grip` units above its lowest one.
Drop dropTrays(const Picture& picture, const QList<Id>& trays, int grip, QPointF point);
Drop dropRacks(const Picture& picture, const QList<Id>& items, QPointF point);

/// What a move of `racks` did besides moving them, a sentence each: to their copies and domains.
QStringList effectsOfMove(const Design& before, const Design& after, const QList<Id>& racks);

void paintDrop(QPainter& painter, const Picture& picture, const Drop& drop);

} // namespace rackwright::canvas
