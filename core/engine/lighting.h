#pragma once

#include "core/engine/inventory.h"

#include <span>

namespace rackwright {

/// What is switched on.
struct Lighting {
    std::vector<bool> lit;      ///< for each tray, in every copy that is on
    std::vector<int> copies;    ///< for each block
    std::vector<int> shedNodes; ///< the power nodes whose limits switched something off

    /// How many of this tray draw power under `node`.
    double countUnder(const Inventory& inventory, const PowerNode& node, int tray) const
    {
        return !lit[tray] ? 0 : node.isPerCopy() ? 1 : copies[inventory.trays[tray].block];
    }
    bool operator==(const Lighting&) const = default;
};

/// How many trays of one role a service needs, as shares of those installed.
struct Need {
    double toKeepUp = 1; ///< with its busiest role; trays beyond that go first
    double toRun = 0;    ///< for one worker; those go last
};

Lighting everythingLit(const Inventory& inventory);

/// Switches trays off until every limit covers what is reserved under it. A working tray reserves
/// the share `reserve` of its peak, and never less than its floor; under the static policy every
/// tray reserves its peak. Spare trays go first, then the others so that roles keep their ratio.
/// `needs`, if given for each tray, changes that order. Budgets, but not shelves, are multiplied by
/// `budgetScale`.
Lighting lightingWithin(const Inventory& inventory, double reserve, double budgetScale = 1,
                        std::span<const Need> needs = {});

} // namespace rackwright
