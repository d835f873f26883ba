#include "app/cli/commands/commands.h"

#include "app/cli/arguments/text_table.h"
#include "app/cli/arguments/trace_operand.h"
#include "core/catalog/catalog_json.h"
#include "core/catalog/stored_names.h"
#include "core/design/text/names.h"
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
        {"skipped_rows", imported.trace.skippedRows}};
}

CommandResult inspectTrace(const Invocation& call)
{
    const auto imported = loadTrace(call.operands.first(), call.options);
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

bool namesTrace(const Invocation& call)
{
    const QString& path = call.operands.first();
    const QStringList suffixes{"csv", "tsv", "jsonl", "ndjson"};
    return suffixes.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive) ||
           std::ranges::any_of(traceOptionNames(),
                               [&](const QString& name) { return call.options.isSet(name); }) ||
           (isTrace(path) && !isModelConfig(path));
}

} // namespace

CommandResult runInspect(const Invocation& call)
{
    if (namesTrace(call))
        return inspectTrace(call);
    const auto imported = readModelConfig(call.operands.first());
    if (!imported)
        return errorText(imported.error());
    call.out << (call.options.isSet("json") ? jsonText(modelJson(*imported))
                                            : modelText(*imported));
    return Status::Done;
}

} // namespace rackwright::cli
