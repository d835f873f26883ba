#pragma once

#include "core/calibration/scoring.h"
#include "core/catalog/catalog.h"

#include <functional>
#include <stop_token>

namespace rackwright {

enum class FitStart {
    Priors, ///< from nothing but the runs, as the shipped profiles are made
    Catalog ///< from the catalog's profiles, which a handful of runs can then adjust
};

struct CalibrationOptions {
    FitStart start = FitStart::Priors;
    std::stop_token stop;
    /// Called after each fit, from any thread but never from two at once.
    std::function<void(int done, int total)> progress;
};

struct Calibration {
    /// One for each chip family and software in the runs. Where the catalog has that profile, its
    /// name, the families that inherit it and whether it is preferred carry over.
    QList<SoftwareProfile> profiles;
    /// A fit from the catalog holds out series only.
    HeldOut heldOut;
    int answered = 0;
};

/// Measurements that warningsOf() puts in doubt are left out. Uses every core. Absent if no run can
/// be fitted to, or if it was stopped.
std::optional<Calibration> calibrate(const QList<Run>& runs, const Catalog& catalog,
                                     const CalibrationOptions& options = {});

} // namespace rackwright
