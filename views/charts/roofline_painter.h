#pragma once

#include "views/charts/explain_painter.h"

namespace rackwright {

/// Draws the axes, roofs and marks in the painter's font.
QList<Spot> paintRoofline(QPainter& painter, const QRect& rect, const RooflineChart& chart);

} // namespace rackwright
