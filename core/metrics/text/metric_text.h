#pragma once

#include "core/metrics/metric.h"

namespace rackwright {

/// The figure alone, with a unit only where that varies: "126,000", "1.25 s", "$0.183".
QString metricText(Metric metric, double value, const Design& design);

/// The manual's page of all metrics, as Markdown.
QString metricsReference();

} // namespace rackwright
