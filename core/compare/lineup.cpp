#include "core/compare/lineup.h"

#include "core/compare/parts_list.h"
#include "core/cost/cost.h"
#include "core/engine/result_ranges.h"
#include "core/optimiser/balance.h"
#include "core/plan/selection.h"
#include "core/power/figures.h"
#include "core/search/evaluate.h"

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

Entrant entrantOf(Variant variant, const Variant& baseline, const Terms& terms,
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
bool isUnbalanced(const Entrant& entrant, const std::stop_token& stop)
{
    constexpr qsizetype mostRacks = 32;
    constexpr double leastGain = 1.2;
    const auto& [design, catalog, evaluation, scale] = entrant;
    if (design.services.size() != 1 || !entrant.meetsTargets() ||
        rackIds(design).size() > mostRacks ||
        design.services.first().load.kind != LoadKind::MostWithinTargets)
        return false;
    const QList<Trial> found =
        searchService(design, catalog, 0, {.effort = Effort::Quick}, {stop}).trials;
    return !found.isEmpty() && found.first().standing.meetsTargets() &&
           yieldOf(found.first().design, found.first().evaluation).tokensPerS >
               leastGain * yieldOf(design, evaluation).tokensPerS;
}

bool hasRent(const Entrant& entrant)
{
    return std::ranges::any_of(pricedItems(entrant.design, entrant.catalog), &PricedItem::isRent);
}

std::optional<double> sizeOf(const Entrant& entrant, Footing footing)
{
    const std::optional<OperatingPoint>& total = entrant.evaluation.total;
    if (!total)
        return std::nullopt;
    switch (footing) {
    case Footing::AsBuilt: return 1;
    case Footing::DrawnPower: return total->drawnW;
    case Footing::ProvisionedPower: return total->provisionedW;
    case Footing::Accelerators: return installedAccelerators(entrant.design, entrant.catalog);
    case Footing::Cost: break;
    }
    const auto perHour = costOf(entrant.design, entrant.catalog, entrant.evaluation).total.perHour;
    return perHour > 0 ? perHour : std::nullopt;
}

// Each of these leaves out what has no effect, so that it raises no flag.

Workload inEffect(Workload workload)
{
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

Service atSpeed(Service service, double tokensPerSPerUser)
{
    service.targets.tokensPerSPerUser = tokensPerSPerUser;
    service.targets.speedPercentile = Percentile::P50;
    service.load.kind = LoadKind::MostWithinTargets;
    return service;
}

bool Lineup::anyRuns() const
{
    return std::ranges::any_of(entrants, &Evaluation::runs, &Entrant::evaluation);
}

bool Lineup::isRanked(qsizetype entrant) const
{
    const Phases own = phasesOf(entrants[entrant].design.services);
    return entrants[entrant].meetsTargets() &&
           (own == Phases::Both || std::ranges::all_of(entrants, [own](const Entrant& each) {
                return phasesOf(each.design.services) == own;
            }));
}

bool Lineup::isRentedAmongOwned(qsizetype entrant) const
{
    return hasRent(entrants[entrant]) && std::ranges::any_of(entrants, [](const Entrant& other) {
               return !hasRent(other) && hardwarePerHour(other.design, other.catalog);
           });
}

TokenBasis Lineup::countedTokens() const
{
    const bool generates = std::ranges::any_of(entrants, [](const Entrant& each) {
        return rackwright::countedTokens(each.design) == TokenBasis::Output;
    });
    return generates ? TokenBasis::Output : TokenBasis::InputAndOutput;
}

Lineup lineUp(const LineupQuestion& question, const JobControl& control)
{
    const auto& [designs, terms] = question;
    std::vector<Entrant> entrants(designs.size());
    std::vector<char> lags(designs.size());
    control.forEach(designs.size(), [&](qsizetype index) {
        entrants[index] = entrantOf(designs[index], designs[terms.baseline], terms, control.stop);
        lags[index] =
            designs.size() > 1 && !terms.rebalanced && isUnbalanced(entrants[index], control.stop);
    });
    Lineup lineup{{entrants.begin(), entrants.end()}, terms, terms.footing};
    if (control.isStopped())
        return lineup;
    for (qsizetype index = 0; index < designs.size(); ++index)
        if (lags[index])
            lineup.unbalanced.append(index);
    const std::optional<double> wanted =
        terms.powerW ? terms.powerW : sizeOf(lineup.baseline(), terms.footing);
    if (!wanted || designs.size() == 1)
        lineup.footing = Footing::AsBuilt;
    for (Entrant& entrant : lineup.entrants)
        if (lineup.footing == Footing::AsBuilt)
            entrant.scale = 1;
        else if (const std::optional<double> own = sizeOf(entrant, lineup.footing))
            entrant.scale = wanted.value_or(1) / *own;
    return lineup;
}

QList<Unlikeness> unlikenessesOf(const Entrant& entrant, const Entrant& baseline)
{
    const QList<Service>& services = entrant.design.services;
    QList<Unlikeness> found;
    const auto check = [&](Unlikeness kind, const auto& areAlike) {
        for (qsizetype index = 0; index < services.size() && !found.contains(kind); ++index)
            if (!areAlike(services[index], counterpart(baseline.design, index)))
                found.append(kind);
    };
    using Job = const Service&;
    check(Unlikeness::Model, [&](Job a, Job b) {
        return entrant.catalog.model(a.modelId) == baseline.catalog.model(b.modelId);
    });
    check(Unlikeness::Workload,
          [](Job a, Job b) { return inEffect(a.workload) == inEffect(b.workload); });
    check(Unlikeness::Targets,
          [](Job a, Job b) { return inEffect(a.targets) == inEffect(b.targets); });
    check(Unlikeness::Load, [](Job a, Job b) { return inEffect(a.load) == inEffect(b.load); });
    if (inEffect(entrant.design.economics) != inEffect(baseline.design.economics))
        found.append(Unlikeness::CostTerms);
    if (!std::ranges::equal(services, baseline.design.services, {}, &Service::phases,
                            &Service::phases))
        found.append(Unlikeness::Services);
    return found;
}

bool canBeAligned(const Lineup& lineup)
{
    return std::ranges::any_of(lineup.entrants, [&](const Entrant& each) {
        const QList<Unlikeness> found = unlikenessesOf(each, lineup.baseline());
        return found.contains(Unlikeness::CostTerms) ||
               (each.design.services.size() == lineup.baseline().design.services.size() &&
                found.value(0, Unlikeness::Services) != Unlikeness::Services);
    });
}

} // namespace rackwright
