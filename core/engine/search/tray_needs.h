#pragma once

#include "core/engine/site/placed_deployment.h"

namespace rackwright {

/// For each tray, how many of its like one worker takes.
std::vector<Need> needsToRun(const Deployment& installed);

/// The same for workers whose layouts can no longer change.
std::vector<Need> needsOf(const PlacedDeployment& placement);

/// Adds to those how many keep up with the other phase in these layouts. The trays of a phase that
/// could serve twice as much as the other are only half needed.
std::vector<Need> needsToKeepUp(const Deployment& installed, const Layouts& layouts,
                                std::vector<Need> needs);

} // namespace rackwright
