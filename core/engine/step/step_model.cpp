// Turns a worker into the constants from which step_cost.cpp prices a step.

#include "core/catalog/model_size.h"
#include "core/design/speech.h"
#include "core/engine/step/memory.h"
#include "core/engine/step/step_cost.h"

#include <cmath>

namespace rackwright {
namespace {

// Kernels in one layer of each kind, counted from its operators: norms, projections, rotary
// embedding, cache write and core; gate, activation and down; router, top-k, permutes and sum.
constexpr double gqaKernels = 6;
constexpr double mlaKernels = 11;
constexpr double linearKernels = 9;
constexpr double indexKernels = 6;
constexpr double denseKernels = 4;
constexpr double expertKernels = 4;
constexpr double routingKernels = 4;
constexpr double sharedExpertKernels = 3;

/// Decay, read, update and output each touch every value of a linear layer's state.
constexpr double flopsPerStateValue = 8;

/// A query with entries of its own, or with one shared head, fills a tile with its heads alone.
/// FlashMLA's kernels pad fewer heads to this many.
constexpr double sparseTileHeads = 64;

/// A compressed layer's heads are many times as wide as the hidden state. It reads and writes them
/// to normalise its queries and to rotate its results back, and reads them to quantise those.
constexpr double compressedPasses = 5;

/// The share of its peak that the chip holds within its TDP: a smooth minimum of the two roofs.
double sustainedShare(const AcceleratorSpec& chip, WeightFormat format,
                      const ProfileParameters& params)
{
    const double energyShare =
        computesInFp4(chip, format) ? params.fp4EnergyShare : bytesPerActivation(chip, format);
    const double neededW = peakFlops(chip, format) * params.flopPicojoules * 1e-12 * energyShare;
    const double excess = neededW / std::max(1.0, chip.tdpW.value - chip.idleW.value);
    const double squared = excess * excess;
    return 1 / std::sqrt(std::sqrt(1 + squared * squared));
}

/// A checkpoint of MXFP4 experts among FP8 layers quantises the experts' inputs to FP8 too, so a
/// chip without FP4 widens them only that far.
WeightFormat multipliedAs(WeightFormat format, const Job& job)
{
    const bool widens = format == WeightFormat::Mxfp4 && !computesInFp4(*job.chip, format);
    return widens && job.formats.attention == WeightFormat::Fp8 ? WeightFormat::Fp8 : format;
}

/// Halving the width of a number doubles the rate from the same data paths and watts. A peak
/// beyond that is harder to reach.
double fedShareOfFp4(const AcceleratorSpec& chip, const ProfileParameters& params)
{
    const double doubled = chip.fp8Tflops ? 2 * chip.fp8Tflops->value / chip.fp4Tflops->value : 1;
    return std::lerp(std::min(1.0, doubled), 1.0, params.fp4SurplusShare);
}

/// The largest of n normal values lies about sqrt(2 ln n) deviations above their mean.
double extremeOf(int count)
{
    return std::sqrt(2 * std::log(count));
}

} // namespace

StepModel::StepModel(const Worker& worker)
    : m_job(worker.job), m_layout(worker.layout),
      m_bytesPerS(m_job->chip->memoryTBPerS.value * 1e12 / m_job->chip->ranks),
      m_layers(m_job->model->layers()), m_attentionLayers(m_job->model->attentionLayers()),
      m_dataExtreme(extremeOf(m_layout.data))
{
    const ModelSpec& model = *m_job->model;
    const double tensor = m_layout.tensor;

    for (const AttentionSpec& attention : model.attention)
        describeAttention(attention);
    m_attentionKernelsS = m_kernelsS;
    if (model.denseLayers > 0) {
        m_matmuls.append(feedForward(model.denseLayers, denseParameters(model) / tensor,
                                     model.denseWidth / tensor, ModelPart::Dense));
        addKernels(model.denseLayers, denseKernels, m_job->format(ModelPart::Dense));
        m_flopsPerToken += 2 * model.denseLayers * denseParameters(model);
    }
    if (model.moeLayers > 0)
        describeExperts();
    if (model.encoder)
        describeEncoder();
    m_head = matmul(1, headParameters(model) / tensor, model.hidden, model.vocabulary / tensor,
                    model.hidden, WeightFormat::Bf16);
    describeCommunication(worker.links);
}

StepModel::Matmul StepModel::matmul(double times, double parameters, double inputs, double outputs,
                                    double width, WeightFormat format) const
{
    const AcceleratorSpec& chip = *m_job->chip;
    const ProfileParameters& params = m_job->params;
    const WeightFormat arithmetic = multipliedAs(format, *m_job);
    Matmul matmul{.times = times,
                  .flopsPerToken = 2 * parameters,
                  .peakSPerToken = 2 * parameters * chip.ranks / peakFlops(chip, arithmetic),
                  .efficiency = params.matmulEfficiency * sustainedShare(chip, arithmetic, params) *
                                width / (width + params.computeRampWidth),
                  .bandwidthEfficiency = params.weightBandwidthEfficiency * width /
                                         (width + params.bandwidthRampWidth),
                  .weightPeakS = parameters * bytesPerWeight(format) / m_bytesPerS,
                  .trafficPeakSPerToken = (inputs * bytesPerActivation(chip, format) +
                                           outputs * bytesPerWeight(WeightFormat::Bf16)) /
                                          m_bytesPerS};
    if (bytesPerWeight(format) < 1) {
        const bool native = computesInFp4(chip, format);
        matmul.efficiency *=
            native ? params.fp4Efficiency * fedShareOfFp4(chip, params) : params.widenedEfficiency;
        matmul.bandwidthEfficiency *=
            native ? params.fp4BandwidthShare : params.widenedBandwidthShare;
    }
    if (isBlockScaled(*m_job->model, format)) {
        matmul.efficiency *= params.blockScaledEfficiency;
        matmul.bandwidthEfficiency *= params.blockScaledBandwidthShare;
    }
    return matmul;
}

double StepModel::quantiseUs(WeightFormat format) const
{
    return computesInFp4(*m_job->chip, format)    ? m_job->params.quantiseUs
           : isBlockScaled(*m_job->model, format) ? m_job->params.blockQuantiseUs
                                                  : 0;
}

/// A block of a layer has two matrices in a row, each with an input to quantise.
void StepModel::addKernels(double layers, double kernels, WeightFormat format)
{
    m_kernels += layers * kernels;
    m_kernelsS += layers * (kernels * m_job->params.kernelUs + 2 * quantiseUs(format)) * 1e-6;
}

/// The activation is fused into the gate and up projections, which write one value for both.
StepModel::Matmul StepModel::feedForward(double times, double parameters, double width,
                                         ModelPart part) const
{
    const double inputs =
        part == ModelPart::Experts ? m_job->model->expertInputs() : m_job->model->hidden;
    const double values = inputs + width;
    return matmul(times, parameters, values, values, std::min(width, inputs), m_job->format(part));
}

void StepModel::describeAttention(const AttentionSpec& attention)
{
    const AcceleratorSpec& chip = *m_job->chip;
    const Formats& formats = m_job->formats;
    const ProfileParameters& params = m_job->params;
    const double hidden = m_job->model->hidden;
    const double heads = static_cast<double>(attention.heads) / m_layout.tensor;
    const double results = heads * attention.valueDim;
    const double operands =
        heads * (attention.headDim + attention.ropeDim) +
        (attention.kind == AttentionKind::Gqa || attention.kind == AttentionKind::Compressed
             ? kvValuesPerToken(attention, m_layout.tensor)
             : heads * (attention.headDim + attention.valueDim));
    m_matmuls.append(
        matmul(attention.layers, attentionParameters(*m_job->model, attention, m_layout.tensor),
               hidden + results, operands + hidden, std::min(hidden, results), formats.attention));
    m_flopsPerToken += 2 * attention.layers * attentionParameters(*m_job->model, attention);

    // Seconds at peak for one FLOP in each of a rank's heads.
    const auto headFlopS = [&](WeightFormat format) {
        return heads * chip.ranks / peakFlops(chip, format);
    };
    // Sparse and compressed layers widen their entries, and attend in BF16.
    // Whole blocks go through the usual kernels.
    const bool isSparse = (attention.topEntries > 0 && attention.indexBlockTokens == 0) ||
                          attention.kind == AttentionKind::Compressed;
    const bool inFp8 = formats.kv == KvFormat::Fp8 && !isSparse;
    const WeightFormat coreFormat = inFp8 ? WeightFormat::Fp8 : WeightFormat::Bf16;
    const double coreFlopS = headFlopS(coreFormat);
    const double sustained = sustainedShare(chip, coreFormat, params);
    const double kvBytes =
        kvValuesPerToken(attention, m_layout.tensor) * bytesPerKvValue(formats.kv);
    m_kvBytesPerToken += kvBytes * attention.layers / m_attentionLayers;

    AttentionCore core{
        .spec = &attention,
        .kvPeakSPerToken = kvBytes / m_bytesPerS,
        .trafficPeakSPerToken = (operands + results) * bytesPerKvValue(formats.kv) / m_bytesPerS,
        .decodeEfficiency = params.decodeAttentionEfficiency * sustained,
        .prefillEfficiency = params.attentionEfficiency * sustained *
                             (inFp8 ? params.fp8AttentionShare : 1) *
                             (isSparse ? std::min(1.0, heads / sparseTileHeads) : 1),
        .peakFlops = heads / coreFlopS,
        .decodeRows = attention.kind == AttentionKind::Gqa
                          ? std::min(heads, 1.0 * attention.heads / attention.kvHeads)
                          : heads};
    if (attention.kind == AttentionKind::Linear) {
        core.statePeakS = 2 * stateBytes(attention, m_layout.tensor) / m_bytesPerS;
        core.recurrencePeakSPerToken = flopsPerStateValue * attention.headDim * attention.valueDim *
                                       headFlopS(WeightFormat::Bf16);
        addKernels(attention.layers, linearKernels, formats.attention);
    } else {
        core.softmaxSPerPair = heads * chip.ranks / (chip.softmaxTeraExpPerS.value * 1e12);
        core.prefillPeakSPerPair =
            2 * (attention.headDim + attention.ropeDim + attention.valueDim) * coreFlopS;
        core.decodePeakSPerPair = core.prefillPeakSPerPair;
        addKernels(attention.layers,
                   (attention.kind == AttentionKind::Gqa ? gqaKernels : mlaKernels) +
                       (attention.indexHeads > 0 ? indexKernels : 0),
                   formats.attention);
    }
    if (attention.kind == AttentionKind::Compressed)
        core.passesPeakSPerToken =
            compressedPasses * results * bytesPerWeight(WeightFormat::Bf16) / m_bytesPerS;
    if (attention.kind == AttentionKind::Mla) {
        // Decode attends in the latent space. Prefill expands it, earlier chunks' tokens included.
        core.decodePeakSPerPair = 2 * (2 * attention.kvRank + attention.ropeDim) * coreFlopS;
        core.expandPeakSPerToken = 2.0 * attention.kvRank *
                                   (attention.headDim + attention.valueDim) *
                                   headFlopS(formats.attention);
    }
    if (attention.topEntries > 0) {
        // Each query has its own entries, so prefill cannot expand them for all queries at once.
        core.prefillPeakSPerPair = core.decodePeakSPerPair;
        core.expandPeakSPerToken = 0;
    }
    if (attention.indexHeads > 0) {
        // Every rank of a tensor group scores all entries, in 8 bits where the chip has them.
        const WeightFormat format = chip.fp8Tflops ? WeightFormat::Fp8 : WeightFormat::Int8;
        core.indexPeakSPerPair =
            2.0 * attention.indexHeads * attention.indexDim * chip.ranks / peakFlops(chip, format);
        core.indexEfficiency = params.matmulEfficiency * sustainedShare(chip, format, params);
        core.selectPeakSPerPair =
            params.indexScoreBytes / std::max(1, attention.indexBlockTokens) / m_bytesPerS;
        m_kernelsS += attention.layers * params.indexUs * 1e-6;
        core.indexPeakSPerEntry = attention.indexDim * bytesPerKvValue(formats.kv) / m_bytesPerS;
    }
    m_cores.append(core);
}

void StepModel::describeExperts()
{
    const ModelSpec& model = *m_job->model;
    const ProfileParameters& params = m_job->params;
    const double tensor = m_layout.tensor;
    m_matmuls.append(feedForward(model.moeLayers, sharedParameters(model) / tensor,
                                 (model.sharedWidth + model.experts) / tensor, ModelPart::Shared));
    const double held = static_cast<double>(m_layout.expert) / m_layout.stageRanks();
    m_expert = feedForward(model.moeLayers, expertParameters(model) * held,
                           model.expertWidth * held, ModelPart::Experts);
    m_expert.efficiency *= params.expertEfficiency / params.matmulEfficiency;
    m_expert.bandwidthEfficiency *=
        params.expertBandwidthEfficiency / params.weightBandwidthEfficiency;
    // A routed token is also copied out to its expert and summed back.
    m_expert.trafficPeakSPerToken += model.expertInputs() *
                                     (bytesPerActivation(*m_job->chip, m_job->formats.weights) +
                                      bytesPerWeight(WeightFormat::Bf16)) /
                                     m_bytesPerS;
    addKernels(model.moeLayers, expertKernels, m_job->formats.weights);
    if (model.sharedWidth > 0)
        addKernels(model.moeLayers, sharedExpertKernels, m_job->format(ModelPart::Shared));
    m_kernels += model.moeLayers * routingKernels;
    m_kernelsS += model.moeLayers * routingKernels * params.routingKernelUs * 1e-6;
    m_flopsPerToken += 2 * model.moeLayers *
                       (sharedParameters(model) + model.expertsPerToken * expertParameters(model));

    m_expertSlots = expertSlots(*m_job, m_layout);
    const double allSlots = m_expertSlots * m_layout.expert;
    m_logUntouched = std::log(std::max(1e-12, 1 - model.expertsPerToken / allSlots));
    m_extreme = extremeOf(m_layout.expert);
    if (!m_job->service->techniques.perfectExpertBalance) {
        const double redundancy = allSlots / model.experts - 1;
        // Redundant experts even out the skew that lasts, but not that of the prompts in a step.
        const double lasting = params.routingSkew / (1 + params.redundancyGain * redundancy);
        const double toBusiest = m_extreme / std::sqrt(m_expertSlots);
        m_decodeImbalance = 1 + toBusiest * lasting;
        m_prefillImbalance = 1 + toBusiest * std::hypot(lasting, params.promptRoutingSkew);
    }
}

void StepModel::describeEncoder()
{
    const ModelSpec& model = *m_job->model;
    const AudioEncoder& encoder = *model.encoder;
    const WeightFormat format = m_job->formats.attention;
    const double hidden = model.hidden;
    const double slice = hidden / m_layout.tensor;
    // Cross-attention makes keys and values of each position, and a query and an output of each
    // token.
    const Matmul crossing =
        matmul(model.layers(), 2 * hidden * slice, hidden, 2 * slice, slice, format);
    m_matmuls.append(crossing);
    addKernels(model.layers(), gqaKernels, format);
    m_encoding = {crossing,
                  matmul(encoder.layers, 4 * hidden * slice, hidden + slice, hidden + 3 * slice,
                         slice, format),
                  feedForward(encoder.layers, 2 * slice * encoder.width,
                              1.0 * encoder.width / m_layout.tensor, ModelPart::Dense)};
    m_windows = windowsOf(m_job->service->workload, encoder);
}

double StepModel::matrixS(double tokens, double inputs, double outputs) const
{
    const WeightFormat format = m_job->formats.weights;
    return matmulS(matmul(1, inputs * outputs, inputs, outputs, std::min(inputs, outputs), format),
                   tokens) +
           (m_job->params.kernelUs + quantiseUs(format)) * 1e-6;
}

void StepModel::describeCommunication(const Links& links)
{
    const ProfileParameters& params = m_job->params;
    const ModelSpec& model = *m_job->model;
    const int stage = m_layout.stageRanks();
    m_sentBytes = model.hidden * bytesPerActivation(*m_job->chip, m_job->formats.weights);
    m_tensorReduce = allReduce(links, m_layout.tensor, params);
    if (m_layout.sequence > 1) {
        // The ranks that share a prompt lie a tensor group apart. A gather is half a reduction.
        Links strided = links;
        strided.localRanks = std::max(1, links.localRanks / m_layout.tensor);
        m_sequenceGather = allReduce(strided, m_layout.sequence, params);
        for (double* part : {&m_sequenceGather.secondsPerByte, &m_sequenceGather.scaleUpCopies,
                             &m_sequenceGather.scaleOutCopies})
            *part /= 2;
    }
    if (m_layout.pipeline > 1)
        m_stageSend = stageSend(links, m_layout.ranks(), params);

    // With one attention group every rank already has every token, so a reduction is enough.
    m_exchangesTokens = m_layout.expert > 1 && stage > m_layout.tensor;
    m_expertReduce = allReduce(links, m_exchangesTokens ? stage / m_layout.expert : stage, params);
    if (m_exchangesTokens) {
        m_decodeExchange = allToAll(links, stage, model.expertsPerToken, false, params);
        m_prefillExchange = allToAll(links, stage, model.expertsPerToken, true, params);
    }
}

} // namespace rackwright
