#pragma once

#include "core/catalog/hardware.h"
#include "core/design/fix.h"
#include "core/design/id.h"

// The part of an Evaluation that says where the watts go, and what holds them back.

namespace rackwright {

/// Where drawn watts go. The first four add up to the IT power.
struct PowerSplit {
    double acceleratorsW = 0;
    double hostsW = 0;    ///< with memory, SSD and management trays and power shelves
    double switchesW = 0; ///< scale-up
    double fabricW = 0;   ///< scale-out; counted at the site only
    double coolingW = 0;  ///< and the rest of the facility: IT watts x (PUE - 1)

    bool operator==(const PowerSplit&) const = default;
};

/// The watts of one tray, rack, group or site. Trays and racks are given for one copy.
struct PowerResult {
    std::optional<double> drawnW;  ///< absent when the design cannot run
    double idleW = 0;              ///< of what is switched on
    double peakW = 0;              ///< of all that is installed
    std::optional<double> supplyW; ///< what a busbar rack's shelves deliver, spare ones aside
    bool binding = false;          ///< its limit slows accelerators or keeps trays off

    /// Set aside for it: what its parts are provisioned, or its limit if that is lower or keeps
    /// trays off. It includes the reserve.
    double provisionedW = 0;
    std::optional<double> limitW; ///< the lowest of its own limits, after the reserve
    LimitKind limitKind = LimitKind::Budget;
    PowerSplit split;
    /// The mean over its powered accelerators, as in PoolResult; spare and stranded ones count as
    /// 0. Absent if it has none, or the design cannot run.
    std::optional<double> utilisation;
    double clock = 1; ///< the lowest of its accelerators'

    /// Provisioned, but not drawn.
    std::optional<double> strandedW() const
    {
        return drawnW ? std::optional(std::max(0.0, provisionedW - *drawnW)) : std::nullopt;
    }
    bool operator==(const PowerResult&) const = default;
};

/// The accelerators of one role, in all services and copies, with their trays' hosts.
struct RolePower {
    Role role = Role::Both;
    double accelerators = 0; ///< powered
    double drawnW = 0;
    double acceleratorsW = 0;     ///< of that
    std::optional<double> shareW; ///< what its share of the site comes to

    bool operator==(const RolePower&) const = default;
};

/// Limits of one kind and size that slow accelerators or keep trays off.
struct BindingLimit {
    LimitKind kind = LimitKind::Budget;
    double limitW = 0;       ///< after the reserve
    QList<Id> items;         ///< the site, groups, racks or trays; none for a cap or a share
    Role role = Role::Spare; ///< for a role's cap or share
    double clock = 1;        ///< the lowest under it
    bool keepsTraysOff = false;

    bool operator==(const BindingLimit&) const = default;
};

} // namespace rackwright
