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
    return statistics;
}

} // namespace rackwright
