#pragma once

#include "core/metrics/power_figures.h"

namespace rackwright {

/// `design` under the load that each working accelerator carries in `reference`, with the trays and
/// layouts of `plan`. Both must run, and be results of the same hardware and services; the power
/// limits may differ. The targets are not checked. Latencies are compared at such a load, because
/// "the most within targets" would hold them at their targets whatever the power.
PowerFigures atLikeLoad(Design design, const Catalog& catalog, const Evaluation& plan,
                        const Evaluation& reference);

} // namespace rackwright
