#pragma once

#include "core/calibration/scoring.h"
#include "core/catalog/catalog.h"

// What two predictions have in common decides how much of their error they share.

namespace rackwright {

/// A part of the error, which is the same in all predictions that agree in this.
enum class ErrorPart {
    Family,
    Chip,
    Model,
    Software,
    Mode,  ///< aggregated or disaggregated
    Setup, ///< all of those together
    Job,   ///< the model, with the lengths to within a factor of two
    Own
};

template <typename Value>
using ByErrorPart = std::array<Value, 8>;

struct Prediction {
    QString family;
    QString acceleratorId;
    QString software;
    bool isDisaggregated = false;
    const Service& service;
    QString own; ///< tells it from all others
};

/// Predictions share a part if their labels for it are equal.
ByErrorPart<QString> labelsOf(const Prediction& prediction);
ByErrorPart<QString> labelsOf(const Run& run, const Catalog& catalog);

/// The mean size of each part in the logarithm of the throughput. Their squares are fitted to how
/// far the errors of every two runs lie apart.
ByErrorPart<double> errorPartsOf(const QList<Run>& runs, const QHash<QString, RunFigures>& heldOut,
                                 const Catalog& catalog);

/// Those of the shipped runs, with this group held out of the fit.
const ByErrorPart<double>& shippedErrorParts(HoldOut kind);

} // namespace rackwright
