#include "core/engine/queueing/prompt_mix.h"

#include "core/engine/queueing/fluctuation.h"

#include <numbers>
#include <numeric>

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
    void add(double share, const Prompt& prompt, const Found& found, double turnVariance = 0)
    {
        PromptMix::Kind kind{prompt, share, 0, turnVariance};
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
        SmallList<qsizetype, 16> byWork(m_mix.kinds.size());
        std::iota(byWork.begin(), byWork.end(), 0);
        std::ranges::sort(byWork, {}, [this](qsizetype kind) {
            return std::pair(m_mix.kinds[kind].prompt.newTokens(), kind);
        });
        for (double below = 0; const qsizetype kind : byWork)
            if (std::exchange(below, below + m_mix.kinds[kind].share) < 0.5)
                m_mix.typical = kind;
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
                      hits ? found : system,
                      hits && workload.hasLongTail() ? lengthVariance(workload) : 0);
        }
    };
    addLater(sumOf(found), true);
    mixer.add(1.0 / shape.turns, {shape.firstTokens, sharedTokens}, system);
    addLater(std::max(0.0, 1 - sumOf(found)), false);
}

} // namespace

PromptMix promptMixOf(const Workload& workload, int contextTokens, const CacheModel& cache,
                      const Found& found)
{
    Mixer mixer(workload, cache);
    if (workload.hasConversations()) {
        addConversations(mixer, workload, cache, found);
        return std::move(mixer).mix(found.front() * (1 - 1.0 / conversationOf(workload).turns));
    }
    const double hits = workload.cacheReuse > 0 ? sumOf(found) : 0;
    const double mostScale =
        std::max(1.0, 1.0 * (contextTokens - workload.outputTokens) / workload.inputTokens);
    for (const auto& [share, scale, spread] : lengthBandsOf(workload, mostScale)) {
        const double tokens = std::max(1.0, scale * workload.inputTokens);
        if (hits > 0)
            mixer.add(share * hits, {tokens, workload.cacheReuse * tokens, spread}, found);
        if (hits < 1 - 1e-12)
            mixer.add(share * (1 - hits), {tokens, 0, spread}, found);
    }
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
        mean.fullStepS += share * cost.fullStepS;
        mean.loneStepS += share * cost.loneStepS;
        mean.lone.add(cost.lone, share);
        mean.lone.communicationS += share * stallS / groups;
        each.add(cost.full, share / cost.fullPrompts);
        mean.fullReadS += share * stallS / groups;
        steps += share / cost.fullPrompts;
        const double ownS = cost.full.seconds() / cost.fullPrompts + stallS / groups;
        squaredS += share * ownS * ownS * (1 + mix.kinds[index].turnVariance);
    }
    each.communicationS += mean.fullReadS;
    mean.fullPrompts = std::max(1.0, 1 / steps);
    mean.full.add(each, mean.fullPrompts);
    mean.fullReadS *= mean.fullPrompts;
    mean.variation = std::max(0.0, squaredS / (each.seconds() * each.seconds()) - 1);
    return mean;
}

double spreadVariance(const PromptMix& mix)
{
    double variance = 0;
    for (const PromptMix::Kind& kind : mix.kinds)
        variance += kind.share * kind.prompt.spread * kind.prompt.spread / 3;
    return variance;
}

Imbalance::Imbalance(const PromptMix& mix, const PerKind<PrefillCost>& prices,
                     const PrefillCost& mean, int groups)
    : m_groups(groups), m_chunks(mean.chunks),
      m_roundS(groups * mean.leastSPerPrompt() / mean.chunks)
{
    for (qsizetype index = 0; groups > 1 && index < prices.size(); ++index) {
        const PrefillCost& cost = prices[index];
        const double share = mix.kinds[index].share * cost.chunks / mean.chunks;
        const double stepS = cost.lone.seconds() / cost.chunks;
        // Two points with the variance of a uniform spread. Whole chunks are all alike.
        const double spread =
            cost.chunks > 1 ? 0 : mix.kinds[index].prompt.spread / std::numbers::sqrt3;
        for (const double scale : {1 - spread, 1 + spread})
            m_pieces.append({scale * stepS, share / 2});
        m_meanS += share * stepS;
    }
    std::ranges::sort(m_pieces, {}, &Piece::seconds);
    for (qsizetype index = 1; index < m_pieces.size(); ++index)
        m_pieces[index].shareUpTo += m_pieces[index - 1].shareUpTo;
}

double Imbalance::seconds(double prompts) const
{
    if (prompts <= 1)
        return 0;
    double longestS = 0;
    for (double below = 0; const Piece& piece : m_pieces) {
        const double upTo = std::pow(piece.shareUpTo, prompts);
        longestS += piece.seconds * (upTo - std::exchange(below, upTo));
    }
    return m_chunks *
           std::max(0.0, longestS - m_meanS - std::max(0.0, prompts / m_groups - 1) * m_roundS);
}

} // namespace rackwright
