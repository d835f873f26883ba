#include "core/engine/queueing/prompt_mix.h"

namespace rackwright {
namespace {

/// A conversation's later prompts are priced at so many lengths.
constexpr int mostLengths = 4;

class Mixer {
public:
    Mixer(const Workload& workload, const CacheModel& cache) : m_workload(workload), m_cache(cache)
    {
    }

    /// `found` weighs the tiers that its cached tokens come from.
    void add(double share, const Prompt& prompt, const Found& found)
    {
        PromptMix::Kind kind{prompt, share};
        const double all = sumOf(found);
        for (size_t tier = 0; tier < found.size() && prompt.cachedTokens > 0 && all > 0; ++tier) {
            kind.readS += found[tier] / all * m_cache.reads[tier].seconds(prompt.cachedTokens);
            m_mix.hitRates[tier] +=
                share * found[tier] / all * prompt.cachedTokens / m_workload.inputTokens;
        }
        m_mix.read.latencyS += share * kind.readS;
        m_mix.kinds.append(kind);
    }

    PromptMix mix(double tiedShare) &&
    {
        m_mix.tiedShare = tiedShare;
        for (size_t tier = 0; tier < m_mix.hitRates.size(); ++tier)
            if (const double tokens = m_mix.hitRates[tier] * m_workload.inputTokens; tokens > 0)
                m_mix.read.requestsPerS =
                    std::min(m_mix.read.requestsPerS, m_cache.reads[tier].tokensPerS / tokens);
        // The kinds were added from the least work to the most.
        for (double below = m_mix.kinds.front().share; below < 0.5;)
            below += m_mix.kinds[++m_mix.typical].share;
        return std::move(m_mix);
    }

private:
    const Workload& m_workload;
    const CacheModel& m_cache;
    PromptMix m_mix;
};

void addConversations(Mixer& mixer, const Workload& workload, const CacheModel& cache,
                      const Found& found)
{
    const ConversationShape shape = conversationOf(workload);
    // Every request uses the system prompt, so it stays in the nearest tier that holds it.
    const Found system = byTier(
        cache.reachTokens, [&](double tokens) { return tokens >= shape.systemTokens ? 1.0 : 0.0; });
    const double sharedTokens = sumOf(system) * shape.systemTokens;

    const double later = shape.turns - 1;
    const int lengths = std::min(mostLengths, shape.turns - 1);
    const double turnsEach = later / lengths;
    const auto addLater = [&](double chance, bool hits) {
        for (int each = 0; each < lengths; ++each) {
            const double tokens = shape.tokensAt(0.5 + (each + 0.5) * turnsEach);
            mixer.add(chance * turnsEach / shape.turns,
                      {tokens, hits ? tokens - shape.turnTokens : sharedTokens,
                       (turnsEach - 1) / 2 * shape.turnTokens / tokens},
                      hits ? found : system);
        }
    };
    addLater(sumOf(found), true);
    mixer.add(1.0 / shape.turns, {shape.firstTokens, sharedTokens}, system);
    addLater(std::max(0.0, 1 - sumOf(found)), false);
}

} // namespace

PromptMix promptMixOf(const Workload& workload, const CacheModel& cache, const Found& found)
{
    Mixer mixer(workload, cache);
    if (workload.hasConversations()) {
        addConversations(mixer, workload, cache, found);
        return std::move(mixer).mix(found.front() * (1 - 1.0 / conversationOf(workload).turns));
    }
    const double tokens = workload.inputTokens;
    const double hits = workload.cacheReuse > 0 ? sumOf(found) : 0;
    if (hits > 0)
        mixer.add(hits, {tokens, workload.cacheReuse * tokens, workload.lengthSpread}, found);
    if (hits < 1 - 1e-12)
        mixer.add(1 - hits, {tokens, 0, workload.lengthSpread}, found);
    return std::move(mixer).mix(hits > 0 ? found.front() : 0);
}

PerKind<PrefillCost> pricesOf(const PromptMix& mix, const WorkerClass& workers, Throttle throttle)
{
    PerKind<PrefillCost> prices;
    for (const PromptMix::Kind& kind : mix.kinds)
        prices.append(workers.prefill(kind.prompt, throttle));
    return prices;
}

PrefillCost meanCostOf(const PromptMix& mix, const PerKind<PrefillCost>& prices,
                       const WorkerClass& workers)
{
    if (mix.kinds.size() == 1 && mix.read.latencyS == 0)
        return prices.front();
    const double groups = workers.worker().layout.data;
    PrefillCost mean{.chunks = 0, .carrierS = prices.front().carrierS};
    StepCost each; // of a prompt in a full step
    double steps = 0;
    double squaredS = 0;
    for (qsizetype index = 0; index < prices.size(); ++index) {
        const PrefillCost& cost = prices[index];
        const double share = mix.kinds[index].share;
        // Only the attention group that reads waits for it.
        const double stallS = workers.job().params.cacheReadExposure * mix.kinds[index].readS;
        mean.loneLatencyS += share * cost.loneLatencyS;
        mean.fullLatencyS += share * (cost.fullLatencyS + stallS * (cost.fullPrompts / groups - 1));
        mean.chunks += share * cost.chunks;
        mean.loneStepS += share * cost.loneStepS;
        mean.lone.add(cost.lone, share);
        mean.lone.communicationS += share * stallS / groups;
        each.add(cost.full, share / cost.fullPrompts);
        mean.fullReadS += share * stallS / groups;
        steps += share / cost.fullPrompts;
        const double ownS = cost.full.seconds() / cost.fullPrompts + stallS / groups;
        squaredS += share * ownS * ownS;
    }
    each.communicationS += mean.fullReadS;
    mean.fullPrompts = std::max(1.0, 1 / steps);
    mean.full.add(each, mean.fullPrompts);
    mean.fullReadS *= mean.fullPrompts;
    mean.variation = std::max(0.0, squaredS / (each.seconds() * each.seconds()) - 1);
    return mean;
}

} // namespace rackwright
