#include "core/studies/cache/trace_reuse.h"

#include <algorithm>
#include <numeric>
#include <ranges>

namespace rackwright {
namespace {

/// The blocks in the order of their last use: a Fenwick tree with a 1 at the time of each.
class Recency {
public:
    explicit Recency(const QList<quint32>& uses)
        : m_marks(uses.size() + 1), m_lastUse(uses.isEmpty() ? 0 : std::ranges::max(uses) + 1ULL)
    {
    }

    /// 1 for the block that was used last; 0 for one that never was.
    quint32 depthOf(quint32 block) const
    {
        if (m_lastUse[block] == 0)
            return 0;
        quint32 older = 0;
        for (size_t time = m_lastUse[block] - 1; time > 0; time &= time - 1)
            older += m_marks[time];
        return m_known - older;
    }
    void use(quint32 block)
    {
        if (m_lastUse[block] == 0)
            ++m_known;
        else
            mark(m_lastUse[block], -1);
        mark(m_lastUse[block] = ++m_now, 1);
    }

private:
    void mark(size_t time, int change)
    {
        for (; time < m_marks.size(); time += time & -time)
            m_marks[time] += change;
    }

    std::vector<int> m_marks;
    std::vector<quint32> m_lastUse; ///< from 1
    quint32 m_now = 0;
    quint32 m_known = 0;
};

} // namespace

TraceReuse::TraceReuse(const Trace& trace, const std::stop_token& stop)
{
    Recency recency(trace.blocks);
    for (qsizetype request = 0; request < trace.requests.size() && !stop.stop_requested();
         ++request) {
        const std::span<const quint32> blocks = trace.blocksOf(request);
        m_promptTokens += trace.requests[request].inputTokens;
        // The last token is always computed, since it yields the first of the answer.
        int left = trace.requests[request].inputTokens - 1;
        size_t room = 0;
        for (const quint32 block : blocks) {
            const size_t depth = recency.depthOf(block);
            if (depth == 0)
                break;
            room = std::max(room, depth);
            if (room >= m_tokens.size())
                m_tokens.resize(room + 1);
            const int found = std::min(left, trace.blockTokens);
            m_tokens[room] += found;
            left -= found;
        }
        // From the end, so that a prefix is evicted after all that follows it.
        for (const quint32 block : blocks | std::views::reverse)
            recency.use(block);
    }
    std::partial_sum(m_tokens.begin(), m_tokens.end(), m_tokens.begin());
}

double TraceReuse::hitRate(double roomBlocks) const
{
    // A size in bytes that was made from a whole number of blocks must come back to it.
    const double whole = roomBlocks * (1 + 1e-12);
    const auto room =
        static_cast<size_t>(std::clamp(whole, 0.0, static_cast<double>(neededBlocks())));
    return static_cast<double>(m_tokens[room]) / static_cast<double>(m_promptTokens);
}

} // namespace rackwright
