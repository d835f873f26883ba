#pragma once

#include "core/traces/import/trace_import.h"
#include "core/traces/import/trace_table.h"

namespace rackwright {

/// Reads all the rows of a table. Whatever `mapping` leaves open and a cell needs is an error.
Expected<ImportedTrace, InputError> readRequests(TraceTable& table, const TraceMapping& mapping,
                                                 const ImportControl& control);

} // namespace rackwright
