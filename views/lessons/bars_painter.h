#pragma once

#include "core/lessons/shown.h"

class QPainter;
class QRectF;

namespace rackwright::lesson {

/// In the painter's font, which also sets their size.
void paintBars(QPainter& painter, const QRectF& rect, const Bars& bars);
double barsHeight(const Bars& bars, int fontPixels);

} // namespace rackwright::lesson
