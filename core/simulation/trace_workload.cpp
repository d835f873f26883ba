#include "core/simulation/trace_workload.h"

#include "core/simulation/load_plan.h"
#include "core/traces/trace_statistics.h"

namespace rackwright {

const Trace* usedTrace(const Design& design, const Trace* trace)
{
    return design.scenario.arrivals == Arrivals::Trace ? trace : nullptr;
}

Design withTraceWorkload(Design design, const Trace* trace)
{
    if (!trace)
        return design;
    const TraceStatistics totals = statisticsOf(*trace);
    const auto ratio = [](qint64 part, qint64 whole) {
        return static_cast<double>(part) / static_cast<double>(whole);
    };
    Service& service = design.services[traceServiceOf(design)];
    Workload& workload = service.workload;
    workload.inputTokens =
        static_cast<int>(std::lround(ratio(totals.inputTokens, totals.requests)));
    workload.outputTokens =
        static_cast<int>(std::lround(ratio(totals.outputTokens, totals.requests)));
    workload.lengthSpread = 0;
    if (totals.blocks > 0) {
        workload.cacheReuse = ratio(totals.reusableBlocks, totals.blocks);
        workload.prefixSetTokens =
            static_cast<double>(totals.blocks - totals.reusableBlocks) * trace->blockTokens;
    }
    if (service.load.kind != LoadKind::Offline)
        service.load.kind = LoadKind::MostWithinTargets;
    return design;
}

} // namespace rackwright
