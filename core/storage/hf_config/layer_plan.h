#pragma once

#include "core/storage/hf_config/config_keys.h"

// The readers of a config's layers. Each needs ModelSpec::hidden and ::maxContextTokens.

namespace rackwright {

constexpr int maxConfigLayers = 1024;

/// One layer as the publisher counts them. It may lack either half.
struct PlannedLayer {
    const LayerType* attention = nullptr;
    const LayerType* feedForward = nullptr;
    LayerType::Kind index = LayerType::Kind::OwnIndex; ///< if the model has sparse attention
};
using LayerPlan = QList<PlannedLayer>;

/// From the config's lists of layers, or else from its rules.
LayerPlan layerPlanOf(ConfigKeys& keys);

void readAttention(ConfigKeys& keys, const LayerPlan& plan, ModelSpec& model);
void readFeedForward(ConfigKeys& keys, const LayerPlan& plan, ModelSpec& model);

/// The format of a quantised checkpoint's weights; none, with a caveat, if it is not modelled.
/// `scheme` is a quantization_config, or the "quantization" of an hf_quant_config.json, or empty.
/// It sets the formats in `model`, whose layers must have been read.
std::optional<WeightFormat> readQuantisation(const QJsonObject& scheme, ConfigKeys& keys,
                                             const LayerPlan& plan, ModelSpec& model);

/// Fails unless the list at `key`, of `entries`, has one for each layer.
void checkLayerCount(ConfigKeys& keys, const QString& key, qsizetype entries, qsizetype layers);

} // namespace rackwright
