#include "core/calibration/results/tools.h"

#include "core/calibration/results/stated_server.h"
#include "core/calibration/runs/runs_causes.h"
#include "core/catalog/ranges.h"

#include <QDateTime>

namespace rackwright {
namespace {

constexpr Range requestCount{0, ranges::users.max};
constexpr Range anyLimit{0, std::numeric_limits<double>::infinity()};
constexpr Range anyRate{ranges::requestsPerS.min, anyLimit.max};

QString dateOf(const QString& text)
{
    // vLLM's own form is 20250815-093000.
    const QDate date = QDate::fromString(text.left(8), "yyyyMMdd");
    return (date.isValid() ? date : QDate::fromString(text.left(10), Qt::ISODate))
        .toString(Qt::ISODate);
}

void readLoad(ResultFields& fields, const QString& users, const QString& rate, double completed,
              BenchResult& result)
{
    const OfferedLoad offered{fields.number(users, anyLimit), fields.number(rate, anyRate),
                              completed};
    if (!offered.mostUsers && !offered.requestsPerS)
        fields.fail(RunsCause::MissingField, {rate});
    settleLoad(offered, result);
}

/// Of lengths that lie between `ratio` times a nominal length and that length.
QString spreadCell(double ratio)
{
    return exactCell(std::min(ranges::lengthSpread.max, (1 - ratio) / (1 + ratio)));
}

/// Its users pause between turns, and may have several requests in flight.
void markConversations(BenchResult& result)
{
    result.stated["flags"] = "other_setup";
}

std::optional<double> aiperfFigure(ResultFields& fields, const QString& metric,
                                   const QString& statistic, const QMap<QString, double>& units)
{
    const QString unit = fields.text(metric + ".unit").toLower();
    if (fields.has(metric) && !units.contains(unit))
        fields.fail(RunsCause::UnknownUnit, {metric, unit.left(40)});
    return fields.measurement(metric + '.' + statistic, units.value(unit));
}

void readAgenticFigures(ResultFields& fields, BenchResult& result)
{
    const double completed = fields.required("num_requests_successful", requestCount);
    fields.checkFailures(
        completed,
        completed +
            fields.number("request_accounting.records_error_dropped", requestCount).value_or(0));
    result.inputTokens = fields.meanLength("request_metrics.tokens.input.mean");
    result.outputTokens = fields.meanLength("request_metrics.tokens.output_actual.mean");
    result.measured = {.ttftS = fields.measurement("request_metrics.latency.ttft.p50"),
                       .tpotS = fields.measurement("request_metrics.latency.tpot.p50"),
                       .outputTokensPerS = fields.measurement(
                           "request_metrics.throughput.output.tokens_per_second"),
                       .ttftMeanS = fields.measurement("request_metrics.latency.ttft.mean")};
    const auto hits =
        fields.number("server_metrics.cache.overall_cache_hit_rate", ranges::cacheReuse);
    const auto reuse =
        fields.number("request_metrics.cache.theoretical_cache_hit_rate", ranges::cacheReuse);
    if (hits)
        result.stated["cache_hit_rate"] = exactCell(*hits);
    if (hits || reuse)
        result.stated["cache_reuse"] = exactCell(*std::max(hits, reuse));
    if (fields.has("kv_offloading"))
        result.stated["cache_tier"] = "dram";
    markConversations(result);
}

void readSummaryFigures(ResultFields& fields, BenchResult& result)
{
    // Its lengths lie between this share of the nominal ones and all of them.
    constexpr double rangeRatio = 0.8;
    const auto meanOf = [&](const char* key) {
        return qRound(fields.required(key, ranges::tokens) * (1 + rangeRatio) / 2);
    };
    result.inputTokens = meanOf("isl");
    result.outputTokens = meanOf("osl");
    result.stated["length_spread"] = spreadCell(rangeRatio);
    // The output is counted over the GPUs that decode.
    const auto cell = [&](const char* column) { return result.stated.value(column).toDouble(); };
    double gpus = cell("decode_workers") * cell("decode_devices");
    if (fields.isTrue("disagg") && (gpus == 0 || fields.has("num_decode_gpu")))
        gpus = fields.required("num_decode_gpu", ranges::accelerators);
    else if (gpus == 0)
        fields.fail(RunsCause::MissingField, {"tp"});
    result.measured = {.ttftS = fields.measurement("median_ttft"),
                       .tpotS = fields.measurement("median_tpot"),
                       .outputTokensPerS = fields.measurement("output_tput_per_gpu", gpus),
                       .ttftMeanS = fields.measurement("mean_ttft")};
}

} // namespace

BenchResult readServeResult(ResultFields& fields)
{
    if (fields.has("ramp_up_strategy"))
        fields.fail(RunsCause::RampedLoad);
    const double completed = std::floor(fields.required("completed", requestCount));
    fields.checkFailures(completed,
                         std::max(completed + fields.number("failed", requestCount).value_or(0),
                                  fields.number("num_prompts", requestCount).value_or(0)));
    const auto seconds = [&](const QString& key) {
        return fields.has(key) ? fields.measurement(key) : fields.measurement(key + "_ms", 1e-3);
    };
    const bool isSglang = fields.has("total_output_tokens_retokenized");
    BenchResult result{.tool = isSglang ? "SGLang" : "vLLM",
                       .modelName = fields.text("model_id"),
                       .date = dateOf(fields.text("date")),
                       .inputTokens = fields.meanLength("total_input_tokens", completed),
                       .outputTokens = fields.meanLength("total_output_tokens", completed),
                       .measured = {.ttftS = seconds("median_ttft"),
                                    .tpotS = seconds("median_tpot"),
                                    .outputTokensPerS = fields.measurement("output_throughput")}};
    if (fields.text("request_rate") == "trace") {
        settleLoad({.requestsPerS = fields.required("request_throughput", ranges::requestsPerS),
                    .completed = completed},
                   result);
        markConversations(result);
    } else {
        readLoad(fields, "max_concurrency", "request_rate", completed, result);
    }
    if (const auto ratio = isSglang && fields.text("dataset_name").startsWith("random")
                               ? fields.number("random_range_ratio", {0, 1})
                               : std::nullopt)
        result.stated["length_spread"] = spreadCell(*ratio);
    // The backend is the protocol that the client spoke, which several servers may understand.
    result.likely["software"] =
        softwareNamed(fields.text("backend")).value_or(isSglang ? "sglang" : "vllm");
    readLabels(fields, result);
    readSglangServer(fields, result);
    readDrafts(fields, result);
    readPlanTag(fields, result);
    return result;
}

BenchResult readAiperfResult(ResultFields& fields)
{
    const QString in = fields.has("records") ? "records." : "";
    const QMap<QString, double> times{{"s", 1},     {"sec", 1},   {"seconds", 1},
                                      {"ms", 1e-3}, {"us", 1e-6}, {"ns", 1e-9}};
    const double completed = fields.required(in + "request_count.avg", requestCount);
    fields.checkFailures(
        completed,
        completed + fields.number(in + "error_request_count.avg", requestCount).value_or(0));
    const QString ttft = fields.firstOf({in + "time_to_first_token", in + "ttft"});
    BenchResult result{
        .tool = "AIPerf",
        .modelName = fields.text(
            fields.firstOf({"input_config.endpoint.model_names", "input_config.model_names"})),
        .date = dateOf(fields.text("start_time")),
        .inputTokens = fields.meanLength(in + "input_sequence_length.avg"),
        .outputTokens = fields.meanLength(in + "output_sequence_length.avg"),
        .measured = {.ttftS = aiperfFigure(fields, ttft, "p50", times),
                     .tpotS = aiperfFigure(fields, in + "inter_token_latency", "p50", times),
                     .outputTokensPerS = aiperfFigure(fields, in + "output_token_throughput", "avg",
                                                      {{"tokens/sec", 1}, {"tokens/s", 1}}),
                     .ttftMeanS = aiperfFigure(fields, ttft, "avg", times)}};
    readLoad(fields, "input_config.loadgen.concurrency", "input_config.loadgen.request_rate",
             completed, result);
    if (const auto reuse = fields.number("theoretical_prefix_cache_hit.avg", {0, 100}))
        result.stated["cache_reuse"] = exactCell(*reuse / 100);
    if (fields.has("input_config.scenario") ||
        fields.number("input_config.input.conversation.turn.mean", anyLimit) > 1.0)
        markConversations(result);
    return result;
}

BenchResult readGuidellmResult(ResultFields& fields)
{
    const double completed = fields.required("metrics.request_totals.successful", requestCount);
    // Those that it calls incomplete were cut off by the end of the run.
    fields.checkFailures(
        completed,
        completed + fields.number("metrics.request_totals.errored", requestCount).value_or(0));
    const auto metric = [](const char* name, const char* statistic) {
        return QString("metrics.%1.successful.%2").arg(name, statistic);
    };
    BenchResult result{
        .tool = "GuideLLM",
        .modelName = fields.text("config.backend.model"),
        .inputTokens = fields.meanLength(metric("prompt_token_count", "mean")),
        .outputTokens = fields.meanLength(metric("output_token_count", "mean")),
        // Its time for each output token includes the wait for the first.
        .measured = {
            .ttftS = fields.measurement(metric("time_to_first_token_ms", "median"), 1e-3),
            .tpotS = fields.measurement(metric("inter_token_latency_ms", "median"), 1e-3),
            .outputTokensPerS = fields.measurement(metric("output_tokens_per_second", "mean")),
            .ttftMeanS = fields.measurement(metric("time_to_first_token_ms", "mean"), 1e-3)}};
    if (const auto startS = fields.number("start_time", {0, 1e11}))
        result.date = QDateTime::fromSecsSinceEpoch(std::llround(*startS), Qt::UTC)
                          .date()
                          .toString(Qt::ISODate);
    if (fields.text("config.strategy.type_") == "synchronous")
        settleLoad({.mostUsers = 1, .completed = completed}, result);
    else
        readLoad(fields,
                 fields.firstOf({"config.strategy.streams", "config.strategy.max_concurrency"}),
                 "config.strategy.rate", completed, result);
    return result;
}

BenchResult readInferencexResult(ResultFields& fields)
{
    BenchResult result{
        .tool = "InferenceX", .modelName = fields.text("model"), .likely = {{"kv", "auto"}}};
    readLabels(fields, result);
    if (fields.has("request_metrics"))
        readAgenticFigures(fields, result);
    else
        readSummaryFigures(fields, result);
    settleLoad({.mostUsers = fields.required("conc", ranges::users)}, result);
    return result;
}

} // namespace rackwright
