#pragma once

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

} // namespace rackwright
