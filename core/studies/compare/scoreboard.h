#pragma once

#include "core/studies/compare/comparison.h"

// The figures of a comparison, and who leads in each.

namespace rackwright {

enum class Place {
    Behind, ///< or not ranked
    Best,
    Ahead, ///< the best, by less than the uncertainty
    Close  ///< behind the best, by less than the uncertainty
};

struct Score {
    /// Scaled. Absent if it is unknown. The range of a figure that is exact is the figure itself.
    std::optional<Estimate> estimate;
    Place place = Place::Behind;
    std::optional<double> change; ///< from the baseline's, as a share; absent for the baseline
};

/// One for each entry. None has a place unless they differ.
QList<Score> scoresOf(const Comparison& comparison, Metric metric);

} // namespace rackwright
