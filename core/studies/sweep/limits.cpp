#include "core/studies/sweep/limits.h"

#include "core/design/service.h"
#include "core/engine/search/merit.h"
#include "core/studies/optimiser/site_plan.h"

namespace rackwright {
namespace {

void scale(std::optional<double>& value, double factor)
{
    if (value)
        *value *= factor;
}

void scale(std::optional<Figure>& figure, double factor)
{
    if (figure)
        figure->value *= factor;
}

void raiseLimits(Site& site, double factor)
{
    scale(site.powerLimitW, factor);
    scale(site.acceleratorCapW, factor);
    for (const Role role : workingRoles)
        scale(site.roleLimits.of(role).capW, factor);
    for (PowerGroup& group : site.groups) {
        scale(group.powerLimitW, factor);
        for (Block& block : group.blocks)
            for (Rack& rack : block.racks) {
                for (std::optional<double>* limit :
                     {&rack.powerLimitW, &rack.feedW, &rack.coolingW})
                    scale(*limit, factor);
                for (Tray& tray : rack.trays)
                    scale(tray.powerLimitW, factor);
            }
    }
    // Without a budget, a role's share is of a sum that has not grown.
    for (const Role role : workingRoles)
        if (std::optional<double>& share = site.roleLimits.of(role).share;
            share && !site.powerLimitW)
            share = std::min(1.0, *share * factor);
}

void raise(AcceleratorSpec& chip, Resource resource, double factor)
{
    if (resource == Resource::Compute) {
        chip.bf16Tflops.value *= factor;
        chip.softmaxTeraExpPerS.value *= factor;
        for (std::optional<Figure>* peak : {&chip.fp8Tflops, &chip.int8Tops, &chip.fp4Tflops})
            scale(*peak, factor);
    }
    if (resource == Resource::MemoryBandwidth)
        chip.memoryTBPerS.value *= factor;
    if (resource == Resource::Memory)
        chip.driverMemoryMiB.value *= factor;
    if (resource == Resource::ScaleUp)
        scale(chip.scaleUpGBPerS, factor);
    if (resource == Resource::CacheRead)
        chip.hostLinkGBPerS.value *= factor;
}

void raise(TraySpec& tray, Resource resource, double factor)
{
    if (resource == Resource::ScaleOut) {
        scale(tray.nicGbitPerS, factor);
        for (AcceleratorGroup& group : tray.accelerators)
            group.scaleOutGBPerS.value *= factor;
    }
    if (resource == Resource::CacheRead)
        scale(tray.storageReadGBPerS, factor);
    if (resource == Resource::Power)
        scale(tray.supplyW, factor);
}

/// With `factor` times as much of the resource. Power is every limit, cap, feed and shelf.
Variant withMore(Variant variant, Resource resource, const QString& acceleratorId, double factor)
{
    // A slightly faster port would otherwise ask for other switches.
    if (resource == Resource::ScaleOut)
        variant.design = withPortWattsOf(variant.design, variant.catalog, 1);
    for (AcceleratorSpec& chip : variant.catalog.accelerators)
        if (acceleratorId.isEmpty() || chip.id == acceleratorId)
            raise(chip, resource, factor);
    for (TraySpec& tray : variant.catalog.trays)
        raise(tray, resource, factor);
    if (resource == Resource::ScaleOut)
        scale(variant.design.network.fabric.nicGbitPerS, factor);
    if (resource == Resource::Power)
        raiseLimits(variant.design.site, factor);
    return variant;
}

QList<ResourceGain> resourcesOf(const Evaluation& evaluation, const Catalog& catalog)
{
    QStringList chips;
    bool readsCache = false;
    for (const ServiceResult& service : evaluation.services) {
        readsCache = readsCache || service.cacheHitRate > 0;
        for (const PoolResult& pool : service.pools)
            chips.append(pool.acceleratorId);
    }
    chips.removeDuplicates();
    QList<ResourceGain> all;
    for (const Resource resource : {Resource::Compute, Resource::MemoryBandwidth, Resource::Memory})
        for (const QString& chip : std::as_const(chips))
            all.append({resource, chips.size() > 1 ? chip : QString()});
    if (std::ranges::any_of(chips, [&](const QString& id) {
            return catalog.accelerator(id).scaleUpGBPerS.has_value();
        }))
        all.append({Resource::ScaleUp});
    all.append({Resource::ScaleOut});
    if (readsCache)
        all.append({Resource::CacheRead});
    all.append({Resource::Power});
    return all;
}

QList<std::pair<Layout, double>> crewsOf(const Trial& trial)
{
    QList<std::pair<Layout, double>> crews;
    for (const ServiceResult& service : trial.evaluation.services)
        for (const PoolResult& pool : service.pools)
            crews.append({pool.layout, pool.workers});
    return crews;
}

/// The figure that stands in the way, and the service that has it.
std::pair<Metric, qsizetype> obstacleOf(const Design& design, const Evaluation& evaluation)
{
    for (qsizetype index = 0; index < design.services.size(); ++index)
        if (const auto& point = evaluation.services[index].point; point && !point->meetsTargets) {
            const std::optional<double> ttftS = bindingTargets(design.services[index]).ttftS;
            return {ttftS && point->ttftAtPercentileS > ttftS ? Metric::Ttft : Metric::Speed,
                    index};
        }
    return {Metric::Throughput, 0};
}

} // namespace

LimitStudy studyLimits(const Design& design, const Catalog& catalog, bool rebalance,
                       const JobControl& control)
{
    // The caps stay: lifting them would count as the gain of every resource.
    const auto run = [&](const Variant& variant) {
        return rebalance ? balanced(variant.design, variant.catalog, {.freedom = {.caps = false}},
                                    {control.stop})
                         : trialOf(variant.design, variant.catalog, {}, control.stop);
    };
    Design loaded = design;
    for (Service& service : loaded.services)
        service.load.kind = capacityLoad(service).kind;
    const Trial base = run({loaded, catalog});
    if (!base.evaluation.runs())
        return {};

    const auto [measure, service] = obstacleOf(base.design, base.evaluation);
    // One user is the load at which a miss is measured, even once it has gone.
    loaded = base.design;
    if (measure != Metric::Throughput)
        loaded.services[service].load = {LoadKind::Users, 1};
    const auto figureOf = [&](const Trial& trial) {
        if (measure == Metric::Throughput)
            return yieldOf(trial.design, trial.evaluation).tokensPerS;
        const OperatingPoint point = trial.evaluation.services[service].point.value_or(
            *base.evaluation.services[service].point);
        return measure == Metric::Ttft ? *point.ttftAtPercentileS
                                       : *point.tokensPerSPerUserAtPercentile;
    };

    LimitStudy study{measure, figureOf(base), {}, !base.evaluation.bindingLimits.isEmpty()};
    const QList<ResourceGain> resources = resourcesOf(base.evaluation, catalog);
    std::vector<ResourceGain> gains(resources.begin(), resources.end());
    control.forEach(resources.size(), [&](qsizetype index) {
        ResourceGain& each = gains[index];
        const Trial more =
            run(withMore({loaded, catalog}, each.resource, each.acceleratorId, 1 + resourceStep));
        const double ratio = more.evaluation.runs() ? figureOf(more) / study.base : 1;
        each.gain = specOf(*study.measure).isLessBetter ? 1 - ratio : ratio - 1;
        each.rearranges = more.evaluation.runs() && crewsOf(more) != crewsOf(base);
    });
    std::ranges::stable_sort(gains, std::greater{}, &ResourceGain::gain);
    study.gains = {gains.begin(), gains.end()};
    return study;
}

} // namespace rackwright
