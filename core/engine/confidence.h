#pragma once

#include "core/engine/evaluation.h"
#include "core/engine/pool.h"

namespace rackwright {

/// How much measurement stands behind a pool's speed, and behind its accelerators' draw.
Confidence speedConfidence(const Pool& pool, const PoolResult& result);
Confidence powerConfidence(const Pool& pool, const PoolResult& result);

} // namespace rackwright
