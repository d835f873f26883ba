#include "core/engine/placement/confidence.h"

namespace rackwright {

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
    const auto find = [&](Confidence confidence) -> std::optional<Bands> {
        if (pool.profile)
            for (const ErrorRange& range : pool.profile->ranges)
                if (range.confidence == confidence &&
                    range.disaggregated != isAggregated(pool.job.role))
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
