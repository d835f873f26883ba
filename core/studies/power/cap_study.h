#pragma once

#include "core/catalog/ranges.h"
#include "core/metrics/power_figures.h"

#include <stop_token>

namespace rackwright {

// What the studies of caps have in common.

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

struct CapPoint {
    double capW = 0;
    PowerFigures figures; ///< of withCap(design, scope, capW)
};

struct CapCurve {
    CapScope scope;
    QList<CapPoint> points; ///< by rising cap, of those at which the design runs; never empty
    std::optional<qsizetype> present;
    /// The most tokens per drawn watt: of the points that meet the targets, if any does.
    qsizetype best = 0;
};

/// A curve for each role, with the other roles' caps as they are, and then one for all accelerators
/// if there are several roles. `evaluation` is of `design`, and must run. After a stop request the
/// result is incomplete and must be dropped.
QList<CapCurve> studyCaps(const Design& design, const Catalog& catalog,
                          const Evaluation& evaluation, const std::stop_token& stop = {});

/// The curve whose best point is the best of all. There must be one.
qsizetype bestCurve(const QList<CapCurve>& curves);

} // namespace rackwright
