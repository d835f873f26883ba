#pragma once

#include "core/studies/compare/comparison.h"

// The figures of a comparison, and who leads in each.

namespace rackwright {

enum class Place {
    Behind, ///< or not ranked
    Best,
    Ahead, ///< the best, but with less than clearChance against some other
    Close  ///< such another
};

struct Score {
    /// Scaled. Absent if it is unknown. The range of a figure that is exact is the figure itself.
    std::optional<Estimate> estimate;
    Place place = Place::Behind;
    std::optional<double> change;     ///< from the baseline's, as a share; absent for the baseline
    std::optional<Range> ratio;       ///< the 80% range of its figure over the baseline's
    std::optional<double> chanceBest; ///< absent if it is not ranked, or some error is unknown
};

/// One for each entry. None has a place unless they differ.
QList<Score> scoresOf(const Comparison& comparison, Metric metric);
/// The same for the throughput of the service at that index.
QList<Score> serviceScoresOf(const Comparison& comparison, qsizetype service);

/// The index of the one that is best or ahead, if any is.
std::optional<qsizetype> leaderOf(const QList<Score>& scores);

} // namespace rackwright
