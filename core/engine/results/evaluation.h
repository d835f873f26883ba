#pragma once

#include "core/catalog/profile.h"
#include "core/design/service.h"
#include "core/engine/results/explanation.h"
#include "core/engine/results/power_result.h"
#include "core/engine/results/problem.h"

#include <QHash>
#include <QSet>

// The result of evaluating a design: plain values that the window and the command line both show.

namespace rackwright {

/// A service, or a whole design, at one load. A figure of a phase that runs elsewhere is absent. So
/// is the TTFT of an offline load, whose requests all wait from the start.
struct OperatingPoint {
    double concurrency = 0; ///< requests in the system, queued ones included
    double requestsPerS = 0;

    std::optional<double> ttftS; ///< median
    std::optional<double> ttftMeanS;
    std::optional<double> ttftAtPercentileS; ///< at the percentile of the target
    std::optional<double> tokensPerSPerUser; ///< median
    std::optional<double> tokensPerSPerUserAtPercentile;

    double inputTokensPerS = 0;
    double outputTokensPerS = 0; ///< 0 if decode runs elsewhere: show it as unknown

    double accelerators = 0; ///< powered packages: prefill, stranded and spare ones included
    double drawnW = 0;       ///< IT power: accelerators, hosts, switches and fabric
    double provisionedW = 0; ///< peak draw, or the limits where they are lower
    double facilityW = 0;    ///< drawn watts x PUE

    bool meetsTargets = false;

    double people = 0; ///< who wait for an answer, or pause between turns
    /// Of the requests, those whose client gives up. Their tokens are not counted.
    double timedOutShare = 0;
    double audioSPerS = 0; ///< transcribed by speech models; also hours an hour

    double outputTokensPerSPerAccelerator() const { return outputTokensPerS / accelerators; }
    double tokensPerSPerW(EfficiencyBasis basis = {}) const
    {
        const double input = basis.tokens == TokenBasis::InputAndOutput ? inputTokensPerS : 0;
        const double watts = basis.watts == WattBasis::Drawn         ? drawnW
                             : basis.watts == WattBasis::Provisioned ? provisionedW
                                                                     : facilityW;
        return (input + outputTokensPerS) / watts;
    }
    bool operator==(const OperatingPoint&) const = default;
};

/// What stops a service from doing more.
enum class Bottleneck {
    Load, ///< nothing: there is room for more users
    Power,
    PrefillCompute,
    PrefillMemoryBandwidth,
    PrefillCommunication,
    PrefillOverhead,
    DecodeCompute,
    DecodeMemoryBandwidth,
    DecodeCommunication,
    DecodeOverhead,
    KvCapacity,
    BatchLimit,
    KvTransfer,
    CacheRead
};

/// The accelerators of one service, role and kind. Counts include all copies.
struct PoolResult {
    Role role = Role::Both;
    QString acceleratorId;
    QString profileId;
    WeightFormat weights = WeightFormat::Bf16;
    KvFormat kv = KvFormat::Bf16;
    Layout layout;
    bool pinned = false;
    bool spansScaleOut = false; ///< a worker's ranks talk over the scale-out fabric
    double accelerators = 0;
    double workers = 0;
    double stranded = 0;
    double weightBytesPerRank = 0;
    double kvRoomBytesPerRank = 0;
    double batchPerWorker = 0; ///< requests in decode; 0 for a prefill pool
    double maxBatchPerWorker = 0;
    double utilisation = 0; ///< share of the pool's highest request rate
    double clock = 1;       ///< below 1 when a power limit slows it
    double wattsPerAccelerator = 0;
    QList<Id> trays;

    // Of the class that has the most workers.
    QList<StepExplanation> steps; ///< a prefill step, a decode step, or one of each in that order
    MemoryUse memory;
    double computeUse = 0; ///< mean share of peak FLOP/s, idle time included
    double bandwidthUse = 0;
    int redundantExperts = 0; ///< in each layer, with those that make all divide by EP

