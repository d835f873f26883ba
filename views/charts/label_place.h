#pragma once

#include "views/charts/chart.h"

#include <QRectF>

namespace rackwright {

/// The box beside a chart's target line that its curves leave most free for a label. Sizes and
/// places are shares of the axes, with y rising.
QRectF targetLabelBox(const Chart& chart, const ChartView& view, Qt::Orientation axis, QSizeF size);

/// The marks in view that have a letter, each with a place for it that is clear of the others: in
/// shares of the axes, from their top left corner. `area` and the letters' `size` are in pixels.
QList<std::pair<ChartMark, QPointF>> letterPlaces(const Chart& chart, const ChartView& view,
                                                  QSizeF area, double size);

} // namespace rackwright
