#pragma once

#include "core/catalog/catalog.h"
#include "core/design/design.h"
#include "core/engine/results/evaluation.h"

#include <QMap>

namespace rackwright {

/// Independent errors in the logarithm of a figure, by label. Two figures share those whose labels
/// are equal. Each size is a mean absolute value, and has a sign where the cause has a direction.
using ErrorSizes = QMap<QString, double>;

/// What may be wrong with a design's result.
struct Doubt {
    ErrorSizes ofThroughput;
    ErrorSizes ofTokensPerWatt;
    /// The range of its throughput is what the ranges of its other figures are measured against.
    std::optional<Bands> bands;
    /// Of assumed prices, as the logarithm of the factor that spans 80%.
    QMap<QString, double> ofPrices;
};

/// The engine's errors on held-out runs, and those of hardware figures that nobody has confirmed.
/// Empty if the design cannot run.
Doubt doubtOf(const Design& design, const Catalog& catalog, const Evaluation& evaluation);

} // namespace rackwright
