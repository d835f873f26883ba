#pragma once

#include "core/plan/design.h"

namespace rackwright {

/// Null unless the design's arrivals are a trace.
const Trace* usedTrace(const Design& design, const Trace* trace);

/// The design with the trace's mean lengths and reuse as the workload of the service that replays
/// it, so that layouts are chosen and room is set aside for them. Unchanged if `trace` is null.
Design withTraceWorkload(Design design, const Trace* trace);

} // namespace rackwright
