#pragma once

#include "core/base/job_control.h"
#include "core/design/design.h"
#include "core/simulation/workers/simulation.h"

namespace rackwright {

constexpr int maxSimulatedWorkers = 20'000;
constexpr int maxSimulatedUsers = 2'000'000;

/// Replays the design's scenario, request by request. The same inputs give the same result. `trace`
/// is needed for Arrivals::Trace, and ignored otherwise. Safe on any thread.
Simulation simulate(const Design& design, const Catalog& catalog, const Trace* trace,
                    const JobControl& control = {});

/// The highest open-loop load at which every service holds its targets at p99.
struct HighestRate {
    double loadScale = 0;       ///< as in Scenario
    QList<double> requestsPerS; ///< for each service
    Arrivals arrivals = Arrivals::Poisson;
};

/// Simulates the scenario at several loads, without its incidents, and with Poisson arrivals in
/// place of a closed loop. To within 2%. Absent if no load holds, or nothing can be simulated.
std::optional<HighestRate> highestRate(const Design& design, const Catalog& catalog,
                                       const Trace* trace, const JobControl& control = {});

} // namespace rackwright
