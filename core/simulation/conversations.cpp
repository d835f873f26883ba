#include "core/simulation/conversations.h"

#include <algorithm>

namespace rackwright {
namespace {

/// Ended conversations fill a cache's tail. With this many for each person, hardly any pause
/// reaches back further.
constexpr double mostEndedEach = 20;

} // namespace

Conversations::Conversations(const Workload& workload, bool peopleStay, Random random)
    : m_workload(workload), m_shape(conversationOf(workload)), m_peopleStay(peopleStay),
      m_random(random)
{
}

double Conversations::pauseS(double logShift)
{
    return m_workload.pauseS * std::exp(logShift + pauseDeviation(m_workload) * m_random.normal());
}

quint32 Conversations::begin()
{
    if (m_free.empty()) {
        m_turns.emplace_back();
        m_free.push_back(static_cast<quint32>(m_turns.size()));
    }
    const quint32 ticket = m_free.back();
    m_free.pop_back();
    m_turns[ticket - 1] = {m_begun++, 0, m_shape.firstTokens};
    return ticket;
}

std::optional<LaterTurn> Conversations::after(quint32 ticket, double relativeLength)
{
    Turn& turn = m_turns[ticket - 1];
    if (const int left = m_shape.turns - ++turn.index; left > 0) {
        const double share = left > 1 ? std::min(1.0, relativeLength / left) : 1;
        turn.tokens += share * (m_shape.lastTokens() - turn.tokens);
        return LaterTurn{pauseS(), ticket};
    }
    m_free.push_back(ticket);
    return m_peopleStay ? std::optional(LaterTurn{pauseS(), begin()}) : std::nullopt;
}

Conversations::Start Conversations::underWay(double requestsPerS, double responseS)
{
    const double meanS = meanPauseS(m_workload);
    const double deviation = pauseDeviation(m_workload);
    // People who do not stay are not there before their first turn.
    const int first = m_peopleStay ? 0 : 1;
    const double people =
        requestsPerS * (meanS + responseS) * (m_shape.turns - first) / m_shape.turns;

    Start start;
    for (qint64 person = 0; person < std::llround(people); ++person) {
        // A random moment falls into a pause in proportion to its length.
        const bool isPausing = m_random.uniform() * (meanS + responseS) < meanS;
        const double gapS = responseS + pauseS(isPausing ? deviation * deviation : 0);
        const double ageS = m_random.uniform() * gapS;
        const quint32 ticket = begin();
        Turn& turn = m_turns[ticket - 1];
        turn.index = first + static_cast<int>(m_random.uniform() * (m_shape.turns - first));
        turn.tokens = m_shape.tokensAt(turn.index);
        start.turns.push_back({gapS - ageS, ticket});
        if (turn.index > 0)
            start.earlier.push_back(
                {ageS, turn.conversation, static_cast<int>(m_shape.tokensAt(turn.index - 1))});
    }
    if (start.earlier.empty())
        return start;

    const double oldestS = std::ranges::max(start.earlier, {}, &Earlier::ageS).ageS;
    const double apartS = m_shape.turns / requestsPerS;
    const auto ended = static_cast<int>(std::min(oldestS / apartS, mostEndedEach * people));
    for (int each = 0; each < ended; ++each)
        start.earlier.push_back(
            {(each + 0.5) * apartS, m_begun++, static_cast<int>(m_shape.lastTokens())});
    std::ranges::stable_sort(start.earlier, std::greater{}, &Earlier::ageS);
    return start;
}

} // namespace rackwright
