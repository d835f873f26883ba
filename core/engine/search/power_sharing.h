#pragma once

#include "core/engine/search/merit.h"

#include <stop_token>

namespace rackwright {

/// Moves watts between the pools that a limit slows, towards those where a watt buys the most, and
/// leaves the placement with the best gives that it found. `state` must be the solution for the
/// placement's own loads with equal gives; it is replaced by one that is no worse.
ThrottleWeights shareWatts(PlacedDeployment& placement, SiteState& state,
                           const std::stop_token& stop);

} // namespace rackwright
