#pragma once

#include "views/racks/picture.h"

#include <QPolygonF>

class QPainter;

namespace rackwright::canvas {

/// The way from the current service's prefill pool to its decode pool.
struct KvPath {
    QPolygonF route;
    QRectF labelRect;
    QStringList label; ///< as much as there is room for, a line each
    QStringList description;
};

/// Absent unless the service runs disaggregated.
std::optional<KvPath> kvPathOf(const Picture& picture);
void paintKvPath(QPainter& painter, const KvPath& path);

} // namespace rackwright::canvas
