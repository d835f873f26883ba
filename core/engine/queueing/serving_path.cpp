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

double fullestContextTokens(const WorkerClass& workers, double batch)
{
    const Workload& workload = workers.job().service->workload;
    const double groups = std::min<double>(workers.worker().layout.data, batch);
    if (groups <= 1 || !isRagged(*workers.job().service))
        return meanLiveTokens(workload);
    // The largest of n normal variables is about sqrt(2 ln n) deviations above their mean.
    const double deviations = std::sqrt(2 * std::log(groups));
    return meanLiveTokens(workload) *
           (1 + deviations * std::sqrt(liveTokensVariance(workload) * groups / batch));
}

double occupancyDeviation(const Occupancy& occupancy, double workers, const Workload& workload)
{
    // The router evens out the number of requests, but not their lengths.
    const double variance = occupancy.variance(workload) + workers *
                                                               std::max(workers, occupancy.mean) *
                                                               liveTokensVariance(workload);
    const double room = std::max(0.0, occupancy.places - occupancy.mean);
    return occupancy.elasticity * std::min(std::sqrt(variance), room) /
           std::max(workers, occupancy.mean);
}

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
