#pragma once

#include "core/studies/compare/comparison.h"
#include "views/report/elements.h"

namespace rackwright::report {

/// Every rack of a design to one scale, in rows no wider than `width`. Blocks are numbered from 1
/// if there are several, and give their copies.
QList<Drawing> rackRows(const ComparisonEntry& entry, double width, double tallest = 260);
/// What the colours and letters on those racks stand for.
Element rackLegend(const ComparisonEntry& entry);

} // namespace rackwright::report
