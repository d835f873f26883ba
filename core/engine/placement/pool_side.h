#pragma once

#include "core/engine/placement/deployment.h"

#include <map>

namespace rackwright {

/// The pools at one end of a KV transfer or cache read, taken together.
struct PoolSide {
    const Job* job = nullptr; ///< of the first of them; null if there are none
    double accelerators = 0;
    std::map<int, double> byLink; ///< accelerators, by Island::linkId
    std::vector<double> byRack;   ///< likewise, for each of Inventory::racks
    std::vector<bool> isOnTray;   ///< for each of Inventory::trays

    // Of all its workers together.
    double scaleUpBytesPerS = 0;
    double scaleOutBytesPerS = 0;
    double hostBytesPerS = 0;
    /// The share of those that one request can use: the ranks that hold a slice of its cache.
    double requestShare = 0;
};

/// The pools of `service` that have a layout and one of `roles`.
PoolSide sideOf(const Deployment& deployment, const Layouts& layouts, int service,
                std::initializer_list<Role> roles);

} // namespace rackwright
