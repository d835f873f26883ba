#pragma once

#include "core/engine/step/accelerator_power.h"
#include "core/engine/step/memory.h"

namespace rackwright {

/// Prompts that are alike.
struct Prompt {
    double tokens = 1; ///< on average
    double cachedTokens = 0;
    double spread = 0; ///< their lengths are uniform within tokens x (1 +- spread)

    /// The last token is always computed, since it yields the first of the answer.
    double newTokens() const { return std::max(1.0, tokens - cachedTokens); }
};

/// What prompts cost one worker, alone and in the fullest step that it takes.
struct PrefillCost {
    double loneLatencyS = 0;
    double fullLatencyS = 0;
    double fullPrompts = 1;
    double chunks = 1; ///< the steps that a prompt is cut into
    /// The worker's time, which is less than the latency where stages work in parallel or where
    /// the prompt rides on a decode step.
    StepCost lone;
    StepCost full;        ///< of all the prompts together
    double fullReadS = 0; ///< of that, the wait for their prefixes
    /// The variance of one prompt's time over its squared mean, if hits and misses are mixed.
    double variation = 0;
    double fullStepS = 0; ///< the worker's time for a step that can take no more
    double loneStepS = 0; ///< one of the steps of a prompt that is alone
    double carrierS = 0;  ///< the decode step that it was priced on

    double leastSPerPrompt() const
    {
        return std::min(lone.seconds(), full.seconds() / fullPrompts);
    }
};

/// What the prompts in one step cost one worker.
struct PromptStep {
    StepCost occupied; ///< as in PrefillCost
    double latencyS = 0;
};

/// What decoding a batch costs one worker.
struct DecodeCost {
    double secondsPerToken = 0;
    StepCost step;
    double stepsPerS = 0; ///< on the mean rank, if the worker does nothing else
};

/// Equal workers, which are evaluated once.
class WorkerClass {
public:
    /// The worker must fit in memory. Prefixes are divided among `peers` workers, by default these.
    WorkerClass(const Worker& worker, double count, std::optional<double> peers = {});

    const Worker& worker() const { return m_worker; }
    const Job& job() const { return *m_worker.job; }
    double count() const { return m_count; }
    const MemoryFit& memory() const { return m_memory; }
    /// The requests that the room of one attention group holds.
    double fittingRequests() const { return m_fitting; }
    double maxBatch() const { return m_maxBatch; }
    bool isBatchLimited() const { return m_isBatchLimited; }
    /// Tokens that one sequence gains in one step.
    double tokensPerStep() const { return m_tokensPerStep; }
    double acceptance() const { return m_acceptance; }

    /// The new tokens are computed, and attend to the cached ones. Reading those is not included.
    PrefillCost prefill(const Prompt& prompt, Throttle throttle) const;
    DecodeCost decode(double batch, Throttle throttle) const;
    DecodeCost decode(double batch, double contextTokens, Throttle throttle) const;

    /// The least decode step. On a worker that is decoding, prompts join such a step.
    StepCost carrier(Throttle throttle) const;
    /// `carrier` is empty if the step would not have run without the prompts.
    PromptStep promptStep(StepLoad load, const StepCost& carrier, double usefulShare,
                          Throttle throttle) const;
    /// Prompts are priced on the least decode step, with which they take `stepS`. A batch that adds
    /// `decodingS` to that step keeps the device busy, and so hides this much of the host's
    /// launches.
    double hiddenLaunchS(double stepS, double decodingS) const;
    /// Prompts differ in length, so stages, slices and data-parallel ranks wait for the longest.
    /// `evenness` is as in StepLoad: a step that is uneven anyway loses no more by that.
    double usefulShare(double evenness) const;

    /// One step with a mean chunk of so many prompts, and nothing else.
    StepLoad chunkOf(const Prompt& prompt, double prompts) const;
    StepCost step(const StepLoad& load, Throttle throttle) const
    {
        return m_step.cost(load, throttle);
    }

    std::array<double, 2> sentBytes(const StepLoad& load) const { return m_step.sentBytes(load); }

private:
    double chunkLimit() const;
    double chunksOf(const Prompt& prompt) const;
    /// The time of so many microbatches in a pipeline, over their working time.
    double withBubbles(double microbatches) const;

    Worker m_worker;
    double m_count;
    StepModel m_step;
    MemoryFit m_memory;
    double m_fitting;
    double m_maxBatch;
    bool m_isBatchLimited;
    double m_tokensPerStep;
    double m_acceptance;
};

} // namespace rackwright
