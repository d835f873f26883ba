#pragma once

#include "core/engine/placement/pool.h"

namespace rackwright {

/// The valid layouts worth trying for a pool, whether or not they fit in memory, with workers of
/// at most `maxRanks`.
std::vector<Layout> candidateLayouts(const Pool& pool, int maxRanks);

/// The pinned layout, or the candidates, as far as they fit the pool and its memory.
std::vector<Layout> workableLayouts(const Pool& pool);

} // namespace rackwright
