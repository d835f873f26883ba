#pragma once

#include "core/design/design.h"
#include "core/engine/results/evaluation.h"

namespace rackwright {

/// The design with one tray or rack gone from one copy, once for each kind that it has: switch
/// trays, power shelves and switch racks too. Workers keep the layouts of `evaluation`, which must
/// run, and restart on what is left.
QList<Design> afterFailures(const Design& design, const Catalog& catalog,
                            const Evaluation& evaluation, Redundancy redundancy);

} // namespace rackwright
