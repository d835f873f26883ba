#include "core/catalog/model_size.h"

#include <algorithm>

namespace rackwright {
namespace {

constexpr double bytesPerStateValue = 4; // recurrent states are kept in FP32

/// KV heads shard until each rank has one; beyond that they are replicated.
double kvHeadsPerRank(const AttentionSpec& attention, int tensor)
{
    return (attention.kvHeads + tensor - 1) / tensor; // NOLINT(bugprone-integer-division)
}

double feedForwardParameters(const ModelSpec& model, double width)
{
    return (model.gatedFeedForward ? 3 : 2) * width * model.hidden;
}

/// Tokens in one entry of what a layer sees beyond its window; 0 if it sees nothing there.
double tokensPerFarEntry(const AttentionSpec& attention)
{
    if (attention.kind == AttentionKind::Compressed)
        return attention.compression;
    return attention.windowTokens > 0 ? 0 : 1;
}

double farEntries(const AttentionSpec& attention, double tokens)
{
    const double perEntry = tokensPerFarEntry(attention);
    return perEntry > 0 ? tokens / perEntry : 0;
}

/// The tokens whose far entries a query can all attend to.
double denseReach(const AttentionSpec& attention, double tokens)
{
    return attention.topEntries > 0
               ? std::min(tokens, attention.topEntries * tokensPerFarEntry(attention))
               : tokens;
}

/// The index's queries, its keys and its head weights. Every rank holds them whole.
double indexParameters(const ModelSpec& model, const AttentionSpec& attention)
{
    const double queryInput = attention.queryRank > 0 ? attention.queryRank : model.hidden;
    return queryInput * attention.indexHeads * attention.indexDim +
           1.0 * model.hidden * (attention.indexDim + attention.indexHeads);
}

double parametersWithExperts(const ModelSpec& model, int experts)
{
    double count =
        headParameters(model) * (model.tiedEmbeddings ? 1 : 2) + encoderParameters(model);
    for (const AttentionSpec& attention : model.attention)
        count += attention.layers * attentionParameters(model, attention);
    return count + model.denseLayers * denseParameters(model) +
           model.moeLayers * (sharedParameters(model) + experts * expertParameters(model));
}

} // namespace

double bytesPerWeight(WeightFormat format)
{
    switch (format) {
    case WeightFormat::Bf16: return 2;
    case WeightFormat::Fp8:
    case WeightFormat::Int8: return 1;
    case WeightFormat::Nvfp4: return (4 + 8.0 / 16) / 8; // an FP8 scale for 16 weights
    case WeightFormat::Mxfp4: return (4 + 8.0 / 32) / 8; // an 8-bit scale for 32
    case WeightFormat::Int4: return (4 + 16.0 / 32) / 8; // a BF16 scale for 32
    }
    Q_UNREACHABLE();
}

double bytesPerKvValue(KvFormat format)
{
    return format == KvFormat::Bf16 ? 2 : 1;
}

std::optional<WeightFormat> usualFormat(const QList<PartFormat>& formats, ModelPart part)
{
    const PartFormat* most = nullptr;
    for (const PartFormat& each : formats)
        if (each.part == part && (!most || each.layers > most->layers))
            most = &each;
    return most ? std::optional(most->format) : std::nullopt;
}

double attentionParameters(const ModelSpec& model, const AttentionSpec& attention, int tensor)
{
    const double hidden = model.hidden;
    const double heads = static_cast<double>(attention.heads) / tensor;
    const double output = heads * attention.valueDim * hidden * (attention.outputGate ? 2 : 1);
    switch (attention.kind) {
    case AttentionKind::Gqa:
        return output + hidden * heads * attention.headDim +
               hidden * kvValuesPerToken(attention, tensor) / (attention.keysAsValues ? 2 : 1) +
               indexParameters(model, attention);
    case AttentionKind::Mla: {
        // The two down-projections feed every head, so every rank holds them whole.
        const double down = hidden * (attention.queryRank + attention.kvRank + attention.ropeDim);
        const double queryInput = attention.queryRank > 0 ? attention.queryRank : hidden;
        return output + down + indexParameters(model, attention) +
               queryInput * heads * (attention.headDim + attention.ropeDim) +
               attention.kvRank * heads * (attention.headDim + attention.valueDim);
    }
    case AttentionKind::Linear:
        // Queries and keys; values and the output; decay and update strength; the gate.
        return hidden * (2 * kvHeadsPerRank(attention, tensor) * attention.headDim +
                         2 * heads * attention.valueDim + 2 * heads) +
               (attention.outputRank > 0
                    ? attention.outputRank * (hidden + heads * attention.valueDim)
                    : hidden * heads * attention.valueDim);
    case AttentionKind::Compressed: {
        // The window's entry; and, to compress, a second entry with its pooling weights.
        const double entries = attention.compression > 0 ? 3 : 1;
        return hidden * (attention.queryRank + entries * attention.headDim) +
               heads * (1.0 * attention.queryRank * attention.headDim +
                        1.0 * attention.valueDim * attention.outputRank) +
               hidden * attention.outputGroups * attention.outputRank / tensor +
               indexParameters(model, attention);
    }
    }
    Q_UNREACHABLE();
}

double denseParameters(const ModelSpec& model)
{
    return feedForwardParameters(model, model.denseWidth);
}

double sharedParameters(const ModelSpec& model)
{
    return feedForwardParameters(model, model.sharedWidth) +
           (model.experts + 2.0 * model.expertLatent) * model.hidden;
}

double expertParameters(const ModelSpec& model)
{
    return feedForwardParameters(model, model.expertWidth) * model.expertInputs() / model.hidden;
}

double headParameters(const ModelSpec& model)
{
    return static_cast<double>(model.vocabulary) * model.hidden;
}

double encoderLayerParameters(const ModelSpec& model)
{
    return model.encoder ? (4.0 * model.hidden + 2.0 * model.encoder->width) * model.hidden : 0;
}

double encoderParameters(const ModelSpec& model)
{
    if (!model.encoder)
        return 0;
    constexpr double convKernel = 3;
    const double hidden = model.hidden;
    return model.encoder->layers * encoderLayerParameters(model) +
           convKernel * (model.encoder->melBins + hidden) * hidden +
           model.layers() * 4 * hidden * hidden;
}

double totalParameters(const ModelSpec& model)
{
    return parametersWithExperts(model, model.experts);
}

double activeParameters(const ModelSpec& model)
{
    return parametersWithExperts(model, model.expertsPerToken);
}

double kvValuesPerToken(const AttentionSpec& attention, int tensor)
{
    switch (attention.kind) {
    case AttentionKind::Gqa:
        return kvHeadsPerRank(attention, tensor) * (attention.headDim + attention.valueDim);
    case AttentionKind::Mla: return attention.kvRank + attention.ropeDim;
    case AttentionKind::Linear: return 0;
    case AttentionKind::Compressed: return attention.headDim;
    }
    Q_UNREACHABLE();
}

double stateBytes(const AttentionSpec& attention, int tensor)
{
    if (attention.kind != AttentionKind::Linear)
        return 0;
    const double values = static_cast<double>(attention.heads) * attention.valueDim / tensor;
    const double channels = 2 * kvHeadsPerRank(attention, tensor) * attention.headDim + values;
    return values * attention.headDim * bytesPerStateValue +
           channels * std::max(0, attention.convKernel - 1) * bytesPerKvValue(KvFormat::Bf16);
}

double keptEntries(const AttentionSpec& attention, double tokens)
{
    return std::min<double>(tokens, attention.windowTokens) + farEntries(attention, tokens);
}

double attendedEntries(const AttentionSpec& attention, double tokens)
{
    return std::min<double>(tokens, attention.windowTokens) +
           farEntries(attention, denseReach(attention, tokens));
}

double indexedEntries(const AttentionSpec& attention, double tokens)
{
    return attention.indexHeads > 0 ? farEntries(attention, tokens) : 0;
}

double attendedPairs(const AttentionSpec& attention, double tokens)
{
    const auto pairsWithin = [&](double reach) { return reach * (tokens - reach / 2); };
    return pairsWithin(std::min<double>(tokens, attention.windowTokens)) +
           farEntries(attention, pairsWithin(denseReach(attention, tokens)));
}

double kvBytesPerToken(const ModelSpec& model, KvFormat format)
{
    return kvBytes(model, format, 1) - kvBytes(model, format, 0);
}

double kvBytes(const ModelSpec& model, KvFormat format, double tokens, int tensor)
{
    double bytes = 0;
    for (const AttentionSpec& attention : model.attention)
        bytes += attention.layers *
                 (stateBytes(attention, tensor) +
                  bytesPerKvValue(format) *
                      (keptEntries(attention, tokens) * kvValuesPerToken(attention, tensor) +
                       indexedEntries(attention, tokens) * attention.indexDim));
    return bytes;
}

} // namespace rackwright
