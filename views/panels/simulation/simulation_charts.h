#pragma once

#include "views/charts/chart.h"
#include "views/pages/simulation_runner.h"

// The plots of a simulation that ran. `service` is as in SimulationRunner.

namespace rackwright {

/// TTFT, TPOT and the end-to-end time. ChartPoint::users is the step of the distribution.
QList<Chart> distributionCharts(const SimulatedOutcome& outcome, std::optional<qsizetype> service);

/// Queues, throughput, KV use with the hit rate, and power. ChartPoint::users is the index of the
/// moment.
QList<Chart> timelineCharts(const SimulatedOutcome& outcome, std::optional<qsizetype> service);

} // namespace rackwright
