#include "core/storage/hf_config/layer_plan.h"

#include "core/storage/hf_config/config_causes.h"

namespace rackwright {
namespace {

using Of = LayerList::Of;
using Types = QList<const LayerType*>;

/// A list that a config gives as one number is a rule.
const LayerList* listOf(const ConfigKeys& keys, Of of)
{
    for (const LayerList& list : vocabulary().layerLists)
        if (list.of == of && keys.has(list.key) &&
            !(of == Of::FeedForward && keys.peek(list.key).isDouble()))
            return &list;
    return nullptr;
}

QJsonArray entriesOf(ConfigKeys& keys, const LayerList& list, int layers)
{
    QJsonArray entries;
    if (list.firstPosition) {
        const QList<int> listed = keys.counts(list.key, layers - 1 + *list.firstPosition);
        for (int layer = 0; layer < layers; ++layer)
            entries.append(listed.contains(layer + *list.firstPosition) ? "listed" : "other");
    } else if (keys.peek(list.key).isString() && list.of != Of::Attention) {
        for (const QChar letter : keys.text(list.key).left(maxConfigLayers + 1))
            entries.append(QString(letter));
    } else {
        entries = keys.list(list.key);
    }
    return entries;
}

/// One for each layer, even after an error.
Types typesIn(ConfigKeys& keys, const LayerList& list, int layers)
{
    const QJsonArray entries = entriesOf(keys, list, layers);
    checkLayerCount(keys, list.key, entries.size(), layers);
    Types types;
    for (int layer = 0; layer < layers; ++layer) {
        const QJsonValue entry = entries.at(layer);
        const QString name =
            entry.isDouble() ? QString::number(entry.toDouble()) : entry.toString();
        if (!list.names.contains(name))
            keys.fail(ConfigCause::UnknownLayer, keys.spelling(list.key), {shownValue(entry)});
        types.append(vocabulary().type(list.names.value(name, list.names.first())));
    }
    keys.skip(list.ignored);
    return types;
}

/// `usual` layers, with a full one as the last of every `period`.
Types periodic(int layers, const char* usual, int period)
{
    Types types(layers, vocabulary().type(usual));
    for (int layer = period - 1; layer < layers; layer += period)
        types[layer] = vocabulary().type("full");
    return types;
}

/// Llama 4 attends in chunks in the layers that have rotary positions, marked 1.
Types chunkedLayers(ConfigKeys& keys, int layers)
{
    const int period = keys.sizeOr("no_rope_layer_interval", 4);
    if (keys.counts("no_rope_layers", 1).isEmpty())
        return periodic(layers, "chunked", period);
    return typesIn(keys, {.key = "no_rope_layers", .names = {{"0", "full"}, {"1", "chunked"}}},
                   layers);
}

Types attentionTypes(ConfigKeys& keys, int layers)
{
    const bool windowsOn = keys.flag("use_sliding_window", true);
    if (!windowsOn)
        keys.skip({"sliding_window", "max_window_layers"});
    if (const LayerList* list = listOf(keys, Of::Attention))
        return typesIn(keys, *list, layers);
    if (keys.has("full_attention_interval"))
        return periodic(layers, "delta_net", keys.size("full_attention_interval"));
    if (keys.family().dialect == Family::Dialect::Llama4 && keys.has("attention_chunk_size"))
        return chunkedLayers(keys, layers);

    Types types(layers, vocabulary().type("full"));
    if (!windowsOn || !keys.has("sliding_window"))
        return types;
    switch (keys.family().window) {
    case Family::Window::None: break; // the key stays unread, and so is reported
    case Family::Window::All: types.fill(vocabulary().type("sliding")); break;
    case Family::Window::Pattern:
        keys.skip({"sliding_window"});
        return periodic(layers, "sliding", keys.size("_sliding_window_pattern"));
    case Family::Window::Late:
        for (int layer = keys.size("max_window_layers"); layer < layers; ++layer)
            types[layer] = vocabulary().type("sliding");
        break;
    }
    return types;
}

Types feedForwardTypes(ConfigKeys& keys, int layers)
{
    Types types(layers, vocabulary().type("dense"));
    if (keys.count("n_routed_experts") == 0 || !keys.flag("enable_moe_block", true))
        return types;
    const int firstDense = keys.count("first_k_dense_replace", maxConfigLayers);
    const QList<int> dense = keys.counts("mlp_only_layers", maxConfigLayers);
    // DeepSeek counts its period from layer 0, and Qwen and Llama 4 from layer 1.
    const bool isLlama = keys.family().dialect == Family::Dialect::Llama4;
    const int step =
        isLlama ? keys.size("interleave_moe_layer_step") : keys.sizeOr("decoder_sparse_step", 1);
    if (const LayerList* list = listOf(keys, Of::FeedForward))
        return typesIn(keys, *list, layers);
    if (isLlama && keys.has("moe_layers"))
        return typesIn(keys,
                       {.key = "moe_layers",
                        .firstPosition = 0,
                        .names = {{"listed", "experts"}, {"other", "dense"}}},
                       layers);
    const int frequency = keys.sizeOr("moe_layer_freq", 1);
    for (int layer = firstDense; layer < layers; ++layer)
        if (layer % frequency == 0 && (layer + 1) % step == 0 && !dense.contains(layer))
            types[layer] = vocabulary().type("experts");
    return types;
}

/// After the first few layers, only one in every period has an index of its own.
Types indexTypes(ConfigKeys& keys, int layers)
{
    const int period = keys.sizeOr("index_topk_freq", 1);
    const int first = keys.sizeOr("index_skip_topk_offset", 2);
    if (const LayerList* list = listOf(keys, Of::Index))
        return typesIn(keys, *list, layers);
    Types types;
    for (int layer = 0; layer < layers; ++layer)
        types.append(vocabulary().type(
            std::max(0, layer - first + 1) % period == 0 ? "own_index" : "shared_index"));
    return types;
}

LayerPlan planOfBlocks(ConfigKeys& keys, const LayerList& list)
{
    const auto listed = static_cast<int>(
        std::clamp<qsizetype>(entriesOf(keys, list, 0).size(), 1, maxConfigLayers));
    LayerPlan plan;
    for (const LayerType* type :
         typesIn(keys, list, keys.sizeOr("num_hidden_layers", listed, maxConfigLayers)))
        (type->kind <= LayerType::Kind::Linear ? plan.emplace_back().attention
                                               : plan.emplace_back().feedForward) = type;
    return plan;
}

} // namespace

void checkLayerCount(ConfigKeys& keys, const QString& key, qsizetype entries, qsizetype layers)
{
    if (entries != layers)
        keys.fail(ConfigCause::LayerCount, keys.spelling(key),
                  {QString::number(entries), QString::number(layers)});
}

LayerPlan layerPlanOf(ConfigKeys& keys)
{
    // Other families write lists of blocks too, whose names mean other layers.
    if (const LayerList* list = listOf(keys, Of::Blocks);
        list && keys.family().required.contains(list->key))
        return planOfBlocks(keys, *list);
    const int layers = keys.size("num_hidden_layers", maxConfigLayers);
    const Types attention = attentionTypes(keys, layers);
    const Types feedForward = feedForwardTypes(keys, layers);
    const Types index = indexTypes(keys, layers);
    LayerPlan plan;
    for (int layer = 0; layer < layers; ++layer)
        plan.append({attention[layer], feedForward[layer], index[layer]->kind});
    return plan;
}

} // namespace rackwright
