#pragma once

#include "core/engine/queueing/cache_model.h"
#include "core/engine/step/worker_class.h"

namespace rackwright {

/// A link that every request's KV blocks cross. The default costs nothing.
struct Passage {
    double latencyS = 0;
    double requestsPerS = std::numeric_limits<double>::infinity();
};

/// One value for each kind of prompt.
template <typename Value>
using PerKind = SmallList<Value, 2>;

/// The prompts of a service as a mixture of hits and misses, and for conversations of short and
/// long ones. The kinds of a workload's conversations are the same whatever is found.
struct PromptMix {
    struct Kind {
        Prompt prompt;
        double share = 0;
        double readS = 0; ///< for its prefix
        /// Of its new tokens, over their squared mean, if they are the log-normal turn of a
        /// conversation.
        double turnVariance = 0;
    };

    PerKind<Kind> kinds;
    qsizetype typical = 0;      ///< the kind of the median prompt, by its work
    PerTier<double> hitRates{}; ///< the share of prompt tokens that is found in each tier
    double tiedShare = 0;       ///< of the requests, those that only one worker has the prefix of
    Passage read;               ///< for the mean request
};

/// A long tail ends at `contextTokens`.
PromptMix promptMixOf(const Workload& workload, int contextTokens, const CacheModel& cache,
                      const Found& found);

PerKind<PrefillCost> pricesOf(const PromptMix& mix, const WorkerClass& workers, Throttle throttle);

/// The mean prompt's cost, with the time for which the worker waits for its prefix. `prices` are
/// those of the kinds.
PrefillCost meanCostOf(const PromptMix& mix, const PerKind<PrefillCost>& prices,
                       const WorkerClass& workers);

/// What the spread within each kind adds to PrefillCost::variation.
double spreadVariance(const PromptMix& mix);

/// Attention groups wait for the one with the longest prompt.
class Imbalance {
public:
    Imbalance() = default;
    Imbalance(const PromptMix& mix, const PerKind<PrefillCost>& prices, const PrefillCost& mean,
              int groups);

    /// What that adds to the steps of so many prompts that are computed together.
    double seconds(double prompts) const;

private:
    struct Piece {
        double seconds;
        double shareUpTo;
    };

    SmallList<Piece, 4> m_pieces; ///< by rising time; none with one group
    double m_groups = 1;
    double m_chunks = 1;
    double m_meanS = 0;
    double m_roundS = 0; ///< a further prompt for every group
};

} // namespace rackwright
