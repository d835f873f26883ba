#pragma once

#include "core/traces/trace_import.h"

// What the names of a table's columns say.

namespace rackwright {

/// Without case, spaces, hyphens and underscores.
QString columnKey(const QString& name);

TraceForm formOf(const QStringList& columns);
/// The columns of a known form, and otherwise a guess with gaps.
TraceMapping mappingFor(const QStringList& columns);
/// Of "arrival_ms" or "Time (s)".
std::optional<TimeUnit> unitInName(const QString& name);
/// That in which the form's publisher gives plain numbers.
std::optional<TimeUnit> unitOf(TraceForm form);

} // namespace rackwright
