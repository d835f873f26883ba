#pragma once

#include "core/design/service.h"
#include "core/engine/operation.h"
#include "core/simulation/workers/simulation.h"

namespace rackwright {

/// Fills in the counts, distributions and shares that follow from the records: for one of
/// `services`, or for all of them. `overloaded` must be set already.
void summarise(SimulatedService& summary, const QList<RequestRecord>& records,
               const QList<Service>& services, std::optional<int> service);

/// Hit rates are weighed by `promptTokens`, which is given for each service.
SimulatedService totalOf(const QList<SimulatedService>& parts,
                         const std::vector<double>& promptTokens,
                         const QList<RequestRecord>& records, const QList<Service>& services);

/// Adds what a replay cannot know by itself: the design's problems, the services that had no power,
/// and how far the figures can be trusted. `hasTrace` if the lengths are not the workload's.
void assess(Simulation& simulation, const Operation& operation, bool hasTrace,
            const std::stop_token& stop);

} // namespace rackwright
