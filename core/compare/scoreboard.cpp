#include "core/compare/scoreboard.h"

#include "core/compare/parts_list.h"
#include "core/cost/cost.h"
#include "core/power/figures.h"

namespace rackwright {
namespace {

/// A smaller difference is shown as 0%.
constexpr double sameWithin = 0.0005;

bool isLessBetter(Criterion criterion)
{
    using enum Criterion;
    return criterion == Ttft || criterion == CostPerToken || criterion >= DrawnPower;
}

std::optional<Estimate> scaled(const Entrant& entrant, std::optional<double> value,
                               std::optional<Band> band = Band{})
{
    if (!value || !entrant.scale)
        return std::nullopt;
    const double figure = *value * *entrant.scale;
    return Estimate{figure, band ? std::optional(Range{figure * band->low, figure * band->high})
                                 : std::nullopt};
}

std::optional<Estimate> estimateFor(const Lineup& lineup, const Entrant& entrant,
                                    Criterion criterion)
{
    const auto& [design, catalog, evaluation, scale] = entrant;
    if (!evaluation.runs())
        return std::nullopt;
    const OperatingPoint& point = *evaluation.total;
    // Input tokens are not to be set against the output tokens of others.
    const bool counts = countedTokens(design) == lineup.countedTokens();
    const auto ofTokens = [&](Measure measure) {
        return counts ? estimateOf(measure, design, catalog, evaluation) : std::nullopt;
    };
    // In a given number of drawn watts, the work done is as uncertain as its energy.
    const bool inWatts = lineup.footing == Footing::DrawnPower;
    std::optional<Band> work;
    std::optional<Band> watts = inWatts ? std::optional(Band{}) : std::nullopt;
    if (const std::optional<Bands>& bands = evaluation.bands) {
        work = inWatts ? bands->energy.inverse() : throughputBandOf(design, *bands);
        // No error in the energy lets it draw more than is provisioned.
        const double most = std::max(1.0, point.provisionedW / point.drawnW);
        watts = watts.value_or(Band{bands->energy.low, std::min(bands->energy.high, most)});
    }
    switch (criterion) {
    case Criterion::Throughput:
        return counts ? scaled(entrant, countedTokensPerS(design, point), work) : std::nullopt;
    case Criterion::PerAccelerator: return ofTokens(Measure::PerAccelerator);
    case Criterion::TokensPerWatt: return ofTokens(Measure::TokensPerWatt);
    case Criterion::Speed: return estimateOf(Measure::Speed, design, catalog, evaluation);
    case Criterion::Ttft: return estimateOf(Measure::Ttft, design, catalog, evaluation);
    case Criterion::CostPerToken: return ofTokens(Measure::Cost);
    case Criterion::RequestRate: return scaled(entrant, point.requestsPerS, work);
    case Criterion::DrawnPower: return scaled(entrant, point.drawnW, watts);
    case Criterion::ProvisionedPower: return scaled(entrant, point.provisionedW);
    case Criterion::CostPerHour:
        return scaled(entrant, costOf(design, catalog, evaluation).total.perHour);
    case Criterion::Accelerators: return scaled(entrant, installedAccelerators(design, catalog));
    case Criterion::Racks: break;
    }
    return scaled(entrant, rackCount(design));
}

void rank(const QList<Score*>& ranked, Criterion criterion)
{
    const auto valueOf = [](const Score* score) { return score->estimate->value; };
    const auto [least, most] = std::ranges::minmax(ranked, {}, valueOf);
    const Score* best = isLessBetter(criterion) ? least : most;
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

QList<Score> scoresOf(const Lineup& lineup, Criterion criterion)
{
    QList<Score> scores;
    for (const Entrant& entrant : lineup.entrants)
        scores.append({estimateFor(lineup, entrant, criterion)});
    const std::optional<Estimate> base = scores[lineup.terms.baseline].estimate;
    const auto isApart = [&](qsizetype index) {
        return (criterion == Criterion::CostPerToken || criterion == Criterion::CostPerHour) &&
               lineup.isRentedAmongOwned(index);
    };
    QList<Score*> ranked;
    for (qsizetype index = 0; index < scores.size(); ++index) {
        Score& score = scores[index];
        if (score.estimate && base && base->value > 0 && index != lineup.terms.baseline &&
            isApart(index) == isApart(lineup.terms.baseline))
            score.change = score.estimate->value / base->value - 1;
        if (score.estimate && lineup.isRanked(index) && !isApart(index))
            ranked.append(&score);
    }
    if (!ranked.isEmpty())
        rank(ranked, criterion);
    return scores;
}

} // namespace rackwright
