#include "core/calibration/runs/runs_csv.h"

#include "core/calibration/runs/run_cells.h"
#include "core/calibration/runs/runs_causes.h"
#include "core/catalog/ranges.h"
#include "core/catalog/stored_names.h"
#include "core/design/speculation.h"
#include "core/formats/packed/unpacked.h"
#include "core/formats/quantities.h"
#include "core/formats/tables/near_names.h"
#include "core/formats/tables/table_causes.h"

#include <cmath>

namespace rackwright {
namespace {

constexpr Range measuredRange{1e-9, 1e12};

/// The choices for a degree that has to divide `count`.
QStringList divisorsOf(int count)
{
    QStringList divisors;
    for (int divisor = 1; divisor <= count; ++divisor)
        if (count % divisor == 0)
            divisors.append(QString::number(divisor));
    return divisors;
}

RunPool poolOf(RunCells& cells, const QString& prefix, Role role, const AcceleratorSpec& chip)
{
    RunPool pool{role,
                 cells.whole(prefix + "_workers", ranges::parallelDegree),
                 cells.whole(prefix + "_devices", ranges::parallelDegree),
                 cells.choice(prefix + "_attention", {"tp", "dp"}, "tp") == "dp",
                 cells.whole(prefix + "_ep", ranges::parallelDegree, 1),
                 cells.whole(prefix + "_pp", ranges::parallelDegree, 1)};
    if (pool.devices % pool.stages != 0)
        cells.choice(prefix + "_pp", divisorsOf(pool.devices));
    if (role == Role::Prefill) {
        pool.contextRanks = cells.whole("prefill_cp", ranges::parallelDegree, 1);
        if (const int ranks = pool.devices * chip.ranks / pool.stages;
            ranks % pool.contextRanks != 0)
            cells.choice("prefill_cp", divisorsOf(ranks));
    }
    if (pool.dataParallel) {
        const QString column = prefix + "_group_ranks";
        pool.tensorRanks = cells.whole(column, ranges::parallelDegree, 1);
        if (const int ranks = pool.devices * chip.ranks / pool.stages / pool.contextRanks;
            ranks % pool.tensorRanks != 0)
            cells.choice(column, divisorsOf(ranks));
    }
    return pool;
}

/// A source whose lengths vary widely may give only their medians, or nothing.
void readLengths(RunCells& cells, Run& run)
{
    const auto read = [&](const QString& side, std::optional<int> fallback) {
        if (!fallback && cells.text(side + "_tokens").isEmpty()) {
            if (!cells.text(side + "_p50_tokens").isEmpty()) {
                run.lengths = std::max(run.lengths, Run::Lengths::Medians);
                return cells.whole(side + "_p50_tokens", ranges::tokens);
            }
            if (cells.text("flags").contains("wide_lengths")) {
                run.lengths = Run::Lengths::Unknown;
                return 1;
            }
        }
        return cells.whole(side + "_tokens", ranges::tokens, fallback);
    };
    // Decode alone, or the latencies of one request, may be measured at one context: the first
    // token, and one step.
    constexpr int oneStep = 2;
    const bool isLone =
        cells.text("concurrency") == "1" && cells.text("output_tokens_per_s").isEmpty();
    run.isOneStep = (isLone || cells.text("mode") == "decode_only") &&
                    cells.text("output_tokens").isEmpty() &&
                    cells.text("output_p50_tokens").isEmpty();
    const std::optional<double> spread = cells.number("length_spread", ranges::lengthSpread);
    run.hasEqualLengths = spread == 0.0;
    run.service.workload = {read("input", {}),
                            read("output", run.isOneStep ? std::optional(oneStep) : std::nullopt),
                            spread.value_or(0)};
}

void readCache(RunCells& cells, Run& run)
{
    Workload& workload = run.service.workload;
    run.hitRate = cells.number("cache_hit_rate", ranges::cacheReuse);
    workload.cacheReuse =
        cells.number("cache_reuse", ranges::cacheReuse).value_or(run.hitRate.value_or(0));
    if (run.hitRate > workload.cacheReuse)
        cells.fail(RunsCause::HitsAboveReuse, "cache_hit_rate");

    const QStringList tiers{"none", "hbm", "dram", "remote_dram", "ssd"}; // as in RunTier
    run.cacheTier = static_cast<RunTier>(
        tiers.indexOf(cells.choice("cache_tier", tiers, workload.cacheReuse > 0 ? "hbm" : "none")));
    if (run.hitRate > 0 && run.cacheTier == RunTier::None)
        cells.fail(RunsCause::HitsWithoutCache, "cache_tier");

    const std::optional<double> prefixSet =
        cells.number("prefix_set_tokens", ranges::prefixSetTokens);
    run.hasPrefixSet = prefixSet.has_value();
    workload.prefixSetTokens = prefixSet.value_or(workload.prefixSetTokens);
}

Load loadOf(RunCells& cells)
{
    if (const std::optional<double> rate = cells.number("request_rate", ranges::requestsPerS))
        return {.kind = LoadKind::RequestRate, .requestsPerS = *rate};
    if (cells.text("concurrency") == "offline")
        return {LoadKind::Offline};
    return {LoadKind::Users, cells.whole("concurrency", ranges::users)};
}

void readTechniques(RunCells& cells, Techniques& techniques, int contextRanks)
{
    const auto read = [&](const char* column, bool& flag) { flag = cells.flag(column, flag); };
    read("microbatch_overlap", techniques.microbatchOverlap);
    read("perfect_expert_balance", techniques.perfectExpertBalance);
    read("balanced_attention", techniques.balancedAttention);
    read("cuda_graphs", techniques.cudaGraphs);
    techniques.draftAcceptance = cells.number("draft_acceptance", ranges::draftAcceptance)
                                     .value_or(techniques.draftAcceptance);
    if (techniques.draftTokens > 0)
        if (const auto yield = cells.number("accept_length", {1, 1.0 + techniques.draftTokens}))
            techniques.draftAcceptance =
                acceptanceOf({.draftTokens = techniques.draftTokens, .acceptLength = yield});
    techniques.redundantExperts = cells.whole("redundant_experts", ranges::redundantExperts, 0);
    // A run's chunk is that of all the ranks that share a prompt.
    const Range chunks{ranges::chunkTokens.min * contextRanks, ranges::chunkTokens.max};
    techniques.chunkTokens =
        cells.whole("chunk_tokens", chunks,
                    std::max<int>(techniques.chunkTokens, qRound(chunks.min))) /
        contextRanks;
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

/// Takes out rows of units and of totals, and gives their lines. A total need not have a label if
/// it is the last row and names nothing.
QList<int> takeOtherRows(CsvTable& table, const Catalog& catalog)
{
    const int lastLine = table.rows.isEmpty() ? 0 : table.rows.constLast().line;
    const bool hasSeveral = table.rows.size() > 2;
    QList<int> lines;
    table.rows.removeIf([&](const CsvRow& row) {
        RunCells cells(table, row);
        const QString chip = cells.text("accelerator");
        const QString model = cells.text("model");
        const bool namesNothing =
            (chip + model + cells.text("software") + cells.text("mode")).isEmpty();
        const bool isOther =
            !catalog.accelerators.contains(chip) && !catalog.models.contains(model) &&
            (isTotalsOrUnits(row) || (namesNothing && hasSeveral && row.line == lastLine));
        if (isOther)
            lines.append(row.line);
        return isOther;
    });
    return lines;
}

/// For a run that does not say: what the published recipes of these servers use.
int usualDraftTokens(const Run& run, const AcceleratorSpec& chip)
{
    if (run.service.software == "trtllm" && run.pools.last().dataParallel)
        return 1;
    return run.service.software == "sglang" && !chip.family.startsWith("cdna") ? 2 : 3;
}

Run runOf(RunCells& cells, const Catalog& catalog)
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

    readLengths(cells, run);
    readCache(cells, run);
    service.targets = {.ttftS = std::nullopt, .tokensPerSPerUser = std::nullopt};

    service.load = loadOf(cells);
    // Servers do not quantise the KV cache of an unquantised checkpoint unless they are told to.
    const QString kv = cells.choice("kv", {"auto", "fp8", "int8", "bf16"}, "auto");
    for (const auto& [format, name] : stored::kvFormats)
        if (kv == name || (kv == "auto" && weights == "bf16" && format == KvFormat::Bf16))
            service.kv = format;

    const QString mode =
        cells.choice("mode", {"aggregated", "disaggregated", "decode_only", "prefill_only"});
    service.phases = mode == "decode_only"    ? Phases::DecodeOnly
                     : mode == "prefill_only" ? Phases::PrefillOnly
                                              : Phases::Both;
    if (mode == "disaggregated" || mode == "prefill_only")
        run.pools.append(poolOf(cells, "prefill", Role::Prefill, chip));
    if (mode != "prefill_only")
        run.pools.append(
            poolOf(cells, "decode", mode == "aggregated" ? Role::Both : Role::Decode, chip));

    const QString speculation = cells.choice("speculation", {"none", "mtp", "eagle"}, "none");
    service.techniques.speculation = speculation == "eagle" ? Speculation::Eagle : Speculation::Mtp;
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
    readTechniques(cells, service.techniques, run.pools.first().contextRanks);

    for (const FigureColumn& column : figureColumns)
        run.measured.*column.figure = cells.number(column.name, measuredRange);
    const QString flags = cells.text("flags");
    run.ttftQueued = flags.contains("ttft_queued");
    run.isOneBurst = flags.contains("one_burst");
    run.sentTokenIds = flags.contains("token_ids");
    run.hasOtherSetup = flags.contains("other_setup");
    run.plan = cells.asTyped("design_tested").simplified();
    for (const RangeColumn& column : rangeColumns)
        run.planned.*column.figure = cells.number(column.plannedName(), measuredRange);
    run.series = QStringList{run.acceleratorId,
                             service.modelId,
                             service.software,
                             weights,
                             speculation,
                             mode,
                             QString::number(service.workload.inputTokens),
                             QString::number(service.workload.outputTokens)}
                     .join(' ');
    // Without a space, it is never taken for one that ends in lengths.
    if (const QString named = cells.text("series"); !named.isEmpty())
        run.series = named.simplified().replace(' ', '_');
    return run;
}

} // namespace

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
                      "prefill_cp",
                      "accept_length",
                      "cache_reuse",
                      "cache_hit_rate",
                      "cache_tier",
                      "prefix_set_tokens",
                      "input_p50_tokens",
                      "output_p50_tokens",
                      "series",
                      "flags"};
    for (const QString pool : {"prefill_", "decode_"})
        for (const char* key : {"workers", "devices", "attention", "ep", "pp", "group_ranks"})
            names.append(pool + key);
    for (const FigureColumn& column : figureColumns)
        names.append(column.name);
    for (const RangeColumn& column : rangeColumns)
        names.append(column.plannedName());
    return names << "design_tested";
}

