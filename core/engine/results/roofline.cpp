#include "core/engine/results/roofline.h"

#include <cmath>

namespace rackwright {

QList<Roof> roofsOf(const ServiceResult& result)
{
    // Peaks this close would be one line on a logarithmic axis.
    constexpr double samePeak = 0.02;
    QList<Roof> roofs;
    for (qsizetype index = 0; index < result.pools.size(); ++index) {
        const PoolResult& pool = result.pools[index];
        for (const StepExplanation& step : pool.steps) {
            const auto found = std::ranges::find_if(roofs, [&](const Roof& roof) {
                return roof.acceleratorId == pool.acceleratorId &&
                       std::abs(step.peakFlopsPerS / roof.limits().peakFlopsPerS - 1) < samePeak;
            });
            Roof& roof =
                found != roofs.end() ? *found : roofs.emplaceBack(Roof{pool.acceleratorId});
            roof.marks.append({index, step});
        }
    }
    return roofs;
}

} // namespace rackwright
