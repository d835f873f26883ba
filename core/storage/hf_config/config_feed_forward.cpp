#include "core/storage/hf_config/config_causes.h"
#include "core/storage/hf_config/config_keys.h"

#include <cmath>

namespace rackwright {
namespace {

using Dialect = Family::Dialect;

constexpr int maxExperts = 65'536;

const ConfigKeys::Names widthNames{"intermediate_size", "ffn_dim", "ffn_hidden_size", "n_inner"};
const ConfigKeys::Names expertNames{"n_routed_experts", "num_local_experts", "num_experts"};

int expertLayers(ConfigKeys& keys, const Family& family, int layers)
{
    if (family.dialect == Dialect::Llama4) {
        const int step = keys.size({"interleave_moe_layer_step"});
        if (!keys.has({"moe_layers"}))
            return layers / step;
        const QList<int> listed = keys.counts("moe_layers", layers - 1);
        return static_cast<int>(QSet<int>(listed.begin(), listed.end()).size());
    }
    // DeepSeek counts its period from layer 0, and Qwen from layer 1.
    const int firstDense = keys.count({"first_k_dense_replace"}, maxConfigLayers);
    const int frequency = keys.sizeOr({"moe_layer_freq"}, 1);
    const int step = keys.sizeOr({"decoder_sparse_step"}, 1);
    const QList<int> dense = keys.counts("mlp_only_layers", maxConfigLayers);
    int count = 0;
    for (int layer = firstDense; layer < layers; ++layer)
        if (layer % frequency == 0 && (layer + 1) % step == 0 && !dense.contains(layer))
            ++count;

    // Newer versions of the library write the outcome of these rules beside them.
    if (!keys.has({"mlp_layer_types"}))
        return count;
    const QJsonArray kinds = keys.list("mlp_layer_types");
    checkLayerCount(keys, "mlp_layer_types", kinds.size(), layers);
    count = 0;
    for (const auto& kind : kinds) {
        if (kind.toString() == "sparse")
            ++count;
        else if (kind.toString() != "dense")
            keys.fail(ConfigCause::UnknownLayer, "mlp_layer_types", {shownValue(kind)});
    }
    return count;
}

int sharedWidth(ConfigKeys& keys, const Family& family, int expertWidth)
{
    if (family.dialect == Dialect::Llama4)
        return expertWidth;
    if (family.dialect == Dialect::NemotronH) {
        keys.sizeOr({"n_shared_experts"}, 1, 1);
        return keys.size({"moe_shared_expert_intermediate_size"});
    }
    const ConfigKeys::Names countNames{"n_shared_experts", "num_shared_experts"};
    const ConfigKeys::Names sizeNames{"shared_expert_intermediate_size",
                                      "shared_intermediate_size"};
    const int width = keys.has(sizeNames) ? keys.count(sizeNames) : expertWidth;
    const int implied = keys.has(sizeNames) ? 1 : 0;
    const int most = ConfigKeys::maxWidth / std::max(1, width);
    return width * (keys.has(countNames) ? keys.count(countNames, most) : implied);
}

void readExperts(ConfigKeys& keys, const Family& family, ModelSpec& model)
{
    model.experts = keys.size(expertNames, maxExperts);
    model.expertsPerToken = keys.size({"num_experts_per_tok", "experts_per_token"}, model.experts);
    model.expertWidth = keys.has({"moe_intermediate_size"}) ? keys.size({"moe_intermediate_size"})
                                                            : keys.size(widthNames);
    model.sharedWidth = sharedWidth(keys, family, model.expertWidth);
    if (keys.count({"num_hash_layers"}) > 0)
        keys.note(Caveat::HashRouting);

    if (family.dialect != Dialect::NemotronH || !keys.has({"moe_latent_size"}))
        return;
    // The projections into and out of the latent space are two more matrices for every token.
    const int latent = keys.size({"moe_latent_size"}, model.hidden);
    model.expertWidth =
        std::max(1, static_cast<int>(std::lround(1.0 * model.expertWidth * latent / model.hidden)));
    model.sharedWidth += latent;
    keys.note(Caveat::LatentExperts);
}

int denseWidth(ConfigKeys& keys, const Family& family, int hidden)
{
    if (family.dialect == Dialect::Llama4)
        return keys.size({"intermediate_size_mlp"});
    if (family.dialect == Dialect::FirstQwen) // it counts the gate and the up projection together
        return keys.size(widthNames) / 2;
    return family.fourfoldWidth ? keys.sizeOr(widthNames, 4 * hidden) : keys.size(widthNames);
}

} // namespace

void readFeedForward(ConfigKeys& keys, const Family& family, int layers, ModelSpec& model)
{
    model.gatedFeedForward = family.gated;
    if (family.dialect == Dialect::NemotronH) {
        const QString pattern = hybridPattern(keys, layers);
        model.standaloneLayers = true;
        model.denseLayers = static_cast<int>(pattern.count('-'));
        model.moeLayers = static_cast<int>(pattern.count('E'));
    } else {
        model.moeLayers =
            keys.count(expertNames, maxExperts) > 0 ? expertLayers(keys, family, layers) : 0;
        model.denseLayers = layers - model.moeLayers;
    }
    if (model.moeLayers > 0)
        readExperts(keys, family, model);
    if (model.denseLayers > 0)
        model.denseWidth = denseWidth(keys, family, model.hidden);
    else
        keys.skip({"intermediate_size", "intermediate_size_mlp"});
}

} // namespace rackwright
