#pragma once

#include "core/plan/design.h"

#include <QVarLengthArray>

#include <span>
#include <vector>

namespace rackwright {

struct TrayEntry {
    const Tray* tray = nullptr;
    const TraySpec* spec = nullptr;
    QVarLengthArray<const AcceleratorSpec*, 2> chips; ///< one for each accelerator group
    int rack = 0;
    int block = 0;
    int domain = 0;
    int accelerators = 0;
    bool works = false; ///< some accelerator in it has a role

    double idleW = 0;
    double peakW = 0;
    double reservedW = 0; ///< the peak, under the accelerator cap and the tray's own limit
    double floorW = 0;    ///< the least on which it can be left switched on
    double fabricW = 0;   ///< its ports' share of the scale-out switches
};

/// A tray, rack, group or site. Its trays are a run of Inventory::trays.
struct PowerNode {
    enum class Level { Tray, Rack, Group, Site };

    Id id = Id::None;
    Level level = Level::Site;
    int firstTray = 0;
    int endTray = 0;
    std::optional<double> budgetW;
    std::optional<double> supplyW; ///< of a busbar rack's shelves

    std::optional<double> limitW() const;
    bool isLimitedBySupply() const { return supplyW && (!budgetW || *supplyW < *budgetW); }
    bool isPerCopy() const { return level <= Level::Rack; }
};

/// A design with its catalog references resolved, in flat lists. Both must outlive it.
struct Inventory {
    Inventory(const Design& design, const Catalog& catalog);

    const Design& design;
    const Catalog& catalog;
    std::vector<TrayEntry> trays; ///< in the order of the power tree
    std::vector<const Rack*> racks;
    std::vector<const Block*> blocks;
    std::vector<PowerNode> nodes; ///< children before their parents; the site is last
    double provisionedW = 0;      ///< the site's peak draw, or its limits where they are lower

    std::span<const TrayEntry> traysOf(const PowerNode& node) const
    {
        return {trays.data() + node.firstTray, trays.data() + node.endTray};
    }
};

/// The least that a cap may leave a working accelerator.
double floorW(const AcceleratorSpec& chip);

} // namespace rackwright
