#include "core/engine/queueing/serving_path.h"

namespace rackwright {
namespace {

/// 0 to 3: compute, memory, communication or overhead, in the order of Bottleneck's members.
int largestPart(const StepCost& cost)
{
    const double parts[] = {cost.computeS, cost.memoryS, cost.communicationS, cost.overheadS};
    return static_cast<int>(std::ranges::max_element(parts) - parts);
}

} // namespace

Bottleneck prefillBottleneck(const PrefillCost& cost)
{
    using enum Bottleneck;
    if (2 * cost.fullReadS > cost.full.seconds())
        return CacheRead;
    constexpr Bottleneck parts[] = {PrefillCompute, PrefillMemoryBandwidth, PrefillCommunication,
                                    PrefillOverhead};
    StepCost computing = cost.full;
    computing.communicationS -= cost.fullReadS;
    return parts[largestPart(computing)];
}

Bottleneck decodeBottleneck(const WorkerClass& workers, double batch, Throttle throttle)
{
    using enum Bottleneck;
    if (batch >= workers.maxBatch() * (1 - 1e-6))
        return workers.isBatchLimited() ? BatchLimit : KvCapacity;
    constexpr Bottleneck parts[] = {DecodeCompute, DecodeMemoryBandwidth, DecodeCommunication,
                                    DecodeOverhead};
    return parts[largestPart(workers.decode(batch, throttle).step)];
}

} // namespace rackwright
