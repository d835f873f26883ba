#include "core/storage/hf_config/layer_plan.h"

namespace rackwright {
namespace {

constexpr int maxExperts = 65'536;

int sharedWidth(ConfigKeys& keys, int expertWidth)
{
    const bool hasWidth = keys.has("shared_expert_intermediate_size");
    const int width = hasWidth ? keys.count("shared_expert_intermediate_size") : expertWidth;
    const int most = ConfigKeys::maxWidth / std::max(1, width);
    return width * (keys.has("n_shared_experts") ? keys.count("n_shared_experts", most)
                    : hasWidth                   ? 1
                                                 : 0);
}

void readExperts(ConfigKeys& keys, ModelSpec& model)
{
    model.experts = keys.size("n_routed_experts", maxExperts);
    model.expertsPerToken = keys.size("num_experts_per_tok", model.experts);
    model.expertWidth = keys.size(keys.has("moe_intermediate_size") ? "moe_intermediate_size"
                                                                    : "intermediate_size");
    model.expertLatent = keys.count("moe_latent_size", model.hidden);
    model.sharedWidth = sharedWidth(keys, model.expertWidth);
    if (keys.count("num_hash_layers") > 0)
        keys.note(Caveat::HashRouting);
}

int denseWidth(ConfigKeys& keys, int hidden)
{
    const Family& family = keys.family();
    if (const QString own = "dense_intermediate_size";
        keys.has(own) || family.spellings.contains(own)) {
        keys.skip({"intermediate_size"});
        return keys.size(own);
    }
    // The first Qwen counts the gate and the up projection together.
    if (family.dialect == Family::Dialect::FirstQwen)
        return keys.size("intermediate_size") / 2;
    return family.fourfoldWidth ? keys.sizeOr("intermediate_size", 4 * hidden)
                                : keys.size("intermediate_size");
}

} // namespace

void readFeedForward(ConfigKeys& keys, const LayerPlan& plan, ModelSpec& model)
{
    model.gatedFeedForward = keys.family().gated;
    for (const PlannedLayer& layer : plan) {
        model.standaloneLayers = model.standaloneLayers || !layer.attention || !layer.feedForward;
        keys.enter(layer.feedForward);
        if (layer.feedForward)
            ++(layer.feedForward->kind == LayerType::Kind::Experts ? model.moeLayers
                                                                   : model.denseLayers);
    }
    keys.enter(nullptr);
    if (model.moeLayers > 0)
        readExperts(keys, model);
    if (model.denseLayers > 0)
        model.denseWidth = denseWidth(keys, model.hidden);
    else
        keys.skip({"intermediate_size", "dense_intermediate_size"});
}

} // namespace rackwright
