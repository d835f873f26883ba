#pragma once

#include "core/studies/compare/comparison_text.h"
#include "views/charts/chart.h"

namespace rackwright {

/// The curve of each design's first service, scaled, with its 80% range and its operating point. A
/// design whose phases give it other axes is left out. Its legend has so many `letters` of a name.
Chart comparisonChart(const ComparisonText& words, PlotKind kind, int letters);

} // namespace rackwright
