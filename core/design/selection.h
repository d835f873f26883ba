#pragma once

#include "core/design/lookup.h"

// What a list of ids of any kind stands for. Results are in drawing order, without repeats.

namespace rackwright {

/// The trays among `items`, and all those in its racks, blocks and groups.
QList<Location> traysIn(const Design& design, const QList<Id>& items);
/// The racks among `items`, and all those in its blocks and groups.
QList<Location> racksIn(const Design& design, const QList<Id>& items);
/// The same, with the racks that hold its trays.
QList<Location> racksAround(const Design& design, const QList<Id>& items);

QList<Id> trayIds(const QList<Location>& trays);
QList<Id> rackIds(const QList<Location>& racks);
QList<Id> rackIds(const Block& block);
QList<Id> rackIds(const Design& design);

} // namespace rackwright
