#include "core/calibration/runs/runs_csv.h"

#include "core/calibration/runs/runs_causes.h"
#include "core/catalog/ranges.h"
#include "core/formats/input_causes.h"
#include "core/formats/quantities.h"
#include "core/formats/tables/near_names.h"
#include "core/formats/tables/table_causes.h"

#include <QDate>
#include <QFile>
#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace rackwright {
namespace {

constexpr Range measuredRange{1e-9, 1e12};

QStringList knownColumns()
{
    QStringList names{"id",
                      "date",
                      "accelerator",
                      "model",
                      "software",
                      "weights",
                      "kv",
                      "input_tokens",
                      "output_tokens",
                      "length_spread",
                      "concurrency",
                      "request_rate",
                      "mode",
                      "speculation",
                      "draft_tokens",
                      "draft_acceptance",
                      "max_batch_per_rank",
                      "chunk_tokens",
                      "redundant_experts",
                      "microbatch_overlap",
                      "perfect_expert_balance",
                      "balanced_attention",
                      "cuda_graphs",
                      "flags"};
    for (const QString pool : {"prefill_", "decode_"})
        for (const char* key : {"workers", "devices", "attention", "ep", "pp"})
            names.append(pool + key);
    for (const FigureColumn& column : figureColumns)
        names.append(column.name);
    return names;
}

/// From the forms that spreadsheets rewrite a date in. Empty if it is none of them, or could be
/// either of two days, as 1/2/2026 could. A month alone stays a month.
QString isoDate(const QString& cell)
{
    if (cell.isEmpty() || QDate::fromString(cell, "yyyy-MM").isValid())
        return cell;
    static const QRegularExpression time(R"([ t]\d+:\d.*$)");
    const QString day = QString(cell).remove(time);
    if (const QDate iso = QDate::fromString(day, Qt::ISODate); iso.isValid())
        return iso.toString(Qt::ISODate);
    // Spreadsheets count days from the end of 1899.
    constexpr Range serialDays{40'000, 80'000};
    if (serialDays.contains(day.toInt()))
        return QDate(1899, 12, 30).addDays(day.toInt()).toString(Qt::ISODate);
    QSet<QString> readings;
    for (const char* form : {"yyyy/M/d", "yyyy-M-d", "yyyy.M.d", "yyyy年M月d日", "d.M.yyyy",
                             "d/M/yyyy", "M/d/yyyy", "d MMM yyyy", "MMM d, yyyy"})
        readings.insert(QDate::fromString(day, QString(form)).toString(Qt::ISODate));
    readings.remove({});
    return readings.size() == 1 ? *readings.cbegin() : QString();
}

/// Reads the cells of one row, and keeps the first error.
class Cells {
public:
    Cells(const CsvTable& table, const CsvRow& row) : m_table(table), m_row(row) {}

    const std::optional<InputError>& error() const { return m_error; }

    /// The cells that have been read.
    const RunRecord& record() const { return m_record; }

