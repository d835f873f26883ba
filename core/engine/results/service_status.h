#pragma once

#include "core/design/design.h"
#include "core/engine/results/evaluation.h"

namespace rackwright {

/// `wanted`, unless its tokens belong to a phase that runs elsewhere: then those that can be
/// counted.
EfficiencyBasis basisFor(Phases phases, EfficiencyBasis wanted = {});
/// The phases that the sums over a design's services cover.
Phases phasesOf(const QList<Service>& services);

enum class ServiceStatus {
    Running,
    NoHardware,  ///< no accelerator has a role for it
    SwitchedOff, ///< for lack of power
    CannotRun    ///< its own problems, or the design's, say why
};

/// `evaluation` must be that of `design`.
ServiceStatus statusOf(const Design& design, const Evaluation& evaluation, Id service);

} // namespace rackwright
