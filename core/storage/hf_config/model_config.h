#pragma once

#include "core/base/expected.h"
#include "core/catalog/model.h"
#include "core/formats/input_error.h"

#include <QJsonObject>

namespace rackwright {

struct ImportedModel {
    ModelSpec model;
    QString modelType;                   ///< as the config gives it; may be empty
    std::optional<WeightFormat> weights; ///< of a quantised checkpoint
};

/// The text model that a Hugging Face config describes, without an id or a name. What is
/// approximated or left out is in its caveats. `quantisation` is the content of an
/// hf_quant_config.json, and counts if the config names no quantisation itself.
Expected<ImportedModel, InputError> modelFromConfig(const QJsonObject& config,
                                                    const QJsonObject& quantisation = {});

} // namespace rackwright
