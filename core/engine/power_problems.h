#pragma once

#include "core/engine/search/power_on_search.h"
#include "core/engine/site/site_state.h"

namespace rackwright {

/// A static reservation that is too low for a tray to work.
QList<Problem> reservationProblems(const Inventory& inventory);

/// Why the design does not run on what its limits leave switched on, and the least that would do.
QList<Problem> starvationProblems(const PowerOnSearch& search, const PowerOnState& powerOn);

/// The limits that keep trays off or slow them down in a design that runs.
QList<Problem> limitProblems(const PlacedDeployment& placement, const SiteState& state);

} // namespace rackwright
