#pragma once

#include "core/calibration/runs/run.h"
#include "core/catalog/catalog.h"
#include "core/engine/results/evaluation.h"

namespace rackwright {

/// Mean lengths within this factor of each other count as similar.
constexpr double similarLengthFactor = 1.25;
/// Measured runs reuse no prefix, so they say nothing of a design that hits the cache more often.
constexpr double similarHitRate = 0.1;

/// A measured run, as if it were repeated until it had as many accelerators as a design uses. It
/// has no power: runs give that of the accelerators alone, which is not IT power.
struct NearbyRun {
    Run run;
    double accelerators = 0; ///< of the run itself
    double scale = 1;        ///< by which concurrency and throughput were multiplied

    std::optional<double> concurrency; ///< absent unless the load was a number of users
    std::optional<double> ttftS;       ///< absent if it was mostly a wait of unknown cause
    std::optional<double> tokensPerSPerUser;
    std::optional<double> inputTokensPerS; ///< only of a prefill-only run
    std::optional<double> outputTokensPerS;
};

/// The runs of the service's chip, model and serving mode that have similar lengths, scaled to the
/// accelerators that are in its workers. A service that mixes chips has none.
QList<NearbyRun> nearbyRuns(const QList<Run>& runs, const Service& service,
                            const ServiceResult& result);

/// Whether a run had the software, the weight format and the use of MTP that the result has.
bool hasSameRecipe(const Run& run, const Service& service, const ServiceResult& result,
                   const Catalog& catalog);

} // namespace rackwright
