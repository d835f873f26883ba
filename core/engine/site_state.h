#pragma once

#include "core/engine/plant.h"

namespace rackwright {

/// Every service of a plant at its load, within every power limit.
struct SiteState {
    QVarLengthArray<ServiceState, 1> services; ///< in the order of Plant::services()
    PerClass<Throttle> throttles;              ///< in the site's numbering
    PerClass<double> drawShares;
    QVarLengthArray<double, 2> levels; ///< to which each of the power constraints throttles

    PerClass<Throttle> throttlesOf(const PlantService& service) const;
};

/// One for each of Plant::services().
using Loads = QVarLengthArray<Load, 1>;

Loads loadsOf(const Plant& plant);

/// A limit that binds slows all the accelerators under it to one clock, found from their real
/// draw: watts that one pool leaves unused go to the others.
SiteState solve(const Plant& plant, const Loads& loads);
/// As if no power limit were set.
SiteState solveAtFullSpeed(const Plant& plant, const Loads& loads);

/// Replaces each "most within targets" by the number of users that it comes to.
Loads settledLoads(const Plant& plant);

} // namespace rackwright
