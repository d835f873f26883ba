#pragma once

#include "core/design/trace.h"

// The project's traces. Each change is one undo step.

namespace rackwright {

class Document;

/// Keeps `trace` under `id`, its traceIdOf(), and makes the current design replay it. One that the
/// project has already is only chosen. Returns why it was refused, in words, or nothing.
[[nodiscard]] QString addTrace(Document& document, const QString& id, const Trace& trace);

/// Gives the service that replays the current design's trace its lengths, reuse and rate.
void useTraceAsJob(Document& document);

/// Designs that replayed it go back to their services' own load.
void removeTrace(Document& document, const QString& id);

} // namespace rackwright
