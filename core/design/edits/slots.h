#pragma once

#include "core/base/expected.h"
#include "core/catalog/ranges.h"
#include "core/design/design.h"
#include "core/design/edits/refusal.h"

// The rules for where a tray may go. Mouse, keyboard, paste and fixes all end up here.

namespace rackwright {

bool mounts(const TraySpec& tray, const RackSpec& rack);
/// The id of an empty rack that takes this tray, that of a system which has it if there is one.
/// Empty if no rack takes it.
QString rackFor(const Catalog& catalog, const QString& trayId);
/// The tray that takes up `unit`, or null.
const Tray* trayAtUnit(const Rack& rack, const Catalog& catalog, int unit);

/// The rack with `trays` added exactly at their positions.
Expected<Rack, Refusal> placeExactly(Rack rack, const Catalog& catalog, const QList<Tray>& trays);

/// The rack with `trays` added, keeping their spacing, so that the first of them covers `unit`.
/// It is held `grip` units above its lowest one, and slides from there if that makes it fit.
Expected<Rack, Refusal> placeOver(const Rack& rack, const Catalog& catalog, QList<Tray> trays,
                                  int unit, int grip);

/// The rack with each of `trays` added at the free place nearest to its position.
Expected<Rack, Refusal> placeNear(Rack rack, const Catalog& catalog, const QList<Tray>& trays);

} // namespace rackwright
