#pragma once

#include "core/calibration/runs/vllm_results.h"
#include "core/catalog/catalog.h"

namespace rackwright {

/// What some files hold. One bad file does not keep the others out.
struct RunImport {
    struct Refusal {
        QString file;
        InputError error;
    };

    QList<RunRecord> records;  ///< from tables of runs, each taken whole or not at all
    QList<VllmResult> results; ///< still in need of their server
    QList<Refusal> refusals;
    QStringList unreadColumns; ///< of all the tables, each once
};

/// Tells tables from vLLM's results by content. A row with no id is named after its file and line.
RunImport importRuns(const QStringList& paths, const Catalog& catalog);

} // namespace rackwright
