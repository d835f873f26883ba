#pragma once

#include "core/engine/placement/pool.h"

namespace rackwright {

/// Neighbouring workers that have the same links.
struct WorkerRun {
    int firstRank = 0; ///< counting over Pool::packages
    int workers = 0;   ///< in one copy
    int copies = 1;
    Links links;
};

/// Fills each island with as many whole workers as it holds. Islands too small for one are joined
/// over the scale-out fabric. What is left over is in no run.
std::vector<WorkerRun> place(const Inventory& inventory, const Pool& pool, const Layout& layout);

} // namespace rackwright
