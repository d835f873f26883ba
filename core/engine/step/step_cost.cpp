#include "core/engine/step/step_cost.h"

#include "core/catalog/model_size.h"

#include <bit>
#include <cmath>

namespace rackwright {
namespace {

constexpr double bytesPerBf16 = 2;
/// A benchmark of an attention core also times the rotary embedding and the write to the cache.
constexpr double timedCoreKernels = 3;

double threeHalves(double x)
{
    return x * std::sqrt(x);
}

/// For x > 0, to double precision. std::cbrt took a third of the engine's time. A third of the
/// exponent gives a guess within 4%. With e = 1 - x r^3 the root is r (1 - e)^(-1/3), and four
/// terms of that series raise the error to its fourth power.
inline double inverseCubeRoot(double x)
{
    const auto refined = [x](double root) {
        const double e = 1 - (x * root) * (root * root);
        return (root + root * (1.0 / 3) * e) + (root * e * e) * (2.0 / 9 + 14.0 / 81 * e);
    };
    return refined(
        refined(std::bit_cast<double>(0x553ef0ff289dd796 - std::bit_cast<quint64>(x) / 3)));
}

/// The times that an operator would take if only one thing limited it.
struct Limits {
    double computeS = 0;
    double softmaxS = 0;
    double weightsS = 0;
    double kvS = 0;
    double activationsS = 0;
    double evenness = 1; ///< the mean rank's work over the busiest one's
};

/// An operator limited by compute, softmax and memory takes the 1.5-norm of the three times: real
/// kernels overlap them, but never wholly. The time is split by each limit's weight in the norm.
[[gnu::always_inline]] inline void addOperator(StepCost& cost, double times, const Limits& limits)
{
    const double compute = threeHalves(limits.computeS) + threeHalves(limits.softmaxS);
    const double memoryS = limits.weightsS + limits.kvS + limits.activationsS;
    const double root = std::sqrt(memoryS);
    if (compute + memoryS <= 0)
        return;
    const double scale = times * inverseCubeRoot(compute + memoryS * root);
    cost.computeS += compute * scale;
    cost.meanComputeS += compute * scale * limits.evenness;
    cost.memoryS += memoryS * root * scale;
    cost.weightsS += limits.weightsS * root * scale;
    cost.kvS += limits.kvS * root * scale;
}

} // namespace

/// A step as the busiest attention group sees it. All the other groups wait for that one.
struct StepModel::Batch {
    const StepLoad& load;
    double clock;
    double width;      ///< tokens of one decoding sequence
    double sequences;  ///< in the group
    double prompts;    ///< in the group
    double rankTokens; ///< on each of its ranks
    double allTokens;  ///< in the worker
    double evenness;   ///< the mean group's tokens over the busiest one's
    double imbalance;  ///< the busiest rank's routed tokens over the mean
};

void StepCost::add(const StepCost& other, double times)
{
    computeS += other.computeS * times;
    memoryS += other.memoryS * times;
    communicationS += other.communicationS * times;
    overheadS += other.overheadS * times;
    weightsS += other.weightsS * times;
    kvS += other.kvS * times;
    flops += other.flops * times;
    peakComputeS += other.peakComputeS * times;
    peakMemoryS += other.peakMemoryS * times;
    meanComputeS += other.meanComputeS * times;
}

StepCost StepModel::transcribing(const StepLoad& audio, Throttle throttle) const
{
    // The tokens that name the language and the task.
    constexpr double openingTokens = 4;
    const ModelSpec& model = *m_job->model;
    const AudioEncoder& encoder = *model.encoder;
    const ProfileParameters& params = m_job->params;
    const double madeTokens =
        std::max(0.0, audio.contextTokens - m_job->service->workload.inputTokens);
    StepCost step = generating({.sequences = audio.sequences,
                                .contextTokens = encoder.positions + madeTokens / m_windows,
                                .prompts = audio.prompts,
                                .promptTokens = openingTokens},
                               throttle);
    if (audio.prompts == 0)
        return step;

    const Batch batch = batchOf(audio, 1, throttle.clock());
    const double positions = batch.prompts * audio.promptTokens;
    StepCost cost{.communicationS = 2 * encoder.layers *
                                    m_tensorReduce.seconds(positions * model.hidden * bytesPerBf16),
                  .overheadS = positions / encoder.positions * params.audioWindowMs * 1e-3};
    for (const Matmul& matmul : m_encoding)
        addMatmul(cost, matmul, positions, batch);
    // Every position attends to its whole window, with heads like the decoder's.
    const AttentionCore& core = m_cores.front();
    const double pairs = positions * encoder.positions;
    const double peakS = pairs * core.prefillPeakSPerPair;
    const double efficiency = core.prefillEfficiency * encoder.positions /
                              (encoder.positions + params.attentionRampTokens);
    addOperator(cost, encoder.layers,
                {.computeS = peakS / (efficiency * batch.clock),
                 .softmaxS = pairs * core.softmaxSPerPair / batch.clock});
    cost.flops += encoder.layers * peakS * core.peakFlops;
    cost.peakComputeS += encoder.layers * peakS;
    addElementwise(cost, encoder.layers, positions, batch);
    step.add(cost, 1 / throttle.duty());
    return step;
}

StepCost StepModel::generating(const StepLoad& load, Throttle throttle) const
{
    const ProfileParameters& params = m_job->params;
    const Techniques& techniques = m_job->service->techniques;
    const Batch batch = batchOf(load, 1, throttle.clock());
    StepCost step = layers(batch);

    // Two halves run every kernel twice, so they can only gain if they hide more than that costs.
    if (techniques.microbatchOverlap && m_exchangesTokens &&
        params.microbatchHiding * step.communicationS + params.microbatchSharing * step.computeS >
            step.overheadS) {
        StepCost half = layers(batchOf(load, 0.5, batch.clock));
        half.communicationS -= params.microbatchHiding *
                               std::min(half.communicationS, half.seconds() - half.communicationS);
        const double waitingS = half.memoryS + half.overheadS;
        const double left = 1 - params.microbatchSharing * std::min(1.0, half.computeS / waitingS);
        for (double* part : {&half.memoryS, &half.weightsS, &half.kvS, &half.overheadS})
            *part *= left;
        if (2 * half.seconds() < step.seconds()) {
            step = {};
            step.add(half, 2);
        }
    }

    // Each draft token takes a pass through one layer and the head.
    const double drafts = load.sequences > 0 ? m_job->draftTokens() : 0;
    step.add(StepCost(step), drafts / m_layers);
    Matmul head = m_head;
    head.times += drafts * m_job->draftVocabulary() / m_job->model->vocabulary;
    addMatmul(step, head, batch.sequences * batch.width + batch.prompts, batch);
    step.communicationS += (m_layout.pipeline - 1) *
                           m_stageSend.seconds(batch.rankTokens * m_sentBytes / m_layout.tensor);

    // Steps with prompts vary in shape, so no graph holds them: the host launches each kernel.
    if (load.prompts > 0 || !techniques.cudaGraphs) {
        const double deviceS = step.seconds();
        const double hostS = launchS();
        step.overheadS += std::sqrt(deviceS * deviceS + hostS * hostS) - deviceS;
    }
    // Each stage of a pipeline has a host, which prepares the next step while this one runs. The
    // slower of the two sets the pace, but they never overlap wholly.
    const double runningS = step.seconds();
    const double preparingS = m_layout.pipeline * params.sequenceUs * batch.sequences * 1e-6;
    const double exposedS = std::sqrt(runningS * runningS + preparingS * preparingS) - runningS;
    step.overheadS += preparingS + params.hostOverlap * (exposedS - preparingS) +
                      (m_layout.pipeline * params.stepUs + params.draftUs * drafts) * 1e-6;

    const double stretch = 1 / throttle.duty();
    step.computeS *= stretch;
    step.meanComputeS *= stretch;
    step.memoryS *= stretch;
    step.weightsS *= stretch;
    step.kvS *= stretch;
    step.communicationS *= stretch;
    step.overheadS *= stretch;
    return step;
}

StepModel::Batch StepModel::batchOf(const StepLoad& load, double share, double clock) const
{
    // A prompt can be cut anywhere, but a sequence is in one microbatch or the other.
    const double width = 1 + m_job->draftTokens();
    const double mean = load.sequences / m_layout.data;
    const double busiest =
        std::min(load.sequences, mean + m_job->params.dataSkew * m_dataExtreme * std::sqrt(mean));
    const double sequences = load.sequences > 0 ? std::max(1.0, share * busiest) : 0;
    const double prompts =
        load.prompts > 0 ? share * std::max(1.0, load.prompts / m_layout.data) : 0;
    const double groupTokens = sequences * width + prompts * load.promptTokens;
    const double allTokens =
        std::max(groupTokens, share * (load.sequences * width +
                                       load.prompts * load.promptTokens * load.promptEvenness));
    return {load,
            clock,
            width,
            sequences,
            prompts,
            groupTokens / m_layout.sequence,
            allTokens,
            allTokens / (groupTokens * m_layout.data),
            prompts > 0 ? m_prefillImbalance : m_decodeImbalance};
}

StepCost StepModel::layers(const Batch& batch) const
{
    const ModelSpec& model = *m_job->model;
    StepCost cost;
    for (const Matmul& matmul : m_matmuls)
        addMatmul(cost, matmul, batch.rankTokens, batch);
    for (const AttentionCore& core : m_cores)
        addAttention(cost, core, batch);
    if (model.moeLayers > 0)
        addExperts(cost, batch);

    addElementwise(cost, (m_attentionLayers + model.denseLayers + model.moeLayers) / 2,
                   batch.rankTokens, batch);

    // Half of a kernel's latency is taken to be clocked work, and half to be memory latency.
    cost.overheadS = m_kernelsS * (1 + 1 / batch.clock) / 2;
    cost.communicationS = communicationS(batch);
    return cost;
}

void StepModel::addElementwise(StepCost& cost, double layers, double tokens,
                               const Batch& batch) const
{
    const ProfileParameters& params = m_job->params;
    const double peakS = layers * params.activationPasses * tokens * m_job->model->hidden *
                         bytesPerBf16 / m_bytesPerS;
    cost.memoryS += peakS / params.streamEfficiency;
    cost.peakMemoryS += peakS * batch.evenness;
}

void StepModel::addMatmul(StepCost& cost, const Matmul& matmul, double tokens,
                          const Batch& batch) const
{
    const ProfileParameters& params = m_job->params;
    const double peakS = tokens * matmul.peakSPerToken;
    const double trafficS = tokens * matmul.trafficPeakSPerToken;
    addOperator(cost, matmul.times,
                {.computeS = (tokens + params.matmulTileTokens) * matmul.peakSPerToken /
                             (matmul.efficiency * batch.clock),
                 .weightsS = matmul.weightPeakS / matmul.bandwidthEfficiency,
                 .activationsS = trafficS / params.streamEfficiency,
                 .evenness = batch.evenness});
    cost.flops += matmul.times * tokens * matmul.flopsPerToken * batch.evenness;
    cost.peakComputeS += matmul.times * peakS * batch.evenness;
    cost.peakMemoryS += matmul.times * (matmul.weightPeakS + trafficS * batch.evenness);
}

void StepModel::addAttention(StepCost& cost, const AttentionCore& core, const Batch& batch) const
{
    const ProfileParameters& params = m_job->params;
    const StepLoad& load = batch.load;
    const AttentionSpec& spec = *core.spec;
    const auto add = [&](double requests, double peakS, double efficiency, double memoryPeakS,
                         double pairs, double bandwidthShare = 1) {
        const double times = spec.layers * requests / m_layout.sequence;
        addOperator(cost, times,
                    {.computeS = peakS / (efficiency * batch.clock),
                     .softmaxS = pairs * core.softmaxSPerPair / batch.clock,
                     .kvS = (memoryPeakS + core.statePeakS) /
                            (params.kvBandwidthEfficiency * bandwidthShare),
                     .evenness = batch.evenness});
        const double work = times * batch.evenness;
        cost.flops += work * peakS * core.peakFlops;
        cost.peakComputeS += work * peakS;
        cost.peakMemoryS += work * (memoryPeakS + core.statePeakS);
    };

    const double passesS = spec.layers * batch.rankTokens * core.passesPeakSPerToken;
    cost.memoryS += passesS / params.streamEfficiency;
    cost.peakMemoryS += passesS * batch.evenness;

    // An index scores each entry for each query, and then picks the best of the scores.
    const auto addIndex = [&](double requests, double queries, double entries) {
        if (entries <= 0)
            return;
        add(requests, queries * entries * core.indexPeakSPerPair, core.indexEfficiency,
            entries * (core.indexPeakSPerEntry + queries * core.selectPeakSPerPair), 0);
    };

    if (batch.sequences > 0) {
        const double entries = attendedEntries(spec, load.contextTokens);
        const double rows = core.decodeRows * batch.width;
        const double batchedShare = m_job->formats.kv == KvFormat::Bf16 ? 1 : params.batchedKvShare;
        add(batch.sequences,
            batch.width * (entries * core.decodePeakSPerPair + core.recurrencePeakSPerToken),
            core.decodeEfficiency *
                (core.statePeakS > 0 ? 1 : rows / (rows + params.attentionTileRows)),
            entries * core.kvPeakSPerToken, batch.width * entries,
            batchedShare + (1 - batchedShare) / batch.sequences);
        addIndex(batch.sequences, batch.width, indexedEntries(spec, load.contextTokens));
    }
    if (batch.prompts > 0) {
        const double reach = load.promptOffset + load.promptTokens;
        const double pairs = attendedPairs(spec, reach) - attendedPairs(spec, load.promptOffset);

        const double earlier = keptEntries(spec, load.promptOffset);
        add(batch.prompts,
            pairs * core.prefillPeakSPerPair + earlier * core.expandPeakSPerToken +
                load.promptTokens * core.recurrencePeakSPerToken,
            core.prefillEfficiency * reach / (reach + params.attentionRampTokens),
            earlier * core.kvPeakSPerToken + load.promptTokens * core.trafficPeakSPerToken, pairs);
        addIndex(batch.prompts, load.promptTokens,
                 indexedEntries(spec, load.promptOffset + load.promptTokens / 2));
    }
}

void StepModel::addExperts(StepCost& cost, const Batch& batch) const
{
    const ModelSpec& model = *m_job->model;
    const ProfileParameters& params = m_job->params;

    // Only the experts that some token chose are read: E (1 - (1 - k/E)^T) of them.
    // Where popularity varies as a gamma distribution, the exponential becomes a power law.
    const double hits =
        -m_logUntouched * params.routingDiversity * std::max(0.0, batch.allTokens - 1);
    const double variance = params.popularityVariance;
    const double untouched =
        std::exp(m_logUntouched - (variance > 0 ? std::log1p(hits * variance) / variance : hits));
    const double meanTouched = m_expertSlots * (1 - untouched);
    const double touched = std::min(
        m_expertSlots, std::max(1.0, meanTouched + m_extreme * std::sqrt(meanTouched * untouched)));

    const double meanTokens = batch.allTokens * model.expertsPerToken / m_layout.expert;
    const double tokens = meanTokens * batch.imbalance;

    addOperator(cost, m_expert.times,
                {.computeS = (tokens + touched * params.expertTileTokens) * m_expert.peakSPerToken /
                             (m_expert.efficiency * batch.clock),
                 .weightsS = touched * m_expert.weightPeakS / m_expert.bandwidthEfficiency,
                 .activationsS = tokens * m_expert.trafficPeakSPerToken / params.streamEfficiency});
    cost.flops += m_expert.times * meanTokens * m_expert.flopsPerToken;
    cost.peakComputeS += m_expert.times * meanTokens * m_expert.peakSPerToken;
    cost.peakMemoryS += m_expert.times * (meanTouched * m_expert.weightPeakS +
                                          meanTokens * m_expert.trafficPeakSPerToken);
}

double StepModel::matmulS(const Matmul& matmul, double tokens) const
{
    const StepLoad load{.prompts = 1, .promptTokens = tokens};
    StepCost cost;
    addMatmul(cost, matmul, tokens, batchOf(load, 1, 1));
    return cost.seconds();
}

double StepModel::attentionCoresS(const StepLoad& load) const
{
    StepCost cost{.overheadS =
                      m_attentionLayers * timedCoreKernels * m_job->params.kernelUs * 1e-6};
    for (const AttentionCore& core : m_cores)
        addAttention(cost, core, batchOf(load, 1, 1));
    return cost.seconds();
}

double StepModel::attentionLayersS(const StepLoad& load) const
{
    const Batch batch = batchOf(load, 1, 1);
    StepCost cost{.overheadS = m_attentionKernelsS};
    for (qsizetype index = 0; index < m_cores.size(); ++index) {
        addMatmul(cost, m_matmuls[index], batch.rankTokens, batch);
        addAttention(cost, m_cores[index], batch);
    }
    return cost.seconds();
}

double StepModel::routedExpertsS(const StepLoad& load) const
{
    StepCost cost{.overheadS = m_kernelsS - m_attentionKernelsS};
    addExperts(cost, batchOf(load, 1, 1));
    return cost.seconds();
}

template <typename Cost>
double StepModel::overCollectives(const Batch& batch, Cost cost) const
{
    const ModelSpec& model = *m_job->model;
    const double tokenBytes = model.hidden * bytesPerBf16;
    const double routedShare = 1.0 * model.expertInputs() / model.hidden;
    double sum = (m_attentionLayers + model.denseLayers) *
                 cost(m_tensorReduce, batch.rankTokens * tokenBytes);

    // Ranks that share a prompt gather its keys and values; those that share a context, results.
    sum += m_attentionLayers *
           cost(m_sequenceGather, batch.prompts * batch.load.promptTokens * m_kvBytesPerToken +
                                      batch.sequences * batch.width * tokenBytes);

    if (!m_exchangesTokens)
        return sum + model.moeLayers * cost(m_expertReduce, batch.allTokens * tokenBytes);

    // The slower of the busiest sender and the busiest receiver sets the time.
    const Transfer& exchange = batch.prompts > 0 ? m_prefillExchange : m_decodeExchange;
    const double tokens = std::max(batch.rankTokens / m_layout.tensor,
                                   batch.allTokens / m_layout.stageRanks() * batch.imbalance);
    const double received = batch.allTokens * model.expertsPerToken / m_layout.expert;
    return sum +
           model.moeLayers * (cost(exchange, tokens * (m_sentBytes + tokenBytes) * routedShare) +
                              cost(m_expertReduce, received * tokenBytes * routedShare));
}

double StepModel::communicationS(const Batch& batch) const
{
    return overCollectives(
        batch, [](const Transfer& transfer, double bytes) { return transfer.seconds(bytes); });
}

std::array<double, 2> StepModel::sentBytes(const StepLoad& load) const
{
    const Batch batch = batchOf(load, 1, 1);
    const auto on = [&](double Transfer::* copies) {
        return overCollectives(batch, [&](const Transfer& transfer,
                                          double bytes) { return transfer.*copies * bytes; }) +
               (m_layout.pipeline - 1) * m_stageSend.*copies * batch.rankTokens * m_sentBytes /
                   m_layout.tensor;
    };
    return {on(&Transfer::scaleUpCopies), on(&Transfer::scaleOutCopies)};
}

} // namespace rackwright
