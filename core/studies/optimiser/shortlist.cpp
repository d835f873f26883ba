#include "core/studies/optimiser/shortlist.h"

#include "core/engine/evaluate.h"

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
    std::optional<Estimate> best;
    for (Candidate& candidate : candidates) {
        if (!candidate.evaluation.runs() && candidate.standing.errors == 0) {
            Design saturated = candidate.design;
            for (Service& service : saturated.services)
                if (isOverloaded(candidate.evaluation, service.id))
                    service.load.kind = LoadKind::Offline;
            candidate.flatOut = evaluateWithoutCurves(saturated, catalog);
        }
        const auto own = estimateOf(measure, candidate.design, catalog, candidate.evaluation);
        if (&candidate == &candidates.first())
            best = own;
        else
            candidate.tiesWithBest =
                best && own && candidate.standing.meetsTargets() && own->tiesWith(*best);
    }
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
