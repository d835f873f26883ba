#pragma once

#include "core/simulation/load_plan.h"
#include "core/simulation/simulate.h"
#include "core/simulation/workers/recording.h"

namespace rackwright {

/// Runs a placement through the scenario of its design, at the loads of `plan`. Fills in all but
/// the problems. `trace` is the one that the plan was made for.
Simulation replay(const PlacedDeployment& placement, const Scenario& scenario, const LoadPlan& plan,
                  const Trace* trace, const JobControl& control = {});

/// The first `durationS` of the same run, or less where that would be too much to keep. Absent if
/// it is refused or cancelled.
std::optional<Recording> replayRecorded(const PlacedDeployment& placement, const Scenario& scenario,
                                        const LoadPlan& plan, const Trace* trace, double durationS,
                                        const JobControl& control);

} // namespace rackwright
