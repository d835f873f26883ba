#include "core/calibration/results/stated_server.h"

#include "core/calibration/results/server.h"
#include "core/calibration/runs/runs_csv.h"
#include "core/catalog/ranges.h"

#include <QUrl>
#include <utility>

namespace rackwright {
namespace {

constexpr auto tagStart = "rackwright-1,";

/// The keys begin with `from`, and the columns with `to`.
void readLabelledPool(ResultFields& fields, const QString& from, const QString& to,
                      BenchResult& result)
{
    const auto degree = [&](const char* key) {
        return std::max(1.0,
                        fields.number(from + key, {0, ranges::parallelDegree.max}).value_or(1));
    };
    if (!fields.has(from + "tp"))
        return;
    const double data = degree("dp");
    RunRecord& cells = result.stated;
    cells[to + "workers"] = exactCell(degree("num_workers"));
    cells[to + "devices"] = exactCell(degree("tp") * data * degree("pp"));
    cells[to + "attention"] = data > 1 || fields.isTrue(from + "dp_attention") ? "dp" : "tp";
    cells[to + "ep"] = exactCell(degree("ep"));
    cells[to + "pp"] = exactCell(degree("pp"));
    if (data > 1)
        cells[to + "group_ranks"] = exactCell(degree("tp"));
    result.countsRanks = true;
}

void readSglangLayout(ResultFields& server, BenchResult& result)
{
    const auto degree = [&](const char* key) {
        return server.number(key, ranges::parallelDegree).value_or(1);
    };
    RunRecord& cells = result.stated;
    const QString role = server.text("disaggregation_mode");
    const QString to = role == "prefill" ? "prefill_" : "decode_";
    const double data = degree("dp_size");
    const bool sharesExperts = server.isTrue("enable_dp_attention") && data > 1;
    // Without DP attention, the data-parallel copies are workers of their own.
    if (role.isEmpty())
        cells["decode_workers"] = exactCell(sharesExperts ? 1 : data);
    cells["mode"] = role.isEmpty() ? "aggregated" : "disaggregated";
    cells[to + "devices"] = exactCell(degree("tp_size") * degree("pp_size"));
    cells[to + "attention"] = sharesExperts ? "dp" : "tp";
    cells[to + "ep"] = exactCell(degree("ep_size"));
    cells[to + "pp"] = exactCell(degree("pp_size"));
    if (sharesExperts && degree("tp_size") > data)
        cells[to + "group_ranks"] = exactCell(degree("tp_size") / data);
    // The limit on requests is for all groups together. The chunk has been divided already.
    if (const auto most = server.number("max_running_requests", ranges::users))
        cells["max_batch_per_rank"] =
            exactCell(std::clamp(std::floor(*most / (sharesExperts ? data : 1)),
                                 ranges::batchPerRank.min, ranges::batchPerRank.max));
    if (const double chunk = server.text("chunked_prefill_size").toDouble();
        ranges::chunkTokens.contains(chunk) && role != "decode")
        cells["chunk_tokens"] = exactCell(chunk);
    result.countsRanks = true;
}

/// Takes the tag's load out of the cells, and says whether that is what was sent. Tokenising the
/// random prompts changes their lengths a little.
bool takePlannedLoad(BenchResult& result)
{
    constexpr double lengthTolerance = 0.1;
    const auto isNear = [&](const char* column, int tokens) {
        return std::abs(result.stated.take(column).toDouble() - tokens) <= lengthTolerance * tokens;
    };
    const bool hasInput = isNear("input_tokens", result.inputTokens);
    const bool hasOutput = isNear("output_tokens", result.outputTokens);
    return result.stated.take("concurrency").toDouble() == result.load.users &&
           result.load.kind == LoadKind::Users && hasInput && hasOutput;
}

} // namespace

std::optional<QString> softwareNamed(const QString& name)
{
    for (const auto& [mark, software] : {std::pair("sglang", "sglang"),
                                         {"vllm", "vllm"},
                                         {"trt", "trtllm"},
                                         {"tensorrt", "trtllm"},
                                         {"atom", "atom"}})
        if (name.contains(mark, Qt::CaseInsensitive))
            return software;
    return std::nullopt;
}

void readLabels(ResultFields& fields, BenchResult& result)
{
    RunRecord& cells = result.stated;
    result.chipName = fields.text(fields.firstOf({"hw", "gpu", "accelerator"}));
    if (const auto software = softwareNamed(fields.text(fields.firstOf({"framework", "software"}))))
        cells["software"] = *software;
    if (const QString weights =
            guessedWeights(fields.text(fields.firstOf({"precision", "weights"})));
        !weights.isEmpty())
        cells["weights"] = weights;
    if (fields.value("spec_decoding").isString()) {
        const QString method = fields.text("spec_decoding").toLower();
        cells["speculation"] = method.isEmpty() ? "none" : method == "mtp" ? "mtp" : "eagle";
    }
    if (fields.isTrue("disagg")) {
        readLabelledPool(fields, "prefill_", "prefill_", result);
        readLabelledPool(fields, "decode_", "decode_", result);
        cells["mode"] = "disaggregated";
        return;
    }
    // On several nodes, InferenceX lists aggregated workers as those of prefill.
    readLabelledPool(fields, fields.has("tp") ? "" : "prefill_", "decode_", result);
    if (cells.contains("decode_devices"))
        cells["mode"] = "aggregated";
}

void readSglangServer(ResultFields& fields, BenchResult& result)
{
    ResultFields server(fields.value("server_info").toObject());
    if (!server.has("tp_size"))
        return;
    RunRecord& cells = result.stated;
    result.modelName = server.text("model_path");
    cells["software"] = "sglang";
    readSglangLayout(server, result);
    if (const QString weights = guessedWeights(server.text("quantization")); !weights.isEmpty())
        cells["weights"] = weights;
    if (const QString kv = server.text("kv_cache_dtype"); kv.contains("fp8") || kv.startsWith("bf"))
        cells["kv"] = kv.contains("fp8") ? "fp8" : "bf16";
    const QString algorithm = server.text("speculative_algorithm").toUpper();
    const QString drafter = server.text("speculative_draft_model_path");
    const bool isOwnModule =
        algorithm == "NEXTN" ||
        (algorithm == "EAGLE" && (drafter.isEmpty() || drafter == result.modelName));
    cells["speculation"] = algorithm.isEmpty() ? "none" : isOwnModule ? "mtp" : "eagle";
    if (const auto steps = server.number("speculative_num_steps", ranges::draftTokens);
        steps && !algorithm.isEmpty())
        cells["draft_tokens"] = exactCell(*steps);
    if (const auto experts = server.number("ep_num_redundant_experts", ranges::redundantExperts);
        experts > 0.0)
        cells["redundant_experts"] = exactCell(*experts);
    if (server.isTrue("enable_two_batch_overlap"))
        cells["microbatch_overlap"] = "yes";
    if (server.isTrue("disable_cuda_graph") || server.isTrue("disable_decode_cuda_graph"))
        cells["cuda_graphs"] = "no";
    if (const std::optional<InputError>& error = server.error())
        fields.fail(error->cause, error->arguments);
}

void readDrafts(ResultFields& fields, BenchResult& result)
{
    const auto steps = fields.measurement("spec_decode_num_drafts");
    const auto drafted = fields.measurement("spec_decode_draft_tokens");
    if (steps && drafted)
        result.stated["draft_tokens"] = exactCell(std::max(1.0, std::round(*drafted / *steps)));
    if (const auto length =
            fields.measurement(fields.firstOf({"spec_decode_acceptance_length", "accept_length"}));
        length >= 1.0)
        result.stated["accept_length"] = exactCell(*length);
}

QString planTag(const RunRecord& cells)
{
    // vLLM splits its metadata at every "=".
    QStringList words;
    for (const auto& [column, cell] : cells.asKeyValueRange())
        words.append(column + ':' + QUrl::toPercentEncoding(cell));
    return tagStart + words.join(',');
}

void readPlanTag(const ResultFields& fields, BenchResult& result)
{
    const QString tag = fields.text(fields.firstOf({"rackwright", "tag"}));
    if (!tag.startsWith(tagStart))
        return;
    const QStringList known = knownColumns();
    RunRecord planned;
    for (const QString& word : tag.split(','))
        if (const QString column = word.section(':', 0, 0); known.contains(column))
            planned[column] = QUrl::fromPercentEncoding(word.section(':', 1).toUtf8());
    const RunRecord reported = std::exchange(result.stated, planned);
    result.countsRanks = false;
    bool isAsPlanned = takePlannedLoad(result);
    for (const char* column : {"mode", "weights", "kv", "speculation", "draft_tokens",
                               "decode_devices", "decode_attention", "decode_ep", "decode_pp",
                               "prefill_devices", "prefill_attention", "prefill_ep", "prefill_pp"})
        if (reported.contains(column) && reported[column] != planned.value(column)) {
            result.stated.removeIf(
                [&](RunRecord::iterator cell) { return cell.key().endsWith("_group_ranks"); });
            result.stated.insert(reported);
            isAsPlanned = false;
        }
    if (!isAsPlanned)
        for (const RangeColumn& column : rangeColumns)
            result.stated.remove(column.plannedName());
    if (reported.contains("accept_length"))
        result.stated["accept_length"] = reported["accept_length"];
}

} // namespace rackwright
