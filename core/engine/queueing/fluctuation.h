#pragma once

#include "core/base/small_list.h"
#include "core/engine/queueing/queueing.h"

// What random arrivals and varied lengths add to a steady flow.

namespace rackwright {

/// A part of the distribution of lengths.
struct LengthBand {
    double share = 1;
    double scale = 1;  ///< its mean length, over that of all
    double spread = 0; ///< as in Prompt
};

/// From the shortest, and finer towards the tail, which is cut off at `mostScale`.
SmallList<LengthBand, 6> lengthBandsOf(const Workload& workload, double mostScale);

/// The variance over the mean of the number of requests that are there for `stayS` each. It is 1
/// without bursts.
double peakednessOf(const Workload& workload, double requestsPerS, double stayS);

/// The backlog that bursts leave at a station, which is at this mean utilisation.
Wait burstWaitOf(const Workload& workload, double utilisation);

/// That station's utilisation while it is busiest, short of such a backlog.
double burstUtilisationOf(const Workload& workload, double utilisation);

/// The requests that decode at one time in a pool, under random arrivals.
struct Occupancy {
    double mean = 0;
    double places = 1;
    double stayS = 0;
    /// d ln(stay) / d ln(mean). A fuller pool is slower, and so fills further.
    double elasticity = 0;

    double variance(const Workload& workload) const;
    /// The mean as a request finds it, itself included: more arrive while it is high.
    double seen(const Workload& workload) const { return mean + variance(workload) / mean; }
    /// See TokenTimeSpread.
    double allowance() const;
    /// The wait for a place. `freePerS` is the highest rate less the present one.
    Wait admission(const Workload& workload, double freePerS) const;
};

/// How the time for a token differs between requests, as shares of its mean.
struct TokenTimeSpread {
    double deviation = 0;  ///< whatever the length of the answer
    double stallShare = 0; ///< what the prompts of others take
    /// Of their number and size, for an answer of the mean length. It falls as the answer grows.
    double stallDeviation = 0;
    /// What a speed target must be beaten by in a pool that fills at random; otherwise 0.
    double allowance = 0;
    /// Where workers are unlike, the mean time of those that decide the percentile, over that of
    /// all.
    double slowestClass = 1;

    /// At this percentile, over the mean. The median is taken as the mean.
    double factorAt(Percentile percentile, const Workload& workload) const;
};

} // namespace rackwright
