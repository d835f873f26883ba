#include "core/engine/confidence.h"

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

Confidence confidenceOf(const Catalog& catalog, const Pool& pool, const PoolResult& result,
                        QStringList SoftwareProfile::* fittedOn)
{
    const AcceleratorSpec& chip = *pool.job.chip;
    const SoftwareProfile* profile = pool.profile;
    if (!profile || !isFamilyFitted(catalog, chip, fittedOn) || chip.projected ||
        hasUsersFigure(chip))
        return Confidence::Projected;

    const Workload& workload = pool.job.service->workload;
    const bool measured = (profile->*fittedOn).contains(chip.id) &&
                          profile->modelsFittedOn.contains(pool.job.model->id) &&
                          workload.inputTokens <= promptReach * profile->longestFittedPromptTokens;
    // No fitted run was capped.
    const bool usual = result.clock >= 1 && isMeasuredKind(result.layout);
    return measured && usual ? Confidence::Calibrated : Confidence::Extrapolated;
}

} // namespace

Confidence speedConfidence(const Catalog& catalog, const Pool& pool, const PoolResult& result)
{
    return confidenceOf(catalog, pool, result, &SoftwareProfile::speedFittedOn);
}

Confidence powerConfidence(const Catalog& catalog, const Pool& pool, const PoolResult& result)
{
    return confidenceOf(catalog, pool, result, &SoftwareProfile::powerFittedOn);
}

std::optional<Bands> bandsOf(const Pool& pool, Confidence speed, Confidence power)
{
    const auto find = [&](Confidence confidence) -> std::optional<Bands> {
        if (pool.profile)
            for (const ErrorRange& range : pool.profile->ranges)
                if (range.confidence == confidence &&
                    range.disaggregated == (pool.job.role != Role::Both))
                    return range.bands;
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
