#pragma once

#include "core/base/small_list.h"
#include "core/engine/site/placed_deployment.h"

namespace rackwright {

/// Every service of a placement at its load, within every power limit.
struct SiteState {
    SmallList<ServiceState, 1> services; ///< in the order of PlacedDeployment::services()
    PerClass<Throttle> throttles;        ///< in the site's numbering
    PerClass<double> drawShares;
    /// What the limits must cover. Random arrivals can keep all workers busy at once, so there it
    /// is their draw while busy. A load that is searched for leaves watts for its headroom too.
    PerClass<double> claimedShares;
    /// How hard each of the power constraints presses. From 1 to 0 it slows the lowest priority
    /// under it to a stop, from 0 to -1 the next, and so on.
    SmallList<double, 2> levels;

    PerClass<Throttle> throttlesOf(const PlacedService& service) const;
};

/// One for each of PlacedDeployment::services().
using Loads = SmallList<Load, 1>;

Loads loadsOf(const PlacedDeployment& placement);

/// The draw that a limit must cover under this load: see SiteState::claimedShares.
double claimedShare(const Draw& draw, const Service& service, LoadKind load);

/// A limit that binds slows the accelerators under it, by their priorities and gives, until their
/// real draw fits: watts that one pool leaves unused go to the others.
SiteState solve(const PlacedDeployment& placement, const Loads& loads);
/// The same, for loads that differ from those of `before` only in the service at `changed`.
SiteState solveAgain(const PlacedDeployment& placement, const Loads& loads, const SiteState& before,
                     qsizetype changed);

/// A site at its services' own loads.
struct SettledSite {
    Loads loads; ///< each "most within targets" as the rate or the users that it comes to
    SiteState state;
    /// For a service that no load brings within its targets, its state at the lightest.
    std::vector<std::optional<ServiceState>> outOfReach;
};

SettledSite settle(const PlacedDeployment& placement);

} // namespace rackwright
