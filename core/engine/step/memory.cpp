#include "core/engine/step/memory.h"

#include "core/base/root.h"
#include "core/catalog/model_size.h"

#include <algorithm>
#include <cmath>

namespace rackwright {
namespace {

double weightBytesPerRank(const Job& job, const Layout& layout)
{
    const ModelSpec& model = *job.model;
    double attentionBytes = 0;
    for (const AttentionSpec& attention : model.attention)
        attentionBytes += attention.layers * attentionParameters(model, attention, layout.tensor) *
                          bytesPerWeight(job.formats.attention);
    const double experts =
        expertSlots(job, layout) * expertParameters(model) * layout.expert / layout.stageRanks();
    const double feedForward =
        model.denseLayers * denseParameters(model) / layout.tensor +
        model.moeLayers * (sharedParameters(model) / layout.tensor + experts);
    const double layerBytes = attentionBytes + feedForward * bytesPerWeight(job.formats.weights);

    const double draftShare =
        job.draftTokens() > 0 ? static_cast<double>(model.mtpLayers) / model.layers() : 0;
    // The embeddings sit in the first stage and the head in the last; both stay in BF16.
    const double tables = model.tiedEmbeddings || layout.pipeline > 1 ? 1 : 2;
    return layerBytes * (stageShare(model, layout) + draftShare) +
           tables * headParameters(model) * bytesPerWeight(WeightFormat::Bf16) / layout.tensor;
}

} // namespace

bool isValidLayout(const ModelSpec& model, const Layout& layout)
{
    const bool headsDivide = std::ranges::all_of(model.attention, [&](const AttentionSpec& layers) {
        return layers.heads % layout.tensor == 0;
    });
    return headsDivide && layout.pipeline <= model.layers() &&
           layout.stageRanks() % layout.expert == 0 && (model.moeLayers > 0 || layout.expert == 1);
}

int expertSlots(const Job& job, const Layout& layout)
{
    const int redundant = layout.expert > 1 ? job.service->techniques.redundantExperts : 0;
    return std::min(job.model->experts,
                    (job.model->experts + redundant + layout.expert - 1) / layout.expert);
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
    fit.kvRoomBytes = rankMemoryBytes(*job.chip) * job.params.usableMemoryShare -
                      job.params.runtimeGB * 1e9 - fit.weightBytes;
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
    return kvBytes(*job.model, job.formats.kv, tokens, layout.tensor) *
           stageShare(*job.model, layout) / layout.sequence;
}

} // namespace rackwright
