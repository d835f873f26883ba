#pragma once

#include "core/engine/placement/power_on_state.h"

namespace rackwright {

/// The trays of one domain that share a kind of scale-up fabric, in one copy.
struct SwitchedSet {
    int domain = 0;
    QString fabric;
    const TraySpec* switchSpec = nullptr; ///< null if the catalog has no switch for the fabric
    int switchTrays = 0;
    int accelerators = 0;

    double fullSwitchTrays() const;
    double maxAccelerators() const;
    /// Of an accelerator's link speed.
    double bandwidthShare() const { return std::min(1.0, switchTrays / fullSwitchTrays()); }
};

struct ScaleUp {
    std::vector<SwitchedSet> sets;
    std::vector<int> setOfTray; ///< -1 for a tray that is off or on no fabric
};

ScaleUp scaleUpOf(const Inventory& inventory, const PowerOnState& powerOn);

} // namespace rackwright
