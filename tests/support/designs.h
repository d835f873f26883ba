#pragma once

#include "core/plan/design.h"

namespace rackwright::test {

/// The ids of the design's compute trays, in drawing order.
QList<Id> computeTrays(const Design& design);

} // namespace rackwright::test
