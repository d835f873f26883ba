#include "core/calibration/closed_loop.h"

namespace rackwright {
namespace {

constexpr double usualRounds = 10;

PrefillCost promptCostOf(const WorkerClass& workers, const PromptMix& mix)
{
    return meanCostOf(mix, pricesOf(mix, workers, {}), workers);
}

/// The most prompts a second that the workers of this role compute.
double promptRate(const ServiceModel& model, const PromptMix& mix, Role role)
{
    double rate = 0;
    for (const WorkerClass& workers : model.classes)
        if (workers.job().role == role)
            rate += workers.count() / promptCostOf(workers, mix).leastSPerPrompt();
    return rate;
}

/// A client's figure covers a whole benchmark, with its slow ends.
double shareOfSteadyState(const OperatingPoint& point, double prefillRate)
{
    constexpr double drainRounds = 0.3; // alone, this gives the benchmark's usual 0.97
    // All users start together, so decode workers stand partly idle until the first prompts are
    // through, unless those would have queued anyway.
    const double decodingShare = 1 - *point.ttftMeanS * point.requestsPerS / point.concurrency;
    const double rampRounds =
        prefillRate > 0 ? decodingShare * point.requestsPerS / prefillRate : 0;
    return usualRounds / (usualRounds + drainRounds + rampRounds);
}

/// All users start together, and the mean one of them waits for the prompts of half the others.
double openingTtftS(const ServiceState& state, double promptsPerS)
{
    const double aloneS = state.ttftSplit.seconds() - state.ttftSplit.queueS;
    return aloneS + (state.point.concurrency - 1) / 2 / promptsPerS;
}

/// Requests of equal lengths that start together also end together, round after round. A worker
/// then computes their prompts in a few full steps, and decodes undisturbed in between.
RunFigures inLockstep(RunFigures figures, const WorkerClass& workers, double batch,
                      const PromptMix& mix)
{
    const Service& service = *workers.job().service;
    const PrefillCost cost = promptCostOf(workers, mix);
    const double together = std::clamp(batch, 1.0, cost.fullPrompts);
    const double fill = cost.fullPrompts > 1 ? (together - 1) / (cost.fullPrompts - 1) : 0;
    const double ownS = requestOverheadS(workers.job()) + mix.read.latencyS +
                        std::lerp(cost.loneLatencyS, cost.fullLatencyS, fill);
    const double othersS = std::max(0.0, batch / together - 1) *
                           std::lerp(cost.lone.seconds(), cost.full.seconds(), fill);

    const double tokens = decodedTokens(service);
    figures.ttftS = figures.ttftMeanS = ownS;
    figures.tpotS = workers.decode(batch, {}).secondsPerToken + othersS / tokens;
    figures.outputTokensPerS = service.load.users * 1.0 * service.workload.outputTokens /
                               (*figures.ttftS + tokens * *figures.tpotS);
    return figures;
}

} // namespace

RunFigures asClientReports(RunFigures steady, const Run& run, const ServiceModel& model,
                           const ServiceState& state)
{
    const PromptMix mix =
        promptMixOf(model.service->workload, model.classes.front().job().model->maxContextTokens,
                    model.cache, state.found);
    const double apartPerS = promptRate(model, mix, Role::Prefill);
    const WorkerClass& first = model.classes.front();
    const double batch = state.classes.front().batch;
    RunFigures figures = steady;
    // Users who wait for KV room fall out of step.
    if (run.hasEqualLengths && apartPerS == 0 && batch < first.maxBatch())
        figures = inLockstep(steady, first, std::max(1.0, batch), mix);
    else if (model.service->phases == Phases::Both)
        *figures.outputTokensPerS *= shareOfSteadyState(state.point, apartPerS);

    const double openingS =
        openingTtftS(state, apartPerS > 0 ? apartPerS : promptRate(model, mix, Role::Both));
    figures.ttftMeanS =
        std::lerp(*figures.ttftMeanS, std::max(*figures.ttftMeanS, openingS), 1 / usualRounds);
    if (run.isOneBurst)
        figures.ttftS = figures.ttftMeanS = openingS;
    return figures;
}

} // namespace rackwright
