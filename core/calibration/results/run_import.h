#pragma once

#include "core/calibration/results/result_file.h"
#include "core/catalog/catalog.h"

namespace rackwright {

/// What some files hold. One bad file does not keep the others out.
struct RunImport {
    struct Refusal {
        QString file;
        InputError error;
    };

    QList<RunRecord> records;   ///< from tables of runs, each taken whole or not at all
    QList<BenchResult> results; ///< which may be in need of their server
    QList<Refusal> refusals;
    QStringList unreadColumns; ///< of all the tables, each once
    QStringList notes;         ///< on the rows that were skipped, in the current language
};

/// Whether the file, packed or not, begins as a benchmark's results do.
bool holdsResults(const QString& path);
/// The same, or as a table of runs does.
bool holdsRuns(const QString& path);

/// Tells tables from results by content. A row with no id is named after its file and line.
RunImport importRuns(const QStringList& paths, const Catalog& catalog);

} // namespace rackwright
