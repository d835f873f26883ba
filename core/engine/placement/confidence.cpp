#include "core/engine/placement/confidence.h"

#include "core/catalog/catalog_json.h"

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
           !catalog.model(service.modelId).encoder &&
               service.workload.inputTokens > promptReach * profile->longestFittedPromptTokens},
          {ExtrapolationReason::Throttled, pool.clock < 1},
          {ExtrapolationReason::UnmeasuredLayout, pool.layout.sequence > 1}})
        if (applies)
            reasons.append(reason);
    return reasons;
}

Confidence confidenceOf(Aspect aspect, const Catalog& catalog, const Pool& pool,
                        const PoolResult& result)
{
    const PoolResult subject{.acceleratorId = pool.job.chip->id,
                             .profileId = pool.profile ? pool.profile->id : QString(),
                             .layout = result.layout,
                             .clock = result.clock};
    const QList<ExtrapolationReason> reasons =
        extrapolationReasons(aspect, subject, *pool.job.service, catalog);
    for (const ExtrapolationReason grave :
         {ExtrapolationReason::AnnouncedChip, ExtrapolationReason::UnfittedFamily,
          ExtrapolationReason::UsersFigures})
        if (reasons.contains(grave))
            return Confidence::Projected;
    return reasons.isEmpty() ? Confidence::Calibrated : Confidence::Extrapolated;
}

std::optional<Bands> bandsOf(const Pool& pool, Confidence speed, Confidence power)
{
    const bool isLong = pool.job.service->workload.inputTokens >= ErrorRange::longContextTokens;
    const auto find = [&](Confidence confidence) -> std::optional<Bands> {
        // A chip with no profile has the error of predicting a family from the others.
        static const QList<ErrorRange> shipped = shippedCatalog().profiles.first().ranges;
        for (const ErrorRange& range : pool.profile ? pool.profile->ranges : shipped)
            if (range.confidence == confidence &&
                range.disaggregated != isAggregated(pool.job.role))
                return isLong ? range.bands.joined(range.longContext) : range.bands;
        return std::nullopt;
    };
    std::optional<Bands> bands = find(speed);
    // Tokens per watt is no surer than either the speed or the power.
    const std::optional<Bands> weaker = find(std::max(speed, power));
    if (!bands || !weaker)
        return std::nullopt;
    bands->energy = weaker->energy;
    return bands;
}

std::optional<Bands> widest(const std::optional<Bands>& a, const std::optional<Bands>& b)
{
    return a && b ? std::optional(a->joined(*b)) : std::nullopt;
}

} // namespace rackwright