    int expertsPerRank = 0; ///< in each layer; 0 for a dense model

    // Where its workers sit, in one copy. Ranks count through the packages.
    QList<Id> packageTrays;
    QList<int> firstRanks;

    bool operator==(const PoolResult&) const = default;
};

/// The way that KV blocks take from prefill to decode.
struct KvTransferResult {
    double scaleUpShare = 0; ///< the rest crosses the scale-out fabric
    double bytesPerRequest = 0;
    double bytesPerS = 0;
    double latencyS = 0; ///< on the link, without the software's hand-over
    double utilisation = 0;

    bool operator==(const KvTransferResult&) const = default;
};

/// The networks of a site.
enum class Plane { ScaleUp, ScaleOut, Storage };
constexpr std::array planes{Plane::ScaleUp, Plane::ScaleOut, Plane::Storage};

/// What a service sends over one network, in bytes a second in one direction.
struct NetworkLoad {
    double collectives = 0; ///< between the ranks of its workers
    double kvTransfer = 0;
    double cacheReads = 0;
    double capacity =
        0; ///< of its workers' links, or of its share of the SSD trays; 0 if it has none

    double all() const { return collectives + kvTransfer + cacheReads; }
    double share() const { return capacity > 0 ? std::min(1.0, all() / capacity) : 0; }
    bool operator==(const NetworkLoad&) const = default;
};

struct ServiceResult {
    Id service = Id::None;
    /// Absent if the service cannot run. Its watts are those that its own work adds, with a share
    /// by accelerator count of the idle draw, so that services add up to the design.
    std::optional<OperatingPoint> point;
    QList<OperatingPoint> curve; ///< by rising concurrency, with the layouts of `point`
    QList<PoolResult> pools;
    std::optional<KvTransferResult> kvTransfer;
    std::optional<TtftSplit> ttftSplit;
    double cacheHitRate = 0;
    PerTier<double> hitRateByTier{};
    Bottleneck bottleneck = Bottleneck::Load;
    Confidence confidence = Confidence::Projected;
    Confidence powerConfidence = Confidence::Projected;
    /// The 80% ranges, for the point and the curve alike. Absent if a profile has no known error.
    std::optional<Bands> bands;

    std::array<NetworkLoad, planes.size()> loads; ///< by Plane

    bool operator==(const ServiceResult&) const = default;
};

struct DomainResult {
    int accelerators = 0;      ///< powered ones with a link to switch trays, in one copy
    double bandwidthShare = 0; ///< of the full link speed, given the switch trays present

    bool operator==(const DomainResult&) const = default;
};

struct Evaluation {
    /// Sums over the services, with the first one's latencies. Absent if any problem is an error.
    std::optional<OperatingPoint> total;
    QList<ServiceResult> services;                 ///< in the order of Design::services
    QList<Problem> problems;                       ///< the gravest first
    Confidence confidence = Confidence::Projected; ///< the weakest of the services
    Confidence powerConfidence = Confidence::Projected;
    std::optional<Bands> bands; ///< the widest of the services

    double poweredAccelerators = 0;
    QHash<Id, PowerResult> power; ///< for the site and every group, rack and tray
    /// What a site budget must cover to slow nothing: with random traffic, more than the mean draw.
    double claimedW = 0;
    PowerSplit powerSplit;      ///< the site's
    QList<RolePower> rolePower; ///< for each role that is powered; empty if the design cannot run
    QList<BindingLimit> bindingLimits; ///< those that keep trays off first, then by rising clock
    QHash<Id, DomainResult> domains;
    QSet<Id> offTrays;        ///< switched off for lack of power
    QSet<Id> strandedTrays;   ///< hold accelerators that have a role but are in no worker
    QHash<Id, int> offCopies; ///< by block: whole copies switched off

    bool runs() const { return total.has_value(); }
    bool operator==(const Evaluation&) const = default;
};

} // namespace rackwright
