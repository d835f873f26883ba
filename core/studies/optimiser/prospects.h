#pragma once

#include "core/studies/optimiser/recipe.h"

#include <stop_token>

namespace rackwright {

/// A recipe that has not been evaluated, with what its pools promise.
struct Prospect {
    Recipe recipe;
    double most = 0;             ///< requests a second or users: an upper bound, as in PoolRating
    QList<PinnedLayout> layouts; ///< that reach it
};

/// The best `count` of all arrangements at each of `drafts`, and the best aggregated and
/// disaggregated ones however they rank. The best come first, and of equals the earlier draft.
/// Their other settings are those of `base`.
QList<Prospect> prospectsOf(const RecipeSpace& space, const Recipe& base, const QList<int>& drafts,
                            qsizetype count, bool countsUsers, const std::stop_token& stop);

/// From none of a lot's trays to all: every count, or about `most` of them evenly spaced.
std::vector<int> prefillCounts(const Lot& lot, bool spread, int most);

} // namespace rackwright
