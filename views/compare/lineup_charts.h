#pragma once

#include "core/compare/lineup_text.h"
#include "views/results/chart.h"

namespace rackwright {

/// The curve of each design's first service, scaled, with its 80% range and its operating point. A
/// design whose phases give it other axes is left out. Its legend has so many `letters` of a name.
Chart lineupChart(const LineupText& words, PlotKind kind, int letters);

} // namespace rackwright
