#pragma once

#include "core/engine/results/evaluation.h"
#include "core/validation/caching.h"

#include <stop_token>

namespace rackwright {

/// The engine's value for a published figure, in the publisher's unit.
struct Prediction {
    double value = 0;
    double error = 0; ///< as a share of the published value; positive if it is the higher
    Confidence confidence = Confidence::Projected;
};

/// From the evaluation of a design that is as published. Absent if that cannot run.
std::optional<Prediction> predictionOf(const PublishedDeployment& deployment,
                                       const Evaluation& evaluation);

struct ComparedDeployment {
    PublishedDeployment deployment;
    std::optional<Prediction> prediction;
};

struct ComparedGain {
    PublishedGain gain;
    /// Its error is that of the ratio less 1, so that missing a small gain altogether is -100%. It
    /// is against the nearer end of a published range, and so 0 within it.
    std::optional<Prediction> prediction;
    bool fitted = false; ///< both of its deployments are, and at this load
};

struct ComparedCaching {
    CachingEntry entry;
    std::optional<Prediction> prediction;
};

struct PublishedComparison {
    QList<ComparedDeployment> deployments;
    QList<ComparedGain> gains;
    QList<ComparedCaching> caching;
};

/// Evaluates every published deployment. Safe on any thread. After a stop request the result is
/// incomplete and must be dropped.
PublishedComparison comparePublished(const Catalog& catalog, const std::stop_token& stop = {});

} // namespace rackwright
