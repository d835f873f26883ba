#include "core/studies/sweep/sweep.h"

#include "core/catalog/stored_names.h"
#include "core/engine/evaluate.h"
#include "core/metrics/power_figures.h"
#include "core/studies/sweep/sweep_findings.h"

#include <set>

namespace rackwright {
namespace {

constexpr int halvings = 2;
constexpr size_t mostAddedAtOnce = 6;

BalanceOptions keepingSweptInputs(const SweepQuestion& question)
{
    BalanceOptions options = *question.rebalance;
    Freedom& freedom = options.freedom;
    for (const QString& key : {question.x.key, question.y ? question.y->key : QString()}) {
        freedom.mtp &= key != "draft_tokens";
        freedom.batch &= key != "chunk_tokens" && key != "max_batch_per_rank";
        for (const Role role : workingRoles)
            freedom.caps &= key != choiceName(role, stored::roles) + "_cap_w";
    }
    return options;
}

/// False if the design cannot take the point's values.
bool applyPoint(Variant& variant, const SweepQuestion& question, const SweepPoint& point)
{
    const auto applyY = [&] { return !point.y || question.y->apply(variant, *point.y); };
    return question.setsYFirst ? applyY() && question.x.apply(variant, point.x)
                               : question.x.apply(variant, point.x) && applyY();
}

void work(const SweepQuestion& question, std::span<SweepPoint> points, const JobControl& control)
{
    const qsizetype designs = question.designs.size();
    const auto generates = [](const Variant& each) {
        return countedTokens(each.design) == TokenBasis::Output;
    };
    const bool anyGenerates = std::ranges::any_of(question.designs, generates);
    std::vector<SweepCell> cells(points.size() * designs);
    control.forEach(std::ssize(cells), [&](qsizetype index) {
        const SweepPoint& point = points[index / designs];
        auto& [variant, evaluation, countsOtherTokens, doubt] = cells[index];
        variant = question.designs[index % designs];
        countsOtherTokens = anyGenerates && !generates(variant);
        if (!applyPoint(variant, question, point))
            return;
        if (question.rebalance) {
            Trial best = balanced(variant.design, variant.catalog, keepingSweptInputs(question),
                                  {control.stop});
            variant.design = std::move(best.design);
            evaluation = std::move(best.evaluation);
        } else {
            evaluation = evaluateWithoutCurves(variant.design, variant.catalog, control.stop);
        }
        if (designs > 1 && cells[index].meetsTargets())
            doubt = doubtOf(variant.design, variant.catalog, evaluation);
    });
    for (qsizetype index = 0; index < std::ssize(cells); ++index)
        points[index / designs].cells.append(std::move(cells[index]));
}

/// The middles of the intervals in which two lines cross.
std::set<double> middlesOf(const SweepAxis& axis, const QList<SweepPoint>& points)
{
    std::set<double> middles;
    for (const Metric measure : rankedMetrics)
        for (const Crossover& crossover : crossoversOf(axis, points, measure)) {
            const auto [low, high] = crossover.between;
            double middle = axis.isLogarithmic() ? std::sqrt(low * high) : (low + high) / 2;
            middle = QString::number(middle, 'g', 3).toDouble();
            middle = axis.kind == SweepAxis::Kind::Whole ? std::round(middle) : middle;
            if (middle > low && middle < high && middles.size() < mostAddedAtOnce)
                middles.insert(middle);
        }
    return middles;
}

} // namespace

bool SweepAxis::isLogarithmic() const
{
    constexpr double wide = 15;
    const auto [least, most] = std::ranges::minmax(values);
    return kind != Kind::Choice && least > 0 && most > wide * least;
}

QList<double> valuesOver(Range span, int count, bool whole)
{
    const bool byRatio = SweepAxis{{}, {span.min, span.max}}.isLogarithmic();
    QList<double> values;
    for (int step = 0; step < count; ++step) {
        const double share = step / std::max(1.0, count - 1.0);
        const double exact = byRatio ? span.min * std::pow(span.max / span.min, share)
                                     : std::lerp(span.min, span.max, share);
        // The ends, and a value that is round in itself, such as a power of two, stay as they are.
        const bool isRound =
            step == 0 || step == count - 1 || std::abs(exact - std::round(exact)) < 1e-6;
        const double value = QString::number(exact, 'g', isRound ? 12 : 3).toDouble();
        const auto [least, most] = std::minmax(span.min, span.max);
        values.append(std::clamp(whole ? std::round(value) : value, least, most));
    }
    values.erase(std::unique(values.begin(), values.end()), values.end());
    return values;
}

QList<SweepPoint> sweep(const SweepQuestion& question, const JobControl& control)
{
    QList<SweepPoint> points;
    for (const double x : question.x.values) {
        if (!question.y)
            points.append(SweepPoint{x});
        for (const double y : question.y ? question.y->values : QList<double>())
            points.append({x, y});
    }
    const double askedShare = question.y || question.designs.size() == 1 ? 1 : 0.7;
    work(question, points, control.part(0, askedShare));

    for (int round = 0; round < halvings && askedShare < 1 && !control.isStopped(); ++round) {
        const qsizetype known = points.size();
        for (const double x : middlesOf(question.x, points))
            points.append({x, std::nullopt, false});
        work(question, std::span(points).subspan(known),
             control.part(askedShare, 1).step(round, halvings));
    }
    return points;
}

} // namespace rackwright
