#pragma once

#include "core/design/design.h"
#include "core/studies/capacity/day_curve.h"

namespace rackwright {

/// The workers of one role.
struct Crew {
    Role role = Role::Both;
    double workers = 0;
    double accelerators = 0;
};

double acceleratorsIn(const QList<Crew>& crews);

struct HourPlan {
    double load = 0;   ///< users, or requests a second
    QList<Crew> crews; ///< the fewest that hold the targets; all of them if even those do not
    bool holds = true;
};

struct DayPlan {
    QList<Crew> installed;
    QList<HourPlan> hours; ///< from midnight; empty if the design cannot run

    /// The share of the working accelerators' hours that the load needs.
    double usedShare() const;
};

/// For a design of one service, and a demand that has a curve. Workers keep their layouts, cache
/// and the clocks of the peak, and nothing is set aside for a failure.
DayPlan planDay(const Design& design, const Catalog& catalog, const Demand& demand);

} // namespace rackwright
