#include "core/simulation/trace_workload.h"

#include "core/catalog/ranges.h"
#include "core/simulation/load_plan.h"

namespace rackwright {
namespace {

double ratio(qint64 part, qint64 whole)
{
    return static_cast<double>(part) / static_cast<double>(whole);
}

int meanOf(qint64 tokens, const TraceStatistics& trace)
{
    return static_cast<int>(std::lround(ratio(tokens, trace.requests)));
}

Design withWorkloadOf(Design design, const TraceStatistics& totals)
{
    Service& service = design.services[traceServiceOf(design)];
    Workload& workload = service.workload;
    const std::optional<double> timeoutS = workload.timeoutS;
    workload = {meanOf(totals.inputTokens, totals), meanOf(totals.outputTokens, totals), 0,
                workload.cacheReuse, workload.prefixSetTokens};
    workload.timeoutS = timeoutS;
    if (totals.blocks > 0) {
        workload.cacheReuse = ratio(totals.reusableBlocks, totals.blocks);
        workload.prefixSetTokens =
            static_cast<double>(totals.blocks - totals.reusableBlocks) * totals.blockTokens;
    }
    if (service.load.kind != LoadKind::Offline)
        service.load.kind = LoadKind::MostWithinTargets;
    return design;
}

} // namespace

const Trace* usedTrace(const Design& design, const Trace* trace)
{
    return design.scenario.replaysTrace ? trace : nullptr;
}

Design withTraceWorkload(Design design, const Trace* trace)
{
    if (!trace)
        return design;
    design = withWorkloadOf(std::move(design), statisticsOf(*trace));
    Workload& workload = design.services[traceServiceOf(design)].workload;
    for (const TraceRequest& request : trace->requests) {
        workload.tracedPromptTokens = std::max(workload.tracedPromptTokens, request.inputTokens);
        workload.tracedRequestTokens =
            std::max(workload.tracedRequestTokens, request.inputTokens + request.outputTokens);
    }
    return design;
}

Design withTraceAsJob(Design design, const TraceStatistics& trace)
{
    const int index = traceServiceOf(design);
    Workload workload = withWorkloadOf(design, trace).services.at(index).workload;
    Service& service = design.services[index];
    workload.prefixSetTokens = std::min(workload.prefixSetTokens, ranges::prefixSetTokens.max);
    // The simulator has each request's own length; the steady state has only this.
    workload.lengthSpread = service.workload.lengthSpread;
    workload.lengths = service.workload.lengths;
    workload.lengthVariation = service.workload.lengthVariation;
    service.workload = workload;
    if (const std::optional<double> rate = trace.requestsPerS) {
        service.load.kind = LoadKind::RequestRate;
        service.load.requestsPerS =
            std::clamp(QString::number(*rate * design.scenario.loadScale, 'g', 3).toDouble(),
                       ranges::requestsPerS.min, ranges::requestsPerS.max);
    }
    return design;
}

bool hasLengthsOf(const Service& service, const TraceStatistics& trace)
{
    // Lengths that were typed from the trace's rounded figures count too.
    constexpr double within = 0.01;
    const auto isNear = [&](int length, qint64 all) {
        return std::abs(length - meanOf(all, trace)) <= within * length;
    };
    return isNear(service.workload.inputTokens, trace.inputTokens) &&
           isNear(service.workload.outputTokens, trace.outputTokens);
}

} // namespace rackwright
