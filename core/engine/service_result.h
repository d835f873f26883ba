#pragma once

#include "core/engine/site/site_state.h"

#include <stop_token>

namespace rackwright {

/// The figures of one of PlacedDeployment::services(), with its share of the site's power and
/// accelerators.
OperatingPoint pointOf(const PlacedDeployment& placement, const SiteState& state, qsizetype index);

/// All that is reported of one of PlacedDeployment::services(). `state` is the solution for
/// `loads`.
ServiceResult serviceResult(const PlacedDeployment& placement, const Loads& loads,
                            const SiteState& state, qsizetype index, const std::stop_token& stop);

/// What would stop that service if its load grew: never Bottleneck::Load.
Bottleneck limitOf(const PlacedDeployment& placement, const SiteState& state, qsizetype index);

} // namespace rackwright
