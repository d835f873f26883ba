#pragma once

#include "core/design/service.h"

namespace rackwright {

/// (ca^2 + cs^2) / 2 for Poisson arrivals and a nearly constant service time.
constexpr double poissonVariability = 0.5;

/// The wait in front of a station.
struct Wait {
    double meanS = 0;
    double chance = 0; ///< of having to wait at all
};

/// A queue before `servers` that each take `serviceS`, at a utilisation below 1. `variability` is
/// (ca^2 + cs^2) / 2. Sakasegawa's approximation (Ann. Inst. Statist. Math. 29, 1977).
Wait waitAt(double servers, double serviceS, double utilisation, double variability);

/// Waits that happen are exponential, except for the share `steady` of the mean, which everyone
/// waits alike: a backlog in a closed loop cannot grow or drain much.
double waitQuantileS(const Wait& wait, double steady, double share);

/// How far a quantile lies above the mean, if the waits that happen are uniform from 0. Never
/// negative, and 0 for the median, which the profiles were fitted to with the mean in its place.
double uniformWaitExcessS(const Wait& wait, double share);

double shareOf(Percentile percentile);
/// Standard deviations from the median of a normal distribution.
double normalQuantile(Percentile percentile);

/// That an arrival finds every server busy, by the same approximation.
double chanceOfWaiting(double servers, double utilisation);

} // namespace rackwright
