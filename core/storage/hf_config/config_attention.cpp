#include "core/catalog/ranges.h"
#include "core/storage/hf_config/config_causes.h"
#include "core/storage/hf_config/layer_plan.h"

namespace rackwright {
namespace {

constexpr int maxHeads = 4096;
constexpr int maxHeadDim = 16'384;
constexpr int maxKernel = 1024;
constexpr int maxCompression = 65'536;
constexpr int maxTokens = static_cast<int>(ranges::tokens.max);

/// DeepSeek-V4 indexes the layers of this compression; those that compress more attend to all.
constexpr int indexedCompression = 4;

int kvHeads(ConfigKeys& keys, int heads)
{
    const bool multiQuery = keys.flag("multi_query", false);
    if (keys.family().dialect == Family::Dialect::Falcon) {
        const int given = keys.sizeOr("num_key_value_heads", heads, heads);
        return keys.flag("new_decoder_architecture", false) ? given : multiQuery ? 1 : heads;
    }
    if (keys.flag("multi_query_attention", false))
        return keys.size("multi_query_group_num", heads);
    if (multiQuery)
        return 1;
    if (!keys.has("num_key_value_heads") && !keys.family().multiHead)
        keys.note(Caveat::AssumedMultiHead);
    return keys.sizeOr("num_key_value_heads", heads, heads);
}

void readIndex(ConfigKeys& keys, LayerType::Kind index, AttentionSpec& spec)
{
    const int blockTokens = keys.count("index_block_size", maxCompression);
    const int picked = keys.count("index_topk", maxTokens / std::max(1, blockTokens));
    if (picked == 0)
        return;
    const int heads = keys.size("index_n_heads", maxHeads);
    const int dim = keys.size("index_head_dim", maxHeadDim);
    if (index == LayerType::Kind::NoIndex || !keys.flag("use_sparse_attention", true))
        return;
    keys.note(Caveat::SparseAttention);
    spec.topEntries = picked * std::max(1, blockTokens);
    spec.indexBlockTokens = blockTokens;
    if (index == LayerType::Kind::OwnIndex) {
        spec.indexHeads = heads;
        spec.indexDim = dim;
    }
}

AttentionSpec groupedAttention(ConfigKeys& keys, int hidden)
{
    AttentionSpec spec{.kind = AttentionKind::Gqa,
                       .heads = keys.size("num_attention_heads", maxHeads)};
    spec.kvHeads = kvHeads(keys, spec.heads);
    if (spec.heads % spec.kvHeads != 0)
        keys.fail(
            {ConfigCause::HeadCount, {QString::number(spec.kvHeads), QString::number(spec.heads)}});
    spec.headDim = hidden % spec.heads == 0
                       ? keys.sizeOr("head_dim", hidden / spec.heads, maxHeadDim)
                       : keys.size("head_dim", maxHeadDim);
    spec.valueDim = keys.sizeOr("v_head_dim", spec.headDim, maxHeadDim);
    spec.keysAsValues = keys.flag("keys_as_values", false);
    return spec;
}

AttentionSpec latentAttention(ConfigKeys& keys)
{
    // These repeat the sizes below, or a part of them, for code that expects grouped attention.
    keys.skip({"num_key_value_heads", "head_dim", "qk_head_dim"});
    return {.kind = AttentionKind::Mla,
            .heads = keys.size("num_attention_heads", maxHeads),
            .headDim = keys.size("qk_nope_head_dim", maxHeadDim),
            .valueDim = keys.size("v_head_dim", maxHeadDim),
            .queryRank = keys.count("q_lora_rank"),
            .kvRank = keys.size("kv_lora_rank"),
            .ropeDim = keys.size("qk_rope_head_dim", maxHeadDim)};
}

AttentionSpec softmaxAttention(ConfigKeys& keys, const PlannedLayer& layer, const ModelSpec& model)
{
    AttentionSpec spec =
        keys.has("kv_lora_rank") ? latentAttention(keys) : groupedAttention(keys, model.hidden);
    spec.outputGate = keys.flag("attn_output_gate", false);
    if (!layer.attention->compressionKey.isEmpty())
        keys.fail(ConfigCause::UnmodelledKey, layer.attention->compressionKey);
    if (layer.attention->windowKey.isEmpty()) {
        readIndex(keys, layer.index, spec);
        return spec;
    }
    // A window that no request can fill is none.
    const int window = keys.size(layer.attention->windowKey, maxTokens);
    spec.windowTokens = window < model.maxContextTokens ? window : 0;
    return spec;
}

/// Mamba-2's B and C are a linear layer's keys and queries, shared by the heads of a group.
AttentionSpec linearAttention(ConfigKeys& keys, const LayerType& type)
{
    AttentionSpec spec{.kind = AttentionKind::Linear,
                       .heads = keys.size("linear_num_value_heads", maxHeads)};
    spec.kvHeads = keys.size("linear_num_key_heads", spec.heads);
    spec.headDim = keys.size("linear_key_head_dim", maxHeadDim);
    spec.valueDim = keys.size("linear_value_head_dim", maxHeadDim);
    spec.convKernel = keys.size("linear_conv_kernel_dim", maxKernel);
    spec.outputRank =
        type.lowRankGate && !keys.flag("use_full_rank_gate", false) ? spec.valueDim : 0;
    return spec;
}

AttentionSpec compressedAttention(ConfigKeys& keys, int compression)
{
    keys.note(Caveat::CompressedAttention);
    keys.skip({"qk_rope_head_dim"}); // it lies within head_dim
    keys.sizeOr("num_key_value_heads", 1, 1);
    AttentionSpec spec{.kind = AttentionKind::Compressed,
                       .heads = keys.size("num_attention_heads", maxHeads),
                       .compression = compression};
    spec.headDim = spec.valueDim = keys.size("head_dim", maxHeadDim);
    spec.windowTokens = keys.size("sliding_window", maxTokens);
    spec.queryRank = keys.size("q_lora_rank");
    spec.outputGroups = keys.size("o_groups", spec.heads);
    spec.outputRank = keys.size("o_lora_rank");
    if (compression == indexedCompression)
        readIndex(keys, LayerType::Kind::OwnIndex, spec);
    return spec;
}

/// For each layer; none unless the model's attention is compressed.
QList<int> compressionsOf(ConfigKeys& keys, const LayerPlan& plan, int mtpLayers)
{
    if (keys.has("compress_ratios")) {
        QList<int> ratios = keys.counts("compress_ratios", maxCompression);
        if (ratios.size() != plan.size() + mtpLayers)
            checkLayerCount(keys, "compress_ratios", ratios.size(), plan.size());
        ratios.resize(plan.size());
        return ratios;
    }
    if (keys.family().dialect != Family::Dialect::Compressed)
        return {};
    if (!keys.has("layer_types"))
        keys.fail(ConfigCause::MissingKey, "compress_ratios");
    QList<int> ratios;
    for (const PlannedLayer& layer : plan)
        ratios.append(layer.attention->compressionKey.isEmpty()
                          ? 0
                          : keys.size(layer.attention->compressionKey, maxCompression));
    return ratios;
}

/// Adds one layer to the group of its like.
void addLayer(ModelSpec& model, AttentionSpec spec)
{
    for (AttentionSpec& group : model.attention) {
        spec.layers = group.layers;
        if (spec == group) {
            ++group.layers;
            return;
        }
    }
    spec.layers = 1;
    model.attention.append(spec);
}

/// The decoder keeps one window's positions and text at a time.
void readEncoder(ConfigKeys& keys, ModelSpec& model)
{
    model.encoder = {keys.size("encoder_layers", maxConfigLayers),
                     keys.size("encoder_attention_heads", maxHeads),
                     keys.size("encoder_ffn_dim"),
                     keys.size("num_mel_bins", maxHeads),
                     keys.size("max_source_positions", maxCompression),
                     keys.family().audioWindowS};
    for (AttentionSpec& layers : model.attention)
        layers.windowTokens = model.encoder->positions + model.maxContextTokens;
}

} // namespace

void readAttention(ConfigKeys& keys, const LayerPlan& plan, ModelSpec& model)
{
    const QList<int> compressions = compressionsOf(keys, plan, model.mtpLayers);
    for (qsizetype index = 0; index < plan.size(); ++index) {
        const LayerType* type = plan[index].attention;
        if (!type)
            continue;
        keys.enter(type);
        addLayer(model, !compressions.isEmpty() ? compressedAttention(keys, compressions[index])
                        : type->kind == LayerType::Kind::Linear
                            ? linearAttention(keys, *type)
                            : softmaxAttention(keys, plan[index], model));
    }
    keys.enter(nullptr);
    if (keys.family().audioWindowS > 0)
        readEncoder(keys, model);
}

} // namespace rackwright
