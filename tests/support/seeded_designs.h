#pragma once

#include "core/design/presets.h"
#include "core/engine/evaluate.h"
#include "core/simulation/workers/random.h"
#include "tests/support/designs.h"

namespace rackwright::test {

/// One system with some split of roles, a model, a kind of traffic and sometimes a power limit. It
/// need not run.
inline Design seededDesign(int seed)
{
    Random random(seed, 0);
    const auto pick = [&](const auto& list) {
        return list[static_cast<qsizetype>(random.uniform() * static_cast<double>(list.size()))];
    };
    Design design = systemDesign(pick(QStringList{
        "gb200-nvl72", "gb300-nvl72", "gb300-nvl72", "vr-nvl144", "vr-nvl144-cpx", "cloudmatrix384",
        "h100-servers", "h200-servers", "b200-servers", "b300-servers", "mi355x-servers"}));
    const QList<Id> trays = computeTrays(design);
    if (const double split = random.uniform(); split < 0.35)
        design = withRole(design, trays, Role::Both);
    else if (split < 0.95)
        design = withSplit(
            design, 1 + static_cast<int>(random.uniform() * static_cast<double>(trays.size() - 1)));

    Service& service = design.services.first();
    service.modelId = pick(QStringList{"deepseek-r1", "deepseek-r1", "kimi-k2.5", "gpt-oss-120b",
                                       "llama-3.3-70b", "llama-3.1-8b", "qwen3-32b"});
    if (random.uniform() < 0.6) {
        const Preset preset = pick(presets());
        service.modelId = preset.modelId.isEmpty() ? service.modelId : preset.modelId;
        design = withPreset(design, preset);
    } else {
        service.workload.inputTokens = pick(QList{500, 1024, 2000, 8192, 32'768});
        service.workload.outputTokens = pick(QList{200, 512, 1024, 4096});
        service.targets.ttftS = pick(QList{0.5, 1.0, 2.0, 5.0});
        service.targets.tokensPerSPerUser = pick(QList{20.0, 20.0, 50.0, 100.0});
        service.targets.ttftPercentile = service.targets.speedPercentile = pick(QList{
            Percentile::P50, Percentile::P50, Percentile::P90, Percentile::P95, Percentile::P99});
        if (random.uniform() < 0.15)
            service.workload.arrivals = Arrivals::Bursty;
    }
    const double limit = random.uniform();
    const double share = 0.65 + 0.3 * random.uniform();
    if (limit >= 0.2)
        return design;
    const Evaluation free = evaluateWithoutCurves(design, catalog());
    if (free.runs() && limit < 0.13)
        design.site.powerLimitW = share * free.total->drawnW;
    else if (free.runs())
        design.site.acceleratorCapW =
            share * free.services.first().pools.first().wattsPerAccelerator;
    return design;
}

} // namespace rackwright::test
