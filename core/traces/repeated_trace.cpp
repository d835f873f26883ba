#include "core/traces/repeated_trace.h"

#include <algorithm>

namespace rackwright {

Trace repeated(const Trace& trace, int times)
{
    const auto count = static_cast<double>(trace.requests.size());
    const double roundS = count > 1 ? trace.requests.last().atS * count / (count - 1) : 0;
    const quint32 kinds = trace.blocks.isEmpty() ? 0 : std::ranges::max(trace.blocks) + 1;
    Trace longer = trace;
    for (int round = 1; round < times; ++round) {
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
