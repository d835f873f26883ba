#pragma once

#include "core/engine/operation.h"
#include "core/simulation/workers/simulation.h"

namespace rackwright {

/// Adds what a replay cannot know by itself: the design's problems, the services that had no power,
/// and how far the figures can be trusted. `hasTrace` if the lengths are not the workload's.
void assess(Simulation& simulation, const Operation& operation, bool hasTrace,
            const std::stop_token& stop);

} // namespace rackwright
