#pragma once

// Operands that name tables of runs, or the results of a benchmark.

#include "app/cli/arguments/command.h"
#include "core/calibration/results/run_import.h"
#include "core/calibration/runs/runs_csv.h"

namespace rackwright::cli {

/// The cells of --server.
Expected<RunRecord, QString> givenServer(const Invocation& call);

/// What the file at `path` holds, which messages call `name`. It fails if nothing in it can be
/// used. Whatever else is left out is named on stderr.
Expected<RunImport, QString> importOperand(const QString& path, const QString& name,
                                           const Invocation& call, const Catalog& catalog);

/// A table as it is, or results as a table, with --server for what they do not record.
Expected<RunsTable, QString> loadRuns(const QString& operand, const Invocation& call,
                                      const Catalog& catalog);

} // namespace rackwright::cli