QStringList predictedColumns()
{
    QStringList names{"status"};
    for (const FigureColumn& column : figureColumns)
        names.append(QString("predicted_") + column.name);
    for (const RangeColumn& column : rangeColumns)
        for (const char* end : {"_low", "_high"})
            names.append(QString("predicted_") + column.name + end);
    return names << "confidence" << "warnings";
}

Expected<RunsTable, InputError> parseRuns(const QByteArray& bytes, const Catalog& catalog,
                                          int maxRuns)
{
    auto table = parseCsv(bytes, "accelerator");
    if (!table)
        return table.error();
    const QList<int> skipped = takeOtherRows(*table, catalog);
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
    // Measurements that no prediction is set against are no slips for those that are.
    QStringList suspects = unread;
    suspects.removeIf([](const QString& name) {
        return QStringList{"ttft_p90_s", "ttft_p99_s", "total_tokens_per_s"}.contains(name);
    });
    if (const std::optional<NearName> near = findNearName(suspects, missing))
        return InputError{TableCause::NearColumn, {near->meant}, table->headerLine, near->given};
    unread += table->unnamed;

    RunsTable result{.table = *std::move(table), .unreadColumns = unread, .skippedLines = skipped};
    for (const CsvRow& row : std::as_const(result.table.rows)) {
        RunCells cells(result.table, row);
        result.runs.append(runOf(cells, catalog));
        if (cells.error())
            return *cells.error();
        result.records.append(cells.record());
    }
    return result;
}

Expected<RunsTable, InputError> readRuns(const QString& path, const Catalog& catalog)
{
    const auto bytes = readUnpacked(path, maxRunsBytes);
    if (!bytes)
        return bytes.error();
    return parseRuns(*bytes, catalog);
}

QString skippedRowsText(const QList<int>& lines)
{
    return Tr::tr("Rows skipped as units or totals: %1 (first in line %2).")
        .arg(lines.size())
        .arg(lines.first());
}

Expected<Run, InputError> runOf(const RunRecord& record, const Catalog& catalog)
{
    const CsvTable table{.columns = record.keys(), .rows = {{.cells = record.values()}}};
    RunCells cells(table, table.rows.first());
    const Run run = runOf(cells, catalog);
    if (cells.error())
        return *cells.error();
    return run;
}

} // namespace rackwright
