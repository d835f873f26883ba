#pragma once

#include "core/engine/results/evaluation.h"
#include "core/engine/results/problem.h"

#include <limits>

// The result of a simulation: plain values that the window and the command line both show. Time 0
// is the start of counting; any warm-up comes before it.

namespace rackwright {

enum class RequestStatus : quint8 {
    Finished,
    Rejected,   ///< too long for the KV room of any worker
    Unfinished, ///< still in the system when the simulation ended
    TimedOut    ///< its client gave up before the first token
};

/// One counted request. A time that it never reached, or of a phase that runs elsewhere, is NaN.
struct RequestRecord {
    static constexpr float never = std::numeric_limits<float>::quiet_NaN();

    double arrivalS = 0;
    float ttftS = never;
    float tpotS = never; ///< also NaN if it has one output token
    float endToEndS = never;
    int inputTokens = 0;
    int outputTokens = 0;
    int cachedTokens = 0;
    quint16 restarts = 0; ///< after a preemption or a failure
    quint8 service = 0;   ///< index in Design::services
    RequestStatus status = RequestStatus::Unfinished;
};

/// Seconds, over the finished requests.
struct Distribution {
    static constexpr int steps = 1000;

    double mean = 0;
    QList<double> quantiles; ///< steps + 1 of them, from the least to the most

    /// `share` is from 0 to 1.
    double at(double share) const { return quantiles[std::lround(share * steps)]; }
    bool operator==(const Distribution&) const = default;
};

/// A service, or all of them.
struct SimulatedService {
    Id service = Id::None; ///< None for the total

    qint64 arrived = 0; ///< = finished + rejected + unfinished + timedOut
    qint64 finished = 0;
    qint64 rejected = 0;
    qint64 unfinished = 0;
    qint64 timedOut = 0;
    qint64 preemptions = 0;
    qint64 interrupted = 0; ///< by a failure, and started again

    std::optional<Distribution> ttft;
    std::optional<Distribution> tpot;
    std::optional<Distribution> endToEnd;
    /// Of the arrived requests, those that finished within both targets. Absent without targets.
    std::optional<double> shareWithinTargets;
    /// At least 99% of the arrived requests finished within each target, and there is no overload.
    bool holdsP99 = false;
    /// The same at the percentiles that the service sets, and at least 99% finished.
    bool meetsTargets = false;

    std::optional<int> people; ///< of a closed loop
    /// Their requests in flight: as many, or for conversations the mean number.
    std::optional<int> users;
    double arrivalsPerS = 0;
    double requestsPerS = 0;
    double outputTokensPerS = 0; ///< 0 if decode runs elsewhere: show it as unknown
    double cacheHitRate = 0;     ///< share of prompt tokens
    PerTier<double> hitRateByTier{};

    /// Requests came faster than they were served, and the queue kept growing.
    bool overloaded = false;
    /// At the end it lacked a worker for a phase: after a failure, or for want of power.
    bool outOfService = false;
    /// KvTransfer or CacheRead, if that link was busy nearly all the time.
    std::optional<Bottleneck> saturatedLink;

    bool operator==(const SimulatedService&) const = default;
};

/// Means over one interval of the timeline.
struct ServiceMoment {
    float waiting = 0;    ///< requests before prefill, or between prefill and decode
    float prefilling = 0; ///< in a worker's batch
    float decoding = 0;
    float kvUse = 0; ///< share of the KV room of the workers that decode, or else that prefill
    float arrivalsPerS = 0;
    float outputTokensPerS = 0;
    float cacheHitRate = RequestRecord::never; ///< NaN if no prompt was looked up
};

struct Moment {
    QList<ServiceMoment> services; ///< in the order of Design::services
    double powerW = 0;             ///< IT power of the site
    double peakPowerW = 0;
    std::optional<double> budgetW; ///< the site's, after the reserve; the highest in the interval
    float lowestClock = 1;
    /// For each of Simulation::trays, the share of the time that its accelerators were in a step;
    /// negative while it has failed, is switched off or loads weights.
    QList<float> trayLoad;
};

/// A worker, or several, back from a failure.
struct Recovery {
    double atS = 0;
    double loadingS = 0;
    bool fromCache = false; ///< or from storage

    bool operator==(const Recovery&) const = default;
};

/// Why a design that can run was not simulated.
enum class SimulationRefusal { NoTrace, TraceServiceIdle, TooManyWorkers, TooManyUsers, Cancelled };

struct Simulation {
    /// Those of the design that do not depend on its load. If one is an error, nothing ran.
    QList<Problem> problems;
    std::optional<SimulationRefusal> refusal;
    /// Those of the steady state, whose step cost it shares.
    Confidence confidence = Confidence::Projected;
    Confidence powerConfidence = Confidence::Projected;

    /// Counts and rates of all services, with the distributions of all their requests together.
    std::optional<SimulatedService> total;
    QList<SimulatedService> services; ///< in the order of Design::services
    QList<RequestRecord> requests;    ///< by arrival

    double durationS = 0; ///< over which rates and power are taken
    double warmUpS = 0;
    double drainS = 0; ///< the end of `durationS`, in which nothing more was sent

    /// Above 1, one of so many equal parts of the site was simulated, with that part of the load.
    /// Rates, queues and watts are for the whole site; counts of requests are as simulated.
    int siteParts = 1;

    double powerW = 0;
    double peakPowerW = 0;
    double overLimitS = 0; ///< time for which the draw was above any limit

    double momentS = 0;
    QList<Moment> timeline; ///< from time 0, each `momentS` long
    QList<Id> trays;        ///< those that hold workers, or are off for want of power
    QList<Recovery> recoveries;
    int skippedIncidents = 0; ///< void, or due after the end
    /// A budget changed, and trays that were off from the start stayed so.
    bool keptTraysOff = false;

    bool ran() const { return total.has_value(); }
};

} // namespace rackwright
