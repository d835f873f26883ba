#include "core/validation/caching.h"

#include "core/catalog/ranges.h"
#include "core/design/lookup.h"
#include "core/engine/evaluate.h"
#include "core/engine/operation.h"
#include "core/engine/step/weight_loading.h"
#include "core/formats/data_files.h"
#include "core/formats/json_fields.h"
#include "core/studies/cache/additions.h"
#include "core/studies/cache/cache_bench.h"

namespace rackwright {
namespace {

constexpr int maxCachingItems = 100;
constexpr Range cachingValues{1e-9, 1e12};

const Choices<CachingFigure> cachingFigureNames{
    {CachingFigure::ThroughputRatio, "throughput_ratio"},
    {CachingFigure::TtftReductionMs, "ttft_reduction_ms"},
    {CachingFigure::BusOverNetwork, "bus_over_network"},
    {CachingFigure::ColdStartS, "cold_start_s"},
    {CachingFigure::WarmStartS, "warm_start_s"},
    {CachingFigure::SwitchS, "switch_s"}};
const Choices<WeightCache> weightCacheNames{
    {WeightCache::None, "none"}, {WeightCache::Local, "local"}, {WeightCache::Pool, "pool"}};

/// What all the figures of an experiment share, and then the figures.
void readExperiment(JsonFields& fields, QList<CachingEntry>& entries)
{
    CachingEntry shared;
    fields.text("deployment", shared.deployment, JsonFields::Required);
    fields.text("summary", shared.summary, JsonFields::Required);
    fields.text("source", shared.source, JsonFields::Required);
    fields.list(
        "assumptions", shared.assumptions,
        [](JsonFields& each, LocalText& text) { each.text("text", text, JsonFields::Required); },
        maxCachingItems);
    fields.number("users", shared.users, ranges::users);
    fields.number("instances", shared.instances, ranges::copies);
    fields.number("models", shared.models, ranges::copies);
    fields.number("storage_gb_per_s", shared.storageGBPerS, cachingValues);
    const auto describe = [&](JsonFields& own, CachingEntry& entry) {
        entry = shared;
        own.text("id", entry.id, JsonFields::Required);
        own.text("title", entry.title, JsonFields::Required);
        own.choice("figure", entry.figure, cachingFigureNames, JsonFields::Required);
        own.number("value", entry.value, cachingValues, JsonFields::Required);
        own.flag("fitted", entry.fitted);
        own.number("reuse", entry.reuse, ranges::cacheReuse);
        own.number("baseline_reuse", entry.baselineReuse, ranges::cacheReuse);
        own.number("network_gbit_per_s", entry.networkGbitPerS, ranges::nicGbitPerS);
        own.choice("weights", entry.weights, weightCacheNames);
        if (own.has("note"))
            own.text("note", entry.assumptions.emplace_back());
    };
    fields.list("figures", entries, describe, maxCachingItems, JsonFields::Required);
}

/// Offline. Every prefix fits in the pool, and none is kept anywhere else.
std::optional<OperatingPoint> pointWith(Design design, const Catalog& catalog, double reuse)
{
    Service& service = design.services.first();
    service.workload.cacheReuse = reuse;
    service.workload.prefixSetTokens = service.workload.inputTokens;
    service.techniques.acceleratorCache = false;
    service.load.kind = LoadKind::Offline;
    return evaluateWithoutCurves(design, catalog).total;
}

/// With the pool in memory trays that have as much network as the nodes, at `gbitPerS` a node.
std::optional<Design> pooledOverNetwork(Design design, const Catalog& catalog, double gbitPerS)
{
    double ports = 0;
    double nodes = 0;
    forEachTray(design, [&](const Location& at) {
        if (const TraySpec& spec = catalog.tray(at.tray->specId);
            !at.tray->roles.isEmpty() && spec.nicPorts) {
            ports += spec.nicPorts->value;
            ++nodes;
        }
    });
    design.network.fabric.nicGbitPerS = gbitPerS * nodes / ports;
    while (ports > 0) {
        const auto added =
            withCacheTray(design, catalog, design.services.constFirst().id, TrayKind::Memory);
        if (!added)
            return std::nullopt;
        design = added->design;
        ports -= cacheTrayFor(design, catalog, TrayKind::Memory)->nicPorts->value;
    }
    return design;
}

std::optional<double> loadingTimeS(const CachingEntry& entry, const Design& design,
                                   const Catalog& catalog)
{
    const Operation operation(design, catalog, {});
    const PlacedDeployment* placement = operation.placement();
    if (!placement)
        return std::nullopt;
    const PoolSide readers =
        sideOf(operation.deployment(), placement->layouts(), 0, {Role::Prefill});
    // Each instance brings its own hosts to the pool.
    const double poolBytesPerS = entry.instances * placement->cache().hostBytesPerS(0, readers);
    const auto timeS = [&](double workers, WeightSource source) {
        return loadingS(placement->services().front().model.classes.front(), workers, source,
                        entry.storageGBPerS * 1e9, poolBytesPerS);
    };
    const bool pooled = entry.weights == WeightCache::Pool;
    const WeightSource cold = pooled ? WeightSource::ColdPool : WeightSource::Storage;
    const WeightSource warm = pooled ? WeightSource::Pool : WeightSource::LocalCopy;
    if (entry.figure != CachingFigure::SwitchS)
        return timeS(entry.instances, entry.figure == CachingFigure::ColdStartS ? cold : warm);

    // There is DRAM for one model in each instance, which a pool lets them all use.
    const double held = pooled ? entry.instances : entry.weights == WeightCache::Local ? 1 : 0;
    return std::lerp(timeS(1, cold), timeS(1, warm), std::min(1.0, held / entry.models));
}

} // namespace

QList<CachingEntry> cachingEntries()
{
    QList<QList<CachingEntry>> experiments;
    readBuiltIn("examples/published-caching.json", [&](JsonFields& fields) {
        fields.list("experiments", experiments, readExperiment, maxCachingItems,
                    JsonFields::Required);
    });
    return std::accumulate(experiments.cbegin(), experiments.cend(), QList<CachingEntry>());
}

std::optional<double> predictCaching(const CachingEntry& entry, const Design& design,
                                     const Catalog& catalog)
{
    using enum CachingFigure;
    const std::optional<Addition> hosts = withHostMemory(design, catalog);
    const Design pooled = hosts ? hosts->design : design;
    if (entry.figure == ColdStartS || entry.figure == WarmStartS || entry.figure == SwitchS)
        return loadingTimeS(entry, pooled, catalog);

    const std::optional<OperatingPoint> point = pointWith(pooled, catalog, entry.reuse);
    std::optional<OperatingPoint> baseline;
    if (entry.figure != BusOverNetwork)
        baseline = pointWith(pooled, catalog, entry.baselineReuse);
    else if (const auto remote = pooledOverNetwork(design, catalog, entry.networkGbitPerS))
        baseline = pointWith(*remote, catalog, entry.reuse);
    if (!point || !baseline)
        return std::nullopt;
    // The prompts of one batch all get their first token at its end.
    const double savedS = entry.users * (1 / baseline->requestsPerS - 1 / point->requestsPerS);
    return entry.figure == TtftReductionMs ? 1000 * savedS
                                           : point->inputTokensPerS / baseline->inputTokensPerS;
}

QString storedName(CachingFigure figure)
{
    return choiceName(figure, cachingFigureNames);
}

} // namespace rackwright
