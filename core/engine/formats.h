#pragma once

#include "core/plan/service.h"

namespace rackwright {

/// The number formats that a service really runs in on one kind of chip.
struct Formats {
    WeightFormat weights = WeightFormat::Bf16;
    WeightFormat attention = WeightFormat::Bf16; ///< of the projections
    KvFormat kv = KvFormat::Bf16;
};

/// Absent if the service asks for a format that the chip cannot run.
std::optional<Formats> formatsOn(const AcceleratorSpec& chip, const ModelSpec& model,
                                 const Service& service);

/// True if the chip multiplies this 4-bit format as it is. Otherwise it is widened to BF16 first.
bool computesInFp4(const AcceleratorSpec& chip, WeightFormat format);
/// Dense peak of one package for weights stored in `format`.
double peakFlops(const AcceleratorSpec& chip, WeightFormat format);
/// Of an activation as it is sent to another rank's matrix multiplication.
double bytesPerActivation(const AcceleratorSpec& chip, WeightFormat format);

} // namespace rackwright
