#pragma once

#include "core/calibration/runs/run.h"
#include "core/calibration/runs/run_record.h"
#include "core/catalog/catalog.h"
#include "core/formats/tables/csv_table.h"

namespace rackwright {

constexpr qint64 maxRunsBytes = 20'000'000;

struct FigureColumn {
    const char* name;
    RunFigure figure;
};

constexpr FigureColumn figureColumns[] = {
    {"ttft_p50_s", &RunFigures::ttftS},
    {"tpot_p50_s", &RunFigures::tpotS},
    {"output_tokens_per_s", &RunFigures::outputTokensPerS},
    {"accelerator_watts", &RunFigures::acceleratorW},
    {"accelerator_joules_per_output_token", &RunFigures::joulesPerOutputToken},
    {"ttft_mean_s", &RunFigures::ttftMeanS}};

/// The figures that `predict` gives with an 80% range.
struct RangeColumn {
    const char* name;
    RunFigure figure;
    Band Bands::* band;

    QString plannedName() const { return QString("planned_") + name; }
};

constexpr RangeColumn rangeColumns[] = {
    {"output_tokens_per_s", &RunFigures::outputTokensPerS, &Bands::throughput},
    {"tpot_p50_s", &RunFigures::tpotS, &Bands::tpot},
    {"ttft_p50_s", &RunFigures::ttftS, &Bands::ttft}};

/// Those that a run is read from.
QStringList knownColumns();
/// Those that `predict` adds to a table, which give way when it is predicted again.
QStringList predictedColumns();

struct RunsTable {
    CsvTable table;
    QList<Run> runs;          ///< one for each row
    QList<RunRecord> records; ///< the same, as the cells that each run was read from
    QStringList unreadColumns;
    QList<int> skippedLines; ///< of units and totals
};

Expected<RunsTable, InputError> parseRuns(const QByteArray& bytes, const Catalog& catalog,
                                          int maxRuns = std::numeric_limits<int>::max());
Expected<RunsTable, InputError> readRuns(const QString& path, const Catalog& catalog);
/// There must be some.
QString skippedRowsText(const QList<int>& lines);

/// Fails if the catalog lacks the record's chip or model.
Expected<Run, InputError> runOf(const RunRecord& record, const Catalog& catalog);

} // namespace rackwright
