#pragma once

#include "core/calibration/run.h"
#include "core/catalog/catalog.h"

namespace rackwright {

/// Absolute errors, as shares of the measured value.
struct ErrorSummary {
    int rows = 0;
    double mean = 0;
    double median = 0;
};

struct Calibration {
    /// One for each chip family and software in the runs. Where the catalog has that profile, its
    /// name, the families that inherit it and whether it is preferred carry over.
    QList<SoftwareProfile> profiles;
    /// For each run, by a fit that saw none of its series. Empty for a run that cannot be
    /// predicted, and for all of them if there is only one series.
    QList<RunFigures> heldOut;
    int answered = 0;
};

/// Absent if no run can be fitted to.
std::optional<Calibration> calibrate(const QList<Run>& runs, const Catalog& catalog);

/// Over the runs that have the figure both measured and predicted.
ErrorSummary errorOf(const QList<Run>& runs, const QList<RunFigures>& predicted,
                     std::optional<double> RunFigures::* figure);

} // namespace rackwright
