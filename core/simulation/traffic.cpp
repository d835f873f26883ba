#include "core/simulation/traffic.h"

namespace rackwright {
namespace {

constexpr int firstPauseStream = 1000;

} // namespace

Traffic::Traffic(const Scenario& scenario, const Service& service, int serviceIndex,
                 const Demand& demand, int contextTokens, const Trace* trace)
    : m_scenario(scenario), m_workload(service.workload), m_demand(demand),
      m_contextTokens(contextTokens), m_trace(trace), m_times(scenario.seed, 2 * serviceIndex + 2),
      m_lengths(scenario.seed, 2 * serviceIndex + 3)
{
    if (m_workload.hasConversations()) {
        m_conversations.emplace(m_workload, isClosed(),
                                Random(scenario.seed, firstPauseStream + serviceIndex));
        // Only first turns arrive by the clock.
        m_demand.requestsPerS /= m_conversations->turns();
    }
    for (int index = 0; trace && index < trace->turns.size(); ++index)
        if (trace->turns[index].waitsForAnswer())
            m_followers.emplace_back(trace->turns[index].previous, index);
    std::ranges::sort(m_followers);
}

std::optional<double> Traffic::nextS(double nowS)
{
    if (m_trace) {
        while (m_taken < m_trace->turns.size() && m_trace->turns[m_taken].waitsForAnswer())
            ++m_taken;
        if (m_taken == m_trace->requests.size())
            return std::nullopt;
        return m_trace->requests[m_taken].atS / m_scenario.loadScale;
    }
    if (m_demand.arrivals != Arrivals::Bursty)
        return nowS + m_times.exponential(1 / m_demand.requestsPerS);

    // A Markov-modulated Poisson process. Both clocks are memoryless, so a switch just starts anew.
    const double factor = m_workload.burstFactor;
    const double share = burstShare(m_workload);
    const auto spellS = [&] {
        return m_times.exponential(m_workload.burstS * (m_inBurst ? 1 : (1 - share) / share));
    };
    if (!m_switchS)
        m_switchS = nowS + spellS();
    for (;;) {
        const double scale = m_inBurst ? factor : (1 - share * factor) / (1 - share);
        const double atS = nowS + m_times.exponential(1 / (scale * m_demand.requestsPerS));
        if (atS < *m_switchS)
            return atS;
        nowS = *m_switchS;
        m_inBurst = !m_inBurst;
        m_switchS = nowS + spellS();
    }
}

SmallList<LaterTurn, 1> Traffic::after(quint32 ticket)
{
    SmallList<LaterTurn, 1> turns;
    if (m_conversations) {
        const double length = lengthAround(m_workload.turnTokens, m_contextTokens);
        if (const auto next = m_conversations->after(ticket, length / m_workload.turnTokens))
            turns.append(*next);
    }
    for (const auto& [previous, index] : std::ranges::equal_range(
             m_followers, static_cast<int>(ticket) - 1, {}, &std::pair<int, int>::first))
        turns.append(
            {m_trace->turns[index].pauseS / m_scenario.loadScale, static_cast<quint32>(index + 1)});
    return turns;
}

Traffic::Lengths Traffic::take(quint32 ticket)
{
    if (m_trace) {
        const int index = ticket > 0 ? static_cast<int>(ticket) - 1 : m_taken++;
        const TraceRequest& request = m_trace->requests[index];
        return {request.inputTokens, request.outputTokens,
                m_trace->firstBlocks.isEmpty() ? -1 : index, -1, static_cast<quint32>(index + 1)};
    }
    if (m_conversations) {
        ticket = ticket > 0 ? ticket : m_conversations->begin();
        const Conversations::Turn& turn = m_conversations->turnOf(ticket);
        const auto input = static_cast<int>(std::lround(turn.tokens));
        // A prompt that is beyond the model's context has had that extended.
        const int room = input < m_contextTokens ? m_contextTokens - input : m_contextTokens;
        return {input, lengthAround(m_workload.outputTokens, room), -1, turn.conversation, ticket};
    }
    const int input =
        lengthAround(m_workload.inputTokens, m_contextTokens - m_workload.outputTokens);
    return {input, lengthAround(m_workload.outputTokens, m_contextTokens - input)};
}

/// A long tail is cut at `most`, as a client would cut it, but never below the mean.
int Traffic::lengthAround(int mean, int most)
{
    if (m_workload.lengths == LengthShape::Uniform) {
        const double length = mean * (1 + m_workload.lengthSpread * (2 * m_lengths.uniform() - 1));
        return std::max(1, static_cast<int>(std::lround(length)));
    }
    const double variance = std::log1p(m_workload.lengthVariation * m_workload.lengthVariation);
    const double length = mean * std::exp(std::sqrt(variance) * m_lengths.normal() - variance / 2);
    return static_cast<int>(std::lround(std::clamp<double>(length, 1, std::max(mean, most))));
}

} // namespace rackwright
