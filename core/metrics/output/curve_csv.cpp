#include "core/metrics/output/curve_csv.h"

#include "core/design/design_names.h"
#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/engine/results/counted_phases.h"
#include "core/engine/results/service_status.h"
#include "core/engine/text/explanation_text.h"
#include "core/formats/tables/records.h"
#include "core/metrics/metric.h"
#include "core/metrics/output/result_names.h"

namespace rackwright {
namespace {

struct Cell {
    QString column;
    QString text;
};

QString number(std::optional<double> value)
{
    return value ? QString::number(*value, 'g', 12) : QString();
}

QList<Cell> figuresOf(const OperatingPoint& point, const Service& service)
{
    const bool met = point.meetsTargets || service.load.kind == LoadKind::Offline;
    QList<Cell> cells;
    for (const MetricSpec& spec : metricTable()) {
        if (spec.metric == Metric::TtftAtPercentile)
            cells.append(
                {"ttft_percentile", number(qToUnderlying(service.targets.ttftPercentile))});
        if (spec.metric == Metric::SpeedAtPercentile)
            cells.append(
                {"speed_percentile", number(qToUnderlying(service.targets.speedPercentile))});
        if (spec.metric == Metric::InputThroughput)
            cells.append(Cell{"meets_targets", met ? "true" : "false"});
        if (spec.ofPoint && !spec.csvColumn().isEmpty())
            cells.append({spec.csvColumn(), number(spec.ofPoint(point, service.phases))});
    }
    return cells;
}

QList<Cell> rangesOf(const OperatingPoint& point, const std::optional<Bands>& bands, Phases phases)
{
    QList<Cell> cells;
    for (const MetricSpec& spec : metricTable())
        if (spec.ofPoint && spec.listsRange() && !spec.csvColumn().isEmpty()) {
            const std::optional<Range> range = rangeOf(spec.metric, point, phases, bands);
            cells.append({spec.csvColumn() + "_low", range ? number(range->min) : QString()});
            cells.append({spec.csvColumn() + "_high", range ? number(range->max) : QString()});
        }
    return cells;
}

QString lineOf(const QList<Cell>& row, QString Cell::* part, QChar separator)
{
    QStringList parts;
    for (const Cell& cell : row)
        parts.append(cell.*part);
    return parts.join(separator) + '\n';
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
QList<Cell> resultCells(const ServiceResult& result, const Service& service, bool runs)
{
    using rackwright::storedName;
    const OperatingPoint point = result.point.value_or(OperatingPoint());
    QList<Cell> cells = figuresOf(point, service) +
                        QList<Cell>{{"bottleneck", storedName(result.bottleneck)},
                                    {"confidence", storedName(result.confidence)},
                                    {"power_confidence", storedName(result.powerConfidence)}} +
                        rangesOf(point, result.bands, service.phases);
    if (!runs)
        for (Cell& cell : cells)
            cell.text.clear();
    return cells;
}

} // namespace

QString curveCsv(const Design& design, const Catalog& catalog, const ServiceResult& result,
                 QChar separator)
{
    const Service& service = *findService(design, result.service);
    const QList<Cell> inputs{{"design", csvText(designName(design, catalog))},
                             {"service", csvText(itemName(design, catalog, service.id))},
                             {"model", csvText(service.modelId)},
                             {"input_tokens", number(service.workload.inputTokens)},
                             {"output_tokens", number(service.workload.outputTokens)},
                             {"cache_reuse", number(service.workload.cacheReuse)},
                             {"confidence", storedName(result.confidence)},
                             {"power_confidence", storedName(result.powerConfidence)}};
    const auto rowOf = [&](const char* kind, const OperatingPoint& point) {
        return QList<Cell>{{"point", kind}} + figuresOf(point, service) + inputs +
               rangesOf(point, result.bands, service.phases);
    };
    const auto line = [&](const QList<Cell>& row, QString Cell::* part) {
        return lineOf(row, part, separator);
    };

    const QList<Cell> operating = rowOf("operating", *result.point);
    QString table = line(operating, &Cell::column) + line(operating, &Cell::text);
    for (const OperatingPoint& point : result.curve)
        table += line(rowOf("curve", point), &Cell::text);
    return table;
}

QString servicesCsv(const Design& design, const Catalog& catalog, const Evaluation& evaluation,
                    QChar separator)
{
    QString table;
    const auto add = [&](const QList<Cell>& row) {
        if (table.isEmpty())
            table = lineOf(row, &Cell::column, separator);
        table += lineOf(row, &Cell::text, separator);
    };
    const auto about = [&](const char* kind, const Service* service, ServiceStatus state) {
        return QList<Cell>{
            {"row", kind},
            {"design", csvText(designName(design, catalog))},
            {"service", service ? csvText(itemName(design, catalog, service->id)) : QString()},
            {"model", service ? csvText(service->modelId) : QString()},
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
        add(about("service", &service, state) + resultCells(result, service, runs));
    }

    ServiceResult sum{.point = evaluation.total,
                      .confidence = evaluation.confidence,
                      .powerConfidence = evaluation.powerConfidence,
                      .bands = evaluation.bands};
    if (sum.point)
        sum.point->meetsTargets = allMet;
    QList<Cell> total = resultCells(sum, {.phases = phasesOf(design.services)}, evaluation.runs());
    // The site has no latency and no bottleneck of its own.
    for (Cell& cell : total)
        for (const char* prefix : {"ttft_", "tokens_per_s_per_user", "speed_", "bottleneck"})
            if (cell.column.startsWith(prefix))
                cell.text.clear();
    add(about("total", nullptr,
              evaluation.runs() ? ServiceStatus::Running : ServiceStatus::CannotRun) +
        total);
    return table;
}

QString explanationCsv(const ServiceResult& result, QChar separator)
{
    QStringList lines{
        QStringList{"figure", "role", "accelerator", "phase", "part", "value", "unit"}.join(
            separator)};
    // The first four cells of a row.
    QStringList about;
    const auto add = [&](const QString& part, double value, const QString& unit) {
        lines.append((about + QStringList{part, number(value), unit}).join(separator));
    };
    const auto addAll = [&](const QList<NamedPart>& parts, const QString& unit) {
        for (const NamedPart& part : parts)
            add(part.key, part.value, unit);
    };
    for (const PoolResult& pool : result.pools) {
        const auto ofPool = [&](const QString& figure, const QString& phase = {}) {
            about = {figure, choiceName(pool.role, stored::roles), csvText(pool.acceleratorId),
                     phase};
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
        about = {"ttft", QString(), QString(), QString()};
        addAll(partsOf(*result.ttftSplit), "s");
    }
    return lines.join('\n') + '\n';
}

} // namespace rackwright
