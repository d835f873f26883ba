#pragma once

#include "core/design/design.h"

// Short ways to build designs. Each stops the test program if an edit is refused.

namespace rackwright::test {

/// The shipped catalog, read once.
const Catalog& catalog();

/// The same, in which Rubin R200, Rubin CPX and SSD trays have no price, as a user's hardware may
/// not, and H20 and Ascend 910C have a rent.
const Catalog& sparselyPriced();

Design exampleDesign(const QString& id);
/// The same, with the roles that the vendor gives the system.
Design vendorDesign(const QString& id);
/// One system, as it arrives when dropped.
Design systemDesign(const QString& systemId, const Catalog& entries = catalog());
/// One server with only `count` accelerators in it, and the catalog that has such a server.
std::pair<Design, Catalog> smallServer(const QString& chip, int count, const QString& model);

/// The ids of the design's compute trays, in drawing order.
QList<Id> computeTrays(const Design& design);
QList<Id> traysOfKind(const Design& design, TrayKind kind);
QList<Id> rackIds(const Design& design);

/// For the first service.
Design withRole(const Design& design, const QList<Id>& trays, Role role);
/// The first compute trays on prefill and the rest on decode.
Design withSplit(const Design& design, int prefillTrays);
Design without(const Design& design, const QList<Id>& items);
Design withLimit(const Design& design, Id item, double watts);

} // namespace rackwright::test
