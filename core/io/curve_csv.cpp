#include "core/io/curve_csv.h"

#include "core/io/result_names.h"
#include "core/plan/lookup.h"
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
    for (const auto& [watts, name] : {std::pair{WattBasis::Drawn, "drawn"},
                                      {WattBasis::Provisioned, "provisioned"},
                                      {WattBasis::Facility, "facility"}}) {
        cells.append({QString("output_tokens_per_s_per_%1_w").arg(name),
                      ofOutput(point.tokensPerSPerW({TokenBasis::Output, watts}))});
        cells.append({QString("input_and_output_tokens_per_s_per_%1_w").arg(name),
                      ofInput(point.tokensPerSPerW({TokenBasis::InputAndOutput, watts}))});
    }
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
        return QList<Cell>{{"point", kind}} + figuresOf(point, service) + inputs;
    };
    const auto line = [&](const QList<Cell>& row, QString Cell::* part) {
        QStringList parts;
        for (const Cell& cell : row)
            parts.append(cell.*part);
        return parts.join(separator) + '\n';
    };

    const QList<Cell> operating = rowOf("operating", *result.point);
    QString table = line(operating, &Cell::column) + line(operating, &Cell::text);
    for (const OperatingPoint& point : result.curve)
        table += line(rowOf("curve", point), &Cell::text);
    return table;
}

} // namespace rackwright
