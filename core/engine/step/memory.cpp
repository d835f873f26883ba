#include "core/engine/step/memory.h"

#include "core/base/root.h"
#include "core/catalog/model_size.h"

#include <algorithm>
#include <cmath>

namespace rackwright {
namespace {

constexpr double bytesPerBf16Value = 2;
/// Servers size their sampler for this many sequences unless they are told otherwise.
constexpr int usualMostSequences = 1024;

/// Kernels for MXFP4 take only whole tiles.
double paddingOfExperts(const Job& job, double sliceWidth)
{
    if (job.format(ModelPart::Experts) != WeightFormat::Mxfp4)
        return 1;
    const auto growth = [&](double size) {
        return std::ceil(size / job.server.mxfp4Padding) * job.server.mxfp4Padding / size;
    };
    return growth(sliceWidth) * growth(job.model->expertInputs());
}

/// One dense layer whose attention takes two inputs, the matrix that fuses three hidden states, and
/// its own head.
double draftModelParameters(const Job& job)
{
    constexpr double hiddenSquares = 4 + 12 + 3;
    return job.model->hidden * (hiddenSquares * job.model->hidden + job.draftVocabulary());
}

double weightBytesPerRank(const Job& job, const Layout& layout)
{
    const ModelSpec& model = *job.model;
    const auto bytesOf = [&](ModelPart part) { return bytesPerWeight(part, job.formats, model); };
    double layerBytes =
        model.denseLayers * denseParameters(model) / layout.tensor * bytesOf(ModelPart::Dense);
    for (const AttentionSpec& attention : model.attention)
        layerBytes += attention.layers * attentionParameters(model, attention, layout.tensor) *
                      bytesOf(ModelPart::Attention);
    if (model.moeLayers > 0) {
        const double held = 1.0 * layout.expert / layout.stageRanks();
        layerBytes +=
            model.moeLayers *
            (sharedParameters(model) / layout.tensor * bytesOf(ModelPart::Shared) +
             expertSlots(job, layout) * expertParameters(model) * held *
                 paddingOfExperts(job, model.expertWidth * held) * bytesOf(ModelPart::Experts));
    }
    const double draftBytes =
        job.hasDraftModel()     ? draftModelParameters(job) * bytesPerBf16Value / layout.tensor
        : job.draftTokens() > 0 ? layerBytes * model.mtpLayers / model.layers()
                                : 0;
    // The embeddings sit in the first stage and the head in the last; both stay in BF16.
    const double tables = model.tiedEmbeddings || layout.pipeline > 1 ? 1 : 2;
    return layerBytes * stageShare(model, layout) + draftBytes +
           (tables * headParameters(model) * bytesPerBf16Value +
            encoderParameters(model) * bytesOf(ModelPart::Dense)) /
               layout.tensor;
}

/// The peak of the largest step, and the sampler's copies of its logits.
double activationBytesPerRank(const Job& job, const Layout& layout)
{
    constexpr double hiddenStates = 6;
    constexpr double logitCopies = 3;
    constexpr double bytesPerLogit = 4;
    const ModelSpec& model = *job.model;
    const Techniques& techniques = job.service->techniques;
    const double sequences =
        runsDecode(job.role)
            ? std::min(usualMostSequences, techniques.maxBatchPerRank.value_or(usualMostSequences))
            : 0;
    const double tokens =
        runsPrefill(job.role) ? techniques.chunkTokens : sequences * (1 + job.draftTokens());
    const double perWidth = model.gatedFeedForward ? 3 : 2;
    const double routed =
        1.0 * layout.data * layout.sequence * model.expertsPerToken / layout.expert;
    const double inExperts =
        perWidth * model.sharedWidth / layout.tensor +
        routed * (perWidth * model.expertWidth * layout.expert / layout.stageRanks() +
                  model.expertInputs());
    const double values = hiddenStates * model.hidden +
                          std::max(perWidth * model.denseWidth / layout.tensor, inExperts);
    return tokens * values * bytesPerBf16Value +
           sequences * model.vocabulary * logitCopies * bytesPerLogit;
}

double kvRoomBytes(const Job& job, const Layout& layout, double weightBytes)
{
    const ServerRules& server = job.server;
    const bool transfers = !isAggregated(job.role) && job.service->phases == Phases::Both;
    const double heldBytes =
        weightBytes + activationBytesPerRank(job, layout) +
        1e9 * (server.runtimeGB + (layout.ranks() > 1 ? server.communicationGB : 0) +
               (transfers ? server.transferGB : 0));
    const double allBytes = rankMemoryBytes(*job.chip);
    const std::optional<double> share =
        job.service->memoryShare ? job.service->memoryShare : server.memoryShare;
    if (!share)
        return ServerRules::usualShare * allBytes - heldBytes;
    switch (server.memoryBase) {
    case MemoryBase::All: return *share * allBytes - heldBytes;
    case MemoryBase::WeightsAndKv:
        return std::min(*share * allBytes - weightBytes, allBytes - heldBytes);
    case MemoryBase::Free: return *share * (allBytes - heldBytes);
    }
    Q_UNREACHABLE();
}

} // namespace

int expertSlots(const Job& job, const Layout& layout)
{
    const int redundant = layout.expert > 1 ? job.service->techniques.redundantExperts : 0;
    return std::min(job.model->experts,
                    (job.model->experts + redundant + layout.expert - 1) / layout.expert);
}

int redundantExperts(const Job& job, const Layout& layout)
{
    return expertSlots(job, layout) * layout.expert - job.model->experts;
}

double stageShare(const ModelSpec& model, const Layout& layout)
{
    return std::ceil(static_cast<double>(model.layers()) / layout.pipeline) / model.layers();
}

double rankMemoryBytes(const AcceleratorSpec& chip)
{
    return chip.driverMemoryMiB.value * 1024 * 1024 / chip.ranks;
}

MemoryFit memoryFit(const Job& job, const Layout& layout)
{
    MemoryFit fit;
    fit.weightBytes = weightBytesPerRank(job, layout);
    fit.kvRoomBytes = kvRoomBytes(job, layout, fit.weightBytes);
    fit.longestRequestBytes = kvBytesPerRank(
        job, layout, longestRequestTokens(job.service->workload, *job.model, job.role));
    fit.requestsPerGroup = std::max(
        fit.fits() ? 1.0 : 0.0, fit.kvRoomBytes / kvBytesPerRank(job, layout, reservedTokens(job)));
    return fit;
}

MemoryFit withSharedPrefixes(MemoryFit fit, const Job& job, const Layout& layout, double workers)
{
    const Workload& workload = job.service->workload;
    const double prefixTokens = workload.hasConversations()
                                    ? conversationOf(workload).systemTokens
                                    : workload.cacheReuse * (workload.inputTokens - 1);
    if (job.role != Role::Both || !job.service->techniques.acceleratorCache || prefixTokens <= 0 ||
        fit.requestsPerGroup <= 1)
        return fit;
    const double tokens = reservedTokens(job);
    const double own =
        kvBytesPerRank(job, layout, tokens - prefixTokens) / kvBytesPerRank(job, layout, tokens);
    const double prefixes =
        workload.hasConversations()
            ? 1
            : std::max(1.0, workload.prefixSetTokens / prefixTokens / workers / layout.data);
    // In the room of whole requests. The prefixes are equally popular.
    const auto roomFor = [&](double requests) {
        const double distinct = -prefixes * std::expm1(requests * std::log1p(-1 / prefixes));
        return own * requests + (1 - own) * distinct;
    };
    const double room = fit.requestsPerGroup;
    fit.requestsPerGroup = largestWithin(room, room / own, 1e-9 * room,
                                         [&](double requests) { return room - roomFor(requests); });
    fit.ownShare = room / fit.requestsPerGroup;
    return fit;
}

double longestRequestTokens(const Workload& workload, const ModelSpec& model, Role role)
{
    if (workload.tracedRequestTokens > 0)
        return runsDecode(role) ? workload.tracedRequestTokens : workload.tracedPromptTokens;
    const double scale = longestLengthScale(workload);
    const double prompt =
        workload.hasConversations() ? conversationOf(workload).lastTokens() : workload.inputTokens;
    const double output = runsDecode(role) ? workload.outputTokens : 0;
    const double longest = (workload.hasConversations() ? prompt : prompt * scale) + output * scale;
    return std::round(
        workload.hasLongTail()
            ? std::min(longest, std::max<double>(model.maxContextTokens, prompt + output))
            : longest);
}

double reservedTokens(const Job& job)
{
    const Workload& workload = job.service->workload;
    if (!runsDecode(job.role))
        return workload.inputTokens;
    const double reserved =
        workload.inputTokens + workload.outputTokens * job.params.reservedOutputShare;
    return workload.hasLongTail() ? std::max(reserved, meanLiveTokens(workload)) : reserved;
}

double meanLiveTokens(const Workload& workload)
{
    // A long answer is there for longer, so more of those in a batch are long.
    return workload.inputTokens + workload.outputTokens * (1 + lengthVariance(workload)) / 2;
}

double liveTokensVariance(const Workload& workload)
{
    const double variance = lengthVariance(workload);
    const double input = workload.inputTokens;
    const double output = workload.outputTokens;
    const double promptVariance =
        workload.hasConversations() ? std::pow(conversationOf(workload).lastTokens() - input, 2) / 3
                                    : variance * input * input;
    // The age of a renewal process, with the third moment of a log-normal length.
    const double madeVariance =
        output * output * (std::pow(1 + variance, 3) / 3 - std::pow(1 + variance, 2) / 4);
    return (promptVariance + madeVariance) / std::pow(meanLiveTokens(workload), 2);
}

double kvBytesPerRank(const Job& job, const Layout& layout, double tokens)
{
    // The layer that drafts has a cache of its own.
    const double drafting = job.draftTokens() > 0 ? 1.0 / job.model->layers() : 0;
    return kvBytes(*job.model, job.formats.kv, tokens, layout.tensor) *
           (stageShare(*job.model, layout) + drafting) / layout.sequence;
}

} // namespace rackwright
