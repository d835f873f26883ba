#pragma once

#include "core/engine/results/evaluation.h"
#include "core/engine/site/site_state.h"

namespace rackwright {

/// By Plane. `transfer` is that of the service's result.
std::array<NetworkLoad, planes.size()>
networkLoadsOf(const PlacedDeployment& placement, const PlacedService& service,
               const ServiceState& state, const std::optional<KvTransferResult>& transfer);

} // namespace rackwright
