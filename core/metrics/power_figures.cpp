#include "core/metrics/power_figures.h"

#include <algorithm>

namespace rackwright {

TokenBasis countedTokens(const Design& design)
{
    return std::ranges::count(design.services, Phases::PrefillOnly, &Service::phases) ==
                   design.services.size()
               ? TokenBasis::InputAndOutput
               : TokenBasis::Output;
}

double countedTokensPerS(const Design& design, const OperatingPoint& point)
{
    return countedTokens(design) == TokenBasis::Output ? point.outputTokensPerS
                                                       : point.inputTokensPerS;
}

std::optional<PowerFigures> figuresOf(const Design& design, const Evaluation& evaluation)
{
    if (!evaluation.runs())
        return std::nullopt;
    const OperatingPoint& total = *evaluation.total;
    PowerFigures figures{.tokensPerS = countedTokensPerS(design, total),
                         .drawnW = total.drawnW,
                         .provisionedW = total.provisionedW,
                         .meetsTargets = total.meetsTargets};
    for (const ServiceResult& service : evaluation.services) {
        for (const PoolResult& pool : service.pools)
            figures.clock = std::min(figures.clock, pool.clock);
        Latency& latency = figures.services.emplace_back();
        if (service.point)
            latency = {.ttftS = service.point->ttftS,
                       .tokensPerSPerUser = service.point->tokensPerSPerUser};
    }
    return figures;
}

} // namespace rackwright
