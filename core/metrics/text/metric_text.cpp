#include "core/metrics/text/metric_text.h"

#include "core/formats/quantities.h"
#include "core/metrics/text/cost_text.h"

namespace rackwright {

QString metricText(Metric metric, double value, const Design& design)
{
    using enum MetricSpec::Format;
    switch (specOf(metric).format) {
    case Seconds: return secondsText(value);
    case Watts: return wattsText(value);
    case Money: return moneyText(value, design.economics.currency);
    case Count: // which is no whole number once it is scaled
        return std::abs(value - std::round(value)) < 1e-6 || value >= 100 ? countText(value)
                                                                          : numberText(value);
    case Number: break;
    }
    return numberText(value);
}

Metric usersMetric(const Workload& workload)
{
    return workload.hasConversations() ? Metric::People : Metric::Users;
}

Metric usersMetric(const Design& design)
{
    return std::ranges::any_of(design.services, &Workload::hasConversations, &Service::workload)
               ? Metric::People
               : Metric::Users;
}

QString requestText(const Workload& workload, const ModelSpec& model)
{
    return model.encoder
               ? Tr::tr("%1 s of audio in, %2 tokens out")
                     .arg(exactText(workload.audioS), countText(workload.outputTokens))
               : Tr::tr("%1 tokens in, %2 out")
                     .arg(countText(workload.inputTokens), countText(workload.outputTokens));
}

QString lengthsText(const Workload& workload, const ModelSpec& model)
{
    if (model.encoder)
        return requestText(workload, model);
    const bool isUniform = workload.lengths == LengthShape::Uniform;
    return (isUniform ? Tr::tr("%1 tokens in, %2 out, ±%3")
                      : Tr::tr("%1 tokens in, %2 out, log-normal with a deviation of %3"))
        .arg(countText(workload.inputTokens), countText(workload.outputTokens),
             exactText(100 * (isUniform ? workload.lengthSpread : workload.lengthVariation)) + '%');
}

QString conversationText(const Workload& workload)
{
    QStringList parts{Tr::tr("%1 turns that add %2 tokens each")
                          .arg(countText(workload.turns), countText(workload.turnTokens)),
                      Tr::tr("median pause %1 s, p90 ×%2")
                          .arg(exactText(workload.pauseS), exactText(workload.pauseTail))};
    if (workload.systemTokens > 0)
        parts << Tr::tr("system prompt of %1 tokens").arg(countText(workload.systemTokens));
    parts << Tr::tr("%1 reuse").arg(percentText(reuseOf(workload)));
    return parts.join(" · ");
}

QString hitsByTierText(const ServiceResult& result)
{
    const auto [accelerator, host, ssd] = result.hitRateByTier;
    return Tr::tr("%1 in accelerator memory, %2 in DRAM, %3 on SSD")
        .arg(percentText(accelerator), percentText(host), percentText(ssd));
}

QString metricsReference()
{
    QString page = "# Metrics\n\n`rackwright reference metrics` prints this page. TTFT and "
                   "tokens/s per user are medians unless the name says otherwise.\nKeys with "
                   "`output` in a comparison have `input` in its place if no design decodes.\n\n"
                   "| Metric | `evaluate --json` | Curve CSV | Comparison CSV | Sweeps and "
                   "searches | Better | 80% range |\n|---|---|---|---|---|---|---|\n";
    const auto code = [](bool has, const QString& name) {
        return has && !name.isEmpty() ? '`' + name + '`' : QString();
    };
    for (const MetricSpec& spec : metricTable())
        page += "| " +
                QStringList{spec.label,
                            code(spec.ofPoint, spec.key),
                            code(spec.ofPoint, spec.csvColumn()),
                            code(spec.comparedAt > 0, spec.keyFor()),
                            code(spec.id, spec.id),
                            spec.isLessBetter                          ? "lower"
                            : spec.format == MetricSpec::Format::Count ? ""
                                                                       : "higher",
                            spec.listsRange()     ? "yes"
                            : spec.comparedAt > 0 ? "in comparisons"
                                                  : ""}
                    .join(" | ") +
                " |\n";
    return page;
}

} // namespace rackwright
