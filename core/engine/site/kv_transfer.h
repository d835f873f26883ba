#pragma once

#include "core/engine/placement/pool_side.h"
#include "core/engine/queueing/serving_path.h"

namespace rackwright {

struct KvTransfer {
    double scaleUpShare = 0;
    double bytesPerRequest = 0;
    Passage passage;
};

/// The router keeps a request inside one scale-up domain, or else one rack, as far as the two
/// pools' shares there allow. The whole transfer is charged to TTFT: none of it overlaps prefill.
KvTransfer kvTransferBetween(const PoolSide& prefill, const PoolSide& decode, const Fabric& fabric);

} // namespace rackwright
