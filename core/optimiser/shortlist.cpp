#include "core/optimiser/shortlist.h"

#include "core/cost/cost.h"
#include "core/plan/lookup.h"
#include "core/power/figures.h"
#include "core/search/evaluate.h"

namespace rackwright {

Band throughputBandOf(const Design& design, const Bands& bands)
{
    return hasFixedRates(design) ? Band{} : bands.throughput;
}

std::optional<Estimate> estimateOf(Measure measure, const Design& design, const Catalog& catalog,
                                   const Evaluation& evaluation)
{
    if (!evaluation.runs())
        return std::nullopt;
    const OperatingPoint& point = *evaluation.total;
    const Bands bands = evaluation.bands.value_or(Bands{});
    const auto within = [&](std::optional<double> value, Band band) -> std::optional<Estimate> {
        if (!value)
            return std::nullopt;
        if (!evaluation.bands)
            return Estimate{*value};
        return Estimate{*value, Range{*value * band.low, *value * band.high}};
    };
    const double tokensPerS = countedTokensPerS(design, point);
    const Band work = throughputBandOf(design, bands);
    switch (measure) {
    case Measure::Throughput: return within(tokensPerS, work);
    case Measure::PerAccelerator: return within(tokensPerS / point.accelerators, work);
    case Measure::TokensPerWatt: return within(tokensPerS / point.drawnW, bands.energy.inverse());
    case Measure::Ttft: return within(point.ttftS, bands.ttft);
    case Measure::Speed: return within(point.tokensPerSPerUser, bands.tpot.inverse());
    case Measure::Racks: return within(rackCount(design), bands.throughput.inverse());
    case Measure::Cost: break;
    }
    const CostFigures cost = costOf(design, catalog, evaluation).total;
    return within(cost.perMillionOutputTokens ? cost.perMillionOutputTokens
                                              : cost.perMillionInputTokens,
                  work.inverse());
}

bool isLessBetter(Measure measure)
{
    return measure == Measure::Cost || measure == Measure::Ttft || measure == Measure::Racks;
}

Measure measureOf(Objective objective)
{
    return objective == Objective::Throughput      ? Measure::Throughput
           : objective == Objective::TokensPerWatt ? Measure::TokensPerWatt
                                                   : Measure::Cost;
}

double rackCount(const Design& design)
{
    double racks = 0;
    forEachRack(design, [&](const Location& at) { racks += at.block->copies; });
    return racks;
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

QList<qsizetype> Shortlist::front(Measure height, const Catalog& catalog) const
{
    std::vector<std::tuple<double, double, qsizetype>> points;
    for (qsizetype index = 0; index < candidates.size(); ++index) {
        const Candidate& each = candidates[index];
        const auto speed = estimateOf(Measure::Speed, each.design, catalog, each.evaluation);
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
