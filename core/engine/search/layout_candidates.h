#pragma once

#include "core/engine/placement/pool.h"

namespace rackwright {

/// The valid layouts worth trying for a pool, whether or not they fit in memory, with workers of
/// at most `maxRanks`.
std::vector<Layout> candidateLayouts(const Pool& pool, int maxRanks);

/// The pinned layout, or the candidates, as far as they fit the pool and its memory.
/// The server starts them, and those that only just fit are left out if there are others.
std::vector<Layout> workableLayouts(const Pool& pool);
/// Of the automatic ones: first by its size, and then by its degrees.
std::optional<Layout> nearestWorkable(Pool pool, const Layout& wanted, int mostTensor = INT_MAX);

} // namespace rackwright
