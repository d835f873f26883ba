#pragma once

#include "core/engine/step/accelerator_power.h"
#include "core/engine/step/memory.h"

namespace rackwright {

/// What prompts cost one worker, alone and in the fullest step that it takes.
struct PrefillCost {
    double loneLatencyS = 0;
    double fullLatencyS = 0;
    double fullPrompts = 1;
    double chunks = 1; ///< the steps that a prompt is cut into
    /// The worker's time, which is less than the latency where stages work in parallel or where
    /// the prompt rides on a decode step.
    StepCost lone;
    StepCost full; ///< of all the prompts together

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
    /// The worker must fit in memory. `cacheHitRate` is the share of each prompt found in a cache.
    WorkerClass(const Worker& worker, double count, double cacheHitRate);

    const Worker& worker() const { return m_worker; }
    const Job& job() const { return *m_worker.job; }
    double count() const { return m_count; }
    const MemoryFit& memory() const { return m_memory; }
    double maxBatch() const { return m_maxBatch; }
    bool isBatchLimited() const
    {
        return m_maxBatch < m_memory.requestsPerGroup * m_worker.layout.data;
    }
    /// Tokens that one sequence gains in one step.
    double tokensPerStep() const { return m_tokensPerStep; }

    PrefillCost prefill(Throttle throttle) const;
    DecodeCost decode(double batch, Throttle throttle) const;
    DecodeCost decode(double batch, double contextTokens, Throttle throttle) const;

    /// The least decode step. On a worker that is decoding, prompts join such a step.
    StepCost carrier(Throttle throttle) const;
    /// `carrier` is empty if the step would not have run without the prompts.
    PromptStep promptStep(StepLoad load, const StepCost& carrier, double usefulShare,
                          Throttle throttle) const;
    /// Prompts differ in length, so stages, slices and data-parallel ranks wait for the longest.
    /// `evenness` is as in StepLoad: a step that is uneven anyway loses no more by that.
    double usefulShare(double evenness) const;

    /// One step with so many prompts and nothing else.
    StepCost prefillStep(double prompts, Throttle throttle) const;
    double chunkTokens() const { return m_chunk.promptTokens; }

private:
    Worker m_worker;
    double m_count;
    StepModel m_step;
    MemoryFit m_memory;
    double m_maxBatch;
    double m_tokensPerStep;
    StepLoad m_chunk; ///< the mean chunk of one prompt
    double m_chunks;
    double m_fullPrompts;
};

} // namespace rackwright
