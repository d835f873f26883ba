#pragma once

#include "core/base/small_list.h"
#include "core/design/design.h"
#include "core/design/fix.h"
#include "core/engine/placement/fabric_plan.h"

#include <memory>
#include <span>
#include <vector>

namespace rackwright {

struct PowerLimit {
    LimitKind kind = LimitKind::Budget;
    double setW = 0;    ///< as the design gives it
    double usableW = 0; ///< less the reserve

    bool operator==(const PowerLimit&) const = default;
};

/// True for the limits of a node that are typed in watts, and so can be raised to fit.
constexpr bool isAdjustable(LimitKind kind)
{
    return kind == LimitKind::Budget || kind == LimitKind::Feed || kind == LimitKind::Cooling;
}

/// A tray, rack, group or site. Its trays are a run of Inventory::trays.
struct PowerNode {
    enum class Level { Tray, Rack, Group, Site };

    Id id = Id::None;
    Level level = Level::Site;
    int firstTray = 0;
    int endTray = 0;
    SmallList<PowerLimit, 2> limits; ///< the lowest first

    void add(LimitKind kind, std::optional<double> watts, double reserve = 0);
    const PowerLimit* limit() const { return limits.isEmpty() ? nullptr : limits.data(); }
    const PowerLimit* limit(LimitKind kind) const;
    bool isPerCopy() const { return level <= Level::Rack; }
};

/// The most that the accelerators of one role may draw over the whole site, with their hosts.
struct RoleBudget {
    Role role = Role::Both;
    double share = 1;
    double limitW = 0;
};

/// The accelerators of one kind and role in a tray. Its watts include their share, by count, of the
/// host.
struct TrayPart {
    Role role = Role::Spare; ///< see effectiveRole()
    int count = 0;
    double idleW = 0;
    double floorW = 0;
    double cappedW = 0; ///< the peak, under the caps
};

struct TrayEntry {
    const Tray* tray = nullptr;
    const TraySpec* spec = nullptr;
    SmallList<const AcceleratorSpec*, 2> chips; ///< one for each accelerator group
    SmallList<TrayPart, 2> parts;               ///< one for each role in each group
    int rack = 0;
    int block = 0;
    int domain = 0;
    int accelerators = 0;
    bool works = false;                ///< some accelerator in it has a role
    Priority priority = Priority::Low; ///< the highest of its services'

    double idleW = 0;
    double peakW = 0;
    double reservedW = 0; ///< the peak, under the caps, the tray's limit and any static reservation
    double floorW = 0;    ///< the least on which it can be left switched on
    double fabricW = 0;   ///< its ports' share of the scale-out switches
    /// What the static policy counts for it. A reservation for each compute tray includes the
    /// switches and shelves, which then count for nothing.
    double bookedW = 0;

    /// The sum of `watts` over its parts that have this role.
    double ofRole(Role role, double TrayPart::* watts) const;
};

/// A design with its catalog references resolved, in flat lists. Both must outlive it.
struct Inventory {
    Inventory(const Design& design, const Catalog& catalog);

    std::shared_ptr<const Design> withAudio; ///< stands in for a design that has a speech model
    const Design& design;
    const Catalog& catalog;
    std::vector<TrayEntry> trays; ///< in the order of the power tree
    std::vector<const Rack*> racks;
    std::vector<const Block*> blocks;
    std::vector<PowerNode> nodes; ///< children before their parents; the site is last
    std::vector<RoleBudget> roleBudgets;
    FabricPlan fabric;
    double provisionedW = 0; ///< the site's peak draw, or its limits where they are lower
    /// The least static reservation on which every compute tray works; 0 where none applies.
    double leastReservationW = 0;

    std::span<const TrayEntry> traysOf(const PowerNode& node) const
    {
        return {trays.data() + node.firstTray, trays.data() + node.endTray};
    }
};

/// The least that a cap may leave a working accelerator.
double floorW(const AcceleratorSpec& chip);
/// The lower of the cap on every accelerator and that on the role.
std::optional<PowerLimit> capOn(const Site& site, Role role);

/// For each node, the sum of `trayW` under it, held at each level to the limits as they are set.
/// `copies` is given for each block. The fabric counts at the site, for trays with any watts.
std::vector<double> limitedSums(const Inventory& inventory, std::span<const double> trayW,
                                std::span<const int> copies);

} // namespace rackwright
