#pragma once

#include "core/catalog/catalog.h"
#include "core/design/design.h"

#include <cmath>

// The scale-out network that a design's NIC ports need. docs/how-it-works/hall.md gives the rules.

namespace rackwright {

/// Ports that can share leaves: those of one speed, in trays with as many rails.
struct PortGroup {
    int rails = 1; ///< in each plane
    double gbitPerS = 0;
    double ports = 0;
    // In one plane.
    double portsPerLeaf = 0;
    double railsPerLeaf = 1; ///< above 1 where a rail would leave most of a leaf empty
    double leaves = 0;
};

/// Leaves that share their spines, in one plane.
struct Pod {
    double leaves = 0;
    double spines = 0;
};

/// Counts are for all planes, unless they say otherwise. It points into the catalog.
struct FabricPlan {
    const EquipmentSpec* switchSpec = nullptr; ///< null if there is nothing to join
    int tiers = 0;
    int planes = 1;
    double linkGbitPerS = 0;        ///< between switches: that of the fastest port
    double radix = 0;               ///< such links on one switch
    double uplinks = 0;             ///< of one leaf
    double mostGbitPerS = INFINITY; ///< of any port
    QList<PortGroup> groups;
    Pod fullPod;
    double fullPods = 0; ///< in one plane
    Pod lastPod;         ///< of the leaves that are left

    double ports = 0;
    double portsGbitPerS = 0; ///< of all of them
    double leaves = 0;
    double spines = 0;
    double cores = 0;
    double mostLeaves = 0; ///< that the allowed tiers can join
    double switchesPerRack = 1;
    double watts = 0; ///< of the switches, and the optics in them

    double switches() const { return leaves + spines + cores; }
    bool isInOneRack() const { return switches() <= switchesPerRack; }
    /// The network racks of one kind.
    double racks(CabinetKind kind) const;
    /// What one optical module in a switch carries.
    double cageGbitPerS() const;
    /// The index in `groups`, for a tray that has ports.
    qsizetype groupOf(const TraySpec& tray) const;
    /// The tray's share of the watts, by its bandwidth.
    double wattsOf(const TraySpec& tray) const;
};

/// `trays` gives how many there are of each kind that has ports.
FabricPlan planFabric(const QList<std::pair<const TraySpec*, double>>& trays, const Fabric& fabric,
                      const Catalog& catalog);

} // namespace rackwright
