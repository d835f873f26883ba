#include "app/cli/arguments/runs_operand.h"

#include "app/cli/arguments/setting.h"
#include "app/cli/arguments/text_table.h"
#include "core/base/mapped.h"
#include "core/calibration/results/server.h"
#include "core/formats/packed/packed_causes.h"
#include "core/formats/packed/unpacked.h"

#include <QFileInfo>

namespace rackwright::cli {
namespace {

Expected<QList<RunRecord>, QString> completedRecords(const RunImport& found, const RunRecord& given,
                                                     const Catalog& catalog)
{
    QList<RunRecord> records = found.records;
    for (const BenchResult& result : found.results) {
        const RunRecord& record = records.emplace_back(recordOf(result, given, catalog));
        if (const QStringList missing = missingColumns(record); !missing.isEmpty())
            return paragraphOf(
                {Tr::tr("The result %1 does not record its whole server.").arg(result.id),
                 missing.contains("model") && !result.modelName.isEmpty()
                     ? Tr::tr("The catalog has no model named %1.").arg(result.modelName)
                     : QString(),
                 Tr::tr("Add --server %1").arg(missing.join("=…,") + "=…")});
        if (const auto run = runOf(record, catalog); !run)
            return errorText(run.error(), result.id);
    }
    return records;
}

} // namespace

Expected<RunRecord, QString> givenServer(const Invocation& call)
{
    OptionReader read(call.options);
    RunRecord cells;
    for (const QString& assignment : read.list("server")) {
        const QString column = assignment.section('=', 0, 0).trimmed().toLower();
        cells[column] = assignment.section('=', 1).trimmed().toLower();
        if (!knownColumns().contains(column))
            read.fail("server", unknownChoice(column, knownColumns()));
        else if (cells[column].isEmpty())
            read.fail("server", errorText({FileCause::MissingKey, {column}}));
    }
    return read.orError(cells);
}

Expected<RunImport, QString> importOperand(const QString& path, const QString& name,
                                           const Invocation& call, const Catalog& catalog)
{
    const RunImport found = importRuns({path}, catalog);
    const QStringList refusals = mapped(found.refusals, [&](const RunImport::Refusal& refusal) {
        return errorText(refusal.error, name + refusal.file.mid(QFileInfo(path).fileName().size()));
    });
    if (found.records.isEmpty() && found.results.isEmpty())
        return refusals.value(0);
    QStringList notes = refusals + found.notes;
    for (const BenchResult& result : found.results)
        if (result.caveat != BenchResult::Caveat::None)
            notes.append(Tr::tr("%1: %2").arg(result.id, resultCaveatText(result.caveat, 1)));
    printNotes(notes, call.err);
    return found;
}

Expected<RunsTable, QString> loadRuns(const QString& operand, const Invocation& call,
                                      const Catalog& catalog)
{
    const auto given = givenServer(call);
    if (!given)
        return given.error();
    const auto file = rereadable(operand, maxResultsBytes);
    if (!file)
        return errorText(file.error(), operand);
    if (!looksLikeJson(unpackedStart(file->path, 4000))) {
        auto table = readRuns(file->path, catalog);
        if (table && !table->skippedLines.isEmpty())
            printNotes({Tr::tr("%1: %2").arg(operand, skippedRowsText(table->skippedLines))},
                       call.err);
        if (table)
            return *std::move(table);
        if (table.error().cause != PackedCause::SeveralMembers)
            return errorText(table.error(), operand);
    }
    const auto found = importOperand(file->path, operand, call, catalog);
    const auto records = found ? completedRecords(*found, *given, catalog) : found.error();
    if (!records)
        return records.error();
    auto table = parseRuns(recordsCsv(*records), catalog);
    if (!table)
        return errorText(table.error(), operand);
    for (CsvRow& row : table->table.rows)
        row.line = 0;
    return *std::move(table);
}

} // namespace rackwright::cli
