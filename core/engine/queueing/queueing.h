#pragma once

#include "core/design/service.h"

#include <algorithm>
#include <cmath>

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

/// A step takes all the prompts that wait, so a queue also makes steps longer.
struct StepGrowth {
    double perWait = 0; ///< seconds of step for each second of queue
    double mostS = 0;   ///< up to a full step
    double leastS = 0;  ///< of the queue, what a usual step accounts for already
    double steps = 0;   ///< that a prompt sits through, besides the queue itself

    double secondsAfter(double waitS) const
    {
        return steps * std::clamp(perWait * waitS - leastS, 0.0, mostS);
    }
    /// If the waits that happen are exponential.
    double meanS(const Wait& wait) const
    {
        if (wait.meanS <= 0 || wait.chance <= 0 || perWait <= 0)
            return 0;
        const double scaleS = perWait * wait.meanS / wait.chance;
        return steps * wait.chance * scaleS * std::exp(-leastS / scaleS) *
               -std::expm1(-mostS / scaleS);
    }
};

/// One wait after another.
inline void addWait(Wait& total, const Wait& wait)
{
    total = {total.meanS + wait.meanS, std::max(total.chance, wait.chance)};
}

double normalShareBelow(double deviations);

double shareOf(Percentile percentile);
/// Standard deviations from the median of a normal distribution.
double normalQuantile(Percentile percentile);

/// That an arrival finds every server busy, by the same approximation.
double chanceOfWaiting(double servers, double utilisation);

} // namespace rackwright
