#pragma once

#include "core/engine/placement/inventory.h"

#include <span>

namespace rackwright {

/// What is switched on.
struct PowerOnState {
    std::vector<bool> powered;  ///< for each tray, in every copy that is on
    std::vector<int> copies;    ///< for each block
    std::vector<int> shedNodes; ///< the power nodes whose limits switched something off
    std::vector<int> shedRoles; ///< and the role budgets

    /// How many of this tray draw power under `node`.
    double countUnder(const Inventory& inventory, const PowerNode& node, int tray) const
    {
        return !powered[tray] ? 0 : node.isPerCopy() ? 1 : copies[inventory.trays[tray].block];
    }
    bool isShed() const { return !shedNodes.empty() || !shedRoles.empty(); }
    bool operator==(const PowerOnState&) const = default;
};

/// How many trays of one role a service needs.
struct Need {
    double toKeepUp = 1; ///< with its busiest role, as a share of those installed
    double toRun = 0;    ///< for one worker, likewise; those go last
    int perWorker = 1;   ///< trays that are of use only together
};

/// What poweredWithin() goes by.
struct Shedding {
    /// Under the dynamic policy a working tray reserves this share of its peak, and never less than
    /// its floor.
    double reserved = 0;
    std::span<const Need> needs; ///< for each tray, or none
    /// For each node, or none: a factor on those of its limits that are adjustable.
    std::span<const double> limitScales;
    double shareScale = 1; ///< on the roles' budgets
};

PowerOnState everythingPowered(const Inventory& inventory);

/// Switches trays off until every limit covers what is reserved under it. Spare trays go first,
/// then the services by rising priority, each so that its roles keep up with each other.
PowerOnState poweredWithin(const Inventory& inventory, const Shedding& shedding);
/// The same, beginning with only these trays on.
PowerOnState poweredWithin(const Inventory& inventory, const Shedding& shedding, PowerOnState from);

} // namespace rackwright
