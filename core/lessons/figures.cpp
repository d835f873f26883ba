#include "core/lessons/figures.h"

#include "core/catalog/model_size.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "core/lessons/lesson_file.h"
#include "core/metrics/text/cost_text.h"
#include "core/simulation/simulate.h"
#include "core/studies/power/study_text.h"
#include "core/studies/sweep/sweep_findings.h"
#include "core/studies/sweep/sweep_inputs.h"
#include "core/validation/deployments.h"

namespace rackwright::lesson {
namespace {

using enum Format;
using Value = std::optional<double>;
using Figures = QList<LessonFigure>;

constexpr Choices<Format> formatIds{{Number, "number"}, {Count, "count"},   {Seconds, "seconds"},
                                    {Watts, "watts"},   {Bytes, "bytes"},   {Percent, "percent"},
                                    {Times, "times"},   {Change, "change"}, {Money, "dollars"}};

void add(Figures& all, const QString& key, const QString& label, Format format,
         const std::function<Value(const Subject&)>& of)
{
    all.append({key, label, format, [of](const Subject& it, const JobControl&) { return of(it); }});
}

void addTotals(Figures& all)
{
    constexpr std::array formats{Number, Count, Seconds, Watts, Money}; // as MetricSpec::Format
    for (const MetricSpec& spec : metricTable())
        if (spec.ofPoint)
            add(all, spec.key,
                spec.metric == Metric::Ttft    ? Tr::tr("TTFT, median")
                : spec.metric == Metric::Speed ? Tr::tr("Tokens/s per user, median")
                                               : metricName(spec.metric),
                formats[qToUnderlying(spec.format)], [&spec](const Subject& it) {
                    const auto figure = estimateOf(spec.metric, it.variant.design,
                                                   it.variant.catalog, it.evaluation);
                    return figure ? Value(figure->value) : std::nullopt;
                });
    add(all, "cost_per_million_tokens", Tr::tr("Cost per million tokens"), Money,
        [](const Subject& it) {
            Design inDollars = it.variant.design;
            inDollars.economics.currency = Currency::Usd;
            const auto cost =
                estimateOf(Metric::Cost, inDollars, it.variant.catalog, it.evaluation);
            return cost ? Value(cost->value) : std::nullopt;
        });
    for (const auto& [key, label, end] :
         {std::tuple{"throughput_low", Tr::tr("Low end of the 80% range of throughput"),
                     &Range::min},
          {"throughput_high", Tr::tr("High end of the 80% range of throughput"), &Range::max}})
        add(all, key, label, Number, [end](const Subject& it) {
            const auto figure = estimateOf(Metric::Throughput, it.variant.design,
                                           it.variant.catalog, it.evaluation);
            return figure && figure->range ? Value((*figure->range).*end) : std::nullopt;
        });
}

void addInputs(Figures& all)
{
    const auto input = [&](const char* key, const QString& label, Format format,
                           const std::function<Value(const Service&)>& of) {
        add(all, key, label, format,
            [of](const Subject& it) { return of(it.variant.design.services.first()); });
    };
    using Job = const Service&;
    input("input_tokens", Tr::tr("Tokens in a prompt"), Count,
          [](Job job) { return job.workload.inputTokens; });
    input("output_tokens", Tr::tr("Tokens in an answer"), Count,
          [](Job job) { return job.workload.outputTokens; });
    input("cache_reuse", Tr::tr("Prefix reuse"), Percent,
          [](Job job) { return reuseOf(job.workload); });
    input("ttft_target_s", Tr::tr("TTFT target"), Seconds,
          [](Job job) { return job.targets.ttftS; });
    input("tokens_per_s_per_user_target", Tr::tr("Target of tokens/s per user"), Count,
          [](Job job) { return job.targets.tokensPerSPerUser; });
    input("turns", Tr::tr("Turns per conversation"), Count,
          [](Job job) { return job.workload.turns; });
    input("turn_tokens", Tr::tr("Added per turn"), Count,
          [](Job job) { return job.workload.turnTokens; });
    input("pause_s", Tr::tr("Median pause"), Seconds, [](Job job) { return job.workload.pauseS; });
    add(all, "power_budget_w", Tr::tr("Power budget"), Watts,
        [](const Subject& it) { return it.variant.design.site.powerLimitW; });
    add(all, "racks", Tr::tr("Racks", "a count"), Count,
        [](const Subject& it) { return rackCount(it.variant.design); });
    add(all, "meets_targets", Tr::tr("Meets its targets (1 or 0)"), Count, [](const Subject& it) {
        return it.evaluation.runs() && it.evaluation.total->meetsTargets ? 1 : 0;
    });
    add(all, "is_projected", Tr::tr("Is projected (1 or 0)"), Count, [](const Subject& it) {
        return it.evaluation.confidence == Confidence::Projected ? 1 : 0;
    });
    add(all, "published", Tr::tr("The published figure"), Count, [](const Subject& it) {
        const QList<PublishedEntry> entries = publishedIndex().entries;
        const auto entry = std::ranges::find(entries, it.publishedId, &PublishedEntry::id);
        return entry == entries.end() ? Value() : entry->value;
    });
}

void addRequest(Figures& all)
{
    using Result = const ServiceResult&;
    const auto first = [&](const char* key, const QString& label, Format format,
                           const std::function<Value(Result)>& of) {
        add(all, key, label, format, [of](const Subject& it) {
            return it.evaluation.services.first().point ? of(it.evaluation.services.first())
                                                        : std::nullopt;
        });
    };
    first("cache_hit_rate", Tr::tr("Cache hit rate"), Percent, &ServiceResult::cacheHitRate);
    first("accelerator_hit_rate", Tr::tr("Hits in accelerator memory"), Percent,
          [](Result r) { return r.hitRateByTier[qToUnderlying(CacheTier::Accelerator)]; });
    for (const auto& [key, label, plane] :
         {std::tuple{"scale_up_bytes_per_s", Tr::tr("Bytes a second over scale-up"),
                     Plane::ScaleUp},
          {"scale_out_bytes_per_s", Tr::tr("Bytes a second over scale-out"), Plane::ScaleOut}})
        first(key, label, Bytes, [plane](Result r) { return r.loads[qToUnderlying(plane)].all(); });
    first("kv_bytes_per_request", Tr::tr("KV cache sent for a request"), Bytes, [](Result r) {
        return r.kvTransfer ? Value(r.kvTransfer->bytesPerRequest) : std::nullopt;
    });
    first("kv_link_s", Tr::tr("KV transfer, on the link"), Seconds,
          [](Result r) { return r.kvTransfer ? Value(r.kvTransfer->latencyS) : std::nullopt; });
    for (const auto& [key, label, part] :
         {std::tuple{"ttft_queue_s", Tr::tr("TTFT: queue"), &TtftSplit::queueS},
          {"ttft_cache_read_s", Tr::tr("TTFT: cache read"), &TtftSplit::cacheReadS},
          {"ttft_prefill_s", Tr::tr("TTFT: prefill"), &TtftSplit::prefillS},
          {"ttft_transfer_s", Tr::tr("TTFT: KV transfer"), &TtftSplit::transferS}})
        first(key, label, Seconds, [part](Result r) {
            return r.ttftSplit ? Value((*r.ttftSplit).*part) : std::nullopt;
        });
}

/// Of the first service's model. Heads are those of its first kind of attention.
void addModel(Figures& all)
{
    const auto shape = [&](const char* key, const QString& label, Format format,
                           double (*of)(const ModelSpec&, KvFormat)) {
        add(all, key, label, format, [of](const Subject& it) {
            const QList<PoolResult>& pools = it.evaluation.services.first().pools;
            return pools.isEmpty()
                       ? Value()
                       : of(it.variant.catalog.model(it.variant.design.services.first().modelId),
                            pools.first().kv);
        });
    };
    using Model = const ModelSpec&;
    shape("model_layers", Tr::tr("The model's layers"), Count,
          [](Model m, KvFormat) { return 1.0 * m.layers(); });
    shape("model_heads", Tr::tr("The model's query heads"), Count,
          [](Model m, KvFormat) { return 1.0 * m.attention.first().heads; });
    shape("model_kv_heads", Tr::tr("The model's KV heads"), Count,
          [](Model m, KvFormat) { return 1.0 * m.attention.first().kvHeads; });
    shape("model_head_size", Tr::tr("The values in one head"), Count,
          [](Model m, KvFormat) { return 1.0 * m.attention.first().headDim; });
    shape("model_experts", Tr::tr("The model's experts in a layer"), Count,
          [](Model m, KvFormat) { return 1.0 * m.experts; });
    shape("model_experts_per_token", Tr::tr("The experts that a token goes to"), Count,
          [](Model m, KvFormat) { return 1.0 * m.expertsPerToken; });
    shape("model_billion_parameters", Tr::tr("The model's parameters, in billions"), Number,
          [](Model m, KvFormat) { return totalParameters(m) / 1e9; });
    shape("model_billion_active_parameters",
          Tr::tr("The parameters that a token uses, in billions"), Number,
          [](Model m, KvFormat) { return activeParameters(m) / 1e9; });
    shape("kv_value_bytes", Tr::tr("The bytes of one KV value"), Count,
          [](Model, KvFormat kv) { return bytesPerKvValue(kv); });
    shape("kv_bytes_per_token", Tr::tr("KV cache for one token"), Bytes,
          [](Model m, KvFormat kv) { return kvBytesPerToken(m, kv); });
}

struct Phase {
    const PoolResult& pool;
    const StepExplanation& step;
    const AcceleratorSpec& chip;
};

/// Of the first service's largest pool that runs that phase.
std::optional<Phase> phaseOf(const Subject& it, Role role)
{
    std::optional<Phase> largest;
    for (const PoolResult& pool : it.evaluation.services.first().pools)
        for (const StepExplanation& step : pool.steps)
            if (step.phase == role && (!largest || pool.accelerators > largest->pool.accelerators))
                largest.emplace(
                    Phase{pool, step, it.variant.catalog.accelerator(pool.acceleratorId)});
    return largest;
}

void addPhase(Figures& all, Role role)
{
    const auto phase = [&](const char* key, const QString& label, Format format,
                           double (*of)(const Phase&)) {
        add(all, (role == Role::Prefill ? "prefill_" : "decode_") + QString(key),
            Tr::tr("%1: %2").arg(roleName(role), label), format, [role, of](const Subject& it) {
                const std::optional<Phase> own = phaseOf(it, role);
                return own ? Value(of(*own)) : std::nullopt;
            });
    };
    using It = const Phase&;
    phase("accelerators", Tr::tr("accelerators"), Count, [](It p) { return p.pool.accelerators; });
    phase("workers", Tr::tr("workers"), Count, [](It p) { return p.pool.workers; });
    phase("batch", Tr::tr("requests in a worker's batch"), Count,
          [](It p) { return p.pool.batchPerWorker; });
    phase("max_batch", Tr::tr("the largest batch that fits"), Count,
          [](It p) { return p.pool.maxBatchPerWorker; });
    phase("busy", Tr::tr("share of its capacity in use"), Percent,
          [](It p) { return p.pool.utilisation; });
    phase("clock", Tr::tr("clock"), Percent, [](It p) { return p.pool.clock; });
    phase("watts", Tr::tr("draw of one accelerator"), Watts,
          [](It p) { return p.pool.wattsPerAccelerator; });
    phase("compute_use", Tr::tr("use of peak compute"), Percent,
          [](It p) { return p.pool.computeUse; });
    phase("bandwidth_use", Tr::tr("use of peak memory bandwidth"), Percent,
          [](It p) { return p.pool.bandwidthUse; });
    phase("weight_bytes", Tr::tr("weights on a rank"), Bytes,
          [](It p) { return p.pool.memory.weightBytes; });
    phase("kv_bytes", Tr::tr("KV cache on a rank"), Bytes,
          [](It p) { return p.pool.memory.kvUsedBytes; });
    phase("kv_room_bytes", Tr::tr("room for KV cache on a rank"), Bytes,
          [](It p) { return p.pool.kvRoomBytesPerRank; });
    phase("prefix_bytes", Tr::tr("cached prefixes on a rank"), Bytes,
          [](It p) { return p.pool.memory.prefixBytes; });
    phase("weights_read_s", Tr::tr("time to read a rank's weights at peak bandwidth"), Seconds,
          [](It p) { return p.pool.memory.weightBytes * p.chip.ranks / p.step.peakBytesPerS; });
    phase("tensor", Tr::tr("degree of tensor parallelism"), Count,
          [](It p) { return 1.0 * p.pool.layout.tensor; });
    phase("experts_per_rank", Tr::tr("experts on a rank, in each layer"), Count,
          [](It p) { return 1.0 * p.pool.expertsPerRank; });
    phase("memory_bytes", Tr::tr("memory of a rank"), Bytes,
          [](It p) { return p.pool.memory.capacityBytes(); });
    phase("pipeline", Tr::tr("pipeline stages"), Count,
          [](It p) { return 1.0 * p.pool.layout.pipeline; });
    phase("expert", Tr::tr("degree of expert parallelism"), Count,
          [](It p) { return 1.0 * p.pool.layout.expert; });
    phase("step_s", Tr::tr("time of a step"), Seconds, [](It p) { return p.step.seconds(); });
    phase("step_tokens", Tr::tr("tokens in a step"), Count, [](It p) { return p.step.tokens; });
    phase("communication_share", Tr::tr("communication, as a share of a step"), Percent,
          [](It p) { return p.step.communicationS / p.step.seconds(); });
    phase("flops_per_byte", Tr::tr("FLOPs per byte"), Number,
          [](It p) { return p.step.flopsPerByte; });
    phase("ridge", Tr::tr("the roofline's ridge, in FLOPs per byte"), Number,
          [](It p) { return p.step.ridgeFlopsPerByte(); });
    phase("chip_bf16_tflops", Tr::tr("the chip's BF16 TFLOPS"), Count,
          [](It p) { return p.chip.bf16Tflops.value; });
    phase("chip_fp4_tflops", Tr::tr("the chip's FP4 TFLOPS"), Count,
          [](It p) { return p.chip.fp4Tflops ? p.chip.fp4Tflops->value : NAN; });
    phase("chip_peak_tflops", Tr::tr("the chip's TFLOPS in the formats used"), Number,
          [](It p) { return p.step.peakFlopsPerS / 1e12; });
    phase("chip_memory_tb_per_s", Tr::tr("the chip's memory bandwidth, in TB/s"), Number,
          [](It p) { return p.chip.memoryTBPerS.value; });
    phase("chip_tdp_w", Tr::tr("the chip's TDP"), Watts, [](It p) { return p.chip.tdpW.value; });
}

/// The prompt length from which it has more tokens per watt, with both balanced at each length.
Value breakEvenTokens(const Subject& it, const JobControl& control)
{
    if (!it.against)
        return std::nullopt;
    constexpr Range lengths{2048, 131'072};
    constexpr int points = 7;
    SweepQuestion question{
        {*it.against, it.variant}, {}, {}, BalanceOptions{.freedom = {false, false, false, false}}};
    const QList<SweepInput> inputs = sweepInputs(question.designs);
    question.x = std::ranges::find(inputs, "input_tokens", &SweepInput::key)->axis(lengths, points);
    for (const Crossover& each :
         crossoversOf(question.x, sweep(question, control), Metric::TokensPerWatt))
        if (each.overtaker == 1)
            return each.x;
    return std::nullopt;
}

void addStudies(Figures& all)
{
    all.append({"break_even_input_tokens", Tr::tr("Break-even prompt length, in tokens"), Number,
                breakEvenTokens});
    all.append({"simulated_ttft_p99_s", Tr::tr("TTFT at p99, simulated"), Seconds,
                [](const Subject& it, const JobControl& control) {
                    const Simulation run =
                        simulate(it.variant.design, it.variant.catalog, nullptr, control);
                    constexpr double p99 = 0.99;
                    return run.ran() && run.services.first().ttft
                               ? run.services.first().ttft->at(p99)
                               : Value();
                }});
}

} // namespace

QList<LessonFigure> lessonFigures()
{
    Figures all;
    addTotals(all);
    addRequest(all);
    addPhase(all, Role::Prefill);
    addPhase(all, Role::Decode);
    addInputs(all);
    addModel(all);
    addStudies(all);
    return all;
}

QStringList curveFigures()
{
    QStringList keys;
    for (const MetricSpec& spec : metricTable())
        if (spec.id)
            keys.append(spec.keyFor());
    return keys;
}

std::optional<Metric> curveMetricOf(const QString& key)
{
    for (const MetricSpec& spec : metricTable())
        if (spec.id && spec.keyFor() == key)
            return spec.metric;
    return std::nullopt;
}

const AcceleratorSpec* chipOf(const QString& key, const Subject& subject)
{
    const std::optional<Phase> phase =
        phaseOf(subject, key.startsWith("prefill") ? Role::Prefill : Role::Decode);
    return phase && key.contains("_chip_") ? &phase->chip : nullptr;
}

QString formatName(Format format)
{
    return choiceName(format, formatIds);
}

std::optional<Format> formatNamed(const QString& name)
{
    for (const auto& [format, id] : formatIds)
        if (name == id)
            return format;
    return std::nullopt;
}

QString formatNames()
{
    QStringList names;
    for (const auto& [format, id] : formatIds)
        names.append(id);
    return names.join(", ");
}

QString figureText(double value, Format format)
{
    if (std::isnan(value))
        return "?";
    switch (format) {
    case Count: return countText(value);
    case Seconds: return secondsText(value);
    case Watts: return wattsText(value);
    case Bytes: return bytesText(value);
    case Percent: return percentText(value);
    case Times: return QLocale().toString(value, 'f', value < 10 ? 1 : 0);
    case Change: return changeText(1, value);
    case Money: return moneyText(value, Currency::Usd);
    case Number: break;
    }
    return numberText(value);
}

} // namespace rackwright::lesson
