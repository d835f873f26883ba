#pragma once

#include "core/base/expected.h"
#include "core/design/design.h"
#include "core/design/edits/refusal.h"
#include "core/design/fix.h"

// Every edit is a pure function from a design to a design, or to a refusal. Each keeps the rules
// in design.h and the limits in ranges.h. Where one acts on trays, a rack, block or group among
// its `items` stands for all the trays in it.

namespace rackwright {

struct Edited {
    Design design;
    QList<Id> selection; ///< what was made or moved; empty if the selection should stay as it is
};

using EditResult = Expected<Edited, Refusal>;

/// Where trays go.
struct TrayPlace {
    Id rack = Id::None;      ///< None: the first rack that has room
    std::optional<int> unit; ///< the unit that the tray has to cover; absent: any free place
    int grip = 0;            ///< how far above the tray's lowest unit it is held

    bool operator==(const TrayPlace&) const = default;
};

/// Where racks go.
struct RackPlace {
    /// A block to join, or the group that gets a new block. None: the last group.
    Id parent = Id::None;
    Id before = Id::None; ///< a rack of that block, or a block of that group; None: at the end

    bool operator==(const RackPlace&) const = default;
};

enum class Direction { Up, Down, Left, Right };

// Hardware

/// Its trays take the template's roles, for `service`. If nothing would then decode, as with a
/// prefill rack on its own, they do both phases, so that the design runs.
EditResult addSystem(Design design, const Catalog& catalog, const QString& systemId, Id service,
                     RackPlace place = {});
/// An empty rack. In a block whose scale-up fabric spans racks, it joins that domain.
EditResult addRack(Design design, const Catalog& catalog, const QString& rackId,
                   RackPlace place = {});
/// A compute tray takes the roles of the nearest like tray in the rack, or else Both for
/// `service`. A memory or SSD tray joins the cache.
EditResult addTray(Design design, const Catalog& catalog, const QString& trayId, Id service,
                   TrayPlace place = {});
/// `place` is for the first of `trays`. Trays of one rack keep their spacing, and those of several
/// racks close up.
EditResult moveTrays(Design design, const Catalog& catalog, const QList<Id>& trays,
                     TrayPlace place);
/// To the next free place above or below, or into the next rack that takes them.
EditResult stepTrays(Design design, const Catalog& catalog, const QList<Id>& trays,
                     Direction direction);
/// Racks, or all the racks of blocks. Those that leave a block leave its domains.
EditResult moveRacks(Design design, const Catalog& catalog, const QList<Id>& items,
                     RackPlace place);
/// Left or right by one rack. Whole blocks step over whole blocks, and into the next group.
EditResult stepRacks(Design design, const Catalog& catalog, const QList<Id>& items,
                     Direction direction);
/// Removes each item with all that is in it. The last power group is only emptied.
EditResult removeItems(Design design, const QList<Id>& items);
/// The copies go beside their originals. See clipping.h for copy and paste.
EditResult duplicate(Design design, const Catalog& catalog, const QList<Id>& items);

// Roles and services

/// On every accelerator of the trays, or only on those of the kind `acceleratorId`.
EditResult setRole(Design design, const Catalog& catalog, const QList<Id>& items, Role role,
                   Id service, const QString& acceleratorId = {});
/// The roles that the catalog's systems have, on the trays of `items` that came with one.
EditResult setVendorRoles(Design design, const Catalog& catalog, const QList<Id>& items,
                          Id service);

/// In each of the trays, so many accelerators of the kind `acceleratorId` prefill, and the rest
/// decode.
EditResult splitRoles(Design design, const Catalog& catalog, const QList<Id>& items, int prefilling,
                      Id service, const QString& acceleratorId);

/// So many of `count` accelerators prefill, and the rest decode.
Assignment splitAssignment(int prefilling, int count, Id service);

/// On those of the trays that have memory or storage to give.
EditResult setCache(Design design, const Catalog& catalog, const QList<Id>& items, bool cache);
/// Appends a service with the settings of the service `like`, and no hardware.
EditResult addService(Design design, Id like);
/// Its accelerators become spare.
EditResult removeService(Design design, Id service);

// The power tree and the network

/// On the site, groups, racks or trays themselves; a block stands for its racks.
EditResult setPowerLimit(Design design, const QList<Id>& items, std::optional<double> watts);
/// The Feed or Cooling of the racks that `items` are, hold or are in.
EditResult setRackLimit(Design design, const QList<Id>& items, LimitKind kind,
                        std::optional<double> watts);
EditResult setSpareShelves(Design design, const QList<Id>& items, int shelves);
/// A group, block, rack or service; the site's id renames the design. Empty restores the default.
EditResult rename(Design design, Id id, const QString& name);
/// `id` is the block, or anything in it.
EditResult setCopies(Design design, Id id, int copies);
/// Takes one copy out of the block that holds `id`, as a block of its own.
EditResult splitCopy(Design design, Id id);
EditResult addPowerGroup(Design design);
/// Moves the blocks that hold `items` to the end of `group`.
EditResult moveToGroup(Design design, const QList<Id>& items, Id group);
/// Merges the scale-up domains of the racks, which must be in one block.
EditResult joinDomains(Design design, const QList<Id>& items);
/// Gives each of the racks a scale-up domain of its own.
EditResult splitDomains(Design design, const QList<Id>& items);

EditResult applyFix(Design design, const Catalog& catalog, const Fix& fix);

// Edits that hand hardware to another power group or service. See edits.h for the rules.

/// A new power group, holding the racks that `items` are, hold or are in; an empty one if there are
/// none. Racks that leave a block keep its number of copies.
EditResult groupRacks(Design design, const Catalog& catalog, const QList<Id>& items);
/// Moves those racks to the end of `group`. The ones that are in it already stay where they are.
EditResult moveRacksToGroup(Design design, const Catalog& catalog, const QList<Id>& items,
                            Id group);
/// The trays keep their roles, for `service`. Those that are wholly spare then do both phases.
EditResult giveToService(Design design, const QList<Id>& items, Id service);

} // namespace rackwright
