#pragma once

#include "core/base/root.h"
#include "core/base/small_list.h"
#include "core/engine/queueing/fluctuation.h"
#include "core/engine/queueing/prompt_mix.h"
#include "core/engine/queueing/queueing.h"
#include "core/engine/results/evaluation.h"

#include <limits>
#include <vector>

// A path is one way for a request to be served: by a class of aggregated workers, or by the
// prefill pools and then the decode pools. A service's load is spread over its paths.

namespace rackwright {

/// A service with its workers and the links between them: all that its steady state depends on,
/// but for the load and the clocks.
struct ServiceModel {
    const Service* service = nullptr;
    std::vector<WorkerClass> classes;
    CacheModel cache;
    Passage kvTransfer;
};

/// What one class of workers is doing.
struct ClassState {
    Draw draw;
    double batch = 0;        ///< requests decoding on a worker
    double requestsPerS = 0; ///< of the whole class
    Activity activity;
    double prompts = 0; ///< in a step that has any
};

/// One value for each class of a ServiceModel.
template <typename Value>
using PerClass = SmallList<Value, 4>;

/// A service at one load. The point's power and accelerator count are not filled in.
struct ServiceState {
    OperatingPoint point;
    TtftSplit ttftSplit;
    PerClass<ClassState> classes;
    Found found{};
    PerTier<double> hitRates{};
    Prompt typicalPrompt;
    bool overloaded = false; ///< the rate asked for cannot be served; this is the most that can
    /// ln of the factor by which each target is beaten; negative if missed, infinite if not set.
    double ttftMargin = std::numeric_limits<double>::infinity();
    double speedMargin = std::numeric_limits<double>::infinity();

    double timeoutMargin = std::numeric_limits<double>::infinity();

    double headroomMargin = std::numeric_limits<double>::infinity();

    /// `factor` is the highest rate that leaves the headroom, over the present one.
    void keepHeadroom(double factor)
    {
        constexpr double rounding = 1e-9;
        headroomMargin = std::log(factor) + rounding;
        point.meetsTargets = point.meetsTargets && headroomMargin >= 0;
    }

    double firstTokenMargin() const { return std::min(ttftMargin, timeoutMargin); }
    double margin() const { return std::min({firstTokenMargin(), speedMargin, headroomMargin}); }
};

/// The prompts of a service, and what each kind costs each class that prefills.
struct PricedPrompts {
    PromptMix mix;
    PerClass<PerKind<PrefillCost>> prices;
};

/// A path at one load. Times are means over its requests.
struct Flow {
    double users = 0; ///< whose requests are in the path
    double requestsPerS = 0;

    double promptS = 0; ///< the part of TTFT that grows with the prompt: read, prefill, transfer
    double fixedS = 0;  ///< the part that does not
    // Of those two, to explain them.
    double transferS = 0;
    double handoverS = 0;
    double overheadS = 0;
    double crowdingS = 0; ///< from sharing prefill steps with others, and waiting for theirs

    Wait joining; ///< for a busy prefill worker to take the prompt; its mean is in `fixedS`
    Wait polling; ///< before that, for the worker to look; likewise, but always as long
    Wait wait;
    StepGrowth growth;
    double grownS = 0;     ///< its mean, which is in `fixedS`
    double steadyWait = 0; ///< see waitQuantileS()

    double stepS = 0; ///< of decode
    double secondsPerToken = 0;
    TokenTimeSpread tokenTimeSpread;

    bool isRandom = false; ///< it is not the lock step of a benchmark

    double ttftS() const { return promptS + fixedS + wait.meanS; }
};

class ServingPath {
public:
    virtual ~ServingPath() = default;

    // Each writes the states of the path's own classes.

    /// A closed loop. In conversations its users pause between requests.
    virtual Flow withUsers(double users, PerClass<ClassState>& states) const = 0;
    /// Poisson arrivals, at less than the saturated rate.
    virtual Flow atRate(double requestsPerS, PerClass<ClassState>& states) const = 0;
    /// The highest rate, with no request waiting.
    virtual Flow saturated(PerClass<ClassState>& states) const = 0;

    /// The time that a prompt of this kind takes to compute when it is alone.
    virtual double loneLatencyS(qsizetype kind) const = 0;
    /// About how many users the path serves at the speed target: its weight in load balancing.
    virtual double usersAtTarget() const = 0;
    /// What holds the path back in this state, were the clocks left as they are.
    virtual Bottleneck bottleneck(const ServiceState& state) const = 0;
};

/// The first token comes with the prefill, so decode makes one fewer. At least one step is run.
inline double decodedTokens(const Service& service)
{
    return std::max(1, service.workload.outputTokens - 1);
}

/// What the host spends on a request before and after its prefill.
inline double requestOverheadS(const Job& job)
{
    return job.params.requestMs * 1e-3 +
           job.params.promptTokenUs * 1e-6 * job.service->workload.inputTokens;
}

/// The share of its load that a worker gets if it misses the targets even when idle: next to none
/// while others can take it.
constexpr double idleShare = 1e-6;

/// The largest batch with which a worker keeps the speed target, when `secondsPerToken(batch)`.
template <typename Speed>
double batchAtTarget(const WorkerClass& workers, Speed&& secondsPerToken)
{
    const std::optional<double>& target = workers.job().service->targets.tokensPerSPerUser;
    if (!target)
        return workers.maxBatch();
    if (secondsPerToken(1) > 1 / *target)
        return idleShare * workers.maxBatch();
    return largestWithin(1, workers.maxBatch(), 1e-9 * workers.maxBatch(),
                         [&](double batch) { return 1 / *target - secondsPerToken(batch); });
}

/// The share of its highest rate that a service may be asked for. At that very rate, a queue has no
/// bound.
inline double usableShare(const Service& service)
{
    constexpr double leastHeadroom = 1e-3;
    return 1 - std::max(leastHeadroom, service.targets.headroom.value_or(0));
}

/// The context that a decode step is priced at. Attention groups wait for the fullest.
double fullestContextTokens(const WorkerClass& workers, double batch);

/// The deviation of a request's time for a token, over its mean, as its pool fills and empties.
/// `workers` of them share the occupancy.
double occupancyDeviation(const Occupancy& occupancy, double workers, const Workload& workload);

Bottleneck prefillBottleneck(const PrefillCost& cost);
Bottleneck decodeBottleneck(const WorkerClass& workers, double batch, Throttle throttle);

/// What is left of the steps' jitter in the mean over one answer.
inline double answerJitter(const WorkerClass& workers)
{
    const double steps = decodedTokens(*workers.job().service) / workers.tokensPerStep();
    return workers.job().params.stepJitter / std::sqrt(std::max(1.0, steps));
}

} // namespace rackwright
