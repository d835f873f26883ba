#include "core/engine/step/worker_class.h"

#include "core/catalog/ranges.h"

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
    const double skipped = workload.inputTokens * cacheHitRate * (1 - job().params.reusedTokenCost);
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

StepCost WorkerClass::carrier(Throttle throttle) const
{
    return m_step.cost({1, meanLiveTokens(job().service->workload)}, throttle);
}

PromptStep WorkerClass::promptStep(StepLoad load, const StepCost& carrier, double usefulShare,
                                   Throttle throttle) const
{
    const Layout& layout = m_worker.layout;
    if (carrier.seconds() > 0) {
        load.sequences = 1;
        load.contextTokens = meanLiveTokens(job().service->workload);
    }
    const StepCost step = m_step.cost(load, throttle);
    // A small prompt can hide in the decode step's weight reads, but not its arithmetic.
    const double addedS =
        std::max(step.seconds() - (1 - job().params.unmixedShare) * carrier.seconds(),
                 (step.peakComputeS - carrier.peakComputeS) / throttle.level);
    StepCost occupied;
    occupied.add(step, stageShare(*job().model, layout) / usefulShare * addedS / step.seconds());
    occupied.peakComputeS = (step.peakComputeS - carrier.peakComputeS) / layout.pipeline;
    occupied.peakMemoryS = (step.peakMemoryS - carrier.peakMemoryS) / layout.pipeline;
    return {occupied, step.seconds()};
}

double WorkerClass::usefulShare(double evenness) const
{
    const Layout& layout = m_worker.layout;
    const ProfileParameters& params = job().params;
    const double splitShare = layout.pipeline * layout.sequence > 1 ? params.splitPromptShare : 1;
    const double attentionShare = layout.data == 1 ? 1
                                  : job().service->techniques.balancedAttention
                                      ? params.balancedAttentionShare
                                      : params.unbalancedAttentionShare;
    return splitShare * (evenness > attentionShare ? attentionShare / evenness : 1);
}

PrefillCost WorkerClass::prefill(Throttle throttle) const
{
    const double stage = stageShare(*job().model, m_worker.layout);
    const StepCost carrying = job().role == Role::Both ? carrier(throttle) : StepCost();
    const auto price = [&](double prompts, double evenness, double& latencyS) {
        StepLoad load = m_chunk;
        load.prompts = prompts;
        const PromptStep step = promptStep(load, carrying, usefulShare(evenness), throttle);
        latencyS = step.latencyS * (1 + (m_chunks - 1) * stage);
        StepCost occupied;
        occupied.add(step.occupied, m_chunks);
        return occupied;
    };
    PrefillCost cost{.fullPrompts = m_fullPrompts, .chunks = m_chunks};
    cost.lone = price(1, 0, cost.loneLatencyS);
    cost.full = price(m_fullPrompts, 1, cost.fullLatencyS);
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
    return decode(batch, meanLiveTokens(job().service->workload), throttle);
}

DecodeCost WorkerClass::decode(double batch, double contextTokens, Throttle throttle) const
{
    // A pipeline keeps one microbatch in each stage, and a token must pass through them all.
    const Layout& layout = m_worker.layout;
    const double microbatches = std::clamp<double>(batch, 1, layout.pipeline);
    DecodeCost cost;
    cost.step = m_step.cost({std::max(1.0, batch / microbatches), contextTokens}, throttle);
    const double stepS = cost.step.seconds() * stageShare(*job().model, layout) * layout.pipeline;
    cost.secondsPerToken = stepS / m_tokensPerStep;
    cost.stepsPerS = microbatches / layout.pipeline / stepS;
    return cost;
}

} // namespace rackwright
