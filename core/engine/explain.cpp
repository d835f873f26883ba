#include "core/engine/explain.h"

namespace rackwright {
namespace {

StepExplanation explained(Role phase, double requests, double tokensEach, const StepCost& cost,
                          const AcceleratorSpec& chip)
{
    const double peakBytesPerS = chip.memoryTBPerS.value * 1e12;
    const double flops = cost.flops * chip.ranks;
    return {.phase = phase,
            .requests = requests,
            .tokens = requests * tokensEach,
            .weightsS = cost.weightsS,
            .kvS = cost.kvS,
            .activationsS = cost.memoryS - cost.weightsS - cost.kvS,
            .computeS = cost.computeS,
            .communicationS = cost.communicationS,
            .fixedS = cost.overheadS,
            .flopsPerByte = flops / (cost.peakMemoryS * peakBytesPerS),
            .achievedFlopsPerS = flops / cost.seconds(),
            .peakFlopsPerS = flops / cost.peakComputeS,
            .peakBytesPerS = peakBytesPerS};
}

} // namespace

void explain(PoolResult& pool, const WorkerClass& workers, const ClassState& state,
             Throttle throttle)
{
    const Job& job = workers.job();
    const AcceleratorSpec& chip = *job.chip;
    const Layout& layout = workers.worker().layout;
    if (runsPrefill(job.role))
        pool.steps.append(explained(Role::Prefill, state.prompts, workers.chunkTokens(),
                                    workers.prefillStep(state.prompts, throttle), chip));
    if (runsDecode(job.role))
        pool.steps.append(explained(Role::Decode, std::max(1.0, state.batch / layout.pipeline),
                                    1 + job.draftTokens(),
                                    workers.decode(state.batch, throttle).step, chip));

    const MemoryFit& fit = workers.memory();
    const double held = runsDecode(job.role) ? state.batch : state.prompts * layout.pipeline;
    const double usedBytes =
        fit.kvRoomBytes * std::min(1.0, held / layout.data / fit.requestsPerGroup);
    pool.memory = {fit.weightBytes, usedBytes, fit.kvRoomBytes - usedBytes,
                   rankMemoryBytes(chip) - fit.weightBytes - fit.kvRoomBytes};
    pool.computeUse = state.activity.compute;
    pool.bandwidthUse = state.activity.memory;
}

} // namespace rackwright
