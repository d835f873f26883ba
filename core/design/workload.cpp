#include "core/design/workload.h"

#include <algorithm>
#include <cmath>

namespace rackwright {

ConversationShape conversationOf(const Workload& workload)
{
    const double system = std::min(workload.systemTokens, workload.inputTokens - 1);
    const double own = workload.inputTokens - system;
    // There are at least two turns, and the first brings at least as much as a later one.
    const double added = std::min<double>(workload.turnTokens, own * 2 / 3);
    const double turns = std::clamp<double>(std::floor(2 * own / added - 1), 2, workload.turns);
    return {static_cast<int>(turns), system, workload.inputTokens - (turns - 1) * added / 2, added};
}

double reuseOf(const Workload& workload)
{
    if (!workload.hasConversations())
        return workload.cacheReuse;
    const ConversationShape shape = conversationOf(workload);
    return 1 - (shape.lastTokens() - shape.systemTokens) / shape.turns / workload.inputTokens;
}

double lengthVariance(const Workload& workload)
{
    return workload.lengths == LengthShape::LogNormal
               ? workload.lengthVariation * workload.lengthVariation
               : workload.lengthSpread * workload.lengthSpread / 3;
}

double longestLengthScale(const Workload& workload)
{
    if (workload.lengths == LengthShape::Uniform)
        return 1 + workload.lengthSpread;
    constexpr double deviationsToOneInAThousand = 3.09;
    const double logVariance = std::log1p(lengthVariance(workload));
    return std::exp(deviationsToOneInAThousand * std::sqrt(logVariance) - logVariance / 2);
}

double burstShare(const Workload& workload)
{
    // A fifth, or less where bursts would carry nearly all the requests.
    constexpr double usualShare = 0.2;
    constexpr double mostCarried = 0.8;
    return std::min(usualShare, mostCarried / workload.burstFactor);
}

double pauseDeviation(const Workload& workload)
{
    constexpr double deviationsToP90 = 1.2816;
    return std::log(workload.pauseTail) / deviationsToP90;
}

double meanPauseS(const Workload& workload)
{
    if (!workload.hasConversations())
        return 0;
    const double deviation = pauseDeviation(workload);
    return workload.pauseS * std::exp(deviation * deviation / 2);
}

} // namespace rackwright
