#pragma once

#include "views/results/chart.h"

#include <QRectF>

namespace rackwright {

/// The box beside a chart's target line that its curves leave most free for a label. Sizes and
/// places are shares of the axes, with y rising.
QRectF targetLabelBox(const Chart& chart, const ChartView& view, Qt::Orientation axis, QSizeF size);

} // namespace rackwright
