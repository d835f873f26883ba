#pragma once

#include "core/engine/search/layout_memo.h"

namespace rackwright {

struct LayoutChoice {
    Layouts layouts;
    std::vector<Layout> finalists; ///< of all the pools
};

/// Some workable layout for every pool that has one and is needed.
Layouts anyLayouts(const Deployment& deployment);

/// Ranks every candidate of each pool on that pool alone, and then beside the service's other
/// pools. It does so at full clock. Under a cap, or with `isSlowed`, the best few are tried
/// again within the limits.
/// With `like`, only candidates of the same kind as one of those are ranked, if there are any.
/// After a stop request the layouts work, but are not the best.
LayoutChoice chooseLayouts(const Deployment& deployment, LayoutMemo& memo,
                           const std::stop_token& stop, const std::vector<Layout>& like = {},
                           bool isSlowed = false);

} // namespace rackwright
