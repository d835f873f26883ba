#pragma once

#include "core/studies/power/caps.h"

#include <stop_token>

namespace rackwright {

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
