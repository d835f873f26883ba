#pragma once

#include "core/design/design.h"
#include "core/engine/results/evaluation.h"

namespace rackwright {

enum class ServiceStatus {
    Running,
    NoHardware,  ///< no accelerator has a role for it
    SwitchedOff, ///< for lack of power
    CannotRun    ///< its own problems, or the design's, say why
};

/// `evaluation` must be that of `design`.
ServiceStatus statusOf(const Design& design, const Evaluation& evaluation, Id service);

} // namespace rackwright
