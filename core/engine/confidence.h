#pragma once

#include "core/engine/evaluation.h"
#include "core/engine/pool.h"

namespace rackwright {

/// No run that the profiles are fitted to had pipeline or sequence parallelism.
inline bool isMeasuredKind(const Layout& layout)
{
    return layout.pipeline == 1 && layout.sequence == 1;
}

/// How much measurement stands behind a pool's speed, and behind its accelerators' draw.
Confidence speedConfidence(const Catalog& catalog, const Pool& pool, const PoolResult& result);
Confidence powerConfidence(const Catalog& catalog, const Pool& pool, const PoolResult& result);

} // namespace rackwright
