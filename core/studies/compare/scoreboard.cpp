#include "core/studies/compare/scoreboard.h"

#include "core/base/mapped.h"
#include "core/metrics/power_figures.h"

namespace rackwright {
namespace {

/// A smaller difference is shown as 0%.
constexpr double sameWithin = 0.0005;

/// Of a total at the size that the design is scaled to. Absent if it is unknown.
std::optional<Band> scaledBand(const Comparison& comparison, const ComparisonEntry& entry,
                               MetricSpec::Uncertainty uncertainty)
{
    using enum MetricSpec::Uncertainty;
    // In a given number of drawn watts, the work done is as uncertain as its energy.
    const bool inWatts = comparison.normalisation == Normalisation::DrawnPower;
    const bool isWork = uncertainty == OfThroughput || uncertainty == OfRequests;
    // For a given amount of work, it is the hardware that is uncertain.
    if (const auto& bands = entry.evaluation.bands;
        comparison.normalisation == Normalisation::Demand)
        return isWork   ? Band{}
               : !bands ? std::nullopt
                        : std::optional(uncertainty == OfDraw ? bands->energy
                                                              : bands->throughput.inverse());
    if (!isWork && (uncertainty != OfDraw || inWatts))
        return Band{};
    const std::optional<Bands>& bands = entry.evaluation.bands;
    if (!bands)
        return std::nullopt;
    if (isWork)
        return inWatts ? bands->energy.inverse() : throughputBandOf(entry.design, *bands);
    // No error in the energy lets it draw more than is provisioned.
    const OperatingPoint& point = *entry.evaluation.total;
    return Band{bands->energy.low,
                std::min(bands->energy.high, std::max(1.0, point.provisionedW / point.drawnW))};
}

std::optional<Estimate> estimateFor(const Comparison& comparison, const ComparisonEntry& entry,
                                    Metric metric)
{
    const auto& [design, catalog, evaluation, scale, doubt] = entry;
    const MetricSpec& spec = specOf(metric);
    // Input tokens are not to be set against the output tokens of others.
    if ((spec.countsTokens && countedTokens(design) != comparison.countedTokens()) ||
        (spec.isTotal && !scale))
        return std::nullopt;
    const std::optional<Estimate> asBuilt = estimateOf(metric, design, catalog, evaluation);
    if (!asBuilt || !spec.isTotal)
        return asBuilt;
    const double figure = asBuilt->value * *scale;
    const std::optional<Band> band = scaledBand(comparison, entry, spec.uncertainty);
    return Estimate{figure, band ? std::optional(Range{figure * band->low, figure * band->high})
                                 : std::nullopt};
}

using Uncertainties = QHash<const Score*, Uncertain>;

void rank(const QList<Score*>& ranked, Metric metric, const Uncertainties& figures)
{
    const bool isLessBetter = specOf(metric).isLessBetter;
    const bool isKnown =
        std::ranges::all_of(ranked, [&](const Score* score) { return figures.contains(score); });
    if (isKnown) {
        const QList<double> chances = chancesOfBest(
            mapped(ranked, [&](const Score* score) { return figures[score]; }), isLessBetter);
        for (qsizetype index = 0; index < ranked.size(); ++index)
            ranked[index]->chanceBest = chances[index];
    }
    const auto valueOf = [](const Score* score) { return score->estimate->value; };
    const auto [least, most] = std::ranges::minmax(ranked, {}, valueOf);
    const Score* best = isLessBetter ? least : most;
    const auto isAsGood = [&](const Score* score) {
        return std::abs(valueOf(score) - valueOf(best)) <= sameWithin * valueOf(best);
    };
    if (std::ranges::all_of(ranked, isAsGood))
        return;
    bool isClear = true;
    for (Score* score : ranked)
        if (!isAsGood(score) &&
            (!isKnown || chanceAhead(figures[best], figures[score], isLessBetter) < clearChance)) {
            score->place = Place::Close;
            isClear = false;
        }
    if (!best->estimate->isExact() && std::ranges::count_if(ranked, isAsGood) > 1)
        isClear = false;
    for (Score* score : ranked)
        if (isAsGood(score))
            score->place = isClear ? Place::Best : Place::Ahead;
}

QList<Score> judged(QList<Score> scores, const Comparison& comparison, Metric metric)
{
    const std::optional<Estimate> base = scores[comparison.terms.baseline].estimate;
    const auto isApart = [&](qsizetype index) {
        return specOf(metric).format == MetricSpec::Format::Money &&
               comparison.isRentedAmongOwned(index);
    };
    // In a given number of drawn watts, the work done is as uncertain as its energy.
    const Metric like =
        specOf(metric).isTotal && comparison.normalisation == Normalisation::DrawnPower
            ? Metric::TokensPerWatt
            : metric;
    Uncertainties figures;
    for (qsizetype index = 0; index < scores.size(); ++index)
        if (const Score& score = scores[index]; score.estimate)
            if (const auto figure =
                    uncertainOf(*score.estimate, comparison.entries[index].doubt, like))
                figures.insert(&score, *figure);

    const Score* baseline = &scores[comparison.terms.baseline];
    QList<Score*> ranked;
    for (qsizetype index = 0; index < scores.size(); ++index) {
        Score& score = scores[index];
        if (score.estimate && base && base->value > 0 && index != comparison.terms.baseline &&
            isApart(index) == isApart(comparison.terms.baseline))
            score.change = score.estimate->value / base->value - 1;
        if (score.change && figures.contains(&score) && figures.contains(baseline))
            score.ratio = ratioRange(figures[&score], figures[baseline]);
        if (score.estimate && comparison.isRanked(index) && !isApart(index))
            ranked.append(&score);
    }
    // What was made equal differs only by the rounding to whole copies.
    // Less hardware is a merit only where all do the same work.
    const bool isSize = specOf(metric).isTotal && specOf(metric).isLessBetter;
    if (!ranked.isEmpty() && metric != equalised(comparison.normalisation) &&
        (!isSize || comparison.normalisation == Normalisation::Demand))
        rank(ranked, metric, figures);
    return scores;
}

} // namespace

QList<Score> scoresOf(const Comparison& comparison, Metric metric)
{
    return judged(mapped(comparison.entries,
                         [&](const ComparisonEntry& entry) {
                             return Score{estimateFor(comparison, entry, metric)};
                         }),
                  comparison, metric);
}

QList<Score> serviceScoresOf(const Comparison& comparison, qsizetype service)
{
    QList<Score> scores;
    for (ComparisonEntry entry : comparison.entries) {
        const ServiceResult result = entry.evaluation.services.value(service);
        entry.design.services = {entry.design.services.value(service)};
        entry.evaluation.services = {result};
        entry.evaluation.total = result.point;
        entry.evaluation.bands = result.bands;
        scores.append(
            {result.point ? estimateFor(comparison, entry, Metric::Throughput) : std::nullopt});
    }
    return judged(scores, comparison, Metric::Throughput);
}

std::optional<qsizetype> leaderOf(const QList<Score>& scores)
{
    const auto leader = std::ranges::find_if(scores, [](const Score& score) {
        return score.place == Place::Best || score.place == Place::Ahead;
    });
    return leader == scores.end() ? std::nullopt : std::optional(leader - scores.begin());
}

} // namespace rackwright
