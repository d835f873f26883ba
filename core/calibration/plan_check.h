#pragma once

// What the benchmark of a design's launch files measured, against what those files predicted.

#include "core/calibration/runs/runs_csv.h"

namespace rackwright {

struct PlanCheck {
    QString design;
    QList<Run> runs; ///< by rising number of users
    std::optional<Bands> bands;

    /// The 80% range of the run's planned figure, if both are known.
    std::optional<Range> rangeOf(const Run& run, const RangeColumn& column) const;
};

/// One for each design that some of the runs tested, in their order.
QList<PlanCheck> planChecksOf(const QList<Run>& runs, const Catalog& catalog);

/// Where they differ, and what to look at: sentences in the current language.
QStringList planCheckText(const PlanCheck& check);

} // namespace rackwright
