#pragma once

#include "core/catalog/catalog.h"
#include "core/engine/placement/pool.h"
#include "core/engine/results/evaluation.h"

namespace rackwright {

/// A reason why a figure is not `Calibrated`.
enum class ExtrapolationReason {
    // These make it projected.
    AnnouncedChip,
    UnfittedFamily,
    UsersFigures,
    // These make it extrapolated.
    UnfittedChip,
    UnfittedModel,
    LongPrompts,
    Throttled,
    UnmeasuredLayout
};

/// The two things that have a confidence.
enum class Aspect { Speed, Power };

/// The reasons behind the confidence of one of the service's pools; none if it is calibrated.
QList<ExtrapolationReason> extrapolationReasons(Aspect aspect, const PoolResult& pool,
                                                const Service& service, const Catalog& catalog);

/// How much measurement stands behind a pool's speed, or behind its accelerators' draw.
Confidence confidenceOf(Aspect aspect, const Catalog& catalog, const Pool& pool,
                        const PoolResult& result);

/// The 80% ranges that the pool's profile has for predictions of this confidence, if it has any.
std::optional<Bands> bandsOf(const Pool& pool, Confidence speed, Confidence power);
/// Ranges that hold both. Unknown if either is.
std::optional<Bands> widest(const std::optional<Bands>& a, const std::optional<Bands>& b);

} // namespace rackwright
