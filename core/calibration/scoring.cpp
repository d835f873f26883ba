#include "core/calibration/scoring.h"

#include "core/base/mapped.h"

#include <cmath>
#include <functional>
#include <numeric>

namespace rackwright {
namespace {

/// With fewer, a tenth of the runs is one run or none.
constexpr size_t leastForRange = 20;

/// Measured over predicted.
std::vector<double> ratiosOf(const QList<Run>& runs, const QList<RunFigures>& predicted,
                             RunFigure figure)
{
    std::vector<double> ratios;
    for (qsizetype index = 0; index < predicted.size(); ++index)
        if (runs[index].measured.*figure && predicted[index].*figure)
            ratios.push_back(*(runs[index].measured.*figure) / *(predicted[index].*figure));
    return ratios;
}

HoldOut unseenKind(const HeldOut& heldOut)
{
    const QList<RunFigures> bySetup = heldOut.value(HoldOut::Setup);
    return bySetup.count(RunFigures()) < bySetup.size() ? HoldOut::Setup : HoldOut::Series;
}

double rounded(double ratio)
{
    return std::round(ratio * 1000) / 1000;
}

std::optional<Band> bandOf(std::vector<double> ratios)
{
    const std::optional<Band> middle = middleOf(std::move(ratios));
    if (!middle)
        return std::nullopt;
    return Band{std::clamp(rounded(middle->low), 1e-3, 1.0),
                std::clamp(rounded(middle->high), 1.0, 1e3)};
}

/// Of the runs that `keep` accepts. A figure that too few of them measured has no width.
Bands bandsOf(const QList<Run>& runs, const HeldOut& heldOut, const QList<HoldOut>& kinds,
              const std::function<bool(const Run&)>& keep, bool* hasAll = nullptr)
{
    const auto band = [&](RunFigure figure) {
        std::vector<double> ratios;
        for (const HoldOut kind : kinds)
            std::ranges::copy(ratiosOf(runs, only(runs, heldOut.value(kind), keep), figure),
                              std::back_inserter(ratios));
        return bandOf(std::move(ratios));
    };
    const auto ttft = band(&RunFigures::ttftS);
    const auto tpot = band(&RunFigures::tpotS);
    const auto throughput = band(&RunFigures::outputTokensPerS);
    if (hasAll)
        *hasAll = ttft && tpot && throughput;
    // Energy per token is no surer than the number of tokens.
    const Band tokens = throughput.value_or(Band{});
    const Band energy = band(&RunFigures::joulesPerOutputToken).value_or(Band{});
    return {ttft.value_or(Band{}), tpot.value_or(Band{}), tokens,
            energy.joined({rounded(1 / tokens.high), rounded(1 / tokens.low)})};
}

bool isLongContext(const Run& run)
{
    return run.service.workload.inputTokens >= ErrorRange::longContextTokens;
}

} // namespace

QList<int> foldsOf(const QList<QString>& groups, int most)
{
    QList<QString> names = groups;
    names.removeDuplicates();
    names.sort();
    QList<int> folds;
    for (const QString& group : groups)
        folds.append(static_cast<int>(std::ranges::lower_bound(names, group) - names.begin()) %
                     most);
    return folds;
}

ErrorSummary errorOf(std::vector<double> ratios)
{
    if (ratios.empty())
        return {};
    std::vector<double> errors = std::move(ratios);
    for (double& error : errors)
        error = std::abs(1 / error - 1);
    std::ranges::sort(errors);
    const size_t count = errors.size();
    return {static_cast<int>(count),
            std::accumulate(errors.begin(), errors.end(), 0.0) / static_cast<double>(count),
            (errors[count / 2] + errors[(count - 1) / 2]) / 2};
}

std::optional<Band> middleOf(std::vector<double> ratios)
{
    if (ratios.size() < leastForRange)
        return std::nullopt;
    std::ranges::sort(ratios);
    const size_t tenth = ratios.size() / 10;
    return Band{ratios[tenth], ratios[ratios.size() - 1 - tenth]};
}

ErrorSummary errorOf(const QList<Run>& runs, const QList<RunFigures>& predicted, RunFigure figure)
{
    return errorOf(ratiosOf(runs, predicted, figure));
}

bool isDisaggregated(const Run& run)
{
    return !isAggregated(run.pools.first().role);
}

QString setupOf(const Run& run)
{
    return QStringList{run.acceleratorId, run.service.modelId, run.service.software}.join(' ');
}

QList<RunFigures> unseenOf(const HeldOut& heldOut)
{
    return heldOut.value(unseenKind(heldOut));
}

QList<ErrorRange> rangesOf(const QList<Run>& runs, const HeldOut& heldOut)
{
    const std::pair<Confidence, QList<HoldOut>> levels[] = {
        {Confidence::Calibrated, {unseenKind(heldOut)}},
        {Confidence::Extrapolated, {HoldOut::Chip, HoldOut::Model}},
        {Confidence::Projected, {HoldOut::Family}}};
    QList<ErrorRange> ranges;
    for (const bool disaggregated : {false, true}) {
        const auto isAlike = [&](const Run& run) { return isDisaggregated(run) == disaggregated; };
        for (const auto& [confidence, kinds] : levels) {
            bool hasAll = false;
            ErrorRange range{confidence, disaggregated,
                             bandsOf(runs, heldOut, kinds, isAlike, &hasAll),
                             bandsOf(runs, heldOut, kinds, isLongContext)};
            if (!ranges.isEmpty() && ranges.last().disaggregated == disaggregated)
                range.widenTo(ranges.last());
            if (hasAll)
                ranges.append(range);
        }
    }
    return ranges;
}

std::optional<double> coverageOf(const QList<Run>& runs, const QList<RunFigures>& predicted,
                                 RunFigure figure)
{
    const QList<int> folds = foldsOf(mapped(runs, setupOf), seriesFolds);
    double scored = 0;
    double inside = 0;
    for (const bool disaggregated : {false, true})
        for (int fold = 0; fold < seriesFolds; ++fold) {
            const auto ratios = [&](bool inFold) {
                const auto keeps = [&](const Run& run) {
                    return isDisaggregated(run) == disaggregated &&
                           (folds[&run - runs.constData()] == fold) == inFold;
                };
                return ratiosOf(runs, only(runs, predicted, keeps), figure);
            };
            if (const std::optional<Band> band = bandOf(ratios(false)))
                for (const double ratio : ratios(true)) {
                    ++scored;
                    inside += band->low <= ratio && ratio <= band->high ? 1 : 0;
                }
        }
    return scored > 0 ? std::optional(inside / scored) : std::nullopt;
}

} // namespace rackwright
