#include "core/engine/queueing/ttft_distribution.h"

#include "core/base/range.h"

namespace rackwright {

TtftDistribution::TtftDistribution(const Flow& flow, const PromptMix& mix, const ServingPath& path)
    : m_flow(flow)
{
    double meanS = 0;
    for (qsizetype index = 0; index < mix.kinds.size(); ++index) {
        const PromptMix::Kind& kind = mix.kinds[index];
        const double computeS = path.loneLatencyS(index);
        m_kinds.append({kind.share, kind.readS + computeS, kind.prompt.spread, computeS,
                        kind.turnVariance > 0 ? std::sqrt(std::log1p(kind.turnVariance)) : 0});
        meanS += kind.share * m_kinds.last().promptS;
    }
    // The transfer, and sharing steps with other prompts, cost every kind the same.
    for (Kind& kind : m_kinds)
        kind.promptS += flow.promptS - meanS;
}

double TtftDistribution::Kind::promptSAt(size_t knot) const
{
    // A short turn saves little, since a step over a long context has much that is fixed.
    const double logScale = turnDeviation * (knotDeviations[knot] - turnDeviation / 2);
    return promptS * (1 + spread * (2 * knots[knot] - 1)) +
           (logScale > 0 ? computeS * std::expm1(logScale) : 0);
}

double TtftDistribution::waitS(double share) const
{
    const double queueS = waitQuantileS(m_flow.wait, m_flow.steadyWait, share);
    const Wait& polling = m_flow.polling;
    // A step in the distribution, which the spread of the other times rounds off.
    const double polled = std::min(1.0, std::pow(polling.chance / (1 - share), 3));
    const double pollingS = polling.meanS > 0 ? polling.meanS * (polled / polling.chance - 1) : 0;
    // Where polling is a step of its own, the wait that comes with it may lie below its mean too.
    // Half of that counts, since the other times round it off.
    const Wait& joining = m_flow.joining;
    const double ofMean =
        joining.chance > 1 - share ? 2 / joining.chance * (1 - (1 - share) / joining.chance) : 0;
    const double joiningS = polling.meanS > 0 && ofMean < 1 ? joining.meanS * (ofMean - 1) / 2
                                                            : uniformWaitExcessS(joining, share);
    // Steps grow with the queue of those who came before, so only in the tail is a request taken to
    // meet the longest steps together with its own longest wait.
    const double grownS = m_flow.growth.secondsAfter(queueS) - m_flow.grownS;
    return m_flow.fixedS + joiningS + pollingS + queueS +
           (share > 0.5 ? grownS : std::min(0.0, grownS));
}

double TtftDistribution::queueingS(double share) const
{
    const double aloneS =
        m_flow.fixedS - m_flow.joining.meanS - m_flow.polling.meanS - m_flow.grownS;
    return std::max(0.0, waitS(share) - aloneS);
}

const PerKind<TtftDistribution::AtKnots>& TtftDistribution::table() const
{
    if (!m_table.isEmpty())
        return m_table;
    AtKnots waitsS{};
    std::ranges::transform(knots, waitsS.begin(), [this](double share) { return waitS(share); });
    for (const Kind& kind : m_kinds) {
        m_table.append(waitsS);
        for (size_t knot = 0; knot < knots.size(); ++knot)
            m_table.last()[knot] += kind.promptSAt(knot);
    }
    return m_table;
}

double TtftDistribution::quantileS(double share) const
{
    const double ownWaitS = waitS(share);
    const auto knot = static_cast<size_t>(std::ranges::lower_bound(knots, share) - knots.begin());
    Range span{std::numeric_limits<double>::infinity(), 0};
    for (const Kind& kind : m_kinds) {
        const double seconds = kind.promptSAt(knot) + ownWaitS;
        span = {std::min(span.min, seconds), std::max(span.max, seconds)};
    }
    if (span.min == span.max)
        return span.min;

    return largestWithin(span.min, span.max, 1e-9 * span.max,
                         [&](double seconds) { return shareAbove(seconds) - (1 - share); });
}

double TtftDistribution::shareAbove(double seconds) const
{
    double above = 0;
    for (qsizetype kind = 0; const AtKnots& atS : table()) {
        const double share = m_kinds[kind++].share;
        const auto knot = static_cast<size_t>(
            std::ranges::find_if(atS, [&](double each) { return each > seconds; }) - atS.begin());
        if (knot == 0)
            above += share;
        else if (knot < knots.size())
            above +=
                share * (1 - std::lerp(knots[knot - 1], knots[knot],
                                       (seconds - atS[knot - 1]) / (atS[knot] - atS[knot - 1])));
    }
    return above;
}

} // namespace rackwright
