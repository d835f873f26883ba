#pragma once

#include "core/design/workload.h"
#include "core/engine/results/problem.h"

#include <limits>
#include <numeric>

// A service's cache, as far as its steady state depends on it. docs/how-it-works/caching.md gives
// the equations.

namespace rackwright {

/// The way from one tier to the workers that prefill. The default costs nothing.
struct TierRead {
    double requestS = 0;        ///< for each request that reads
    double secondsPerToken = 0; ///< for one request that has the path to itself
    double tokensPerS = std::numeric_limits<double>::infinity(); ///< for all requests together

    double seconds(double tokens) const { return requestS + tokens * secondsPerToken; }
};

/// The chance that a prefix which comes again is found in each tier.
using Found = PerTier<double>;

inline double sumOf(const PerTier<double>& byTier)
{
    return std::reduce(byTier.begin(), byTier.end());
}

struct CacheModel {
    PerTier<double> reachTokens{}; ///< the size of cache that each tier makes with those before it
    PerTier<TierRead> reads;
    std::optional<Found> assumed; ///< in place of what the sizes give
};

/// The part of each tier in what a cache finds, when one of any size finds `foundWithin(size)`.
template <typename FoundWithin>
PerTier<double> byTier(const PerTier<double>& reach, FoundWithin&& foundWithin)
{
    PerTier<double> parts;
    std::ranges::transform(reach, parts.begin(), foundWithin);
    std::adjacent_difference(parts.begin(), parts.end(), parts.begin());
    return parts;
}

/// How much a service is used. Only the working set of conversations depends on that.
struct CacheTraffic {
    double requestsPerS = 0;
    double inFlight = 0;
};

/// Prefixes are equally popular. Conversations are evicted in the order of their last use.
Found foundIn(const CacheModel& cache, const Workload& workload, const CacheTraffic& traffic);

/// The tokens that a cache must hold to find this share of the prefixes that come again. For
/// conversations, whose pauses have no bound, the share must be below 1.
double tokensToFind(double share, const Workload& workload, const CacheTraffic& traffic);

} // namespace rackwright
