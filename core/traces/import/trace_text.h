#pragma once

#include "core/traces/import/trace_import.h"
#include "core/traces/trace_statistics.h"

// The words for a trace, in the current language.

namespace rackwright {

QString formName(TraceForm form);
QString unitName(TimeUnit unit);
QString dateOrderName(DateOrder order);

/// A label and a value for each figure.
QList<QStringList> statisticsRows(const TraceStatistics& statistics);

/// A sentence for each cause of skipped rows, and for all else that was changed or not read.
QStringList importNotes(const ImportedTrace& imported);

} // namespace rackwright
