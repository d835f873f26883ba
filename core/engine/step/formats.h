#pragma once

#include "core/design/service.h"

#include <vector>

namespace rackwright {

/// The number formats that a service really runs in on one kind of chip.
struct Formats {
    WeightFormat weights = WeightFormat::Bf16;
    WeightFormat attention = WeightFormat::Bf16; ///< of the projections
    KvFormat kv = KvFormat::Bf16;
    /// The model's part formats apply: it runs as its checkpoint has it.
    bool hasParts = false;
};

/// The format that most layers keep this part in.
WeightFormat formatOf(ModelPart part, const Formats& formats, const AcceleratorSpec& chip,
                      const ModelSpec& model);
/// The mean of all layers.
double bytesPerWeight(ModelPart part, const Formats& formats, const ModelSpec& model);
/// FP8 checkpoints of MoE models follow DeepSeek-V3, with a scale for each block of 128 x 128
/// weights, and those of dense models have one for each tensor, unless the checkpoint says
/// otherwise.
bool isBlockScaled(const ModelSpec& model, WeightFormat format);

/// Absent if the service asks for a format that the chip cannot run. One that it leaves open is the
/// checkpoint's, or for a catalog model the narrowest that the chip computes in.
std::optional<Formats> formatsOn(const AcceleratorSpec& chip, const ModelSpec& model,
                                 const Service& service);

/// Those that the chip runs, each narrower than the one before: first the KV cache, then the
/// weights.
std::vector<Formats> narrowerFormats(const AcceleratorSpec& chip, const ModelSpec& model,
                                     const Formats& formats);

/// True if the chip multiplies this 4-bit format as it is. Otherwise it is widened to BF16 first.
bool computesInFp4(const AcceleratorSpec& chip, WeightFormat format);
/// Dense peak of one package for weights stored in `format`.
double peakFlops(const AcceleratorSpec& chip, WeightFormat format);
/// Of an activation as it is sent to another rank's matrix multiplication.
double bytesPerActivation(const AcceleratorSpec& chip, WeightFormat format);

} // namespace rackwright
