#pragma once

#include "core/studies/decision/rater.h"

namespace rackwright::decision {

/// What a site's limits leave beside some hardware. Switches and CDUs come in steps, so what more
/// hardware takes is known only together with that.
struct Room {
    const Design& others;
    Footprint limits;
    const Catalog& catalog;

    Footprint left() const { return less(limits, footprintOf(others, catalog)); }
    Footprint takenWith(const Design& more) const;
    bool holds(const Design& more) const { return excessesOf(takenWith(more), limits).isEmpty(); }
    /// The most that it holds.
    int copiesOf(const Design& one) const;
};

/// Gives one service all the hardware that some room holds.
class RestFiller {
public:
    /// `part` has the brief's prices. The catalog must outlive it.
    RestFiller(Design part, const Rating& rating, bool wantsThroughput, const Catalog& catalog,
               std::stop_token stop);

    /// The least that meets the targets, if the room holds none.
    Design filled(const Room& room);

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
    Filling withLowerBudgets(const Filling& atFullSpeed, Filling best, const Room& room) const;
    /// With as many more servers as the room holds. Absent if they are too few to matter.
    std::optional<Filling> toppedUp(const std::optional<Filling>& racks, const Room& room) const;

    Design m_part;
    Rating m_rating;
    bool m_wantsThroughput;
    const Catalog& m_catalog;
    std::stop_token m_stop;
    std::map<int, std::optional<Unit>> m_blocks; ///< by factor; absent if it misses the targets
};

} // namespace rackwright::decision
