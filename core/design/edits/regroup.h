#pragma once

#include "core/design/edits/edits.h"

// Edits that hand hardware to another power group or service. See edits.h for the rules.

namespace rackwright {

/// A new power group, holding the racks that `items` are, hold or are in; an empty one if there are
/// none. Racks that leave a block keep its number of copies.
EditResult groupRacks(Design design, const Catalog& catalog, const QList<Id>& items);
/// Moves those racks to the end of `group`. The ones that are in it already stay where they are.
EditResult moveRacksToGroup(Design design, const Catalog& catalog, const QList<Id>& items,
                            Id group);
/// The trays keep their roles, for `service`. Those that are wholly spare then do both phases.
EditResult giveToService(Design design, const QList<Id>& items, Id service);

} // namespace rackwright
