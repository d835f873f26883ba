#pragma once

#include "core/metrics/power_figures.h"

namespace rackwright {

/// The load that each working accelerator of a design carries at one result. Latencies are compared
/// at it, because "the most within targets" would hold them at their targets whatever the power.
class LikeLoad {
public:
    /// `evaluation` must run.
    explicit LikeLoad(const Evaluation& evaluation);

    /// `design` under this load, with the trays and layouts of `plan`. That must run, and be the
    /// result of the same hardware and services; the power limits may differ. The targets are not
    /// checked.
    PowerFigures on(Design design, const Catalog& catalog, const Evaluation& plan) const;

private:
    struct Carried {
        double users = 0;
        double accelerators = 0;
    };
    QList<Carried> m_services;
};

} // namespace rackwright
