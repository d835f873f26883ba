#include "core/engine/step/worker_class.h"

#include "core/catalog/ranges.h"

#include <cmath>

namespace rackwright {

WorkerClass::WorkerClass(const Worker& worker, double count, std::optional<double> peers)
    : m_worker(worker), m_count(count), m_step(worker),
      m_memory(withSharedPrefixes(memoryFit(*worker.job, worker.layout), *worker.job, worker.layout,
                                  peers.value_or(count)))
{
    const Techniques& techniques = job().service->techniques;
    const Layout& layout = worker.layout;

    const double limit = techniques.maxBatchPerRank.value_or(ranges::batchPerRank.max);
    // A group is full once the next request does not fit, which leaves the mean excess of a renewal
    // process unused. A benchmark's equal requests are in the profile's fit as they are.
    const Service& service = *job().service;

    const double unused = isRagged(service) ? (1 + liveTokensVariance(service.workload)) / 2 : 0;
    m_fitting = std::max(1.0, m_memory.requestsPerGroup - unused);
    const double perGroup = std::min(m_fitting, limit * layout.pipeline);
    m_isBatchLimited = perGroup < m_fitting;
    m_maxBatch = perGroup * layout.data;

    m_tokensPerStep = tokensPerStepOf(techniques, job().draftTokens());
    m_acceptance = acceptanceOf(techniques);
}

double WorkerClass::chunkLimit() const
{
    return static_cast<double>(job().service->techniques.chunkTokens) * m_worker.layout.sequence;
}

double WorkerClass::chunksOf(const Prompt& prompt) const
{
    return std::ceil(prompt.newTokens() / chunkLimit());
}

StepLoad WorkerClass::chunkOf(const Prompt& prompt, double prompts) const
{
    const double tokens = prompt.newTokens();
    const double chunks = chunksOf(prompt);
    // Attention grows with the square of the length, whose mean exceeds the mean's square.
    return {.prompts = prompts,
            .promptTokens = tokens / chunks,
            .promptOffset = prompt.tokens - tokens +
                            tokens * ((1 - 1 / chunks) / 2 + prompt.spread * prompt.spread / 6)};
}

double WorkerClass::withBubbles(double microbatches) const
{
    return 1 + job().params.pipelineBubble * (microbatches - 1);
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

double WorkerClass::hiddenLaunchS(double stepS, double decodingS) const
{
    if (!job().service->techniques.cudaGraphs)
        return 0; // the decode step has paid for them
    const double hostS = m_step.launchS();
    const double deviceS = std::sqrt(std::max(0.0, stepS * stepS - hostS * hostS));
    const auto exposedS = [&](double busyS) {
        return std::sqrt(busyS * busyS + hostS * hostS) - busyS;
    };
    return job().params.hostOverlap * stageShare(*job().model, m_worker.layout) *
           (exposedS(deviceS) - exposedS(deviceS + std::max(0.0, decodingS)));
}

double WorkerClass::usefulShare(double evenness) const
{
    const Layout& layout = m_worker.layout;
    const ProfileParameters& params = job().params;
    const double splitShare =
        (layout.sequence > 1 ? params.splitPromptShare : 1) / withBubbles(layout.pipeline);
    const double attentionShare = layout.data == 1 ? 1
                                  : job().service->techniques.balancedAttention
                                      ? params.balancedAttentionShare
                                      : params.unbalancedAttentionShare;
    return splitShare * (evenness > attentionShare ? attentionShare / evenness : 1);
}

PrefillCost WorkerClass::prefill(const Prompt& prompt, Throttle throttle) const
{
    const Layout& layout = m_worker.layout;
    const double stage = stageShare(*job().model, layout);
    const double chunks = chunksOf(prompt);
    const StepCost carrying = job().role == Role::Both ? carrier(throttle) : StepCost();
    // A pipeline takes as long to drain as its longest chunk needs.
    const double longest = chunks * std::min(1.0, chunkLimit() / prompt.newTokens());
    const double latencySteps = chunks * stage + (1 - stage) * longest;

    const auto price = [&](double prompts, double evenness, double& latencyS) {
        const PromptStep step =
            promptStep(chunkOf(prompt, prompts), carrying, usefulShare(evenness), throttle);
        latencyS = step.latencyS * latencySteps;
        StepCost occupied;
        occupied.add(step.occupied, chunks);
        return occupied;
    };
    const double held = m_maxBatch / layout.data / layout.pipeline;
    PrefillCost cost{.fullPrompts =
                         layout.data *
                         std::max(1.0, std::min(chunkLimit() / prompt.newTokens(), held)),
                     .chunks = chunks};
    cost.lone = price(1, 0, cost.loneLatencyS);
    cost.loneStepS = cost.loneLatencyS / latencySteps;
    cost.carrierS = carrying.seconds();
    cost.full = price(cost.fullPrompts, 1, cost.fullLatencyS);
    cost.fullStepS = cost.full.seconds() / chunks * longest;
    return cost;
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
    const double stepS = cost.step.seconds() * stageShare(*job().model, layout) * layout.pipeline *
                         withBubbles(microbatches);
    cost.secondsPerToken = stepS / m_tokensPerStep;
    cost.stepsPerS = microbatches / layout.pipeline / stepS;
    return cost;
}

} // namespace rackwright
