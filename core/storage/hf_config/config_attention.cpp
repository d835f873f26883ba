#include "core/storage/hf_config/config_keys.h"

#include "core/catalog/ranges.h"
#include "core/storage/hf_config/config_causes.h"

namespace rackwright {
namespace {

using Dialect = Family::Dialect;
using Window = Family::Window;

constexpr int maxHeads = 4096;
constexpr int maxHeadDim = 16'384;
constexpr int maxKernel = 1024;
constexpr int maxTokens = static_cast<int>(ranges::tokens.max);

/// DeepSeek-V4 indexes the layers of this compression; those that compress more attend to all.
constexpr int indexedCompression = 4;

enum class Layer { Full, Sliding, Chunked, Linear };

int queryHeads(ConfigKeys& keys)
{
    return keys.size({"num_attention_heads", "n_head", "n_heads", "num_heads"}, maxHeads);
}

int kvHeads(ConfigKeys& keys, const Family& family, int heads)
{
    const ConfigKeys::Names names{"num_key_value_heads", "num_kv_heads", "n_kv_heads", "n_head_kv"};
    const bool multiQuery = keys.flag("multi_query", false);
    if (family.dialect == Dialect::Falcon) {
        const int given = keys.sizeOr(names, heads, heads);
        return keys.flag("new_decoder_architecture", false) ? given : multiQuery ? 1 : heads;
    }
    if (keys.flag("multi_query_attention", false))
        return keys.size({"multi_query_group_num"}, heads);
    if (multiQuery)
        return 1;
    if (!keys.has(names) && !family.multiHead)
        keys.note(Caveat::AssumedMultiHead);
    return keys.sizeOr(names, heads, heads);
}

void readIndex(ConfigKeys& keys, AttentionSpec& spec)
{
    spec.topEntries = keys.count({"index_topk"}, maxTokens);
    if (spec.topEntries == 0)
        return;
    spec.indexHeads = keys.size({"index_n_heads"}, maxHeads);
    spec.indexDim = keys.size({"index_head_dim"}, maxHeadDim);
    keys.note(Caveat::SparseAttention);
}

AttentionSpec groupedAttention(ConfigKeys& keys, const Family& family, int hidden)
{
    const ConfigKeys::Names headDim{"head_dim", "attention_head_dim", "kv_channels"};
    AttentionSpec spec{.kind = AttentionKind::Gqa, .heads = queryHeads(keys)};
    spec.kvHeads = kvHeads(keys, family, spec.heads);
    if (spec.heads % spec.kvHeads != 0)
        keys.fail(
            {ConfigCause::HeadCount, {QString::number(spec.kvHeads), QString::number(spec.heads)}});
    const bool follows = hidden % spec.heads == 0 && family.dialect != Dialect::NemotronH;
    spec.headDim = follows ? keys.sizeOr(headDim, hidden / spec.heads, maxHeadDim)
                           : keys.size(headDim, maxHeadDim);
    spec.valueDim = keys.sizeOr({"v_head_dim"}, spec.headDim, maxHeadDim);
    spec.outputGate = keys.flag("attn_output_gate", false);
    return spec;
}

AttentionSpec latentAttention(ConfigKeys& keys)
{
    // These repeat the sizes below, or a part of them, for code that expects grouped attention.
    keys.skip({"num_key_value_heads", "head_dim", "qk_head_dim"});
    AttentionSpec spec{.kind = AttentionKind::Mla,
                       .heads = queryHeads(keys),
                       .headDim = keys.size({"qk_nope_head_dim"}, maxHeadDim),
                       .valueDim = keys.size({"v_head_dim"}, maxHeadDim),
                       .queryRank = keys.count({"q_lora_rank"}),
                       .kvRank = keys.size({"kv_lora_rank"}),
                       .ropeDim = keys.size({"qk_rope_head_dim"}, maxHeadDim)};
    readIndex(keys, spec);
    return spec;
}

AttentionSpec deltaNet(ConfigKeys& keys)
{
    AttentionSpec spec{.kind = AttentionKind::Linear,
                       .heads = keys.size({"linear_num_value_heads"}, maxHeads)};
    spec.kvHeads = keys.size({"linear_num_key_heads"}, spec.heads);
    spec.headDim = keys.size({"linear_key_head_dim"}, maxHeadDim);
    spec.valueDim = keys.size({"linear_value_head_dim"}, maxHeadDim);
    spec.convKernel = keys.size({"linear_conv_kernel_dim"}, maxKernel);
    return spec;
}

/// Mamba-2's B and C are a linear layer's keys and queries, shared by the heads of a group.
AttentionSpec mamba2(ConfigKeys& keys)
{
    keys.note(Caveat::MambaLayers);
    // The heads and their size already give the inner width; Mamba-2 has no low-rank time step.
    keys.skip({"expand", "chunk_size", "time_step_rank"});
    AttentionSpec spec{.kind = AttentionKind::Linear,
                       .heads = keys.size({"mamba_num_heads"}, maxHeads)};
    spec.kvHeads = keys.size({"n_groups"}, spec.heads);
    spec.headDim = keys.size({"ssm_state_size"}, maxHeadDim);
    spec.valueDim = keys.size({"mamba_head_dim"}, maxHeadDim);
    spec.convKernel = keys.size({"conv_kernel"}, maxKernel);
    return spec;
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

void readCompressed(ConfigKeys& keys, int layers, ModelSpec& model)
{
    keys.note(Caveat::CompressedAttention);
    keys.skip({"qk_rope_head_dim"}); // it lies within head_dim
    keys.sizeOr({"num_key_value_heads"}, 1, 1);
    AttentionSpec spec{.kind = AttentionKind::Compressed, .heads = queryHeads(keys)};
    spec.headDim = spec.valueDim = keys.size({"head_dim"}, maxHeadDim);
    spec.windowTokens = keys.size({"sliding_window"}, maxTokens);
    spec.queryRank = keys.size({"q_lora_rank"});
    spec.outputGroups = keys.size({"o_groups"}, spec.heads);
    spec.outputRank = keys.size({"o_lora_rank"});

    QList<int> ratios = keys.counts("compress_ratios", 65'536);
    if (ratios.size() == layers + model.mtpLayers)
        ratios.resize(layers);
    checkLayerCount(keys, "compress_ratios", ratios.size(), layers);
    for (const int ratio : ratios.mid(0, layers)) {
        AttentionSpec layer = spec;
        layer.compression = ratio;
        if (ratio == indexedCompression)
            readIndex(keys, layer);
        addLayer(model, layer);
    }
}

/// `usual` layers, with a full one as the last of every `period`.
QList<Layer> periodic(int layers, Layer usual, int period)
{
    QList<Layer> kinds(layers, usual);
    for (int layer = period - 1; layer < layers; layer += period)
        kinds[layer] = Layer::Full;
    return kinds;
}

QList<Layer> listedLayers(ConfigKeys& keys, int layers)
{
    const QMap<QString, Layer> known{{"full_attention", Layer::Full},
                                     {"sliding_attention", Layer::Sliding},
                                     {"chunked_attention", Layer::Chunked},
                                     {"linear_attention", Layer::Linear}};
    const QJsonArray names = keys.list("layer_types");
    checkLayerCount(keys, "layer_types", names.size(), layers);
    QList<Layer> kinds;
    for (const auto& name : names) {
        if (!known.contains(name.toString()))
            keys.fail(ConfigCause::UnknownLayer, "layer_types", {shownValue(name)});
        kinds.append(known.value(name.toString()));
    }
    // The list overrides every rule that could have made it.
    keys.skip({"sliding_window", "sliding_window_pattern", "_sliding_window_pattern",
               "full_attention_interval", "attention_chunk_size"});
    return kinds.mid(0, layers);
}

/// Llama 4 attends in chunks in the layers that have rotary positions, marked 1.
QList<Layer> chunkedLayers(ConfigKeys& keys, int layers)
{
    const QList<int> rotary = keys.counts("no_rope_layers", 1);
    const int period = keys.sizeOr({"no_rope_layer_interval", "nope_layer_interval"}, 4);
    if (rotary.isEmpty())
        return periodic(layers, Layer::Chunked, period);
    checkLayerCount(keys, "no_rope_layers", rotary.size(), layers);
    QList<Layer> kinds;
    for (const int each : rotary.mid(0, layers))
        kinds.append(each == 1 ? Layer::Chunked : Layer::Full);
    return kinds;
}

QList<Layer> layerKinds(ConfigKeys& keys, const Family& family, int layers)
{
    const bool windowsOn = keys.flag("use_sliding_window", true);
    if (!windowsOn || keys.has({"layer_types"}))
        keys.skip({"sliding_window", "max_window_layers"});
    if (keys.has({"layer_types"}))
        return listedLayers(keys, layers);
    if (keys.has({"full_attention_interval"}))
        return periodic(layers, Layer::Linear, keys.size({"full_attention_interval"}));
    if (family.dialect == Dialect::Llama4 && keys.has({"attention_chunk_size"}))
        return chunkedLayers(keys, layers);

    QList<Layer> kinds(layers, Layer::Full);
    if (!windowsOn || !keys.has({"sliding_window"}))
        return kinds;
    switch (family.window) {
    case Window::None: break; // the key stays unread, and so is reported
    case Window::All: kinds.fill(Layer::Sliding); break;
    case Window::Pattern:
        keys.skip({"sliding_window_size"});
        return periodic(layers, Layer::Sliding,
                        keys.size({"_sliding_window_pattern", "sliding_window_pattern"}));
    case Window::Late:
        for (int layer = keys.size({"max_window_layers"}); layer < layers; ++layer)
            kinds[layer] = Layer::Sliding;
        break;
    }
    return kinds;
}

} // namespace

void checkLayerCount(ConfigKeys& keys, const char* key, qsizetype entries, int layers)
{
    if (entries != layers)
        keys.fail(ConfigCause::LayerCount, key,
                  {QString::number(entries), QString::number(layers)});
}

QString hybridPattern(ConfigKeys& keys, int layers)
{
    const char* key = "hybrid_override_pattern";
    const QString pattern = keys.text({key});
    checkLayerCount(keys, key, pattern.size(), layers);
    for (const QChar letter : pattern)
        if (!QStringView(u"M*-E").contains(letter))
            keys.fail(ConfigCause::UnknownLayer, key, {shownValue(QString(letter))});
    return pattern.left(layers);
}

void readAttention(ConfigKeys& keys, const Family& family, int layers, ModelSpec& model)
{
    if (keys.has({"compress_ratios"}))
        return readCompressed(keys, layers, model);
    const AttentionSpec full = keys.has({"kv_lora_rank"})
                                   ? latentAttention(keys)
                                   : groupedAttention(keys, family, model.hidden);
    if (family.dialect == Dialect::NemotronH) {
        for (const QChar letter : hybridPattern(keys, layers))
            if (letter == 'M' || letter == '*')
                addLayer(model, letter == 'M' ? mamba2(keys) : full);
        return;
    }
    for (const Layer kind : layerKinds(keys, family, layers)) {
        AttentionSpec spec = kind == Layer::Linear ? deltaNet(keys) : full;
        if (kind == Layer::Sliding || kind == Layer::Chunked) {
            const int window = keys.size(
                {kind == Layer::Sliding ? "sliding_window" : "attention_chunk_size"}, maxTokens);
            // A window that no request can fill is none.
            spec.windowTokens = window < model.maxContextTokens ? window : 0;
        }
        if (kind == Layer::Chunked)
            keys.note(Caveat::ChunkedAttention);
        addLayer(model, spec);
    }
}

} // namespace rackwright
