#pragma once

#include "core/engine/results/evaluation.h"

namespace rackwright {

/// What all services together send over one network.
inline NetworkLoad siteLoadOf(const Evaluation& evaluation, Plane plane)
{
    NetworkLoad sum;
    for (const ServiceResult& service : evaluation.services)
        for (double NetworkLoad::* part : {&NetworkLoad::collectives, &NetworkLoad::kvTransfer,
                                           &NetworkLoad::cacheReads, &NetworkLoad::capacity})
            sum.*part += service.loads[qToUnderlying(plane)].*part;
    return sum;
}

} // namespace rackwright
