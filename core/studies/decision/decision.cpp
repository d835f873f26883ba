#include "core/studies/decision/decision.h"

#include "core/base/job_control.h"
#include "core/base/mapped.h"
#include "core/design/lookup.h"
#include "core/engine/evaluate.h"
#include "core/metrics/cost.h"
#include "core/metrics/metric.h"
#include "core/studies/odds/odds.h"
#include "core/studies/optimiser/site_plan.h"

namespace rackwright::decision {
namespace {

QSet<QString> chipIdsOf(const QString& systemId, const Catalog& catalog)
{
    const QStringList ids =
        mapped(chipsOf(catalog.systems.value(systemId), catalog), &AcceleratorSpec::id);
    return {ids.begin(), ids.end()};
}

Contender contenderOf(const Plan& plan, const StudyBrief& brief, const Catalog& catalog)
{
    const QList<Evaluation> results = mapped(
        plan.years, [&](const Design& design) { return evaluateWithoutCurves(design, catalog); });
    Contender it{plan, results.last(), peakOf(plan.years.last(), catalog)};
    QList<Shortfall>& shortfalls = it.plan.shortfalls;
    // An answer that is out of date may no longer hold in the catalog of today.
    if (shortfalls.isEmpty() && !(it.evaluation.runs() && it.evaluation.total->meetsTargets))
        shortfalls.append(Shortfall());
    if (it.isSized())
        it.purchase = purchaseOf(it.design(), catalog);
    if (!shortfalls.isEmpty())
        return it;
    it.ledger = ledgerOf(brief, plan.years, results, catalog);
    if (it.ledger)
        it.purchase = it.ledger->purchase();
    const Criterion criterion = criterionOf(brief);
    if (!it.ledger && (criterion != Criterion::Throughput || brief.limits.purchase))
        shortfalls.append({Shortfall::Kind::NoPrice});
    else
        it.merit = criterion == Criterion::Throughput ? tokensOf(it, *brief.rest())
                   : criterion == Criterion::TokenCost
                       ? it.ledger->services.value(*brief.rest()).allIn
                       : it.ledger->lifeCost();
    return it;
}

/// An error in throughput is one in the hardware that a demand needs, and so in its cost.
Uncertain uncertainMerit(const Contender& it, const StudyBrief& brief, const Catalog& catalog)
{
    const Criterion criterion = criterionOf(brief);
    Uncertain merit{std::max(*it.merit, 1e-9), it.plan.errors};
    if (criterion != Criterion::Throughput || brief.limits.purchase)
        merit.errors.insert(priceErrors(priceDoubtsOf(it.design(), catalog)));
    // What the other services need more of comes out of the rest.
    if (criterion == Criterion::Throughput)
        for (double& size : merit.errors)
            size *= it.evaluation.total->accelerators /
                    it.evaluation.services[*brief.rest()].point->accelerators;
    return merit;
}

/// By how far its worst shortfall is from being met. Those that no limit would fix come last.
double distanceOf(const Contender& it, const StudyBrief& brief)
{
    using enum Shortfall::Kind;
    constexpr double far = 100;
    const Shortfall& worst = it.plan.shortfalls.first();
    const Targets& targets = brief.needs[worst.service].service.targets;
    if (worst.kind <= Accelerators)
        return std::log(worst.needed / roomIn(brief)[qToUnderlying(worst.kind)]);
    const std::optional<double> given = worst.kind == RackPower ? brief.limits.rackW
                                        : worst.kind == Ttft    ? targets.ttftS
                                        : worst.kind == Speed   ? targets.tokensPerSPerUser
                                                                : 1;
    return far * (worst.kind == RackPower ? 1 : 2) +
           (worst.needed > 0 && given ? std::abs(std::log(worst.needed / *given)) : far);
}

QList<Contender> rankedOf(const QList<Plan>& plans, const StudyBrief& brief, const Catalog& catalog,
                          const QList<Contender>& known)
{
    std::vector<Contender> all(plans.size());
    sideBySide(plans.size(), [&](qsizetype index) {
        const auto same = std::ranges::find(known, plans[index], &Contender::plan);
        all[index] = same != known.end() ? *same : contenderOf(plans[index], brief, catalog);
    });
    const bool isLessBetter = criterionOf(brief) != Criterion::Throughput;
    std::ranges::stable_sort(all, {}, [&](const Contender& it) {
        return std::pair(!it.merit, !it.merit      ? distanceOf(it, brief)
                                    : isLessBetter ? *it.merit
                                                   : -*it.merit);
    });
    QList<Uncertain> merits;
    for (const Contender& it : all)
        if (it.merit)
            merits.append(uncertainMerit(it, brief, catalog));
    const QList<double> chances =
        merits.size() > 1 ? chancesOfBest(merits, isLessBetter) : QList<double>(merits.size(), 1);
    for (qsizetype index = 0; index < chances.size(); ++index)
        all[index].chanceBest = chances[index];
    return {all.begin(), all.end()};
}

QList<Addition> additionsIn(const Decision& decision)
{
    const QList<Contender> ranked = decision.contenders.first(decision.ranked());
    const QStringList ids = mapped(ranked, [](const Contender& it) { return it.plan.systemId; });
    QList<Addition> additions;
    for (qsizetype with = 0; with < ids.size(); ++with) {
        const QString base = baseSystemOf(ids[with], decision.catalog);
        if (base.isEmpty() || !ids.contains(base))
            continue;
        const QSet<QString> chips = chipIdsOf(ids[with], decision.catalog);
        const QString baseChip = *chipIdsOf(base, decision.catalog).cbegin();
        const QString family = decision.catalog.accelerator(baseChip).family;
        const auto neither = std::ranges::find_if(ranked, [&](const Contender& it) {
            return std::ranges::none_of(
                installedIds(it.design(), decision.catalog), [&](const QString& id) {
                    return decision.catalog.accelerators.value(id).family == family;
                });
        });
        additions.append(
            {with, ids.indexOf(base),
             neither == ranked.end() ? std::nullopt : std::optional(neither - ranked.begin()),
             baseChip, *(chips - QSet{baseChip}).cbegin()});
    }
    return additions;
}

} // namespace

bool Contender::isSized() const
{
    return plan.isAsBuilt || std::ranges::all_of(plan.shortfalls, [](const Shortfall& each) {
               return each.kind <= Shortfall::Kind::Accelerators ||
                      each.kind == Shortfall::Kind::NoPrice;
           });
}

qsizetype Decision::ranked() const
{
    return std::ranges::count_if(contenders,
                                 [](const Contender& it) { return it.merit.has_value(); });
}

double Decision::marginOf(qsizetype first, qsizetype second) const
{
    constexpr double least = 1e-9;
    const double margin = std::log(std::max(least, *contenders[first].merit) /
                                   std::max(least, *contenders[second].merit));
    return criterionOf(brief()) == Criterion::Throughput ? margin : -margin;
}

QList<Outline> Decision::outlinesLeft() const
{
    QList<Outline> left = answer.outlines;
    left.removeIf([this](const Outline& outline) {
        return std::ranges::any_of(
            contenders, [&](const Contender& it) { return it.plan.systemId == outline.systemId; });
    });
    return left;
}

Decision decisionOf(const Answer& answer, const Catalog& catalog, const QList<Contender>& known)
{
    const auto rankedWith = [&](int service, const QString& modelId) {
        QList<Plan> plans = answer.plans;
        plans.removeIf([&](const Plan& plan) {
            return plan.modelId != modelId || plan.variedService != service;
        });
        return rankedOf(plans, answer.brief, catalog, known);
    };
    Decision decision{answer, catalog, rankedWith(0, {})};
    decision.additions = additionsIn(decision);
    for (int service = 0; service < answer.brief.needs.size(); ++service)
        for (const QString& modelId : answer.brief.needs[service].otherModels)
            if (const QList<Contender> contenders = rankedWith(service, modelId);
                !contenders.isEmpty())
                decision.alternatives.append({service, modelId, contenders});
    return decision;
}

QString baseSystemOf(const QString& systemId, const Catalog& catalog)
{
    const QSet<QString> chips = chipIdsOf(systemId, catalog);
    if (chips.size() != 2)
        return {};
    const QSet decoding{std::ranges::max(
        chips, {}, [&](const QString& id) { return catalog.accelerator(id).memoryTBPerS.value; })};
    for (const QString& id : computeSystems(catalog))
        if (chipIdsOf(id, catalog) == decoding)
            return id;
    return {};
}

TightestLimit tightestLimitOf(const Contender& contender, const Decision& decision)
{
    const Footprint taken = footprintOf(contender.design(), decision.catalog);
    const Footprint room = roomIn(decision.brief());
    TightestLimit tightest{
        .ofHall = tightestLimitOf(planHall(contender.design(), decision.catalog)).limit};
    for (size_t limit = 0; limit < room.size(); ++limit)
        if (const double share = taken[limit] / room[limit]; share > tightest.share)
            tightest = {static_cast<Shortfall::Kind>(limit), tightest.ofHall, share};
    return tightest;
}

double acceleratorsOf(const Contender& contender, qsizetype service)
{
    double count = 0;
    for (const PoolResult& pool : contender.evaluation.services[service].pools)
        count += pool.accelerators;
    return count;
}

double tokensOf(const Contender& contender, qsizetype service)
{
    const OperatingPoint point =
        contender.evaluation.services[service].point.value_or(OperatingPoint());
    return contender.design().services[service].phases == Phases::PrefillOnly
               ? point.inputTokensPerS
               : point.outputTokensPerS;
}

} // namespace rackwright::decision