    /// The ways of writing "no value" all give an empty text.
    QString asTyped(const QString& column)
    {
        static const QStringList blanks{"", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null"};
        const QString cell = unguarded(m_row.cells.value(m_table.columns.indexOf(column)));
        if (blanks.contains(cell.normalized(QString::NormalizationForm_KC), Qt::CaseInsensitive))
            return {};
        return m_record[column] = cell;
    }

    /// In lower case, with full-width forms folded.
    QString text(const QString& column)
    {
        const QString cell = asTyped(column).normalized(QString::NormalizationForm_KC).toLower();
        return cell.isEmpty() ? cell : m_record[column] = cell;
    }

    QString required(const QString& column)
    {
        const QString cell = text(column);
        if (cell.isEmpty())
            fail(m_table.columns.contains(column) ? TableCause::Empty : TableCause::MissingColumn,
                 column);
        return cell;
    }

    QString choice(const QString& column, const QStringList& choices, const QString& fallback = {})
    {
        if (text(column).isEmpty() && !fallback.isEmpty())
            return fallback;
        const QString cell = required(column);
        for (const QString& each : choices)
            if (each.toLower() == cell)
                return each;
        fail(FileCause::UnknownChoice, column, {cell, choices.join(", ")});
        return choices.first();
    }

    std::optional<double> number(const QString& column, Range range)
    {
        const QString cell = text(column);
        if (cell.isEmpty())
            return std::nullopt;
        const auto value = parseNumber(cell, m_table.decimalMark);
        if (value && range.contains(*value)) {
            m_record[column] = exactCell(*value);
            return *value;
        }
        fail(value ? FileCause::OutOfRange : value.error(), column,
             {cell, QString::number(range.min), QString::number(range.max)});
        return std::nullopt;
    }

    /// For a cell that the run has no use for, and that therefore may hold anything.
    bool isAboveZero(const QString& column)
    {
        const QString cell = m_row.cells.value(m_table.columns.indexOf(column));
        const auto value = parseNumber(cell, m_table.decimalMark);
        if (value && *value > 0)
            m_record[column] = exactCell(*value);
        return value && *value > 0;
    }

    bool flag(const QString& column, bool fallback)
    {
        // Spreadsheets turn some answers into TRUE and FALSE.
        const QString cell = text(column);
        if (QStringList{"true", "1", "y", "是"}.contains(cell))
            return true;
        if (QStringList{"false", "0", "n", "否"}.contains(cell))
            return false;
        return choice(column, {"yes", "no"}, fallback ? "yes" : "no") == "yes";
    }

    /// A date only labels a run, so one that cannot be read is unknown, not an error.
    QString date(const QString& column)
    {
        const QString iso = isoDate(text(column));
        return iso.isEmpty() ? iso : m_record[column] = iso;
    }

    int whole(const QString& column, Range range, std::optional<int> fallback = {})
    {
        if (!fallback)
            required(column);
        const double value = number(column, range).value_or(fallback.value_or(1));
        if (value != std::floor(value))
            fail(TableCause::NotANumber, column, {text(column)});
        return static_cast<int>(value);
    }

private:
    void fail(InputCause code, const QString& column, const QStringList& arguments = {})
    {
        if (!m_error)
            m_error = {code, arguments, code == TableCause::MissingColumn ? 0 : m_row.line, column};
    }

    const CsvTable& m_table;
    const CsvRow& m_row;
    RunRecord m_record;
    std::optional<InputError> m_error;
};

RunPool poolOf(Cells& cells, const QString& prefix, Role role)
{
    const RunPool pool{role,
                       cells.whole(prefix + "_workers", ranges::parallelDegree),
                       cells.whole(prefix + "_devices", ranges::parallelDegree),
                       cells.choice(prefix + "_attention", {"tp", "dp"}, "tp") == "dp",
                       cells.whole(prefix + "_ep", ranges::parallelDegree, 1),
                       cells.whole(prefix + "_pp", ranges::parallelDegree, 1)};
    if (pool.devices % pool.stages != 0) {
        // Refused, with the numbers of stages that do divide the devices.
        QStringList divisors;
        for (int stages = 1; stages <= pool.devices; ++stages)
            if (pool.devices % stages == 0)
                divisors.append(QString::number(stages));
        cells.choice(prefix + "_pp", divisors);
    }
    return pool;
}

Load loadOf(Cells& cells)
{
    if (const std::optional<double> rate = cells.number("request_rate", ranges::requestsPerS))
        return {.kind = LoadKind::RequestRate, .requestsPerS = *rate};
    if (cells.text("concurrency") == "offline")
        return {LoadKind::Offline};
    return {LoadKind::Users, cells.whole("concurrency", ranges::users)};
}

void readTechniques(Cells& cells, Techniques& techniques)
{
    const auto read = [&](const char* column, bool& flag) { flag = cells.flag(column, flag); };
    read("microbatch_overlap", techniques.microbatchOverlap);
    read("perfect_expert_balance", techniques.perfectExpertBalance);
    read("balanced_attention", techniques.balancedAttention);
    read("cuda_graphs", techniques.cudaGraphs);
    techniques.draftAcceptance = cells.number("draft_acceptance", ranges::draftAcceptance)
                                     .value_or(techniques.draftAcceptance);
    techniques.redundantExperts = cells.whole("redundant_experts", ranges::redundantExperts, 0);
    techniques.chunkTokens =
        cells.whole("chunk_tokens", ranges::chunkTokens, techniques.chunkTokens);
    if (!cells.text("max_batch_per_rank").isEmpty())
        techniques.maxBatchPerRank = cells.whole("max_batch_per_rank", ranges::batchPerRank);
}

WeightFormat formatOf(const QString& label, const AcceleratorSpec& chip, const ModelSpec& model)
{
    using enum WeightFormat;
    if (label == "fp4")
        return chip.microscaledFp4 || model.nativeFormat == Mxfp4 ? Mxfp4 : Nvfp4;
    return label == "fp8" ? Fp8 : label == "int8" ? Int8 : label == "int4" ? Int4 : Bf16;
}

/// For a run that does not say: what the published recipes of these servers use.
int usualDraftTokens(const Run& run, const AcceleratorSpec& chip)
{
    if (run.service.software == "trtllm" && run.pools.last().dataParallel)
        return 1;
    return run.service.software == "sglang" && !chip.family.startsWith("cdna") ? 2 : 3;
}

Run runOf(Cells& cells, const Catalog& catalog)
{
    Run run;
    Service& service = run.service;
    run.id = cells.asTyped("id").simplified();
    run.date = cells.date("date");
    run.acceleratorId = cells.choice("accelerator", catalog.accelerators.keys());
    service.modelId = cells.choice("model", catalog.models.keys());
    service.software = cells.required("software");
    const AcceleratorSpec& chip = catalog.accelerator(run.acceleratorId);
    const QString weights = cells.choice("weights", {"fp4", "fp8", "int8", "int4", "bf16"});
    service.weights = formatOf(weights, chip, catalog.model(service.modelId));

    service.workload = {cells.whole("input_tokens", ranges::tokens),
                        cells.whole("output_tokens", ranges::tokens),
                        cells.number("length_spread", ranges::lengthSpread).value_or(0)};
    service.targets = {.ttftS = std::nullopt, .tokensPerSPerUser = std::nullopt};

    service.load = loadOf(cells);
    if (const QString kv = cells.choice("kv", {"auto", "fp8", "bf16"}, "auto"); kv != "auto")
        service.kv = kv == "fp8" ? KvFormat::Fp8 : KvFormat::Bf16;

    const QString mode =
        cells.choice("mode", {"aggregated", "disaggregated", "decode_only", "prefill_only"});
    service.phases = mode == "decode_only"    ? Phases::DecodeOnly
                     : mode == "prefill_only" ? Phases::PrefillOnly
                                              : Phases::Both;
    if (mode == "disaggregated" || mode == "prefill_only")
        run.pools.append(poolOf(cells, "prefill", Role::Prefill));
    if (mode != "prefill_only")
        run.pools.append(poolOf(cells, "decode", mode == "aggregated" ? Role::Both : Role::Decode));

    const QString speculation = cells.choice("speculation", {"none", "mtp"}, "none");
    service.techniques.draftTokens =
        speculation == "none"
            ? 0
            : cells.whole("draft_tokens", ranges::draftTokens, usualDraftTokens(run, chip));

    run.hasUnusedDrafts = speculation == "none" && cells.isAboveZero("draft_tokens");
    run.hasUnusedConcurrency =
        service.load.kind == LoadKind::RequestRate && cells.isAboveZero("concurrency");
    run.hasUnusedWorkers =
        run.pools.size() == 1 &&
        cells.isAboveZero(mode == "prefill_only" ? "decode_workers" : "prefill_workers");
    // CloudMatrix-Infer's recipe overlaps microbatches, and its paper assumes this acceptance.
    if (service.software.startsWith("cloudmatrix-infer")) {
        service.techniques.microbatchOverlap = true;
        if (service.techniques.draftTokens > 0)
            service.techniques.draftAcceptance = 0.7;
    }
    readTechniques(cells, service.techniques);

    for (const FigureColumn& column : figureColumns)
        run.measured.*column.figure = cells.number(column.name, measuredRange);
    run.ttftQueued = cells.text("flags").contains("ttft_queued");
    run.series = QStringList{run.acceleratorId,
                             service.modelId,
                             service.software,
                             weights,
                             speculation,
                             mode,
                             QString::number(service.workload.inputTokens),
                             QString::number(service.workload.outputTokens)}
                     .join(' ');
    return run;
}

} // namespace

QStringList predictedColumns()
{
    QStringList names{"status"};
    for (const FigureColumn& column : figureColumns)
        names.append(QString("predicted_") + column.name);
    return names << "predicted_output_tokens_per_s_low" << "predicted_output_tokens_per_s_high"
                 << "confidence" << "warnings";
}

Expected<RunsTable, InputError> parseRuns(const QByteArray& bytes, const Catalog& catalog,
                                          int maxRuns)
{
    auto table = parseCsv(bytes, "accelerator");
    if (!table)
        return table.error();
    if (table->rows.isEmpty())
        return InputError{RunsCause::NoRuns};
    if (table->rows.size() > maxRuns)
        return InputError{RunsCause::TooManyRuns, {QString::number(maxRuns)}};
    QStringList missing = knownColumns();
    QStringList unread = table->columns;
    unread.removeIf([&, predicted = predictedColumns()](const QString& name) {
        return missing.removeOne(name) || predicted.contains(name);
    });
    for (const char* servers : {"num_speculative_tokens", "spec_tokens", "speculative_tokens"})
        if (unread.contains(servers) && missing.contains("draft_tokens"))
            return InputError{TableCause::NearColumn, {"draft_tokens"}, table->headerLine, servers};
    if (const std::optional<NearName> near = findNearName(unread, missing))
        return InputError{TableCause::NearColumn, {near->meant}, table->headerLine, near->given};
    unread += table->unnamed;

    RunsTable result{.table = *std::move(table), .unreadColumns = unread};
    for (const CsvRow& row : std::as_const(result.table.rows)) {
        Cells cells(result.table, row);
        result.runs.append(runOf(cells, catalog));
        if (cells.error())
            return *cells.error();
        result.records.append(cells.record());
    }
    return result;
}

Expected<RunsTable, InputError> readRuns(const QString& path, const Catalog& catalog)
{
    const auto bytes = readRunsBytes(path);
    if (!bytes)
        return bytes.error();
    return parseRuns(*bytes, catalog);
}

Expected<QByteArray, InputError> readRunsBytes(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return InputError{RunsCause::CannotRead, {file.errorString()}};
    const QByteArray bytes = file.read(maxRunsBytes + 1);
    if (bytes.size() > maxRunsBytes)
        return InputError{RunsCause::TooLarge, {bytesText(maxRunsBytes)}};
    return bytes;
}

Expected<Run, InputError> runOf(const RunRecord& record, const Catalog& catalog)
{
    const CsvTable table{.columns = record.keys(), .rows = {{.cells = record.values()}}};
    Cells cells(table, table.rows.first());
    const Run run = runOf(cells, catalog);
    if (cells.error())
        return *cells.error();
    return run;
}

} // namespace rackwright
