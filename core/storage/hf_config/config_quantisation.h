#pragma once

#include "core/catalog/model.h"
#include "core/storage/hf_config/config_keys.h"

namespace rackwright {

/// The format of a quantised checkpoint's weights; none, with a caveat, if it is not modelled.
/// `scheme` is a quantization_config, or the "quantization" of an hf_quant_config.json, or empty.
/// It sets the formats in `model`, whose layers must have been read.
std::optional<WeightFormat> readQuantisation(const QJsonObject& scheme, ConfigKeys& keys,
                                             ModelSpec& model);

} // namespace rackwright
