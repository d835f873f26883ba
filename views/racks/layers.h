#pragma once

#include "views/racks/picture.h"

class QPainter;

// What a Layer draws over the racks.

namespace rackwright::canvas {

/// A cell for each rank. Neighbouring workers differ in shade, a tensor group has no gaps, and the
/// bar under a cell grows with its pipeline stage.
void paintWorkers(QPainter& painter, const Picture& picture, const RackBox& box);
/// A pipe for each network, with a joint at each tray on it. The load fills its width.
void paintNetworks(QPainter& painter, const Picture& picture, const QRectF& visible);

QColor colorOf(Plane plane);

} // namespace rackwright::canvas
