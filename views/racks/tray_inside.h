#pragma once

#include "views/racks/picture.h"

class QPainter;

namespace rackwright::canvas {

/// A diagram of one of the design's trays, from its catalog entry, with each accelerator's memory
/// filled as the evaluation has it.
void paintInside(QPainter& painter, const QRectF& rect, const Picture& picture, Id tray);
/// The first tray that has accelerators in that role, or else any at all. None if there is none.
Id trayToOpen(const Design& design, std::optional<Role> role = {});

} // namespace rackwright::canvas
