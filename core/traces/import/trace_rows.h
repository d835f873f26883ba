#pragma once

#include "core/traces/import/trace_import.h"
#include "core/traces/import/trace_table.h"

namespace rackwright {

/// Reads all the rows of a table. Whatever `mapping` leaves open and a cell needs is an error.
/// A window counts from `startNs` after the first row, which is lowered to the earliest row's time.
Expected<ImportedTrace, InputError> readRequests(TraceTable& table, const TraceMapping& mapping,
                                                 const ImportControl& control, double& startNs);

} // namespace rackwright
