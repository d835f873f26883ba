#pragma once

#include "core/design/design.h"

namespace rackwright {

/// A key for Project::traces that follows from the requests, blocks and turns, so that a trace
/// which is imported twice is kept once, and two projects never use one key for different traces.
QString traceIdOf(const Trace& trace);

/// The one that the design's scenario names, or null.
const Trace* traceOf(const Design& design, const QMap<QString, Trace>& traces);

} // namespace rackwright
