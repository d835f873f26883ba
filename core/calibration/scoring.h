#pragma once

#include "core/calibration/runs/run.h"
#include "core/catalog/profile.h"

namespace rackwright {

/// What a fit saw nothing of. A set-up is a chip with a model and a software. Single rows are held
/// out only where they have an accelerator's watts: those come in too few series to learn from
/// without them. The rest of a row's series is in the fit, so this is the kindest of the scores.
enum class HoldOut { Series, Setup, Chip, Model, Family, Row };

/// For each kind, a prediction of each run by a fit that saw none of its group. Its figures are
/// absent if the run cannot be predicted, or if all the runs are in one group.
using HeldOut = QMap<HoldOut, QList<RunFigures>>;

constexpr int seriesFolds = 5;

/// Deals groups to at most `most` folds in the order of their names, which spreads like groups
/// over them. Gives the fold of each entry.
QList<int> foldsOf(const QList<QString>& groups, int most);

/// Absolute errors, as shares of the measured value.
struct ErrorSummary {
    int rows = 0;
    double mean = 0;
    double median = 0;
};

/// Of values that are measured over predicted.
ErrorSummary errorOf(std::vector<double> ratios);
/// The middle 80% of such values. Absent if they are too few.
std::optional<Band> middleOf(std::vector<double> ratios);

/// Over the runs that have the figure both measured and predicted.
ErrorSummary errorOf(const QList<Run>& runs, const QList<RunFigures>& predicted, RunFigure figure);

/// The predictions of the runs that `keeps` is true for. The others are blank.
template <typename Keeps>
QList<RunFigures> only(const QList<Run>& runs, QList<RunFigures> predicted, Keeps&& keeps)
{
    for (qsizetype index = 0; index < predicted.size(); ++index)
        if (!keeps(runs[index]))
            predicted[index] = {};
    return predicted;
}

/// True for any run in which prefill and decode are on separate workers.
bool isDisaggregated(const Run& run);

/// By set-up or, where the runs have only one, by series.
QList<RunFigures> unseenOf(const HeldOut& heldOut);

/// The 80% ranges, as far as there are enough held-out runs to show them. Calibrated ones come
/// from unseenOf(), extrapolated ones from chips and models, and projected ones from families. None
/// is narrower than the one before it.
QList<ErrorRange> rangesOf(const QList<Run>& runs, const HeldOut& heldOut);

QString setupOf(const Run& run);

/// The share of runs that lie within an 80% range made from the errors of other set-ups.
std::optional<double> coverageOf(const QList<Run>& runs, const QList<RunFigures>& predicted,
                                 RunFigure figure);

} // namespace rackwright
