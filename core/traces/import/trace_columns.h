#pragma once

#include "core/formats/tables/near_names.h"
#include "core/traces/import/trace_import.h"

// What the names of a table's columns say.

namespace rackwright {

/// Without case, spaces, hyphens and underscores.
QString columnKey(const QString& name);

TraceForm formOf(const QStringList& columns);
/// The columns of a known form, and otherwise a guess with gaps.
TraceMapping mappingFor(const QStringList& columns);
/// The one column that keeps a table from being of a known form, if its name is near the form's.
std::optional<NearName> nearFormColumn(const QStringList& columns);

/// Of "arrival_ms" or "Time (s)".
std::optional<TimeUnit> unitInName(const QString& name);
/// That in which the form's publisher gives plain numbers.
std::optional<TimeUnit> unitOf(TraceForm form);

} // namespace rackwright
