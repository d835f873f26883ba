#pragma once

#include "core/storage/hf_config/model_config.h"

namespace rackwright {

/// Reads a config.json, with the hf_quant_config.json beside it, and names the model after its
/// file or folder.
Expected<ImportedModel, InputError> readModelConfig(const QString& path);

/// Whether the file is meant as a model's config, even a broken one, and not as a design.
bool isModelConfig(const QString& path);

/// The hf_quant_config.json that is read with this config. Empty if there is none.
QString quantisationFileOf(const QString& configPath);

} // namespace rackwright
