#pragma once

#include "core/base/small_list.h"
#include "core/catalog/catalog.h"
#include "core/design/economics.h"
#include "core/design/hall.h"
#include "core/design/scenario.h"
#include "core/design/service.h"
#include "core/design/trace.h"

// A design is plain values. Its lists are shared until changed, so a copy costs almost nothing.
// An empty name stands for a default that follows the language: see core/design/text/names.h.

#include <QJsonObject>

namespace rackwright {

struct Assignment {
    Role role = Role::Spare;
    Id service = Id::None; ///< None exactly when the role is Spare

    /// In a group that decodes, so many of its accelerators prefill instead. Never all of them.
    int prefilling = 0;

    bool has(Role wanted) const
    {
        return role == wanted || (wanted == Role::Prefill && prefilling > 0);
    }

    /// The accelerators of each role, in a group of `count`.
    SmallList<std::pair<Role, int>, 2> shares(int count) const
    {
        if (prefilling == 0)
            return {{role, count}};
        return {{Role::Prefill, prefilling}, {role, count - prefilling}};
    }

    bool operator==(const Assignment&) const = default;
};

struct Tray {
    Id id = Id::None;
    QString specId;
    int position = 1;        ///< lowest unit taken, counting from 1 at the bottom
    QList<Assignment> roles; ///< one for each accelerator group of its spec
    bool cache = false;      ///< its host memory, or its storage, is in the design's cache
    std::optional<double> powerLimitW;

    bool operator==(const Tray&) const = default;
};

struct Rack {
    Id id = Id::None;
    QString specId;
    QString name;
    std::optional<double> powerLimitW;
    QList<Tray> trays; ///< by rising position

    // What the building and the rack can do, whatever the budget.
    std::optional<double> feedW;
    std::optional<double> coolingW;
    int spareShelves = 0; ///< the largest so many are kept for redundancy

    bool operator==(const Rack&) const = default;
};

/// Racks that are repeated together. Limits inside a block hold for each copy.
struct Block {
    Id id = Id::None;
    QString name;
    QString systemId; ///< the template that it came from; empty if built from an empty rack
    int copies = 1;
    QList<Rack> racks; ///< never empty

    bool operator==(const Block&) const = default;
};

struct PowerGroup {
    Id id = Id::None;
    QString name;
    std::optional<double> powerLimitW; ///< for all copies of its blocks together
    QList<Block> blocks;

    bool operator==(const PowerGroup&) const = default;
};

enum class PowerPolicy {
    Dynamic, ///< limits are shared by real draw
    Static   ///< each tray reserves its peak, and those that do not fit stay off
};

/// For all the accelerators of one role, whatever their service.
struct RoleLimit {
    std::optional<double> capW; ///< on each of them
    /// Of the site's budget, or of its provisioned power if it has none: the most that they may
    /// draw together, with their trays' hosts.
    std::optional<double> share;

    bool operator==(const RoleLimit&) const = default;
};

struct RoleLimits {
    RoleLimit prefill;
    RoleLimit decode;
    RoleLimit both;

    /// The role must not be Spare.
    RoleLimit& of(Role role)
    {
        return role == Role::Prefill ? prefill : role == Role::Decode ? decode : both;
    }
    const RoleLimit& of(Role role) const
    {
        return role == Role::Prefill ? prefill : role == Role::Decode ? decode : both;
    }
    bool operator==(const RoleLimits&) const = default;
};

struct Site {
    Id id = Id::None;
    std::optional<double> powerLimitW; ///< IT power: before cooling
    PowerPolicy policy = PowerPolicy::Dynamic;
    std::optional<double> acceleratorCapW;
    double pue = 1.2;         ///< facility watts for each IT watt
    QList<PowerGroup> groups; ///< never empty

    double reserve = 0; ///< the share of each site, group and rack budget that is never handed out
    /// What the static policy sets aside for a compute tray, with its share of switches, shelves
    /// and fabric. Absent: every tray reserves its own peak.
    std::optional<double> trayReservationW;
    RoleLimits roleLimits;

    bool operator==(const Site&) const = default;
};

/// Racks of one block whose switch trays serve them all. Every rack is in exactly one domain.
struct ScaleUpDomain {
    Id id = Id::None;
    QList<Id> racks; ///< never empty

    bool operator==(const ScaleUpDomain&) const = default;
};

/// The scale-out network. The defaults are assumptions.
struct Fabric {
    std::optional<double> nicGbitPerS; ///< port speed; it slows faster NICs. Absent: their own
    double oversubscription = 1;       ///< divides bandwidth between racks
    double latencyUs = 10;
    /// Of switches and optics; counted at the site, outside every rack. Absent: see FabricPlan.
    std::optional<double> wattsPerPort;
    bool allowsThreeTiers = true;
    QString switchId; ///< empty: chosen by the speed and the number of ports

    bool operator==(const Fabric&) const = default;
};

struct Network {
    QList<ScaleUpDomain> domains;
    Fabric fabric;

    bool operator==(const Network&) const = default;
};

struct Design {
    QString name;
    QString notes;
    Site site;
    Network network;
    QList<Service> services; ///< never empty
    int lastId = 0;
    Economics economics;
    Scenario scenario;
    Hall hall;

    Id newId() { return static_cast<Id>(++lastId); }
    bool operator==(const Design&) const = default;
};

/// A site with one power group and one service, and no hardware.
Design emptyDesign();

} // namespace rackwright
