#pragma once

#include "core/studies/decision/rater.h"

namespace rackwright::decision {

/// Gives one service all the hardware that some room holds.
class RestFiller {
public:
    /// `part` has the brief's prices. The catalog must outlive it.
    RestFiller(Design part, const Rating& rating, bool wantsThroughput, const Catalog& catalog,
               std::stop_token stop);

    /// The least that meets the targets, if the room holds none.
    Design filled(const Footprint& room);

private:
    /// One copy of a block, with its layouts pinned.
    struct Unit {
        Design design;
        Design budgeted;
        double requestsPerS = 0;
    };
    /// So many copies of one, and what they serve.
    struct Filling {
        Design block;
        int copies = 0;
        double requestsPerS = 0;
    };

    const std::optional<Unit>& blockOf(int factor, int copies);
    /// More copies of `atFullSpeed`, or else `best`.
    Filling withLowerBudgets(const Filling& atFullSpeed, Filling best, const Footprint& room) const;
    /// With as many more servers as the room holds. Absent if they are too few to matter.
    std::optional<Filling> toppedUp(const std::optional<Filling>& racks,
                                    const Footprint& room) const;

    Design m_part;
    Rating m_rating;
    bool m_wantsThroughput;
    const Catalog& m_catalog;
    std::stop_token m_stop;
    std::map<int, std::optional<Unit>> m_blocks; ///< by factor; absent if it misses the targets
};

} // namespace rackwright::decision
