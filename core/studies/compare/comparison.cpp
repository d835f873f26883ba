#include "core/studies/compare/comparison.h"

#include "core/design/selection.h"
#include "core/engine/evaluate.h"
#include "core/engine/results/service_status.h"
#include "core/engine/search/merit.h"
#include "core/metrics/power_figures.h"
#include "core/studies/capacity/portions.h"
#include "core/studies/optimiser/balance.h"
#include "core/studies/optimiser/site_plan.h"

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
    const Evaluation evaluation = evaluate(design, catalog, stop);
    return {design, catalog, evaluation, {}, doubtOf(design, catalog, evaluation)};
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

/// The size that every design is scaled to.
struct Size {
    Metric metric;
    double amount = 0;
    bool isGiven = false; ///< a limit of the site, and not just the size of the baseline

    std::optional<double> copiesOf(const ComparisonEntry& entry) const
    {
        // Rounding fewer down to the baseline's size would decide the comparison by itself.
        constexpr double leastRounded = 20;
        const std::optional<double> own = sizeOf(entry, metric);
        if (!own)
            return std::nullopt;
        const double copies = amount / *own;
        if (metric == Metric::Throughput)
            return copies >= leastRounded ? std::ceil(copies * (1 - 1e-9)) : copies;
        return copies >= (isGiven ? 1 : leastRounded) ? std::floor(copies * (1 + 1e-9)) : copies;
    }
};

/// Whole copies share one network, whose ports draw more as it grows, so that fewer may fit.
void shareOneNetwork(ComparisonEntry& entry, const Size& size, const std::stop_token& stop)
{
    const Design alone = entry.design;
    for (double copies = 0;
         entry.scale >= 2 && entry.scale == std::floor(*entry.scale) && entry.scale != copies;) {
        copies = *entry.scale;
        Design joined = withPortWattsOf(alone, entry.catalog, copies);
        std::optional<double>& portW = joined.network.fabric.wattsPerPort;
        if (joined == alone || stop.stop_requested())
            return;
        portW = std::round(*portW * 10) / 10;
        entry.design = joined;
        entry.evaluation = evaluate(joined, entry.catalog, stop);
        entry.scale = size.copiesOf(entry);
        if (entry.scale > copies && size.metric != Metric::Throughput)
            entry.scale = copies;
        if (entry.scale > copies)
            return;
    }
}

/// A larger block can have wider workers and a finer split. A fixed load has no better to be at.
ComparisonEntry atItsBest(const ComparisonEntry& entry, const std::optional<Size>& size,
                          const std::stop_token& stop)
{
    ComparisonEntry best = entry;
    if (!entry.evaluation.runs() || !entry.scale ||
        !std::ranges::all_of(entry.design.services, runsAtCapacity))
        return best;
    const auto worthOf = [](const ComparisonEntry& it) {
        return it.meetsTargets() && it.scale
                   ? *it.scale * yieldOf(it.design, it.evaluation).tokensPerS
                   : 0;
    };
    const bool hasSharedLimit =
        entry.design.site.powerLimitW ||
        std::ranges::any_of(entry.design.site.groups,
                            [](const PowerGroup& group) { return group.powerLimitW.has_value(); });
    Brief brief{.effort = Effort::Wide};
    if (size && size->metric == Metric::DrawnPower)
        brief.goal.worth = [](const Yield& yield) { return yield.tokensPerS / yield.drawnW; };
    for (const int factor : blockFactors(entry.design)) {
        if (stop.stop_requested() || (factor > 1 && (hasSharedLimit || factor > *entry.scale)))
            break;
        const Trial start =
            trialOf(withLargerBlocks(entry.design, factor), entry.catalog, brief.goal, stop);
        const Trial found = balancedApart(start, entry.catalog, brief, {stop}).trials.first();
        ComparisonEntry tried{found.design, entry.catalog, found.evaluation};
        tried.scale = size ? size->copiesOf(tried) : 1;
        if (worthOf(tried) > worthOf(best) * (1 + Merit::noise))
            best = tried;
    }
    if (best.design != entry.design)
        best.doubt = doubtOf(best.design, best.catalog, best.evaluation);
    return best;
}

// Each of these leaves out what has no effect, so that it raises no flag.

Workload inEffect(Workload workload)
{
    if (workload.hasConversations())
        workload.cacheReuse = 0;
    else
        workload.pauseS = workload.pauseTail = workload.turnTokens = workload.systemTokens = 0;
    if (workload.arrivals != Arrivals::Bursty)
        workload.burstFactor = workload.burstS = 0;
    (workload.lengths == LengthShape::Uniform ? workload.lengthVariation : workload.lengthSpread) =
        0;
    if (workload.cacheReuse == 0)
        workload.prefixSetTokens = 0;
    return workload;
}

auto inEffect(const Targets& targets)
{
    return std::tuple(targets.ttftS, targets.ttftS ? targets.ttftPercentile : Percentile::P50,
                      targets.tokensPerSPerUser,
                      targets.tokensPerSPerUser ? targets.speedPercentile : Percentile::P50,
                      targets.headroom);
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
    case Normalisation::Demand: return Metric::Throughput;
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

bool Comparison::isByService() const
{
    return std::ranges::any_of(
        entries, [](const ComparisonEntry& each) { return each.design.services.size() > 1; });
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
    constexpr double builtShare = 0.3;
    control.part(0, builtShare).forEach(designs.size(), [&](qsizetype index) {
        entries[index] = entryOf(designs[index], designs[terms.baseline], terms, control.stop);
    });
    Comparison comparison{{entries.begin(), entries.end()}, terms, terms.normalisation};
    if (control.isStopped())
        return comparison;

    std::optional<Size> size;
    if (const std::optional<Metric> metric = equalised(terms.normalisation);
        metric && designs.size() > 1)
        if (const auto amount =
                terms.powerW ? terms.powerW : sizeOf(comparison.baseline(), *metric))
            size = {*metric, *amount, terms.powerW.has_value()};
    if (terms.normalisation == Normalisation::Demand && comparison.isByService())
        size.reset();
    if (!size)
        comparison.normalisation = Normalisation::AsBuilt;
    for (ComparisonEntry& entry : comparison.entries) {
        entry.scale = size ? size->copiesOf(entry) : 1;
        if (size)
            shareOneNetwork(entry, *size, control.stop);
    }
    if (designs.size() == 1 || comparison.normalisation == Normalisation::Demand)
        return comparison;

    control.part(builtShare, 1).forEach(designs.size(), [&](qsizetype index) {
        entries[index] = atItsBest(comparison.entries.at(index), size, control.stop);
    });
    comparison.atBest = {entries.begin(), entries.end()};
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
    using Own = const Service&;
    check(Unlikeness::Model, [&](Own a, Own b) {
        return entry.catalog.model(a.modelId) == baseline.catalog.model(b.modelId);
    });
    check(Unlikeness::Workload,
          [](Own a, Own b) { return inEffect(a.workload) == inEffect(b.workload); });
    check(Unlikeness::Targets,
          [](Own a, Own b) { return inEffect(a.targets) == inEffect(b.targets); });
    check(Unlikeness::Load, [](Own a, Own b) { return inEffect(a.load) == inEffect(b.load); });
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
