#pragma once

#include "core/engine/site_state.h"

#include <stop_token>

namespace rackwright {

/// The figures of one of Plant::services(), with its share of the site's power and accelerators.
OperatingPoint pointOf(const Plant& plant, const SiteState& state, qsizetype index);

/// All that is reported of one of Plant::services(). `state` is the solution for `loads`.
ServiceResult serviceResult(const Plant& plant, const Loads& loads, const SiteState& state,
                            qsizetype index, const std::stop_token& stop);

/// What would stop that service if its load grew: never Bottleneck::Load.
Bottleneck limitOf(const Plant& plant, const SiteState& state, qsizetype index);

} // namespace rackwright
