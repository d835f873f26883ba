#pragma once

#include "core/engine/step/worker.h"

namespace rackwright {

/// The experts that one rank holds. Slots that do not divide evenly hold redundant copies.
int expertSlots(const Job& job, const Layout& layout);
/// Those that were asked for, and as many more as make all divide by EP.
int redundantExperts(const Job& job, const Layout& layout);
/// The share of all layers in the fullest pipeline stage.
double stageShare(const ModelSpec& model, const Layout& layout);

/// The memory of a worker's fullest rank.
struct MemoryFit {
    /// Servers' start-up logs lie within about this much of the room that is worked out.
    static constexpr double errorBytes = 2.0 * (1 << 30);

    double weightBytes = 0;
    double kvRoomBytes = 0; ///< negative if the weights do not fit
    double longestRequestBytes = 0;
    double requestsPerGroup = 0; ///< on average, in one attention-data-parallel group
    double ownShare = 1;         ///< of each one's cache, what it does not share with the others

    bool holdsWeights() const { return kvRoomBytes > 0; }
    bool fits() const { return holdsWeights() && longestRequestBytes <= kvRoomBytes; }
    double spareBytes() const { return kvRoomBytes - longestRequestBytes; }
    bool isMarginal() const { return spareBytes() < errorBytes; }
};

/// As the driver reports it.
double rankMemoryBytes(const AcceleratorSpec& chip);
MemoryFit memoryFit(const Job& job, const Layout& layout);
/// Requests that decode where they were prefilled hold a common prefix once. The router divides the
/// prefixes among so many `workers`.
MemoryFit withSharedPrefixes(MemoryFit fit, const Job& job, const Layout& layout, double workers);

/// The most tokens that a request holds in this role: a prefill worker never sees the output.
double longestRequestTokens(const Workload& workload, const ModelSpec& model, Role role);
/// The tokens that a worker sets room aside for, for an average request.
double reservedTokens(const Job& job);
/// The tokens that a request holds on average while it is decoded.
double meanLiveTokens(const Workload& workload);
/// Their variance between the requests of a batch, over the squared mean.
double liveTokensVariance(const Workload& workload);
/// The cache of one request on one rank.
double kvBytesPerRank(const Job& job, const Layout& layout, double tokens);

} // namespace rackwright
