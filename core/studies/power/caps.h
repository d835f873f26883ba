#pragma once

#include "core/catalog/ranges.h"
#include "core/metrics/power_figures.h"

// What the studies of caps have in common.

namespace rackwright {

/// The accelerators that one cap acts on.
struct CapScope {
    std::optional<Role> role; ///< absent: all of them
    Range capsW;              ///< from the least that all its chips take to the highest TDP
};

/// One for each role that works in the design, which must run.
QList<CapScope> roleScopes(const Catalog& catalog, const Evaluation& evaluation);
/// Of all those roles together.
CapScope wholeScope(const QList<CapScope>& roles);

/// The cap that holds now, which is the TDP if none is set. Absent if the roles in it may differ.
std::optional<double> presentCapW(const Design& design, const CapScope& scope);
/// A cap of the TDP is no cap. One for all accelerators replaces those of the roles.
Design withCap(Design design, const CapScope& scope, double capW);

} // namespace rackwright
