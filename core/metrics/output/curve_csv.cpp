#include "core/metrics/output/curve_csv.h"

#include "core/design/design_names.h"
#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/engine/results/service_status.h"
#include "core/engine/text/explanation_text.h"
#include "core/formats/tables/records.h"
#include "core/metrics/metric.h"
#include "core/metrics/output/result_names.h"

namespace rackwright {
namespace {

/// These come last in a row, so that the columns of earlier releases keep their places.
constexpr std::array trailingMetrics{Metric::People, Metric::TimedOut, Metric::Audio};

Record trailingFiguresOf(const OperatingPoint& point, Phases phases)
{
    Record cells;
    for (const Metric metric : trailingMetrics)
        cells.append({specOf(metric).csvColumn(), orNull(specOf(metric).ofPoint(point, phases))});
    return cells;
}

/// Empty for requests that stand alone and wait for ever.
Record conversationCells(const Workload& workload)
{
    Record cells;
    if (workload.hasConversations())
        cells = {{"turns", workload.turns},
                 {"turn_tokens", workload.turnTokens},
                 {"pause_s", workload.pauseS},
                 {"pause_tail", workload.pauseTail},
                 {"system_tokens", workload.systemTokens}};
    if (workload.timeoutS)
        cells.append({"timeout_s", *workload.timeoutS});
    return cells;
}

Record figuresOf(const OperatingPoint& point, const Service& service)
{
    const bool met = point.meetsTargets || service.load.kind == LoadKind::Offline;
    Record cells;
    for (const MetricSpec& spec : metricTable()) {
        if (spec.metric == Metric::TtftAtPercentile)
            cells.append({"ttft_percentile", qToUnderlying(service.targets.ttftPercentile)});
        if (spec.metric == Metric::SpeedAtPercentile)
            cells.append({"speed_percentile", qToUnderlying(service.targets.speedPercentile)});
        if (spec.metric == Metric::InputThroughput)
            cells.append({"meets_targets", met});
        if (spec.ofPoint && !spec.csvColumn().isEmpty() &&
            std::ranges::count(trailingMetrics, spec.metric) == 0)
            cells.append({spec.csvColumn(), orNull(spec.ofPoint(point, service.phases))});
    }
    return cells;
}

Record rangesOf(const OperatingPoint& point, const std::optional<Bands>& bands, Phases phases)
{
    Record cells;
    for (const MetricSpec& spec : metricTable())
        if (spec.ofPoint && spec.listsRange() && !spec.csvColumn().isEmpty() &&
            std::ranges::count(trailingMetrics, spec.metric) == 0) {
            const std::optional<Range> range = rangeOf(spec.metric, point, phases, bands);
            cells.append({spec.csvColumn() + "_low", range ? range->min : QJsonValue()});
            cells.append({spec.csvColumn() + "_high", range ? range->max : QJsonValue()});
        }
    return cells;
}

QString storedName(ServiceStatus state)
{
    switch (state) {
    case ServiceStatus::Running: return "running";
    case ServiceStatus::NoHardware: return "no_hardware";
    case ServiceStatus::SwitchedOff: return "switched_off";
    case ServiceStatus::CannotRun: return "cannot_run";
    }
    Q_UNREACHABLE();
}

/// The cells of a result. They are all empty unless it `runs`.
Record resultCells(const ServiceResult& result, const Service& service, bool runs)
{
    using rackwright::storedName;
    const OperatingPoint point = result.point.value_or(OperatingPoint());
    Record cells = figuresOf(point, service) +
                   Record{{"bottleneck", storedName(result.bottleneck)},
                          {"confidence", storedName(result.confidence)},
                          {"power_confidence", storedName(result.powerConfidence)}} +
                   rangesOf(point, result.bands, service.phases) +
                   trailingFiguresOf(point, service.phases);
    if (!runs)
        for (auto& [column, value] : cells)
            value = QJsonValue();
    return cells;
}

} // namespace

QString curveCsv(const Design& design, const Catalog& catalog, const ServiceResult& result,
                 QChar separator)
{
    const Service& service = *findService(design, result.service);
    const Record inputs{{"design", designName(design, catalog)},
                        {"service", itemName(design, catalog, service.id)},
                        {"model", service.modelId},
                        {"input_tokens", catalog.model(service.modelId).encoder
                                             ? QJsonValue()
                                             : service.workload.inputTokens},
                        {"output_tokens", service.workload.outputTokens},
                        {"cache_reuse", reuseOf(service.workload)},
                        {"confidence", storedName(result.confidence)},
                        {"power_confidence", storedName(result.powerConfidence)}};
    const auto rowOf = [&](const char* kind, const OperatingPoint& point) {
        return Record{{"point", kind}} + figuresOf(point, service) + inputs +
               rangesOf(point, result.bands, service.phases) +
               trailingFiguresOf(point, service.phases) + conversationCells(service.workload);
    };
    Records records{rowOf("operating", *result.point)};
    for (const OperatingPoint& point : result.curve)
        records.append(rowOf("curve", point));
    return recordsCsv(records, separator);
}

QString servicesCsv(const Design& design, const Catalog& catalog, const Evaluation& evaluation,
                    QChar separator)
{
    Records records;
    const auto about = [&](const char* kind, const Service* service, ServiceStatus state) {
        return Record{
            {"row", kind},
            {"design", designName(design, catalog)},
            {"service", service ? itemName(design, catalog, service->id) : QString()},
            {"model", service ? service->modelId : QString()},
            {"priority", service ? choiceName(service->priority, stored::priorities) : QString()},
            {"status", storedName(state)}};
    };
    bool allMet = true;
    for (const Service& service : design.services) {
        const ServiceStatus state = statusOf(design, evaluation, service.id);
        const bool runs = state == ServiceStatus::Running;
        const ServiceResult result =
            runs ? *std::ranges::find(evaluation.services, service.id, &ServiceResult::service)
                 : ServiceResult();
        allMet = allMet && runs &&
                 (result.point->meetsTargets || service.load.kind == LoadKind::Offline);
        records.append(about("service", &service, state) + resultCells(result, service, runs));
    }

    ServiceResult sum{.point = evaluation.total,
                      .confidence = evaluation.confidence,
                      .powerConfidence = evaluation.powerConfidence,
                      .bands = evaluation.bands};
    if (sum.point)
        sum.point->meetsTargets = allMet;
    Record total = resultCells(sum, {.phases = phasesOf(design.services)}, evaluation.runs());
    // The site has no latency and no bottleneck of its own.
    for (auto& [column, value] : total)
        for (const char* prefix :
             {"ttft_", "tokens_per_s_per_user", "speed_", "bottleneck", "timed_out"})
            if (column.startsWith(prefix))
                value = QJsonValue();
    const ServiceStatus state =
        evaluation.runs() ? ServiceStatus::Running : ServiceStatus::CannotRun;
    records.append(about("total", nullptr, state) + total);
    return recordsCsv(records, separator);
}

QString explanationCsv(const ServiceResult& result, QChar separator)
{
    Records records;
    // The first four cells of a row.
    Record about;
    const auto add = [&](const QString& part, double value, const QString& unit) {
        records.append(about + Record{{"part", part}, {"value", value}, {"unit", unit}});
    };
    const auto addAll = [&](const QList<NamedPart>& parts, const QString& unit) {
        for (const NamedPart& part : parts)
            add(part.key, part.value, unit);
    };
    for (const PoolResult& pool : result.pools) {
        const auto ofPool = [&](const QString& figure, const QString& phase = {}) {
            about = {{"figure", figure},
                     {"role", choiceName(pool.role, stored::roles)},
                     {"accelerator", pool.acceleratorId},
                     {"phase", phase}};
        };
        for (const StepExplanation& step : pool.steps) {
            const QString phase = choiceName(step.phase, stored::roles);
            ofPool("step", phase);
            addAll(partsOf(step), "s");
            ofPool("roofline", phase);
            add("intensity", step.flopsPerByte, "FLOP/B");
            add("achieved", step.achievedFlopsPerS, "FLOP/s");
            add("peak", step.peakFlopsPerS, "FLOP/s");
            add("peak_bandwidth", step.peakBytesPerS, "B/s");
        }
        ofPool("memory");
        addAll(partsOf(pool.memory), "B");
        ofPool("use");
        add("compute", pool.computeUse, "share");
        add("bandwidth", pool.bandwidthUse, "share");
    }
    if (result.ttftSplit) {
        about = {{"figure", "ttft"}, {"role", ""}, {"accelerator", ""}, {"phase", ""}};
        addAll(partsOf(*result.ttftSplit), "s");
    }
    return recordsCsv(records, separator);
}

} // namespace rackwright
