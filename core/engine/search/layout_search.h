#pragma once

#include "core/engine/placement/deployment.h"

namespace rackwright {

struct LayoutChoice {
    Layouts layouts;
    std::vector<Layout> finalists; ///< of all the pools
};

/// Some workable layout for every pool that has one and is needed.
Layouts anyLayouts(const Deployment& deployment);

/// Ranks every candidate of each pool on that pool alone, then tries the best few in the whole
/// design. It does so at full clock, so that the layouts stay put while a budget is changed. Only
/// a large gain under a cap changes them.
/// With `like`, only candidates of the same kind as one of those are ranked, if there are any.
LayoutChoice chooseLayouts(const Deployment& deployment, const std::vector<Layout>& like = {});

} // namespace rackwright
