#include "core/studies/compare/comparison.h"

#include "core/design/selection.h"
#include "core/engine/evaluate.h"
#include "core/engine/results/service_status.h"
#include "core/metrics/power_figures.h"
#include "core/studies/optimiser/balance.h"

namespace rackwright {
namespace {

/// Services are paired in order, and the baseline's last stands for any further ones.
const Service& counterpart(const Design& baseline, qsizetype service)
{
    return baseline.services[std::min(service, baseline.services.size() - 1)];
}

void align(Variant& variant, const Variant& baseline)
{
    Design& design = variant.design;
    const QList<Service>& jobs = baseline.design.services;
    for (qsizetype index = 0; index < jobs.size() && design.services.size() == jobs.size();
         ++index) {
        Service& service = design.services[index];
        const Service& job = jobs[index];
        if (std::exchange(service.modelId, job.modelId) != job.modelId)
            service.pinned.clear();
        variant.catalog.models.insert(job.modelId, baseline.catalog.model(job.modelId));
        service.workload = job.workload;
        service.targets = job.targets;
        service.load = job.load;
    }
    QList<TypedPrice> own = design.economics.prices;
    for (const TypedPrice& price : baseline.design.economics.prices)
        if (!variant.catalog.prices.contains(price.itemId) &&
            std::ranges::count(own, price.itemId, &TypedPrice::itemId) == 0)
            own.append(price);
    design.economics = baseline.design.economics;
    design.economics.prices = own;
}

ComparisonEntry entryOf(Variant variant, const Variant& baseline, const Terms& terms,
                        const std::stop_token& stop)
{
    if (terms.aligned)
        align(variant, baseline);
    auto& [design, catalog] = variant;
    design.economics.currency = baseline.design.economics.currency;
    design.economics.cnyPerUsd = baseline.design.economics.cnyPerUsd;
    for (Service& service : design.services)
        if (terms.tokensPerSPerUser)
            service = atSpeed(service, *terms.tokensPerSPerUser);
    if (terms.rebalanced)
        design = balanced(design, catalog, {}, {stop}).design;
    return {design, catalog, evaluate(design, catalog, stop)};
}

/// By a quick search, which is left out for designs that would make a comparison slow.
bool isUnbalanced(const ComparisonEntry& entry, const std::stop_token& stop)
{
    constexpr qsizetype mostRacks = 32;
    constexpr double leastGain = 1.2;
    const auto& [design, catalog, evaluation, scale] = entry;
    if (design.services.size() != 1 || !entry.meetsTargets() ||
        rackIds(design).size() > mostRacks ||
        design.services.first().load.kind != LoadKind::MostWithinTargets)
        return false;
    const QList<Trial> found =
        searchService(design, catalog, 0, {.effort = Effort::Quick}, {stop}).trials;
    return !found.isEmpty() && found.first().standing.meetsTargets() &&
           yieldOf(found.first().design, found.first().evaluation).tokensPerS >
               leastGain * yieldOf(design, evaluation).tokensPerS;
}

bool hasRent(const ComparisonEntry& entry)
{
    return std::ranges::any_of(pricedItems(entry.design, entry.catalog), &PricedItem::isRent);
}

std::optional<double> sizeOf(const ComparisonEntry& entry, Metric metric)
{
    const auto size = estimateOf(metric, entry.design, entry.catalog, entry.evaluation);
    return size && size->value > 0 ? std::optional(size->value) : std::nullopt;
}

// Each of these leaves out what has no effect, so that it raises no flag.

Workload inEffect(Workload workload)
{
    if (workload.hasConversations())
        workload.cacheReuse = 0;
    else
        workload.pauseS = workload.pauseTail = workload.turnTokens = workload.systemTokens = 0;
    if (workload.cacheReuse == 0)
        workload.prefixSetTokens = 0;
    return workload;
}

auto inEffect(const Targets& targets)
{
    return std::tuple(targets.ttftS, targets.ttftS ? targets.ttftPercentile : Percentile::P50,
                      targets.tokensPerSPerUser,
                      targets.tokensPerSPerUser ? targets.speedPercentile : Percentile::P50);
}

Load inEffect(const Load& load)
{
    return {load.kind, load.kind == LoadKind::Users ? load.users : 0,
            load.kind == LoadKind::RequestRate ? load.requestsPerS : 0};
}

auto inEffect(const Economics& economics)
{
    const bool buys = economics.basis == CostBasis::Purchase;
    return std::tuple(buys, economics.utilisation, buys ? economics.lifetimeYears : 0,
                      buys ? amountOf(economics.electricityPerKWh, economics) : 0);
}

} // namespace

std::optional<Metric> equalised(Normalisation normalisation)
{
    switch (normalisation) {
    case Normalisation::DrawnPower: return Metric::DrawnPower;
    case Normalisation::ProvisionedPower: return Metric::ProvisionedPower;
    case Normalisation::Cost: return Metric::CostPerHour;
    case Normalisation::Accelerators: return Metric::Accelerators;
    case Normalisation::AsBuilt: break;
    }
    return std::nullopt;
}

Service atSpeed(Service service, double tokensPerSPerUser)
{
    service.targets.tokensPerSPerUser = tokensPerSPerUser;
    service.targets.speedPercentile = Percentile::P50;
    service.load.kind = LoadKind::MostWithinTargets;
    return service;
}

bool Comparison::anyRuns() const
{
    return std::ranges::any_of(entries, &Evaluation::runs, &ComparisonEntry::evaluation);
}

bool Comparison::isRanked(qsizetype entry) const
{
    const Phases own = phasesOf(entries[entry].design.services);
    return entries[entry].meetsTargets() &&
           (own == Phases::Both || std::ranges::all_of(entries, [own](const ComparisonEntry& each) {
                return phasesOf(each.design.services) == own;
            }));
}

bool Comparison::isRentedAmongOwned(qsizetype entry) const
{
    return hasRent(entries[entry]) &&
           std::ranges::any_of(entries, [](const ComparisonEntry& other) {
               return !hasRent(other) && hardwarePerHour(other.design, other.catalog);
           });
}

TokenBasis Comparison::countedTokens() const
{
    const bool generates = std::ranges::any_of(entries, [](const ComparisonEntry& each) {
        return rackwright::countedTokens(each.design) == TokenBasis::Output;
    });
    return generates ? TokenBasis::Output : TokenBasis::InputAndOutput;
}

Comparison compareDesigns(const ComparisonQuestion& question, const JobControl& control)
{
    const auto& [designs, terms] = question;
    std::vector<ComparisonEntry> entries(designs.size());
    std::vector<char> lags(designs.size());
    control.forEach(designs.size(), [&](qsizetype index) {
        entries[index] = entryOf(designs[index], designs[terms.baseline], terms, control.stop);
        lags[index] =
            designs.size() > 1 && !terms.rebalanced && isUnbalanced(entries[index], control.stop);
    });
    Comparison comparison{{entries.begin(), entries.end()}, terms, terms.normalisation};
    if (control.isStopped())
        return comparison;
    for (qsizetype index = 0; index < designs.size(); ++index)
        if (lags[index])
            comparison.unbalanced.append(index);
    const std::optional<Metric> size = equalised(terms.normalisation);
    std::optional<double> wanted;
    if (size && designs.size() > 1)
        wanted = terms.powerW ? terms.powerW : sizeOf(comparison.baseline(), *size);
    if (!wanted)
        comparison.normalisation = Normalisation::AsBuilt;
    for (ComparisonEntry& entry : comparison.entries)
        if (!wanted)
            entry.scale = 1;
        else if (const std::optional<double> own = sizeOf(entry, *size))
            entry.scale = *wanted / *own;
    return comparison;
}

QList<Unlikeness> unlikenessesOf(const ComparisonEntry& entry, const ComparisonEntry& baseline)
{
    const QList<Service>& services = entry.design.services;
    QList<Unlikeness> found;
    const auto check = [&](Unlikeness kind, const auto& areAlike) {
        for (qsizetype index = 0; index < services.size() && !found.contains(kind); ++index)
            if (!areAlike(services[index], counterpart(baseline.design, index)))
                found.append(kind);
    };
    using Job = const Service&;
    check(Unlikeness::Model, [&](Job a, Job b) {
        return entry.catalog.model(a.modelId) == baseline.catalog.model(b.modelId);
    });
    check(Unlikeness::Workload,
          [](Job a, Job b) { return inEffect(a.workload) == inEffect(b.workload); });
    check(Unlikeness::Targets,
          [](Job a, Job b) { return inEffect(a.targets) == inEffect(b.targets); });
    check(Unlikeness::Load, [](Job a, Job b) { return inEffect(a.load) == inEffect(b.load); });
    if (inEffect(entry.design.economics) != inEffect(baseline.design.economics))
        found.append(Unlikeness::CostTerms);
    if (!std::ranges::equal(services, baseline.design.services, {}, &Service::phases,
                            &Service::phases))
        found.append(Unlikeness::Services);
    return found;
}

bool canBeAligned(const Comparison& comparison)
{
    return std::ranges::any_of(comparison.entries, [&](const ComparisonEntry& each) {
        const QList<Unlikeness> found = unlikenessesOf(each, comparison.baseline());
        return found.contains(Unlikeness::CostTerms) ||
               (each.design.services.size() == comparison.baseline().design.services.size() &&
                found.value(0, Unlikeness::Services) != Unlikeness::Services);
    });
}

} // namespace rackwright
