#pragma once

#include "core/engine/results/evaluation.h"

namespace rackwright {

/// The limits of one chip with one mix of number formats, and the steps that run under them.
struct Roof {
    struct Mark {
        qsizetype pool = 0; ///< index into ServiceResult::pools
        StepExplanation step;
    };

    QString acceleratorId;
    QList<Mark> marks; ///< never empty

    /// The step whose peaks stand for all of them.
    const StepExplanation& limits() const { return marks.first().step; }
};

/// One roof for each distinct chip and format mix among the service's steps.
QList<Roof> roofsOf(const ServiceResult& result);

} // namespace rackwright
