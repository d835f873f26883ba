#include "app/cli/commands/commands.h"

#include "app/cli/arguments/runs_operand.h"
#include "app/cli/arguments/text_table.h"
#include "app/cli/arguments/trace_operand.h"
#include "core/calibration/results/server.h"
#include "core/catalog/catalog_json.h"
#include "core/catalog/stored_names.h"
#include "core/design/text/names.h"
#include "core/formats/json_text.h"
#include "core/formats/packed/unpacked.h"
#include "core/formats/quantities.h"
#include "core/formats/tables/records.h"
#include "core/storage/hf_config/caveats.h"
#include "core/storage/hf_config/config_file.h"
#include "core/storage/hf_config/model_text.h"
#include "core/traces/import/trace_text.h"

#include <QFileInfo>

namespace rackwright::cli {
namespace {

QJsonObject modelJson(const ImportedModel& imported)
{
    const ModelSpec& model = imported.model;
    const ModelSummary summary = summaryOf(model);
    QJsonArray warnings;
    for (const QString& caveat : model.caveats)
        warnings.append(QJsonObject{{"code", caveatCode(caveat)}, {"message", caveatText(caveat)}});
    const QJsonValue unknown;
    return {{"kind", "model"},
            {"name", model.name.text()},
            {"model_type", imported.modelType.isEmpty() ? unknown : imported.modelType},
            {"parameters", summary.parameters},
            {"active_parameters", summary.activeParameters},
            {"kv_bytes_per_token_bf16", summary.kvBytesPerToken},
            {"long_context_kv_bytes_per_token_bf16", summary.longKvBytesPerToken},
            {"state_bytes_per_request", summary.stateBytes},
            {"layers", publishedLayers(model)},
            {"weights",
             imported.weights ? choiceName(*imported.weights, stored::weightFormats) : unknown},
            {"shape", catalogToJson({.models = {{model.id, model}}}).value("models")[0]},
            {"warnings", warnings}};
}

QString modelText(const ImportedModel& imported)
{
    const ModelSpec& model = imported.model;
    const ModelSummary summary = summaryOf(model);
    const auto exactly = [](double bytes) { return countText(bytes) + " B"; };
    QList<QStringList> rows{
        {Tr::tr("Shape"), shapePhrases(model).join(" · ")},
        {Tr::tr("Parameters"), parametersText(summary.parameters)},
        {Tr::tr("Active for each token"), parametersText(summary.activeParameters)},
        {Tr::tr("KV per token, BF16"), exactly(summary.kvBytesPerToken)}};
    if (summary.longKvBytesPerToken < summary.kvBytesPerToken && !imported.model.encoder)
        rows.append({Tr::tr("Once windows are full"), exactly(summary.longKvBytesPerToken)});
    if (summary.stateBytes > 0)
        rows.append({Tr::tr("State per request"), bytesText(summary.stateBytes)});
    if (imported.weights)
        rows.append({Tr::tr("Checkpoint format"), formatName(*imported.weights)});

    QStringList warnings;
    std::ranges::transform(model.caveats, std::back_inserter(warnings), caveatText);
    return printable(model.name.text()) + '\n' + textTable(rows) +
           (warnings.isEmpty() ? QString() : textSection(Tr::tr("Warnings"), rowsOf(warnings)));
}

QJsonObject traceJson(const ImportedTrace& imported)
{
    const TraceStatistics totals = statisticsOf(imported.trace);
    const auto ofBlocks = [&](qint64 count) { return totals.blocks > 0 ? count : QJsonValue(); };
    return {
        {"kind", "trace"},
        {"form", imported.form == TraceForm::Other ? "other" : formName(imported.form).toLower()},
        {"requests", totals.requests},
        {"conversations", totals.conversations > 0 ? totals.conversations : QJsonValue()},
        {"median_pause_s", orNull(totals.medianPauseS)},
        {"duration_s", totals.durationS},
        {"requests_per_s", orNull(totals.requestsPerS)},
        {"input_tokens", totals.inputTokens},
        {"output_tokens", totals.outputTokens},
        {"longest_input_tokens", totals.longestInput},
        {"longest_output_tokens", totals.longestOutput},
        {"blocks", ofBlocks(totals.blocks)},
        {"reusable_blocks", ofBlocks(totals.reusableBlocks)},
        {"block_tokens", ofBlocks(imported.trace.blockTokens)},
        {"skipped_rows", imported.trace.skippedRows},
        {"rows_left_out", imported.rowsLeftOut}};
}

CommandResult inspectTrace(const QString& path, const Invocation& call)
{
    const auto imported = loadTrace(path, call.options);
    if (!imported)
        return imported.error();
    if (call.options.isSet("json"))
        call.out << jsonText(traceJson(*imported));
    else
        call.out << printable(imported->trace.name) << '\n'
                 << textTable(QList<QStringList>{{Tr::tr("Form"), formName(imported->form)}} +
                              statisticsRows(statisticsOf(imported->trace)));
    printNotes(importNotes(*imported), call.err);
    return Status::Done;
}

/// With every column, and null for what is not known.
QJsonObject runJson(const RunRecord& record)
{
    const QStringList texts{"id",         "date",     "accelerator", "model",
                            "model_name", "software", "series",      "design_tested"};
    QJsonObject json;
    for (const QString& column : knownColumns() + record.keys()) {
        bool isNumber = false;
        const QString cell = record.value(column);
        const double number = cell.toDouble(&isNumber);
        json[column] = cell.isEmpty()                        ? QJsonValue()
                       : isNumber && !texts.contains(column) ? QJsonValue(number)
                                                             : cell;
    }
    return json;
}

QString runsText(const QList<RunRecord>& records)
{
    QString text;
    for (const RunRecord& record : records) {
        Rows rows;
        for (const QString& column : QStringList("tool") + knownColumns())
            if (record.contains(column) && column != "id")
                rows.append({column, record[column]});
        text += textSection(printable(record.value("id")), rows);
    }
    return text.mid(1);
}

CommandResult inspectRuns(const QList<Rereadable>& files, const Invocation& call)
{
    const auto given = givenServer(call);
    if (!given)
        return given.error();
    const Catalog catalog = shippedCatalog();
    QList<RunRecord> records;
    qsizetype refused = 0;
    for (qsizetype index = 0; index < files.size(); ++index) {
        const auto found = importOperand(files[index].path, call.operands[index], call, catalog);
        if (!found)
            return found.error();
        records += found->records;
        refused += found->refusals.size();
        for (const BenchResult& result : found->results) {
            RunRecord& record = records.emplace_back(recordOf(result, *given, catalog));
            record.insert({{"tool", result.tool},
                           {"model_name", result.modelName},
                           {"model", record.value("model", result.modelName)}});
        }
    }
    call.out << (call.options.isSet("json") ? jsonText({{"kind", "runs"},
                                                        {"runs", jsonArray(records, runJson)},
                                                        {"refused", refused}})
                                            : runsText(records));
    return Status::Done;
}

bool namesTrace(const QString& path, const Invocation& call)
{
    const QStringList suffixes{"csv", "tsv", "jsonl", "ndjson", "xlsx", "parquet"};
    return suffixes.contains(QFileInfo(unpackedName(path)).suffix(), Qt::CaseInsensitive) ||
           std::ranges::any_of(traceOptionNames(),
                               [&](const QString& name) { return call.options.isSet(name); }) ||
           unpackedName(path) != QFileInfo(path).fileName() ||
           (isTrace(path) && !isModelConfig(path));
}

} // namespace

CommandResult runInspect(const Invocation& call)
{
    QList<Rereadable> files;
    for (const QString& operand : call.operands) {
        const auto file = rereadable(operand, maxTraceBytes);
        if (!file)
            return errorText(file.error(), operand);
        files.append(*file);
    }
    const QString path = files.constFirst().path;
    if (holdsRuns(path) && !call.options.isSet("columns"))
        return inspectRuns(files, call);
    if (files.size() > 1 || call.options.isSet("server"))
        return Tr::
            tr("%1 holds no benchmark results. Only those take --server, or several files at once.")
                .arg(call.operands.first());
    if (namesTrace(path, call))
        return inspectTrace(path, call);
    const auto imported = readModelConfig(path);
    if (!imported)
        return errorText(imported.error());
    call.out << (call.options.isSet("json") ? jsonText(modelJson(*imported))
                                            : modelText(*imported));
    return Status::Done;
}

} // namespace rackwright::cli
