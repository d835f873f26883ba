#pragma once

#include "core/catalog/catalog.h"

#include <algorithm>

namespace rackwright {

/// True if every speed on this accelerator is projected, whatever the model and the workload: it
/// is only announced, or no profile was fitted on its family.
inline bool isAlwaysProjected(const Catalog& catalog, const AcceleratorSpec& chip)
{
    return chip.projected ||
           std::ranges::none_of(catalog.profiles, [&](const SoftwareProfile& profile) {
               return profile.families.value(0) == chip.family && !profile.speedFittedOn.isEmpty();
           });
}

} // namespace rackwright
