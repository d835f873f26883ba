#pragma once

#include "core/simulation/load_plan.h"
#include "core/simulation/simulate.h"

namespace rackwright {

/// Runs a placement through the scenario of its design, at the loads of `plan`. Fills in all but
/// the problems. `trace` is the one that the plan was made for.
Simulation replay(const PlacedDeployment& placement, const Scenario& scenario, const LoadPlan& plan,
                  const Trace* trace, const JobControl& control = {});

} // namespace rackwright
