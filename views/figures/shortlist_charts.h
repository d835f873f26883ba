#pragma once

#include "core/studies/capacity/day_plan.h"
#include "core/studies/text/shortlist_text.h"
#include "views/charts/chart.h"

namespace rackwright {

/// `height` against tokens/s per user, with the front. A point's number is its candidate's index.
Chart frontChart(const Shortlist& list, const ShortlistText& words, Metric height,
                 const Catalog& catalog);

/// The workers of each role, as a share of those installed. A point's number is its hour.
Chart dayChart(const DayPlan& plan, const Demand& demand);

/// Sets the data of both axes to hold the chart's points.
void fitToPoints(Chart& chart);

} // namespace rackwright
