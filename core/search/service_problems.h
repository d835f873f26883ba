#pragma once

#include "core/engine/plant.h"

namespace rackwright {

/// What a service that was solved wastes, misses or rests on.
QList<Problem> serviceProblems(const Plant& plant, const PlantService& service,
                               const ServiceState& state, const QList<PoolResult>& pools);

/// Trays with an accelerator that has a role but is in no worker.
QList<Id> strandedTrays(const Plant& plant, const Pool& pool);

} // namespace rackwright
