#include "core/studies/compare/scoreboard.h"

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
    const auto& [design, catalog, evaluation, scale] = entry;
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

void rank(const QList<Score*>& ranked, Metric metric)
{
    const auto valueOf = [](const Score* score) { return score->estimate->value; };
    const auto [least, most] = std::ranges::minmax(ranked, {}, valueOf);
    const Score* best = specOf(metric).isLessBetter ? least : most;
    const auto isAsGood = [&](const Score* score) {
        return std::abs(valueOf(score) - valueOf(best)) <= sameWithin * valueOf(best);
    };
    if (std::ranges::all_of(ranked, isAsGood))
        return;
    bool isClear = true;
    for (Score* score : ranked)
        if (!isAsGood(score) && score->estimate->tiesWith(*best->estimate)) {
            score->place = Place::Close;
            isClear = false;
        }
    if (!best->estimate->isExact() && std::ranges::count_if(ranked, isAsGood) > 1)
        isClear = false;
    for (Score* score : ranked)
        if (isAsGood(score))
            score->place = isClear ? Place::Best : Place::Ahead;
}

} // namespace

QList<Score> scoresOf(const Comparison& comparison, Metric metric)
{
    QList<Score> scores;
    for (const ComparisonEntry& entry : comparison.entries)
        scores.append({estimateFor(comparison, entry, metric)});
    const std::optional<Estimate> base = scores[comparison.terms.baseline].estimate;
    const auto isApart = [&](qsizetype index) {
        return specOf(metric).format == MetricSpec::Format::Money &&
               comparison.isRentedAmongOwned(index);
    };
    QList<Score*> ranked;
    for (qsizetype index = 0; index < scores.size(); ++index) {
        Score& score = scores[index];
        if (score.estimate && base && base->value > 0 && index != comparison.terms.baseline &&
            isApart(index) == isApart(comparison.terms.baseline))
            score.change = score.estimate->value / base->value - 1;
        if (score.estimate && comparison.isRanked(index) && !isApart(index))
            ranked.append(&score);
    }
    if (!ranked.isEmpty())
        rank(ranked, metric);
    return scores;
}

} // namespace rackwright
