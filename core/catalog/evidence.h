#pragma once

#include "core/catalog/catalog.h"

#include <algorithm>

namespace rackwright {

/// Whether a profile was fitted to the speed, or the power, of any chip of this one's family.
inline bool
isFamilyFitted(const Catalog& catalog, const AcceleratorSpec& chip,
               QStringList SoftwareProfile::* fittedOn = &SoftwareProfile::speedFittedOn)
{
    // A profile is fitted on its first family. The others only inherit it.
    return std::ranges::any_of(catalog.profiles, [&](const SoftwareProfile& each) {
        return each.families.value(0) == chip.family && !(each.*fittedOn).isEmpty();
    });
}

/// True if every speed on this accelerator is projected, whatever the model and the workload: it
/// is only announced, or no profile was fitted on its family.
inline bool isAlwaysProjected(const Catalog& catalog, const AcceleratorSpec& chip)
{
    return chip.projected || !isFamilyFitted(catalog, chip);
}

} // namespace rackwright
