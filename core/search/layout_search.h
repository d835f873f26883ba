#pragma once

#include "core/engine/deployment.h"
#include "core/search/merit.h"

#include <stop_token>

namespace rackwright {

struct LayoutChoice {
    Layouts layouts;
    Merit merit;
    bool throttled = false; ///< by a limit on a tray, rack, group or site
};

/// Some workable layout for every pool that has one and is needed.
Layouts anyLayouts(const Deployment& deployment);

/// Ranks every candidate of each pool on that pool alone, then tries the best few in the whole
/// design, under its power limits.
LayoutChoice chooseLayouts(const Deployment& deployment, const std::stop_token& stop);

} // namespace rackwright
