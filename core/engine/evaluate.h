#pragma once

#include "core/design/design.h"
#include "core/engine/results/evaluation.h"

#include <stop_token>

namespace rackwright {

class LayoutMemo;

/// Chooses the layouts that are not pinned, and solves every service at its load and along its
/// curve. Safe on any thread. After a stop request the result is incomplete and must be dropped.
Evaluation evaluate(const Design& design, const Catalog& catalog, const std::stop_token& stop = {});
/// The same, but for empty curves, which are most of the work under a limit that binds, and
/// without the problems of the hall.
Evaluation evaluateWithoutCurves(const Design& design, const Catalog& catalog,
                                 const std::stop_token& stop = {}, LayoutMemo* memo = nullptr);

} // namespace rackwright
