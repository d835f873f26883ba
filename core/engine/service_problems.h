#pragma once

#include "core/engine/site/placed_deployment.h"

namespace rackwright {

/// What a service that was solved wastes, misses or rests on. `outOfReach` is as in SettledSite.
QList<Problem> serviceProblems(const PlacedDeployment& placement, const PlacedService& service,
                               const ServiceState& state,
                               const std::optional<ServiceState>& outOfReach,
                               const QList<PoolResult>& pools);

/// Trays with an accelerator that has a role but is in no worker.
QList<Id> strandedTrays(const PlacedDeployment& placement, const Pool& pool);

} // namespace rackwright
