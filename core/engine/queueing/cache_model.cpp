#include "core/engine/queueing/cache_model.h"

#include "core/base/root.h"
#include "core/engine/queueing/queueing.h"

#include <cmath>

namespace rackwright {
namespace {

/// Beyond so many standard deviations, no pause or every pause is that short.
constexpr double farthestDeviations = 7;

/// A cache that evicts what was used longest ago keeps everything for about the same time (Che,
/// Tung and Wang, IEEE JSAC 20, 2002). A turn hits if the pause before it was shorter than that.
class ConversationCache {
public:
    ConversationCache(const Workload& workload, const CacheTraffic& traffic)
        : m_workload(workload), m_traffic(traffic), m_shape(conversationOf(workload)),
          m_deviation(pauseDeviation(workload)), m_meanPauseS(meanPauseS(workload))
    {
    }

    /// If it keeps conversations for as long as a pause of so many standard deviations.
    double heldTokens(double deviations) const
    {
        const double keptS = m_workload.pauseS * std::exp(m_deviation * deviations);
        const double pausingS = m_meanPauseS * normalShareBelow(deviations - m_deviation) +
                                keptS * normalShareBelow(-deviations);
        const double later = m_shape.turns - 1;
        const double pausingTokens = m_shape.tokensAt((later - 1) / 2) - m_shape.systemTokens;
        // Nobody tells the cache that a conversation has ended, so it stays for the whole time.
        const double endedTokens = m_shape.lastTokens() - m_shape.systemTokens;
        return m_shape.systemTokens +
               m_traffic.inFlight * (m_workload.inputTokens - m_shape.systemTokens) +
               m_traffic.requestsPerS / m_shape.turns *
                   (later * pausingS * pausingTokens + keptS * endedTokens);
    }

    double foundWithin(double tokens) const
    {
        if (tokens <= heldTokens(-farthestDeviations))
            return 0;
        return normalShareBelow(
            largestWithin(-farthestDeviations, farthestDeviations, 1e-7, [&](double deviations) {
                return std::log(tokens / heldTokens(deviations));
            }));
    }

private:
    const Workload& m_workload;
    CacheTraffic m_traffic;
    ConversationShape m_shape;
    double m_deviation;
    double m_meanPauseS;
};

} // namespace

Found foundIn(const CacheModel& cache, const Workload& workload, const CacheTraffic& traffic)
{
    if (cache.assumed)
        return *cache.assumed;
    if (!workload.hasConversations())
        return byTier(cache.reachTokens, [&](double tokens) {
            return std::min(1.0, tokens / workload.prefixSetTokens);
        });
    const ConversationCache conversations(workload, traffic);
    std::pair<double, double> last{0, 0}; // tiers that add nothing repeat a size
    return byTier(cache.reachTokens, [&](double tokens) {
        if (tokens > last.first)
            last = {tokens, std::max(last.second, conversations.foundWithin(tokens))};
        return last.second;
    });
}

double tokensToFind(double share, const Workload& workload, const CacheTraffic& traffic)
{
    if (!workload.hasConversations())
        return share * workload.prefixSetTokens;
    return ConversationCache(workload, traffic)
        .heldTokens(largestWithin(-farthestDeviations, farthestDeviations, 1e-9,
                                  [&](double x) { return share - normalShareBelow(x); }));
}

} // namespace rackwright
