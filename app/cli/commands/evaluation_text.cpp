#include "app/cli/commands/evaluation_text.h"

#include "app/cli/arguments/command.h"
#include "app/cli/arguments/text_table.h"
#include "app/cli/commands/power_text.h"
#include "core/base/mapped.h"
#include "core/design/speculation.h"
#include "core/design/text/names.h"
#include "core/design/text/scenario_text.h"
#include "core/engine/results/service_status.h"
#include "core/engine/text/explanation_text.h"
#include "core/engine/text/problem_text.h"
#include "core/engine/text/service_text.h"
#include "core/engine/text/trust_text.h"
#include "core/formats/quantities.h"
#include "core/metrics/metric.h"
#include "core/metrics/text/cost_text.h"
#include "core/metrics/text/metric_text.h"

#include <cmath>

namespace rackwright::cli {
namespace {

QString joined(const QStringList& parts)
{
    return parts.join(Tr::tr("; "));
}

QString loadLine(const Service& service)
{
    const Load& load = service.load;
    switch (load.kind) {
    case LoadKind::MostWithinTargets:
        return service.targets.headroom
                   ? Tr::tr("the most that meets the targets and leaves at least %1 headroom")
                         .arg(percentText(*service.targets.headroom))
                   : Tr::tr("the most that meets the targets");
    case LoadKind::Users:
        return (service.workload.hasConversations() ? Tr::tr("%1 people")
                                                    : Tr::tr("fixed concurrency of %1"))
            .arg(countText(load.users));
    case LoadKind::RequestRate: return Tr::tr("%1 requests/s").arg(exactText(load.requestsPerS));
    case LoadKind::Offline: return Tr::tr("offline: saturated, with no targets");
    }
    Q_UNREACHABLE();
}

QString targetsLine(const Service& service)
{
    const Targets& targets = service.targets;
    QStringList parts;
    if (targets.ttftS)
        parts << qualified(Tr::tr("TTFT at most %1 s").arg(exactText(*targets.ttftS)),
                           percentileName(targets.ttftPercentile));
    if (targets.tokensPerSPerUser)
        parts << qualified(
            Tr::tr("at least %1 tokens/s per user").arg(exactText(*targets.tokensPerSPerUser)),
            percentileName(targets.speedPercentile));
    if (service.workload.timeoutS)
        parts << Tr::tr("client timeout %1 s").arg(exactText(*service.workload.timeoutS));
    return parts.isEmpty() ? Tr::tr("none") : joined(parts);
}

Rows workloadRows(const Service& service, const ModelSpec& model)
{
    const Workload& work = service.workload;
    const QStringList arrivals{Tr::tr("Arrivals"), arrivalsName(arrivalsOf(service))};
    if (model.encoder)
        return {{Tr::tr("Workload"), requestText(work, model)}, arrivals};
    if (!work.hasConversations())
        return {{Tr::tr("Workload"),
                 Tr::tr("%1; prefix reuse %2")
                     .arg(lengthsText(work, model), exactText(work.cacheReuse * 100) + '%')},
                arrivals};
    return {{Tr::tr("Workload"), lengthsText(work, model)},
            arrivals,
            {Tr::tr("Conversations"), conversationText(work)}};
}

Rows inputRows(const Service& service, const ServiceResult& result, const Catalog& catalog,
               bool several)
{
    Rows rows{{Tr::tr("Model"), catalog.model(service.modelId).name.text()},
              {Tr::tr("Precision"), serviceFormatsText(service, result.pools)}};
    rows += workloadRows(service, catalog.model(service.modelId));
    if (const Techniques& drafts = service.techniques;
        service.phases != Phases::PrefillOnly &&
        draftTokensOf(drafts, catalog.model(service.modelId)) > 0)
        rows.append({Tr::tr("Speculation"),
                     Tr::tr("%1; draft tokens: %2; tokens a step: %3")
                         .arg(drafts.speculation == Speculation::Eagle ? "EAGLE" : "MTP",
                              countText(drafts.draftTokens),
                              numberText(tokensPerStepOf(drafts, drafts.draftTokens)))});
    rows.append({Tr::tr("Load"), loadLine(service)});
    if (service.load.kind != LoadKind::Offline)
        rows.append({Tr::tr("Targets"), targetsLine(service)});
    if (service.phases != Phases::Both)
        rows.append({Tr::tr("Phases"), service.phases == Phases::PrefillOnly
                                           ? Tr::tr("prefill only; decode runs elsewhere")
                                           : Tr::tr("decode only; prefill runs elsewhere")});
    if (several || service.priority != Priority::Normal)
        rows.append({Tr::tr("Priority"), priorityName(service.priority)});
    return rows;
}

QString rangeNote(std::optional<Range> range, QString (*text)(double) = numberText)
{
    return range ? Tr::tr("80% range %1").arg(rangeText(*range, text))
                 : Tr::tr("80% range unknown");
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
    const QString input = Tr::tr("%1 input tokens/s", "after a heading that says input")
                              .arg(numberText(point.inputTokensPerS));
    Rows rows{{Tr::tr("Throughput"),
               joined({generates ? Tr::tr("%1 output tokens/s").arg(numberText(tokensPerS)) : input,
                       range(generates ? Metric::OutputThroughput : Metric::InputThroughput)})},
              {QString(), Tr::tr("%1 per accelerator, over all %2")
                              .arg(numberText(tokensPerS / point.accelerators),
                                   countText(point.accelerators))}};
    if (point.audioSPerS > 0)
        rows.append({metricName(Metric::Audio),
                     joined({Tr::tr("%1 hours of audio an hour").arg(numberText(point.audioSPerS)),
                             range(Metric::Audio)})});
    else if (phases == Phases::Both)
        rows.append(
            {Tr::tr("Input", "input tokens"), joined({input, range(Metric::InputThroughput)})});
    rows.append({Tr::tr("Tokens per watt"),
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
    Rows rows{{Tr::tr("TTFT"),
               point.ttftS ? latencyText(*point.ttftS, range(Metric::Ttft), point.ttftAtPercentileS,
                                         targets.ttftPercentile, secondsText)
                           : noTtftReason(service)},
              {Tr::tr("Tokens/s per user"),
               point.tokensPerSPerUser ? latencyText(*point.tokensPerSPerUser, range(Metric::Speed),
                                                     point.tokensPerSPerUserAtPercentile,
                                                     targets.speedPercentile, numberText)
                                       : Tr::tr("Decode runs elsewhere")}};
    if (point.tokensPerSPerUser)
        rows.append({Tr::tr("TPOT"), qualified(secondsText(1 / *point.tokensPerSPerUser),
                                               percentileName(Percentile::P50))});
    rows += throughputRows(point, result.bands, service.phases);
    const Workload& work = service.workload;
    if (work.hasConversations())
        rows.append({metricName(Metric::People), concurrencyText(point.people)});
    rows.append({work.hasConversations() ? Tr::tr("Requests in flight") : Tr::tr("Concurrency"),
                 qualified(concurrencyText(point.concurrency),
                           Tr::tr("%1 requests/s").arg(numberText(point.requestsPerS)))});
    if (work.timeoutS && point.ttftS)
        rows.append({Tr::tr("Timed out"), percentText(point.timedOutShare)});
    if (reuseOf(work) > 0 && service.phases != Phases::DecodeOnly)
        rows.append({Tr::tr("Cache hit rate"), percentText(result.cacheHitRate)});
    if (work.hasConversations() && service.phases != Phases::DecodeOnly)
        rows.append({QString(), hitsByTierText(result)});
    if (const auto& transfer = result.kvTransfer)
        rows.append({Tr::tr("KV transfer"),
                     Tr::tr("%1 a request, %2 on the link; %3 over scale-up links")
                         .arg(bytesText(transfer->bytesPerRequest), secondsText(transfer->latencyS),
                              percentText(transfer->scaleUpShare))});
    if (service.load.kind != LoadKind::Offline &&
        (targets.ttftS || targets.tokensPerSPerUser || work.timeoutS))
        rows.append({Tr::tr("Meets targets"), point.meetsTargets ? Tr::tr("yes") : Tr::tr("no")});
    rows.append({Tr::tr("Bottleneck"), bottleneckText(result)});
    rows.append({Tr::tr("Confidence"), Tr::tr("speed: %1; power: %2")
                                           .arg(confidenceName(result.confidence),
                                                confidenceName(result.powerConfidence))});
    const QStringList speed = reasonTexts(Aspect::Speed, result, service, catalog);
    const QStringList power = reasonTexts(Aspect::Power, result, service, catalog);
    for (const QString& reason : speed)
        rows.append({QString(),
                     (power.contains(reason) ? Tr::tr("Speed and power: %1") : Tr::tr("Speed: %1"))
                         .arg(reason)});
    for (const QString& reason : power)
        if (!speed.contains(reason))
            rows.append({QString(), Tr::tr("Power: %1").arg(reason)});
    return rows;
}

/// The total, and the shares of those parts that come to a percent.
QString partsText(const QString& total, const QList<NamedPart>& parts)
{
    QStringList shares;
    for (const NamedPart& part : parts)
        if (part.share >= 0.0095)
            shares.append(part.name + ' ' + percentText(part.share));
    return qualified(total, shares.join(Tr::tr(", ", "between clauses")));
}

Rows explanationRows(const ServiceResult& result, const Catalog& catalog)
{
    Rows rows;
    if (const auto& split = result.ttftSplit) {
        rows.append({Tr::tr("TTFT"), secondsText(split->seconds())});
        for (const NamedPart& part : ttftPartsOf(result))
            if (part.value > 0)
                rows.append({"  " + part.name, secondsText(part.value)});
    }
    for (const PoolResult& pool : result.pools) {
        rows.append(
            {qualified(roleName(pool.role), catalog.accelerator(pool.acceleratorId).name.text()),
             Tr::tr("uses %1 of peak compute and %2 of peak memory bandwidth")
                 .arg(percentText(pool.computeUse), percentText(pool.bandwidthUse))});
        for (const StepExplanation& step : pool.steps) {
            rows.append({"  " + (step.phase == Role::Prefill ? Tr::tr("Prefill step")
                                                             : Tr::tr("Decode step")),
                         partsText(secondsText(step.seconds()), partsOf(step))});
            rows.append({QString(), rooflineText(step)});
        }
        rows.append({"  " + Tr::tr("Memory per rank"),
                     partsText(bytesText(pool.memory.capacityBytes()), partsOf(pool.memory))});
    }
    return rows;
}

Rows poolRows(const ServiceResult& result, const Catalog& catalog)
{
    Rows rows{{Tr::tr("Role"), Tr::tr("Accelerators"), Tr::tr("Workers"), Tr::tr("Layout"),
               Tr::tr("Weights / KV"), Tr::tr("Batch"), Tr::tr("Busy"), Tr::tr("Draw each"),
               Tr::tr("Software")}};
    for (const PoolResult& pool : result.pools) {
        const QString layout = layoutName(pool.layout);
        rows.append({roleName(pool.role),
                     countText(pool.accelerators) + " × " +
                         catalog.accelerator(pool.acceleratorId).name.text(),
                     countText(pool.workers),
                     pool.pinned ? qualified(layout, Tr::tr("pinned")) : layout,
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
    const QStringList parts =
        mapped(cost.split, [&](const CostPart& part) { return words.part(part); });
    if (!parts.isEmpty())
        rows.append({Tr::tr("Split"), parts.join(Tr::tr(", ", "between clauses"))});
    if (design.economics.currency == Currency::Cny)
        rows.append({Tr::tr("Exchange rate"), exactText(design.economics.cnyPerUsd) + " CNY/USD"});
    rows.append({words.basis()});
    for (const QString& warning : words.warnings())
        rows.append({Tr::tr("Warning: %1").arg(warning)});

    Rows bill = words.bill();
    if (const QString unused = words.unusedNote(); !unused.isEmpty())
        bill.append({unused});
    QString text = textSection(Tr::tr("Cost"), rows) + textSection(Tr::tr("Bill"), bill);
    if (design.services.size() > 1)
        text += textSection(Tr::tr("Cost by service"),
                            words.services() + Rows{{CostText::sharingNote()}});
    if (!cost.idleBandwidth.isEmpty())
        text += textSection(Tr::tr("Idle memory bandwidth in prefill"),
                            words.idleBandwidth() + Rows{{CostText::idleBandwidthNote()}});
    return text;
}

QString severityName(Severity severity)
{
    switch (severity) {
    case Severity::Note: return Tr::tr("Note");
    case Severity::Warning: return Tr::tr("Warning");
    case Severity::Error: return Tr::tr("Error");
    }
    Q_UNREACHABLE();
}

Rows problemRows(const Evaluation& evaluation, const Design& design, const Catalog& catalog)
{
    Rows rows;
    for (const Problem& problem : evaluation.problems) {
        rows.append({severityName(problem.severity), problemText(problem, design, catalog)});
        if (problem.fix)
            rows.append({QString(), Tr::tr("Fix: %1").arg(fixText(*problem.fix, catalog))});
    }
    return rows;
}

} // namespace

QString evaluationText(const Evaluation& evaluation, const Design& design, const Catalog& catalog)
{
    const QString name = designName(design, catalog);
    QString text = printable(evaluation.runs()
                                 ? qualified(name, acceleratorsText(evaluation.poweredAccelerators))
                                 : Tr::tr("%1 cannot run.").arg(name)) +
                   '\n';
    const bool several = design.services.size() > 1;
    for (qsizetype index = 0; index < design.services.size(); ++index) {
        const Service& service = design.services[index];
        const auto heading = [&](const QString& title) {
            return several ? qualified(title, itemName(design, catalog, service.id)) : title;
        };
        text += textSection(heading(Tr::tr("Inputs")),
                            inputRows(service, evaluation.services[index], catalog, several));
        if (!evaluation.runs() || !evaluation.services[index].point)
            continue;
        const ServiceResult& result = evaluation.services[index];
        text += textSection(heading(Tr::tr("Results")), resultRows(result, service, catalog));
        text += textSection(heading(Tr::tr("Pools")), poolRows(result, catalog));
        text += textSection(heading(Tr::tr("Explain")), explanationRows(result, catalog));
    }
    if (several && evaluation.runs())
        text +=
            textSection(Tr::tr("All services"), throughputRows(*evaluation.total, evaluation.bands,
                                                               phasesOf(design.services)));
    text += textSection(Tr::tr("Power", "a limit"), powerRows(evaluation, design, catalog));
    if (evaluation.runs()) {
        text += textSection(Tr::tr("Power by level"), powerLevelRows(evaluation, design, catalog));
        text += textSection(Tr::tr("Power by role"), rolePowerRows(evaluation, design.site));
        text += costSections(evaluation, design, catalog);
    }
    if (!evaluation.problems.isEmpty())
        text += textSection(Tr::tr("Problems"), problemRows(evaluation, design, catalog));
    return text;
}

} // namespace rackwright::cli
