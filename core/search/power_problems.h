#pragma once

#include "core/engine/site_state.h"

#include <functional>

namespace rackwright {

/// Why the design does not run on what its limits leave switched on, and the least that would do.
QList<Problem> starvationProblems(const Inventory& inventory, const Lighting& lighting,
                                  const std::function<bool(Lighting)>& runsOn);

/// The limits that keep trays off or slow them down in a design that runs.
QList<Problem> limitProblems(const Plant& plant, const SiteState& state);

} // namespace rackwright
