#include "core/studies/sweep/sweep_findings.h"

#include "core/base/mapped.h"
#include "core/engine/search/merit.h"
#include "core/metrics/prices.h"
#include "core/studies/odds/odds.h"

namespace rackwright {
namespace {

std::optional<Estimate> figureOf(const SweepCell& cell, Metric measure)
{
    return cell.meetsTargets() ? cell.estimate(measure) : std::nullopt;
}

/// Both must have the figure.
bool isClearlyAhead(const SweepCell& leader, const SweepCell& other, Metric measure)
{
    const auto uncertain = [&](const SweepCell& cell) {
        return uncertainOf(*cell.estimate(measure), cell.doubt, measure);
    };
    const std::optional<Uncertain> a = uncertain(leader);
    const std::optional<Uncertain> b = uncertain(other);
    return a && b && chanceAhead(*a, *b, specOf(measure).isLessBetter) >= clearChance;
}

/// Two designs at one point.
struct Duel {
    double x = 0;
    Estimate first;
    Estimate second;
    double logLead = 0; ///< of the first
};

/// Absent where either has no figure.
std::optional<Duel> duelAt(const SweepPoint& point, qsizetype a, qsizetype b, Metric measure)
{
    const auto first = figureOf(point.cells[a], measure);
    const auto second = figureOf(point.cells[b], measure);
    if (!first || !second || first->value <= 0 || second->value <= 0)
        return std::nullopt;
    const double logRatio = std::log(first->value / second->value);
    return Duel{point.x, *first, *second, specOf(measure).isLessBetter ? -logRatio : logRatio};
}

double between(double low, double high, double share, bool logarithmic)
{
    return logarithmic ? low * std::pow(high / low, share) : std::lerp(low, high, share);
}

void addCrossovers(QList<Crossover>& all, const SweepAxis& axis,
                   const QList<const SweepPoint*>& points, std::pair<qsizetype, qsizetype> designs,
                   Metric measure)
{
    const auto [a, b] = designs;
    std::optional<Duel> last;
    bool isOpen = false; // the last crossover is these two's, and its overtaker still leads
    for (const SweepPoint* point : points) {
        const std::optional<Duel> duel = duelAt(*point, a, b, measure);
        if (duel && std::abs(duel->logLead) <= Merit::noise)
            continue;
        if (duel && last && (duel->logLead > 0) != (last->logLead > 0)) {
            const double share = last->logLead / (last->logLead - duel->logLead);
            all.append({duel->logLead > 0 ? a : b,
                        duel->logLead > 0 ? b : a,
                        between(last->x, duel->x, share, axis.isLogarithmic()),
                        between(last->first.value, duel->first.value, share, true),
                        {last->x, duel->x}});
            isOpen = true;
        }
        isOpen = isOpen && duel;
        if (isOpen && !isClearlyAhead(point->cells[all.last().overtaker],
                                      point->cells[all.last().overtaken], measure))
            all.last().clearFromX.reset();
        else if (isOpen && !all.last().clearFromX)
            all.last().clearFromX = duel->x;
        last = duel;
    }
}

} // namespace

QList<const SweepPoint*> byRisingX(const QList<SweepPoint>& points)
{
    QList<const SweepPoint*> sorted =
        mapped(points, [](const SweepPoint& point) { return &point; });
    std::ranges::stable_sort(sorted, {}, &SweepPoint::x);
    return sorted;
}

QList<Crossover> crossoversOf(const SweepAxis& axis, const QList<SweepPoint>& points,
                              Metric measure)
{
    QList<Crossover> all;
    if (axis.kind == SweepAxis::Kind::Choice || points.isEmpty() || points.first().y)
        return all;
    const QList<const SweepPoint*> sorted = byRisingX(points);
    for (qsizetype b = 1; b < points.first().cells.size(); ++b)
        for (qsizetype a = 0; a < b; ++a)
            addCrossovers(all, axis, sorted, {a, b}, measure);
    std::ranges::stable_sort(all, {}, &Crossover::x);
    return all;
}

std::optional<double> ratioToFirst(const SweepPoint& point, qsizetype design, Metric measure)
{
    const std::optional<Duel> duel = duelAt(point, design, 0, measure);
    return duel ? std::optional(duel->first.value / duel->second.value) : std::nullopt;
}

std::optional<Winner> winnerAt(const SweepPoint& point, Metric measure)
{
    std::vector<std::pair<Estimate, qsizetype>> ranked;
    for (qsizetype design = 0; design < point.cells.size(); ++design)
        if (const auto figure = figureOf(point.cells[design], measure))
            ranked.emplace_back(*figure, design);
    if (ranked.empty())
        return std::nullopt;
    const double sign = specOf(measure).isLessBetter ? 1 : -1;
    std::ranges::stable_sort(ranked, {}, [&](const auto& each) { return sign * each.first.value; });
    const Estimate& best = ranked.front().first;
    Winner winner{ranked.front().second};
    for (const auto& [figure, design] : std::span(ranked).subspan(1)) {
        if (!winner.lead && figure.value > 0 && best.value > 0)
            winner.lead = std::pow(figure.value / best.value, sign);
        if (!isClearlyAhead(point.cells[winner.design], point.cells[design], measure))
            winner.ties.append(design);
    }
    return winner;
}

std::optional<BreakEven> breakEvenOf(const SweepCell& cell, const SweepCell& baseline)
{
    const QList<PricedItem> base = pricedItems(baseline.variant.design, baseline.variant.catalog);
    QList<PricedItem> items = pricedItems(cell.variant.design, cell.variant.catalog);
    const auto tokens = figureOf(cell, Metric::Throughput);
    const auto baseTokens = figureOf(baseline, Metric::Throughput);
    if (!tokens || !baseTokens || base.size() != 1 || items.size() != 2)
        return std::nullopt;
    if (items.last().id == base.first().id)
        items.swapItemsAt(0, 1);
    if (items.first().id != base.first().id)
        return std::nullopt;
    // Equal cost for a token: (kept + ratio x added) / tokens = base / base tokens.
    const double affordable = base.first().count * tokens->value / baseTokens->value;
    return BreakEven{items.last().id, base.first().id,
                     (affordable - items.first().count) / items.last().count};
}

} // namespace rackwright
