#include "app/cli/commands/evaluation_text.h"

#include "app/cli/arguments/command.h"
#include "app/cli/arguments/text_table.h"
#include "app/cli/commands/power_text.h"
#include "core/design/text/names.h"
#include "core/engine/results/counted_phases.h"
#include "core/engine/text/explanation_text.h"
#include "core/engine/text/problem_text.h"
#include "core/engine/text/service_text.h"
#include "core/engine/text/trust_text.h"
#include "core/formats/exact_text.h"
#include "core/formats/quantities.h"
#include "core/metrics/metric.h"
#include "core/metrics/text/cost_text.h"

#include <cmath>

namespace rackwright::cli {
namespace {

QString joined(const QStringList& parts)
{
    return parts.join(Cli::tr("; "));
}

QString loadLine(const Load& load)
{
    switch (load.kind) {
    case LoadKind::MostWithinTargets: return Cli::tr("the most that meets the targets");
    case LoadKind::Users: return Cli::tr("fixed concurrency of %1").arg(countText(load.users));
    case LoadKind::RequestRate: return Cli::tr("%1 requests/s").arg(exactText(load.requestsPerS));
    case LoadKind::Offline: return Cli::tr("offline: saturated, with no targets");
    }
    Q_UNREACHABLE();
}

QString targetsLine(const Targets& targets)
{
    QStringList parts;
    if (targets.ttftS)
        parts << qualified(Cli::tr("TTFT at most %1 s").arg(exactText(*targets.ttftS)),
                           percentileName(targets.ttftPercentile));
    if (targets.tokensPerSPerUser)
        parts << qualified(
            Cli::tr("at least %1 tokens/s per user").arg(exactText(*targets.tokensPerSPerUser)),
            percentileName(targets.speedPercentile));
    return parts.isEmpty() ? Cli::tr("none") : joined(parts);
}

Rows inputRows(const Service& service, const ServiceResult& result, const Catalog& catalog,
               bool several)
{
    const Workload& work = service.workload;
    Rows rows{
        {Cli::tr("Model"), catalog.model(service.modelId).name.text()},
        {Cli::tr("Precision"), serviceFormatsText(service, result.pools)},
        {Cli::tr("Workload"), Cli::tr("%1 tokens in, %2 out, ±%3; prefix reuse %4")
                                  .arg(countText(work.inputTokens), countText(work.outputTokens),
                                       exactText(work.lengthSpread * 100) + '%',
                                       exactText(work.cacheReuse * 100) + '%')},
        {Cli::tr("Load"), loadLine(service.load)}};
    if (service.load.kind != LoadKind::Offline)
        rows.append({Cli::tr("Targets"), targetsLine(service.targets)});
    if (service.phases != Phases::Both)
        rows.append({Cli::tr("Phases"), service.phases == Phases::PrefillOnly
                                            ? Cli::tr("prefill only; decode runs elsewhere")
                                            : Cli::tr("decode only; prefill runs elsewhere")});
    if (several || service.priority != Priority::Normal)
        rows.append({Cli::tr("Priority"), priorityName(service.priority)});
    return rows;
}

QString rangeNote(std::optional<Range> range, QString (*text)(double) = numberText)
{
    return range ? Cli::tr("80% range %1").arg(rangeText(*range, text))
                 : Cli::tr("80% range unknown");
}

/// The median with its range, and the figure at the target's percentile if that is another.
QString latencyText(double median, std::optional<Range> range, std::optional<double> tail,
                    Percentile percentile, QString (*text)(double))
{
    QStringList parts{qualified(text(median), percentileName(Percentile::P50)),
                      rangeNote(range, text)};
    if (tail && percentile != Percentile::P50)
        parts << qualified(text(*tail), percentileName(percentile));
    return joined(parts);
}

Rows throughputRows(const OperatingPoint& point, const std::optional<Bands>& bands, Phases phases)
{
    const EfficiencyBasis basis = basisFor(phases);
    const auto range = [&](Metric metric) {
        return rangeNote(rangeOf(metric, point, phases, bands));
    };
    const bool generates = phases != Phases::PrefillOnly;
    const double tokensPerS = generates ? point.outputTokensPerS : point.inputTokensPerS;
    const QString input = Cli::tr("%1 input tokens/s").arg(numberText(point.inputTokensPerS));
    Rows rows{
        {Cli::tr("Throughput"),
         joined({generates ? Cli::tr("%1 output tokens/s").arg(numberText(tokensPerS)) : input,
                 range(generates ? Metric::OutputThroughput : Metric::InputThroughput)})},
        {QString(),
         Cli::tr("%1 per accelerator, over all %2")
             .arg(numberText(tokensPerS / point.accelerators), countText(point.accelerators))}};
    if (phases == Phases::Both)
        rows.append({Cli::tr("Input"), joined({input, range(Metric::InputThroughput)})});
    rows.append({Cli::tr("Tokens per watt"),
                 joined({qualified(numberText(point.tokensPerSPerW(basis)), efficiencyName(basis)),
                         range(efficiencyMetric(basis))})});
    return rows;
}

/// A request rate gives a mean that is no whole number, and it may be below one.
QString concurrencyText(double users)
{
    return users >= 100 || users == std::round(users) ? countText(users) : numberText(users);
}

Rows resultRows(const ServiceResult& result, const Service& service, const Catalog& catalog)
{
    const OperatingPoint& point = *result.point;
    const Targets& targets = service.targets;
    const auto range = [&](Metric metric) {
        return rangeOf(metric, point, service.phases, result.bands);
    };
    Rows rows{{Cli::tr("TTFT"),
               point.ttftS ? latencyText(*point.ttftS, range(Metric::Ttft), point.ttftAtPercentileS,
                                         targets.ttftPercentile, secondsText)
                           : noTtftReason(service)},
              {Cli::tr("Tokens/s per user"),
               point.tokensPerSPerUser ? latencyText(*point.tokensPerSPerUser, range(Metric::Speed),
                                                     point.tokensPerSPerUserAtPercentile,
                                                     targets.speedPercentile, numberText)
                                       : Cli::tr("Decode runs elsewhere")}};
    rows += throughputRows(point, result.bands, service.phases);
    rows.append({Cli::tr("Concurrency"),
                 qualified(concurrencyText(point.concurrency),
                           Cli::tr("%1 requests/s").arg(numberText(point.requestsPerS)))});
    if (service.workload.cacheReuse > 0)
        rows.append({Cli::tr("Cache hit rate"), percentText(result.cacheHitRate)});
    if (const auto& transfer = result.kvTransfer)
        rows.append({Cli::tr("KV transfer"),
                     Cli::tr("%1 a request, %2 on the link; %3 over scale-up links")
                         .arg(bytesText(transfer->bytesPerRequest), secondsText(transfer->latencyS),
                              percentText(transfer->scaleUpShare))});
    if (service.load.kind != LoadKind::Offline && (targets.ttftS || targets.tokensPerSPerUser))
        rows.append(
            {Cli::tr("Meets targets"), point.meetsTargets ? Cli::tr("yes") : Cli::tr("no")});
    rows.append({Cli::tr("Bottleneck"), bottleneckText(result)});
    rows.append({Cli::tr("Confidence"), Cli::tr("speed: %1; power: %2")
                                            .arg(confidenceName(result.confidence),
                                                 confidenceName(result.powerConfidence))});
    const QStringList speed = reasonTexts(Aspect::Speed, result, service, catalog);
    const QStringList power = reasonTexts(Aspect::Power, result, service, catalog);
    for (const QString& reason : speed)
        rows.append({QString(), (power.contains(reason) ? Cli::tr("Speed and power: %1")
                                                        : Cli::tr("Speed: %1"))
                                    .arg(reason)});
    for (const QString& reason : power)
        if (!speed.contains(reason))
            rows.append({QString(), Cli::tr("Power: %1").arg(reason)});
    return rows;
}

/// The total, and the shares of those parts that come to a percent.
QString partsText(const QString& total, const QList<NamedPart>& parts)
{
    QStringList shares;
    for (const NamedPart& part : parts)
        if (part.share >= 0.0095)
            shares.append(part.name + ' ' + percentText(part.share));
    return qualified(total, shares.join(Cli::tr(", ")));
}

Rows explanationRows(const ServiceResult& result, const Catalog& catalog)
{
    Rows rows;
    if (const auto& split = result.ttftSplit) {
        rows.append({Cli::tr("TTFT"), secondsText(split->seconds())});
        for (const NamedPart& part : ttftPartsOf(result))
            if (part.value > 0)
                rows.append({"  " + part.name, secondsText(part.value)});
    }
    for (const PoolResult& pool : result.pools) {
        rows.append(
            {qualified(roleName(pool.role), catalog.accelerator(pool.acceleratorId).name.text()),
             Cli::tr("uses %1 of peak compute and %2 of peak memory bandwidth")
                 .arg(percentText(pool.computeUse), percentText(pool.bandwidthUse))});
        for (const StepExplanation& step : pool.steps) {
            rows.append({"  " + (step.phase == Role::Prefill ? Cli::tr("Prefill step")
                                                             : Cli::tr("Decode step")),
                         partsText(secondsText(step.seconds()), partsOf(step))});
            rows.append({QString(), rooflineText(step)});
        }
        rows.append({"  " + Cli::tr("Memory per rank"),
                     partsText(bytesText(pool.memory.capacityBytes()), partsOf(pool.memory))});
    }
    return rows;
}

Rows poolRows(const ServiceResult& result, const Catalog& catalog)
{
    Rows rows{{Cli::tr("Role"), Cli::tr("Accelerators"), Cli::tr("Workers"), Cli::tr("Layout"),
               Cli::tr("Weights / KV"), Cli::tr("Batch"), Cli::tr("Busy"), Cli::tr("Draw each"),
               Cli::tr("Software")}};
    for (const PoolResult& pool : result.pools) {
        const QString layout = layoutName(pool.layout);
        rows.append({roleName(pool.role),
                     countText(pool.accelerators) + " × " +
                         catalog.accelerator(pool.acceleratorId).name.text(),
                     countText(pool.workers),
                     pool.pinned ? qualified(layout, Cli::tr("pinned")) : layout,
                     formatName(pool.weights) + " / " + formatName(pool.kv),
                     runsDecode(pool.role) ? numberText(pool.batchPerWorker) : "-",
                     percentText(pool.utilisation), wattsText(pool.wattsPerAccelerator),
                     catalog.profiles.value(pool.profileId).name.text()});
    }
    return rows;
}

QString costSections(const Evaluation& evaluation, const Design& design, const Catalog& catalog)
{
    const Cost cost = costOf(design, catalog, evaluation);
    const CostText words(cost, design, catalog);
    Rows rows;
    for (const CostText::Headline& headline : words.headlines())
        rows.append({headline.caption, qualified(headline.value, headline.detail)});
    QStringList parts;
    for (const CostPart& part : cost.split)
        parts.append(words.part(part));
    if (!parts.isEmpty())
        rows.append({Cli::tr("Split"), parts.join(Cli::tr(", "))});
    if (design.economics.currency == Currency::Cny)
        rows.append({Cli::tr("Exchange rate"), exactText(design.economics.cnyPerUsd) + " CNY/USD"});
    rows.append({words.basis()});
    for (const QString& warning : words.warnings())
        rows.append({Cli::tr("Warning: %1").arg(warning)});

    Rows bill = words.bill();
    if (const QString unused = words.unusedNote(); !unused.isEmpty())
        bill.append({unused});
    QString text = textSection(Cli::tr("Cost"), rows) + textSection(Cli::tr("Bill"), bill);
    if (design.services.size() > 1)
        text += textSection(Cli::tr("Cost by service"),
                            words.services() + Rows{{CostText::sharingNote()}});
    if (!cost.idleBandwidth.isEmpty())
        text += textSection(Cli::tr("Idle memory bandwidth in prefill"),
                            words.idleBandwidth() + Rows{{CostText::idleBandwidthNote()}});
    return text;
}

QString severityName(Severity severity)
{
    switch (severity) {
    case Severity::Note: return Cli::tr("Note");
    case Severity::Warning: return Cli::tr("Warning");
    case Severity::Error: return Cli::tr("Error");
    }
    Q_UNREACHABLE();
}

Rows problemRows(const Evaluation& evaluation, const Design& design, const Catalog& catalog)
{
    Rows rows;
    for (const Problem& problem : evaluation.problems) {
        rows.append({severityName(problem.severity), problemText(problem, design, catalog)});
        if (problem.fix)
            rows.append({QString(), Cli::tr("Fix: %1").arg(fixText(*problem.fix, catalog))});
    }
    return rows;
}

} // namespace

QString evaluationText(const Evaluation& evaluation, const Design& design, const Catalog& catalog)
{
    const QString name = designName(design, catalog);
    QString text = printable(evaluation.runs()
                                 ? qualified(name, acceleratorsText(evaluation.poweredAccelerators))
                                 : Cli::tr("%1 cannot run.").arg(name)) +
                   '\n';
    const bool several = design.services.size() > 1;
    for (qsizetype index = 0; index < design.services.size(); ++index) {
        const Service& service = design.services[index];
        const auto heading = [&](const QString& title) {
            return several ? qualified(title, itemName(design, catalog, service.id)) : title;
        };
        text += textSection(heading(Cli::tr("Inputs")),
                            inputRows(service, evaluation.services[index], catalog, several));
        if (!evaluation.runs() || !evaluation.services[index].point)
            continue;
        const ServiceResult& result = evaluation.services[index];
        text += textSection(heading(Cli::tr("Results")), resultRows(result, service, catalog));
        text += textSection(heading(Cli::tr("Pools")), poolRows(result, catalog));
        text += textSection(heading(Cli::tr("Explain")), explanationRows(result, catalog));
    }
    if (several && evaluation.runs())
        text +=
            textSection(Cli::tr("All services"), throughputRows(*evaluation.total, evaluation.bands,
                                                                phasesOf(design.services)));
    text += textSection(Cli::tr("Power"), powerRows(evaluation, design, catalog));
    if (evaluation.runs()) {
        text += textSection(Cli::tr("Power by level"), powerLevelRows(evaluation, design, catalog));
        text += textSection(Cli::tr("Power by role"), rolePowerRows(evaluation, design.site));
        text += costSections(evaluation, design, catalog);
    }
    if (!evaluation.problems.isEmpty())
        text += textSection(Cli::tr("Problems"), problemRows(evaluation, design, catalog));
    return text;
}

} // namespace rackwright::cli
