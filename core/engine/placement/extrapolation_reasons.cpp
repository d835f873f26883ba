#include "core/engine/placement/extrapolation_reasons.h"

#include "core/catalog/evidence.h"
#include "core/engine/placement/confidence.h"

namespace rackwright {
namespace {

/// Up to this multiple of the longest measured prompt counts as measured.
constexpr double promptReach = 1.5;

bool hasUsersFigure(const AcceleratorSpec& chip)
{
    const auto isUsers = [](const std::optional<Figure>& figure) {
        return figure && figure->grade == Grade::User;
    };
    return std::ranges::any_of(
        std::initializer_list<std::optional<Figure>>{
            chip.bf16Tflops, chip.fp8Tflops, chip.int8Tops, chip.fp4Tflops, chip.softmaxTeraExpPerS,
            chip.driverMemoryMiB, chip.memoryTBPerS, chip.scaleUpGBPerS, chip.tdpW, chip.idleW},
        isUsers);
}

} // namespace

QList<ExtrapolationReason> extrapolationReasons(Aspect aspect, const PoolResult& pool,
                                                const Service& service, const Catalog& catalog)
{
    const AcceleratorSpec& chip = catalog.accelerator(pool.acceleratorId);
    const auto fittedOn =
        aspect == Aspect::Speed ? &SoftwareProfile::speedFittedOn : &SoftwareProfile::powerFittedOn;
    const auto profile = catalog.profiles.constFind(pool.profileId);
    if (chip.projected)
        return {ExtrapolationReason::AnnouncedChip};
    if (profile == catalog.profiles.cend() || !isFamilyFitted(catalog, chip, fittedOn))
        return {ExtrapolationReason::UnfittedFamily};

    if (hasUsersFigure(chip))
        return {ExtrapolationReason::UsersFigures};

    QList<ExtrapolationReason> reasons;
    for (const auto& [reason, applies] :
         {std::pair{ExtrapolationReason::UnfittedChip, !((*profile).*fittedOn).contains(chip.id)},
          {ExtrapolationReason::UnfittedModel, !profile->modelsFittedOn.contains(service.modelId)},
          {ExtrapolationReason::LongPrompts,
           service.workload.inputTokens > promptReach * profile->longestFittedPromptTokens},
          {ExtrapolationReason::Throttled, pool.clock < 1},
          {ExtrapolationReason::UnmeasuredLayout, !isMeasuredKind(pool.layout)}})
        if (applies)
            reasons.append(reason);
    return reasons;
}

} // namespace rackwright
