#pragma once

#include "core/design/design.h"
#include "core/traces/trace_statistics.h"

namespace rackwright {

/// Null unless the design replays a trace.
const Trace* usedTrace(const Design& design, const Trace* trace);

/// The design with the trace's mean lengths and reuse as the workload of the service that replays
/// it, so that layouts are chosen and room is set aside for them. Unchanged if `trace` is null.
Design withTraceWorkload(Design design, const Trace* trace);

/// That workload, with the trace's rate under the scenario's scale as the service's load: for the
/// steady state, and for the searches that rest on it.
Design withTraceAsJob(Design design, const TraceStatistics& trace);
bool hasLengthsOf(const Service& service, const TraceStatistics& trace);

} // namespace rackwright
