#pragma once

#include "core/catalog/model.h"
#include "core/storage/hf_config/config_keys.h"
#include "core/storage/hf_config/families.h"

// The readers of a config's layers. Each needs ModelSpec::hidden and ::maxContextTokens.

namespace rackwright {

constexpr int maxConfigLayers = 1024;

void readAttention(ConfigKeys& keys, const Family& family, int layers, ModelSpec& model);
void readFeedForward(ConfigKeys& keys, const Family& family, int layers, ModelSpec& model);

/// The format of a quantised checkpoint's weights; none, with a caveat, if it is not modelled.
/// `scheme` is a quantization_config, or the "quantization" of an hf_quant_config.json, or empty.
/// It sets the formats in `model`, whose layers must have been read.
std::optional<WeightFormat> readQuantisation(const QJsonObject& scheme, ConfigKeys& keys,
                                             ModelSpec& model);

/// Nemotron-H's layers, a letter each: M for Mamba-2, * for attention, - for dense, E for experts.
QString hybridPattern(ConfigKeys& keys, int layers);

/// Fails unless the list at `key`, of `entries`, has one for each layer.
void checkLayerCount(ConfigKeys& keys, const char* key, qsizetype entries, int layers);

} // namespace rackwright
