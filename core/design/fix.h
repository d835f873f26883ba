#pragma once

#include "core/design/hall.h"
#include "core/design/service.h"

namespace rackwright {

/// What can hold power back.
enum class LimitKind {
    Budget,          ///< of the site, a group, a rack or a tray
    Feed,            ///< a rack's electrical supply
    Cooling,         ///< the heat that can be taken out of a rack
    Shelves,         ///< what a busbar rack's power shelves deliver
    TrayReservation, ///< what the static policy sets aside for each compute tray
    AcceleratorCap,
    RoleCap,
    RoleShare
};

/// The smallest edit that removes a problem.
struct Fix {
    enum class Kind {
        SetRole,       ///< `role` for `service` on the trays `targets`; only on accelerators
                       ///< of kind `specId` unless that is empty
        JoinCache,     ///< the trays `targets`
        AddTrays,      ///< `value` trays of `specId`, in free slots of the racks `targets`; any
                       ///< accelerators in them take `role` for `service`
        SetPowerLimit, ///< the `limit` of `targets` or of `role` to `value`, in watts or as a share
        SetAcceleratorCap, ///< `value` watts, on `role` alone if `limit` is RoleCap
        SplitDomain,       ///< each of the racks `targets` gets a domain of its own
        UnpinLayout,       ///< the pool of `service` with `role` and accelerator `specId`
        PinLayout,        ///< `layout` for that pool, with at most `value` workers unless that is 0
        AutomaticFormats, ///< weights and KV cache of `service`
        SetFormats,       ///< `weights` and `kv` for `service`
        SwitchOffDrafts,  ///< of `service`
        UseDraftModel,    ///< for `service`
        PreferredSoftware, ///< of `service`
        SetMemoryShare,    ///< `value` for `service`
        SetRequestRate,    ///< `value` for `service`
        SetTtftTarget,     ///< `value` for `service`
        SetSpeedTarget,    ///< `value` for `service`
        LowerSiteBudget,   ///< to `value` watts
        SetHallWidth,      ///< to `value` metres
        SetHallDepth,
        SetColdAisle,
        PutBack, ///< the `units` go where the automatic layout has them
        AllowThreeTiers
    };

    Kind kind = Kind::SetRole;
    QList<Id> targets;
    Id service = Id::None;
    Role role = Role::Spare;
    QString specId;
    double value = 0;
    LimitKind limit = LimitKind::Budget;
    WeightFormat weights = WeightFormat::Bf16;
    KvFormat kv = KvFormat::Bf16;
    Layout layout;
    QList<FloorUnit> units;

    bool operator==(const Fix&) const = default;
};

} // namespace rackwright
