#include "core/engine/step/links.h"

#include <algorithm>

namespace rackwright {
namespace {

/// On a mesh a rank reaches each peer by one link, so a small group cannot use them all.
double scaleUpAmong(const Links& links, int ranks)
{
    if (links.meshRanks <= 1 || ranks >= links.meshRanks)
        return links.scaleUpBytesPerS;
    return links.scaleUpBytesPerS * (ranks - 1) / (links.meshRanks - 1);
}

double fabricBytesPerS(const Links& links, const ProfileParameters& params)
{
    return links.scaleOutBytesPerS * params.networkEfficiency;
}

/// The chance that at least one of `picks` even choices falls on a given one of `places`.
double hitChance(double places, int picks)
{
    return 1 - std::pow(1 - 1 / places, picks);
}

} // namespace

Transfer allReduce(const Links& links, int ranks, const ProfileParameters& params)
{
    if (ranks <= 1)
        return {};
    // Reduce-scatter then all-gather: each rank sends 2 (n - 1) / n of the tensor, first within
    // its node and then, for its own slice, between nodes.
    const int local = std::min(ranks, links.localRanks);
    const double nodes = static_cast<double>(ranks) / local;
    Transfer cost{params.allReduceUs * 1e-6 * (1 + std::log2(ranks)) / 4, 0,
                  params.allReduceRampMB * 1e6};
    cost.scaleUpCopies = params.reducedValueBytes * (local - 1) / local;
    cost.scaleOutCopies = params.reducedValueBytes * (nodes - 1) / nodes / local;
    if (local > 1)
        cost.secondsPerByte =
            cost.scaleUpCopies / (scaleUpAmong(links, local) * params.allReduceEfficiency);
    if (nodes > 1) {
        cost.floorS += 2 * links.scaleOutLatencyS * std::ceil(std::log2(nodes));
        cost.secondsPerByte +=
            cost.scaleOutCopies / (fabricBytesPerS(links, params) * params.networkReduceShare);
    }
    return cost;
}

Transfer allToAll(const Links& links, int ranks, int experts, bool forwarding,
                  const ProfileParameters& params)
{
    if (ranks <= 1)
        return {};
    const int local = std::min(ranks, links.localRanks);
    const double nodes = static_cast<double>(ranks) / local;
    const double perRank = hitChance(ranks, experts);
    Transfer cost{params.allToAllUs * 1e-6};
    cost.scaleUpCopies = perRank * (local - 1) * (forwarding ? nodes : 1);
    // A ring of k is crossed in k / 4 hops on average, and each hop takes a link.
    if (links.isTorus)
        cost.scaleUpCopies *= std::max(1.0, 3 * std::cbrt(local) / 4);
    if (local > 1)
        cost.secondsPerByte =
            cost.scaleUpCopies / (scaleUpAmong(links, local) * params.allToAllEfficiency);
    if (nodes > 1) {
        cost.scaleOutCopies =
            forwarding ? hitChance(nodes, experts) * (nodes - 1) : experts * (1 - 1 / nodes);
        cost.floorS += 2 * (links.scaleOutLatencyS + params.networkUs * 1e-6);
        cost.secondsPerByte =
            std::max(cost.secondsPerByte, cost.scaleOutCopies / (fabricBytesPerS(links, params) *
                                                                 params.networkCollectiveShare));
    }
    return cost;
}

Transfer stageSend(const Links& links, int ranks, const ProfileParameters& params)
{
    const Transfer pair{params.allReduceUs * 1e-6 / 2};
    if (ranks > links.localRanks)
        return {.floorS = pair.floorS + links.scaleOutLatencyS,
                .secondsPerByte = 1 / fabricBytesPerS(links, params),
                .scaleOutCopies = 1};
    return {.floorS = pair.floorS,
            .secondsPerByte = 1 / (scaleUpAmong(links, 2) * params.allReduceEfficiency),
            .scaleUpCopies = 1};
}

} // namespace rackwright
