#pragma once

#include "core/base/job_control.h"
#include "core/design/design.h"
#include "core/simulation/workers/recording.h"
#include "core/simulation/workers/simulation.h"

namespace rackwright {

constexpr int maxSimulatedWorkers = 20'000;
constexpr int maxSimulatedUsers = 2'000'000;

/// Replays the design's scenario, request by request. The same inputs give the same result. `trace`
/// is needed if the scenario replays one, and ignored otherwise. Safe on any thread.
Simulation simulate(const Design& design, const Catalog& catalog, const Trace* trace,
                    const JobControl& control = {});

/// The start of the run that simulate() makes, event by event: a few times as long as a request
/// lives, and long enough for the scenario's events and some bursts. Absent if nothing can be
/// simulated.
std::optional<Recording> record(const Design& design, const Catalog& catalog, const Trace* trace,
                                const JobControl& control = {});

/// The highest load at which every service meets its targets.
struct HighestRate {
    double loadScale = 0;             ///< as in Scenario
    QList<double> requestsPerS;       ///< for each service
    std::optional<Arrivals> arrivals; ///< of the first service; absent for a trace
};

/// Simulates the scenario at several loads, without its incidents, and with `opensLoops` with
/// Poisson arrivals in place of a closed loop. To within 1%. Absent if no load holds, or nothing
/// can be simulated.
std::optional<HighestRate> highestRate(const Design& design, const Catalog& catalog,
                                       const Trace* trace, const JobControl& control = {},
                                       bool opensLoops = true);

/// The share of the design's load, up to 1, at which every service meets its targets. Each is
/// simulated on its own, while the others keep the watts planned for them: together, the busiest
/// would have to run for as long as the slowest needs. Absent if one cannot be simulated.
/// With `only`, an index in Design::services, the others are not simulated.
std::optional<double> heldShareApart(const Design& design, const Catalog& catalog,
                                     const JobControl& control = {},
                                     std::optional<qsizetype> only = {});

} // namespace rackwright
