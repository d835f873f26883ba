#pragma once

#include "core/engine/queueing/service_model.h"

namespace rackwright {

/// Fills in the pool's steps, memory and use of compute and bandwidth from one of its classes.
void explain(PoolResult& pool, const WorkerClass& workers, const ClassState& state,
             Throttle throttle);

} // namespace rackwright
