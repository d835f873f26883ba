#pragma once

#include "core/catalog/catalog.h"
#include "core/design/design.h"

// Less than all of a design's hardware.

namespace rackwright {

/// One of the parts that the design repeats.
Design smallestPart(Design design);

/// The compute trays of each kind and block, in drawing order. With `byRoles`, trays of a kind that
/// have other roles are listed apart.
QList<QList<Id>> likeTrays(const Design& design, bool byRoles);

/// The number of the most numerous kind of compute tray, in one copy.
int trayCount(const Design& design);

/// With the first `trays` of that kind, and as large a share of each other kind, rounded up.
Design firstTrays(const Design& design, int trays);

/// The sizes of block that are worth a search, as multiples of the design's own, from 1.
QList<int> blockFactors(const Design& design);

} // namespace rackwright
