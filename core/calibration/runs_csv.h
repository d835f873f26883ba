#pragma once

#include "core/calibration/csv_table.h"
#include "core/calibration/run.h"
#include "core/catalog/catalog.h"

namespace rackwright {

constexpr qint64 maxRunsBytes = 20'000'000;

struct RunsTable {
    CsvTable table;
    QList<Run> runs; ///< one for each row
};

Expected<RunsTable, RunsError> parseRuns(const QByteArray& bytes, const Catalog& catalog);
Expected<RunsTable, RunsError> readRuns(const QString& path, const Catalog& catalog);

} // namespace rackwright
