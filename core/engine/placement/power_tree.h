#pragma once

#include "core/base/small_list.h"
#include "core/design/design.h"
#include "core/design/limit_kind.h"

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

} // namespace rackwright
