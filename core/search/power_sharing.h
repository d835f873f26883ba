#pragma once

#include "core/search/merit.h"

#include <stop_token>

namespace rackwright {

/// Moves watts between the pools that a limit slows, towards those where a watt buys the most, and
/// leaves the plant with the best gives that it found. `state` must be the solution for the plant's
/// own loads with equal gives; it is replaced by one that is no worse.
Gives shareWatts(Plant& plant, SiteState& state, const std::stop_token& stop);

} // namespace rackwright
