#pragma once

#include "core/engine/site_state.h"
#include "core/search/lighting_search.h"

namespace rackwright {

/// A static reservation that is too low for a tray to work.
QList<Problem> reservationProblems(const Inventory& inventory);

/// Why the design does not run on what its limits leave switched on, and the least that would do.
QList<Problem> starvationProblems(const LightingSearch& search, const Lighting& lighting);

/// The limits that keep trays off or slow them down in a design that runs.
QList<Problem> limitProblems(const Plant& plant, const SiteState& state);

} // namespace rackwright
