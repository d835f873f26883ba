#include "core/calibration/results/server.h"

#include "core/calibration/runs/runs_csv.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

/// "Qwen3-235B-A22B" gives qwen, 3 and 235b: the count of active parameters is often left out.
QSet<QString> wordsOf(const QString& name)
{
    static const QRegularExpression word(R"(\ba\d+b\b|([a-z]+|\d+(?:\.\d+)?(?:b(?![a-z]))?))");
    QSet<QString> words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name.toLower()))
        if (match.hasCaptured(1))
            words.insert(match.captured(1));
    return words;
}

bool makesAnotherModel(const QString& word)
{
    return word == "distill" || (word.front().isDigit() && word.endsWith('b'));
}

/// The longest id that is a run of words in a name such as "cluster:mi355x-amds".
QString chipNamed(const QString& name, const Catalog& catalog)
{
    static const QRegularExpression gap("[^a-z0-9]+");
    const QString words = '-' + name.toLower().replace(gap, "-") + '-';
    QString best;
    for (const AcceleratorSpec& chip : catalog.accelerators)
        if (chip.id.size() > best.size() && words.contains('-' + chip.id + '-'))
            best = chip.id;
    return best;
}

RunRecord filled(RunRecord record)
{
    record.removeIf([](RunRecord::iterator cell) { return cell->isEmpty(); });
    return record;
}

RunRecord measuredCells(const BenchResult& result)
{
    RunRecord cells{{"id", result.id},
                    {"date", result.date},
                    {"input_tokens", exactCell(result.inputTokens)},
                    {"output_tokens", exactCell(result.outputTokens)}};
    if (result.load.kind == LoadKind::RequestRate)
        cells["request_rate"] = exactCell(result.load.requestsPerS);
    else
        cells["concurrency"] = exactCell(result.load.users);
    for (const FigureColumn& column : figureColumns)
        if (const std::optional<double> value = result.measured.*column.figure)
            cells[column.name] = exactCell(*value);
    return filled(cells);
}

void countPackages(RunRecord& record, const RunRecord& stated, int ranks)
{
    for (const char* column : {"prefill_devices", "decode_devices", "prefill_ep", "decode_ep"})
        if (stated.contains(column))
            record[column] = exactCell(std::ceil(stated[column].toDouble() / ranks));
}

} // namespace

RunRecord statedServer(const BenchResult& result, const Catalog& catalog)
{
    RunRecord cells{{"accelerator", chipNamed(result.chipName, catalog)}};
    cells.insert(result.stated);
    return filled(cells);
}

RunRecord likelyServer(const BenchResult& result, const Catalog& catalog)
{
    RunRecord cells{{"model", guessedModel(result.modelName, catalog)},
                    {"weights", guessedWeights(result.modelName)}};
    cells.insert(result.likely);
    return filled(cells);
}

RunRecord recordOf(const BenchResult& result, const RunRecord& given, const Catalog& catalog)
{
    RunRecord record = likelyServer(result, catalog);
    record.insert(filled(given));
    record.insert(statedServer(result, catalog));
    record.insert(measuredCells(result));
    const auto complete = [&](const char* column, const QString& cell) {
        if (!record.contains(column))
            record[column] = cell;
    };
    if (const QString chip = record.value("accelerator");
        result.countsRanks && catalog.accelerators.contains(chip))
        countPackages(record, result.stated, catalog.accelerator(chip).ranks);
    if (record.value("mode") == "aggregated")
        record.removeIf([](RunRecord::iterator cell) { return cell.key().startsWith("prefill_"); });
    if (record.contains("decode_devices"))
        complete("mode", record.contains("prefill_devices") ? "disaggregated" : "aggregated");
    if (record.value("mode") == "aggregated")
        complete("decode_workers", "1");
    complete("kv", automaticKv(record.value("weights")));
    // A model that has no module to draft with must have had a draft model.
    if (const QString model = record.value("model"); record.value("draft_tokens").toDouble() > 0)
        complete("speculation",
                 catalog.models.contains(model) && catalog.model(model).mtpLayers == 0 ? "eagle"
                                                                                       : "mtp");
    if (record.value("speculation", "none") == "none")
        for (const char* column : {"draft_tokens", "draft_acceptance", "accept_length"})
            record.remove(column);
    return filled(record);
}

QStringList missingColumns(const RunRecord& record)
{
    QStringList columns{"accelerator", "model", "software", "weights", "kv", "decode_devices"};
    if (record.value("mode") == "disaggregated")
        columns += {"decode_workers", "prefill_devices", "prefill_workers"};
    columns.removeIf([&](const QString& column) { return record.contains(column); });
    return columns;
}

RunRecord poolCells(const QList<RunPool>& pools)
{
    RunRecord cells{{"mode", pools.size() == 1 ? "aggregated" : "disaggregated"}};
    for (const RunPool& pool : pools) {
        const QString prefix = pool.role == Role::Prefill ? "prefill_" : "decode_";
        cells[prefix + "workers"] = exactCell(pool.workers);
        cells[prefix + "devices"] = exactCell(pool.devices);
        cells[prefix + "attention"] = pool.dataParallel ? "dp" : "tp";
        cells[prefix + "ep"] = exactCell(pool.expertDevices);
        cells[prefix + "pp"] = exactCell(pool.stages);
        if (pool.tensorRanks > 1)
            cells[prefix + "group_ranks"] = exactCell(pool.tensorRanks);
        if (pool.contextRanks > 1)
            cells["prefill_cp"] = exactCell(pool.contextRanks);
    }
    return cells;
}

QString guessedModel(const QString& name, const Catalog& catalog)
{
    // In a path, any folder may be the one that is named after the model.
    QStringList parts = name.split('/');
    std::ranges::reverse(parts);
    for (const QString& part : std::as_const(parts)) {
        const QSet<QString> words = wordsOf(part);
        QString best;
        for (const ModelSpec& model : catalog.models)
            if (const QSet<QString> own = wordsOf(model.id);
                words.contains(own) && own.size() > wordsOf(best).size() &&
                std::ranges::none_of(words - own, makesAnotherModel))
                best = model.id;
        if (!best.isEmpty())
            return best;
    }
    return {};
}

QString guessedWeights(const QString& name)
{
    const std::pair<const char*, const char*> marks[] = {{"fp4", "fp4"},
                                                         {"fp8", "fp8"},
                                                         {"int8|w8a8|w8a16", "int8"},
                                                         {"int4|w4a16|awq|gptq", "int4"},
                                                         {"bf16|fp16", "bf16"}};
    for (const auto& [pattern, format] : marks)
        if (name.toLower().contains(QRegularExpression(pattern)))
            return format;
    return {};
}

QString automaticKv(const QString& weights)
{
    return weights.isEmpty() || weights == "fp8" || weights == "fp4" ? QString() : "bf16";
}

} // namespace rackwright
