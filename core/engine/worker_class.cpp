#include "core/engine/worker_class.h"

#include "core/plan/ranges.h"

#include <cmath>

namespace rackwright {

WorkerClass::WorkerClass(const Worker& worker, double count, double cacheHitRate)
    : m_worker(worker), m_count(count), m_step(worker),
      m_memory(memoryFit(*worker.job, worker.layout))
{
    const Workload& workload = job().service->workload;
    const Techniques& techniques = job().service->techniques;
    const Layout& layout = worker.layout;

    const double limit = techniques.maxBatchPerRank.value_or(ranges::batchPerRank.max);
    const double perGroup = std::min(m_memory.requestsPerGroup, limit * layout.pipeline);
    m_maxBatch = perGroup * layout.data;

    // Draft token i is kept only if all before it were: 1 + a + ... + a^d.
    const double accepted = techniques.draftAcceptance;
    m_tokensPerStep = (1 - std::pow(accepted, job().draftTokens() + 1)) / (1 - accepted);

    // A reused token still costs a share of computing it, and later tokens still attend to it.
    const double skipped = workload.inputTokens * cacheHitRate * (1 - job().tuning.reusedTokenCost);
    const double tokens = workload.inputTokens - skipped;
    const double chunkLimit = static_cast<double>(techniques.chunkTokens) * layout.sequence;
    m_chunks = std::ceil(tokens / chunkLimit);
    // Attention grows with the square of the length, whose mean exceeds the mean's square.
    const double spread = workload.lengthSpread;
    m_chunk = {.prompts = 1,
               .promptTokens = tokens / m_chunks,
               .promptOffset = skipped + tokens * ((1 - 1 / m_chunks) / 2 + spread * spread / 6)};
    m_fullPrompts =
        layout.data * std::max(1.0, std::min(chunkLimit / tokens, perGroup / layout.pipeline));
}

PrefillCost WorkerClass::prefill(Throttle throttle) const
{
    const Layout& layout = m_worker.layout;
    const Tuning& tuning = job().tuning;
    const double stage = stageShare(*job().model, layout);

    // On a worker that also decodes, a chunk joins a step that would have run anyway.
    StepLoad load = m_chunk;
    StepCost carrier;
    if (job().role == Role::Both) {
        load.sequences = 1;
        load.contextTokens = meanLiveTokens(job().service->workload);
        carrier = m_step.cost({load.sequences, load.contextTokens}, throttle);
    }

    const auto price = [&](double prompts, double share, double& latencyS) {
        load.prompts = prompts;
        StepCost step = m_step.cost(load, throttle);
        latencyS = step.seconds() * (1 + (m_chunks - 1) * stage);
        // A small prompt can hide in the decode step's weight reads, but not its arithmetic.
        const double addedS =
            std::max(step.seconds() - (1 - tuning.unmixedShare) * carrier.seconds(),
                     (step.peakComputeS - carrier.peakComputeS) / throttle.level);
        StepCost occupied;
        occupied.add(step, m_chunks * stage / share * addedS / step.seconds());
        occupied.peakComputeS =
            (step.peakComputeS - carrier.peakComputeS) * m_chunks / layout.pipeline;
        occupied.peakMemoryS =
            (step.peakMemoryS - carrier.peakMemoryS) * m_chunks / layout.pipeline;
        return occupied;
    };

    // Prompts differ in length, so stages, slices and data-parallel ranks wait for the longest.
    const double splitShare = layout.pipeline * layout.sequence > 1 ? tuning.splitPromptShare : 1;
    const double attentionShare = layout.data == 1 ? 1
                                  : job().service->techniques.balancedAttention
                                      ? tuning.balancedAttentionShare
                                      : tuning.unbalancedAttentionShare;
    PrefillCost cost{.fullPrompts = m_fullPrompts};
    cost.lone = price(1, splitShare, cost.loneLatencyS);
    cost.full = price(m_fullPrompts, splitShare * attentionShare, cost.fullLatencyS);
    return cost;
}

StepCost WorkerClass::prefillStep(double prompts, Throttle throttle) const
{
    StepLoad load = m_chunk;
    load.prompts = prompts;
    return m_step.cost(load, throttle);
}

DecodeCost WorkerClass::decode(double batch, Throttle throttle) const
{
    // A pipeline keeps one microbatch in each stage, and a token must pass through them all.
    const Layout& layout = m_worker.layout;
    const double microbatches = std::clamp<double>(batch, 1, layout.pipeline);
    DecodeCost cost;
    cost.step = m_step.cost(
        {std::max(1.0, batch / microbatches), meanLiveTokens(job().service->workload)}, throttle);
    const double stepS = cost.step.seconds() * stageShare(*job().model, layout) * layout.pipeline;
    cost.secondsPerToken = stepS / m_tokensPerStep;
    cost.stepsPerS = microbatches / layout.pipeline / stepS;
    return cost;
}

} // namespace rackwright
