#pragma once

#include "core/metrics/power_figures.h"

#include <stop_token>

namespace rackwright {

/// `design` under the load that each working accelerator carries in `reference`, with the trays and
/// layouts of `plan`. Both must run, and be results of the same hardware and services; the power
/// limits may differ. The targets are not checked. Latencies are compared at such a load, because
/// "the most within targets" would hold them at their targets whatever the power.
PowerFigures atLikeLoad(Design design, const Catalog& catalog, const Evaluation& plan,
                        const Evaluation& reference);

/// A design under one policy.
struct PolicyResult {
    Design design;
    std::optional<Problem> obstacle; ///< why it cannot run; the rest is then empty
    double trays = 0;                ///< compute trays that are on, in all copies
    double accelerators = 0;
    std::optional<PowerFigures> figures;    ///< at the design's own load
    std::optional<PowerFigures> atLikeLoad; ///< at the load per accelerator that it has unbudgeted
};

struct FitPoint {
    double trays = 0;
    PowerFigures figures;
};

/// More or fewer compute trays of the design's mix in its budgets, each with the load that it would
/// carry without them. x times the trays are the same design under 1/x of the site's, groups' and
/// racks' budgets, so whole workers and room in the racks are not counted.
struct TrayFit {
    /// By rising count, under the dynamic policy with every tray on. The indices below
    /// point into it.
    QList<FitPoint> points;
    std::optional<qsizetype> mostStatic;      ///< absent if static admits none
    std::optional<qsizetype> mostAtFullSpeed; ///< that the budgets do not slow
    qsizetype mostThroughput = 0;
};

struct PolicyStudy {
    PolicyResult underStatic;
    PolicyResult underDynamic;
    double installedTrays = 0;
    std::optional<TrayFit> fit; ///< absent without a budget

    const PolicyResult& under(PowerPolicy policy) const
    {
        return policy == PowerPolicy::Static ? underStatic : underDynamic;
    }
};

/// On the site, a group or a rack.
bool hasBudget(const Design& design);

/// After a stop request the result is incomplete and must be dropped.
PolicyStudy studyPolicies(const Design& design, const Catalog& catalog,
                          const std::stop_token& stop = {});

} // namespace rackwright
