#pragma once

#include "core/catalog/catalog.h"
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

} // namespace rackwright
