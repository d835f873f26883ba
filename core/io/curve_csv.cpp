#include "core/io/curve_csv.h"

#include "core/engine/result_ranges.h"
#include "core/engine/service_status.h"
#include "core/io/design_names.h"
#include "core/io/result_names.h"
#include "core/plan/lookup.h"
#include "core/wording/explanation_text.h"
#include "core/wording/names.h"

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

constexpr std::array wattNames{std::pair{WattBasis::Drawn, "drawn"},
                               std::pair{WattBasis::Provisioned, "provisioned"},
                               std::pair{WattBasis::Facility, "facility"}};

QList<Cell> figuresOf(const OperatingPoint& point, const Service& service)
{
    const auto ofOutput = [&](double value) {
        return service.phases == Phases::PrefillOnly ? QString() : number(value);
    };
    const auto ofInput = [&](double value) {
        return service.phases == Phases::DecodeOnly ? QString() : number(value);
    };
    const bool met = point.meetsTargets || service.load.kind == LoadKind::Offline;
    const auto percentile = [](Percentile value) { return number(static_cast<int>(value)); };

    QList<Cell> cells{
        {"concurrency", number(point.concurrency)},
        {"requests_per_s", number(point.requestsPerS)},
        {"ttft_p50_s", number(point.ttftS)},
        {"ttft_mean_s", number(point.ttftMeanS)},
        {"ttft_percentile", percentile(service.targets.ttftPercentile)},
        {"ttft_at_percentile_s", number(point.ttftAtPercentileS)},
        {"tokens_per_s_per_user_p50", number(point.tokensPerSPerUser)},
        {"speed_percentile", percentile(service.targets.speedPercentile)},
        {"tokens_per_s_per_user_at_percentile", number(point.tokensPerSPerUserAtPercentile)},
        {"meets_targets", met ? "true" : "false"},
        {"input_tokens_per_s", ofInput(point.inputTokensPerS)},
        {"output_tokens_per_s", ofOutput(point.outputTokensPerS)},
        {"accelerators", number(point.accelerators)},
        {"output_tokens_per_s_per_accelerator", ofOutput(point.outputTokensPerSPerAccelerator())},
        {"drawn_power_w", number(point.drawnW)},
        {"provisioned_power_w", number(point.provisionedW)},
        {"facility_power_w", number(point.facilityW)}};
    for (const auto& [watts, name] : wattNames) {
        cells.append({QString("output_tokens_per_s_per_%1_w").arg(name),
                      ofOutput(point.tokensPerSPerW({TokenBasis::Output, watts}))});
        cells.append({QString("input_and_output_tokens_per_s_per_%1_w").arg(name),
                      ofInput(point.tokensPerSPerW({TokenBasis::InputAndOutput, watts}))});
    }
    return cells;
}

QList<Cell> rangesOf(const OperatingPoint& point, const std::optional<Bands>& bands, Phases phases)
{
    QList<Cell> cells;
    const auto add = [&](const QString& column, std::optional<Range> range) {
        cells.append({column + "_low", range ? number(range->min) : QString()});
        cells.append({column + "_high", range ? number(range->max) : QString()});
    };
    const auto around = [&](EfficiencyBasis basis) {
        return basisFor(phases, basis) == basis ? rangesAround(point, bands, basis) : PointRanges{};
    };
    const PointRanges ranges = rangesAround(point, bands);
    add("ttft_p50_s", ranges.ttftS);
    add("tokens_per_s_per_user_p50", ranges.tokensPerSPerUser);
    add("input_tokens_per_s", around({TokenBasis::InputAndOutput}).inputTokensPerS);
    add("output_tokens_per_s", around({TokenBasis::Output}).outputTokensPerS);
    for (const auto& [watts, name] : wattNames) {
        add(QString("output_tokens_per_s_per_%1_w").arg(name),
            around({TokenBasis::Output, watts}).tokensPerSPerW);
        add(QString("input_and_output_tokens_per_s_per_%1_w").arg(name),
            around({TokenBasis::InputAndOutput, watts}).tokensPerSPerW);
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

QString csvText(QString text)
{
    // A spreadsheet would run it as a formula, even inside quotes.
    const QString trimmed = text.trimmed();
    if (!trimmed.isEmpty() && QStringView(u"=+-@").contains(trimmed.front()))
        text.prepend('\'');
    const bool plain = std::ranges::none_of(
        std::as_const(text), [](QChar c) { return QStringView(u",;\"\t\r\n").contains(c); });
    return plain ? text : '"' + text.replace('"', "\"\"") + '"';
}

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
