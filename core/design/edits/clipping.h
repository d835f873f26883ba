#pragma once

#include "core/design/edits/edits.h"

#include <QByteArray>

// Copy and paste. A clipping is JSON that holds values only, so it outlives its design and can
// cross to another project or another running program.

namespace rackwright {

/// The racks that `items` stands for, and its other trays. Empty if there are none.
QByteArray clip(const Design& design, const QList<Id>& items);

/// Racks arrive as new blocks behind the one that holds `target`. Trays go into the rack of
/// `target`, or into the first with room if it names none. Roles go to the service with the name
/// and model that they had, or else to `service`. Nothing in the clipping is taken on trust.
EditResult paste(Design design, const Catalog& catalog, const QByteArray& clipping, Id service,
                 Id target = Id::None);

} // namespace rackwright
