#pragma once

#include "core/design/edits/edits.h"

// How the keyboard's focus travels, and what lies between two items.

namespace rackwright::canvas {

/// Up and down go through a rack's trays, and above them to the rack, its block and its group.
/// Left and right go to the neighbour of the same kind. Returns `from` at an end.
Id neighbourOf(const Design& design, Id from, Direction direction);

/// For two trays, those at their heights in the racks from one to the other. Otherwise those
/// racks themselves.
QList<Id> rangeBetween(const Design& design, Id anchor, Id focus);

} // namespace rackwright::canvas
