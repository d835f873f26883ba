#include "core/traces/trace_statistics.h"

#include <algorithm>
#include <vector>

namespace rackwright {

TraceStatistics statisticsOf(const Trace& trace)
{
    TraceStatistics statistics{.requests = trace.requests.size(),
                               .durationS = trace.requests.last().atS,
                               .blocks = trace.blocks.size()};
    if (statistics.durationS > 0)
        statistics.requestsPerS = static_cast<double>(statistics.requests) / statistics.durationS;
    for (const TraceRequest& request : trace.requests) {
        statistics.inputTokens += request.inputTokens;
        statistics.outputTokens += request.outputTokens;
        statistics.longestInput = std::max(statistics.longestInput, request.inputTokens);
        statistics.longestOutput = std::max(statistics.longestOutput, request.outputTokens);
    }
    std::vector<bool> seen(trace.blocks.isEmpty() ? 0 : std::ranges::max(trace.blocks) + size_t{1});
    for (const quint32 block : trace.blocks) {
        statistics.reusableBlocks += seen[block] ? 1 : 0;
        seen[block] = true;
    }
    statistics.blockTokens = trace.blockTokens;
    std::vector<double> pauses;
    for (const TraceTurn& turn : trace.turns) {
        statistics.conversations += turn.previous < 0 ? 1 : 0;
        if (turn.waitsForAnswer())
            pauses.push_back(turn.pauseS);
    }
    if (!pauses.empty()) {
        const auto ranked = [&](size_t rank) {
            std::ranges::nth_element(pauses, pauses.begin() + static_cast<qsizetype>(rank));
            return pauses[rank];
        };
        statistics.medianPauseS = (ranked((pauses.size() - 1) / 2) + ranked(pauses.size() / 2)) / 2;
    }
    return statistics;
}

Trace repeated(const Trace& trace, int times)
{
    const auto count = static_cast<double>(trace.requests.size());
    const double roundS = count > 1 ? trace.requests.last().atS * count / (count - 1) : 0;
    const quint32 kinds = trace.blocks.isEmpty() ? 0 : std::ranges::max(trace.blocks) + 1;
    Trace longer = trace;
    for (int round = 1; round < times; ++round) {
        const auto first = static_cast<int>(longer.requests.size());
        for (const TraceTurn& turn : trace.turns)
            longer.turns.append({turn.previous < 0 ? -1 : first + turn.previous, turn.pauseS});
        for (const TraceRequest& each : trace.requests)
            longer.requests.append(
                {each.atS + round * roundS, each.inputTokens, each.outputTokens});
        const auto before = static_cast<quint32>(longer.blocks.size());
        for (qsizetype index = 1; index < trace.firstBlocks.size(); ++index)
            longer.firstBlocks.append(before + trace.firstBlocks[index]);
        for (const quint32 block : trace.blocks)
            longer.blocks.append(block + round * kinds);
    }
    return longer;
}

} // namespace rackwright
