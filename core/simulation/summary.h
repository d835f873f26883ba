#pragma once

#include "core/design/service.h"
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

} // namespace rackwright
