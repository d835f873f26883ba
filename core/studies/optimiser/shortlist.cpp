#include "core/studies/optimiser/shortlist.h"

#include "core/base/mapped.h"
#include "core/design/lookup.h"
#include "core/engine/evaluate.h"
#include "core/studies/odds/odds.h"

#include <numeric>
#include <set>

namespace rackwright {

Metric metricOf(Objective objective)
{
    return objective == Objective::Throughput      ? Metric::Throughput
           : objective == Objective::TokensPerWatt ? Metric::TokensPerWatt
                                                   : Metric::Cost;
}

QList<double> higherSpeeds(const Trial& best)
{
    constexpr std::array stepsInDecade{1.0, 1.5, 2.0, 3.0, 5.0, 7.5};
    constexpr qsizetype most = 8;
    // A target so little higher would give the same design again.
    constexpr double leastRise = 1.1;
    if (best.design.services.first().load.kind != LoadKind::MostWithinTargets ||
        !best.standing.meetsTargets())
        return {};
    const auto reached = best.evaluation.total->tokensPerSPerUserAtPercentile;
    QList<double> speeds;
    for (int decade = 1; reached && decade < ranges::speedTarget.max; decade *= 10)
        for (const double step : stepsInDecade)
            if (decade * step > leastRise * *reached && speeds.size() < most)
                speeds.append(decade * step);
    return speeds;
}

void Shortlist::annotate(const Catalog& catalog)
{
    QList<std::set<QString>> seen;
    QList<Candidate> firsts;
    QList<Candidate> variants;
    for (Candidate candidate : std::as_const(candidates)) {
        std::set<QString> systems;
        forEachRack(candidate.design,
                    [&](const Location& at) { systems.insert(at.block->systemId); });
        const qsizetype first = foldsVariants ? seen.indexOf(systems) : -1;
        candidate.variantOf = first < 0 ? std::nullopt : std::optional(first);
        (first < 0 ? firsts : variants).append(candidate);
        if (first < 0)
            seen.append(systems);
    }
    candidates = firsts + variants;

    for (Candidate& candidate : candidates) {
        if (!candidate.described().runs() && candidate.standing.errors == 0) {
            Design saturated = candidate.design;
            for (Service& service : saturated.services)
                if (isOverloaded(candidate.evaluation, service.id))
                    service.load.kind = LoadKind::Offline;
            candidate.flatOut = evaluateWithoutCurves(saturated, catalog);
        }
    }
}

void Shortlist::addOdds(const Catalog& catalog)
{
    QList<Candidate*> contenders;
    for (Candidate& each : candidates)
        if (each.standing.meetsTargets() && !each.isFaster && !each.variantOf)
            contenders.append(&each);
    std::vector<std::optional<Uncertain>> figures(contenders.size());
    sideBySide(contenders.size(), [&](qsizetype index) {
        const auto& [design, evaluation, standing] =
            static_cast<const Trial&>(*contenders.at(index));
        std::optional<Estimate> own = estimateOf(measure, design, catalog, evaluation);
        if (!own)
            return;
        figures[index] = uncertainOf(*own, doubtOf(design, catalog, evaluation), measure);
        const double share = contenders.at(index)->heldShare.value_or(1);
        if (figures[index])
            figures[index]->value *= specOf(measure).isLessBetter ? 1 / share : share;
    });
    if (figures.empty() ||
        std::ranges::count(figures, false, &std::optional<Uncertain>::has_value) > 0)
        return;
    const QList<Uncertain> known = mapped(figures, [](const auto& each) { return *each; });
    const bool isLessBetter = specOf(measure).isLessBetter;
    const QList<double> chances = chancesOfBest(known, isLessBetter);
    for (qsizetype index = 0; index < contenders.size(); ++index) {
        contenders[index]->chanceBest = chances[index];
        contenders[index]->tiesWithBest =
            index > 0 && chanceAhead(known.first(), known[index], isLessBetter) < clearChance;
    }
}

QList<qsizetype> Shortlist::grouped() const
{
    QList<qsizetype> order(candidates.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(
        order, {}, [this](qsizetype index) { return candidates[index].variantOf.value_or(index); });
    return order;
}

QList<qsizetype> Shortlist::front(Metric height, const Catalog& catalog) const
{
    std::vector<std::tuple<double, double, qsizetype>> points;
    for (qsizetype index = 0; index < candidates.size(); ++index) {
        const Candidate& each = candidates[index];
        const auto speed = estimateOf(Metric::Speed, each.design, catalog, each.evaluation);
        const auto figure = estimateOf(height, each.design, catalog, each.evaluation);
        if (speed && figure && each.standing.meetsTargets())
            points.emplace_back(speed->value, figure->value, -index);
    }
    std::ranges::sort(points, std::greater{});
    QList<qsizetype> indexes;
    double highest = 0;
    for (const auto& [speed, figure, negated] : points)
        if (figure > highest) {
            highest = figure;
            indexes.prepend(-negated);
        }
    return indexes;
}

} // namespace rackwright
