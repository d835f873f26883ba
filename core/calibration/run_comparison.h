#pragma once

#include "core/calibration/scoring.h"
#include "core/catalog/catalog.h"
#include "core/design/project.h"
#include "core/engine/results/problem.h"

#include <stop_token>

// Predictions set against measurements, for any selection of runs.

namespace rackwright {

struct PredictedRun {
    Run run;
    bool own = false; ///< the user's, not a shipped one
    RunFigures predicted;
    std::optional<ProblemCode> obstacle;
    RunFigures byRow; ///< of a shipped run, by a fit that saw all of its series but this row
};

/// Predicts each with the catalog's profile for its software. Incomplete if it was stopped.
QList<PredictedRun> predictRuns(const QList<Run>& runs, const Catalog& catalog,
                                const std::stop_token& stop = {});

enum class Predictor {
    Unseen, ///< fits that did not see the run: the shipped profiles, for the user's own
    Project ///< the catalog as it is, whatever its profiles were fitted to
};

/// The shipped runs, then the user's `own`.
QList<PredictedRun> predictAllRuns(Predictor predictor, const QList<Run>& own,
                                   const Catalog& catalog, const std::stop_token& stop = {});

enum class Facet { Chip, Model, Software, Mode, Source };

/// An id of the catalog, a value of the `mode` column, or "shipped" or "own".
QString facetOf(const PredictedRun& run, Facet facet);

/// A run must have each of these values.
using RunFilter = QMap<Facet, QString>;

/// One figure of the runs that pass a filter.
struct RunComparison {
    struct Point {
        qsizetype run = 0;   ///< index into the runs that were compared
        qsizetype group = 0; ///< index into `groups`
        double measured = 0;
        double predicted = 0;
        double error = 0; ///< as a share of the measured value; positive if predicted is higher
    };
    /// The user's runs are never in a group with shipped ones, and come after them.
    struct Group {
        QString key;
        bool own = false;
        ErrorSummary error;
    };

    QList<Point> points;
    QList<Group> groups;
    ErrorSummary error;
    ErrorSummary errorByRow; ///< of the points that have PredictedRun::byRow
    /// Measured over predicted, for the middle 80% of the points. Absent if they are too few.
    std::optional<Band> band;
    int unanswered = 0; ///< runs that have the measurement but no prediction
};

RunComparison compare(const QList<PredictedRun>& runs, RunFigure figure,
                      const RunFilter& filter = {}, Facet groupBy = Facet::Chip);

/// As RunComparison::Point::error. Absent unless the figure is both measured and predicted.
std::optional<double> relativeError(const PredictedRun& run, RunFigure figure);

} // namespace rackwright
