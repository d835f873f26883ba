#include "core/engine/doubts.h"

#include "core/engine/confidence.h"

namespace rackwright {

QList<Doubt> doubtsAbout(Aspect aspect, const PoolResult& pool, const Service& service,
                         const Catalog& catalog)
{
    const AcceleratorSpec& chip = catalog.accelerator(pool.acceleratorId);
    const auto fittedOn =
        aspect == Aspect::Speed ? &SoftwareProfile::speedFittedOn : &SoftwareProfile::powerFittedOn;
    const auto profile = catalog.profiles.constFind(pool.profileId);
    if (chip.projected)
        return {Doubt::AnnouncedChip};
    if (profile == catalog.profiles.cend() || !isFamilyFitted(catalog, chip, fittedOn))
        return {Doubt::UnfittedFamily};

    // What confidence.cpp still holds against a profile that has seen this chip and model, at full
    // clock and in a plain layout, is down to the chip's figures or the length of the prompts.
    SoftwareProfile informed = *profile;
    (informed.*fittedOn).append(chip.id);
    informed.modelsFittedOn.append(service.modelId);
    const Pool probe{.job = {&service, &catalog.model(service.modelId), &chip},
                     .profile = &informed};
    const Confidence rest =
        (aspect == Aspect::Speed ? speedConfidence : powerConfidence)(catalog, probe, {});
    if (rest == Confidence::Projected)
        return {Doubt::UsersFigures};

    QList<Doubt> doubts;
    for (const auto& [doubt, applies] :
         {std::pair{Doubt::UnfittedChip, !((*profile).*fittedOn).contains(chip.id)},
          {Doubt::UnfittedModel, !profile->modelsFittedOn.contains(service.modelId)},
          {Doubt::LongPrompts, rest == Confidence::Extrapolated},
          {Doubt::Throttled, pool.clock < 1},
          {Doubt::UnmeasuredLayout, !isMeasuredKind(pool.layout)}})
        if (applies)
            doubts.append(doubt);
    return doubts;
}

} // namespace rackwright
