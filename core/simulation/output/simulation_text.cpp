#include "core/simulation/output/simulation_text.h"

#include "core/design/service.h"
#include "core/design/text/scenario_text.h"
#include "core/engine/queueing/queueing.h"
#include "core/engine/text/service_text.h"
#include "core/formats/local_text.h"
#include "core/formats/quantities.h"

#include <numeric>

namespace rackwright {
namespace {

/// With fewer, the slowest hundredth is under ten requests.
constexpr qint64 leastForP99 = 1000;

QString count(qint64 number)
{
    return countText(static_cast<double>(number));
}

TimeTargets ownTargets(const Service& service)
{
    const Targets binding = bindingTargets(service);
    const std::optional<double>& speed = binding.tokensPerSPerUser;
    return {binding.ttftS, speed ? std::optional(1 / *speed) : std::nullopt};
}

bool hasTargets(const Service& service)
{
    const TimeTargets targets = ownTargets(service);
    return targets.ttftS || targets.tpotS;
}

/// For a service that has requests and targets, and is not overloaded.
QStringList targetSentences(const SimulatedService& summary, const Service& service)
{
    const TimeTargets targets = ownTargets(service);
    QStringList sentences;
    bool isLenient = false;
    const auto compare = [&](const QString& name, const std::optional<Distribution>& times,
                             std::optional<double> targetS, Percentile percentile) {
        if (!times || !targetS)
            return;
        isLenient = isLenient || percentile != Percentile::P99;
        const double seconds = times->at(shareOf(percentile));
        if ((seconds <= *targetS) == summary.meetsTargets)
            sentences.append((summary.meetsTargets
                                  ? Tr::tr("p%4 %1 is %2, within the target of %3.")
                                  : Tr::tr("p%4 %1 is %2, over the target of %3."))
                                 .arg(name, secondsText(seconds), secondsText(*targetS),
                                      QString::number(qToUnderlying(percentile))));
    };
    const Targets& set = service.targets;
    compare(Tr::tr("TTFT", "in a narrow column"), summary.ttft, targets.ttftS, set.ttftPercentile);
    compare(Tr::tr("TPOT", "in a narrow column"), summary.tpot, targets.tpotS, set.speedPercentile);
    if (sentences.isEmpty() && !summary.meetsTargets)
        sentences.append(
            Tr::tr("Too few of the requests that arrived finished within the targets."));
    if (isLenient && summary.meetsTargets)
        sentences.append(summary.holdsP99 ? Tr::tr("The targets also hold at p99.")
                                          : Tr::tr("At p99, the same targets would be missed."));
    return sentences;
}

SimulationVerdict serviceVerdict(const SimulatedService& summary, const Service& service,
                                 bool skippedEvents)
{
    using enum SimulationVerdict::Kind;
    if (summary.outOfService)
        return {
            OutOfService, Tr::tr("Out of service"),
            summary.arrived == 0
                ? Tr::tr("It is switched off for lack of power, so none of its requests is served.")
                : Tr::tr(
                      "By the end, events had left it without a worker for prefill or for decode. "
                      "The latencies are those of the requests that finished.")};
    if (summary.arrived == 0)
        return {NothingToJudge, Tr::tr("No requests"),
                Tr::tr("No request of this service was simulated.")};
    if (summary.overloaded)
        return {Overloaded, Tr::tr("Overloaded"),
                Tr::tr("Requests came at %1, faster than they can be served, so the queue keeps "
                       "growing: the longer the run, the worse its latencies. Lower the load or "
                       "add hardware.")
                    .arg(requestRateText(summary.arrivalsPerS))};
    if (!hasTargets(service))
        return {NothingToJudge, Tr::tr("No targets"),
                Tr::tr("There is no latency target to check the requests against.")};
    if (summary.meetsTargets && skippedEvents)
        return {HoldsUntested, Tr::tr("Meets its targets, but an event did not take place"),
                paragraphOf(targetSentences(summary, service))};
    return {summary.meetsTargets ? Holds : Misses,
            summary.meetsTargets ? Tr::tr("Meets its targets") : Tr::tr("Misses its targets"),
            paragraphOf(targetSentences(summary, service))};
}

/// `fewest` requests finished in any one service.
void addRequestFindings(QStringList& findings, const SimulatedService& summary, qint64 fewest)
{
    const auto add = [&](qint64 number, const QString& text) {
        if (number > 0)
            findings.append(text.arg(count(number)));
    };
    if (summary.saturatedLink)
        findings.append(summary.saturatedLink == Bottleneck::CacheRead
                            ? Tr::tr("The link that cached prefixes are read over is "
                                     "saturated: it is the bottleneck.")
                            : Tr::tr("The link that carries KV from prefill to decode is "
                                     "saturated: it is the bottleneck."));
    add(summary.rejected,
        Tr::tr("Requests rejected as too long for any worker: %1. They count as misses, and "
               "are not in the percentiles."));
    add(summary.timedOut, Tr::tr("Requests whose client timed out: %1. They count as misses, and "
                                 "are not in the percentiles."));
    add(summary.unfinished,
        Tr::tr("Requests unfinished at the end: %1. They count as misses, and are not in the "
               "percentiles."));
    if (fewest < leastForP99)
        add(fewest, Tr::tr("Too few requests finished for a stable p99: %1. Simulate at least "
                           "1,000 for each service."));
    add(summary.preemptions,
        Tr::tr(
            "Preemptions because the KV cache was full: %1. A preempted request is recomputed."));
    add(summary.interrupted, Tr::tr("Requests that lost their worker and started again: %1."));
}

} // namespace

QString refusalText(SimulationRefusal refusal)
{
    switch (refusal) {
    case SimulationRefusal::NoTrace:
        return Tr::tr("The scenario is set to replay a trace, but none is chosen. "
                      "Choose or import a trace, or turn the replay off.");
    case SimulationRefusal::TraceServiceIdle:
        return Tr::tr(
            "The service that is to replay the trace has no accelerators that are on. Give it "
            "some and the power for them, or choose another service.");
    case SimulationRefusal::TooManyWorkers:
        return Tr::tr("At most %1 workers can be simulated, and this design has more. Simulate "
                      "fewer copies of its racks, with that share of the load.")
            .arg(count(maxSimulatedWorkers));
    case SimulationRefusal::TooManyUsers:
        return Tr::tr("At most %1 concurrent users can be simulated. Lower the load, or choose "
                      "Poisson arrivals.")
            .arg(count(maxSimulatedUsers));
    case SimulationRefusal::Cancelled: return Tr::tr("The simulation was cancelled.");
    }
    Q_UNREACHABLE();
}

const SimulatedService& summaryOf(const Simulation& simulation, std::optional<qsizetype> service)
{
    return service ? simulation.services.at(*service) : *simulation.total;
}

TimeTargets timeTargetsOf(const Design& design, std::optional<qsizetype> service)
{
    TimeTargets targets = ownTargets(design.services.at(service.value_or(0)));
    if (service)
        return targets;
    for (const Service& each : design.services)
        for (const auto time : {&TimeTargets::ttftS, &TimeTargets::tpotS})
            if (ownTargets(each).*time != targets.*time)
                (targets.*time).reset();
    return targets;
}

SimulationVerdict verdictOf(const Simulation& simulation, const Design& design,
                            const Catalog& catalog, std::optional<qsizetype> service)
{
    const bool skipped = simulation.skippedIncidents > 0;
    if (service || design.services.size() == 1)
        return serviceVerdict(simulation.services.at(service.value_or(0)),
                              design.services.at(service.value_or(0)), skipped);
    // The worst of the services speaks for the design.
    using enum SimulationVerdict::Kind;
    for (const auto kind :
         {OutOfService, Overloaded, Misses, HoldsUntested, Holds, NothingToJudge}) {
        SimulationVerdict all{kind};
        QStringList sentences;
        for (qsizetype index = 0; index < design.services.size(); ++index) {
            const Service& each = design.services[index];
            const SimulationVerdict own =
                serviceVerdict(simulation.services.at(index), each, skipped);
            if (own.kind != kind)
                continue;
            all.headline = own.headline;
            sentences.append(
                Tr::tr("%1: %2").arg(numberedServiceName(design, catalog, each.id), own.detail));
        }
        all.detail = sentences.join('\n');
        if (!sentences.isEmpty())
            return all;
    }
    Q_UNREACHABLE();
}

QStringList findingsOf(const Simulation& simulation, std::optional<qsizetype> service)
{
    QStringList findings;
    if (simulation.overLimitS > 0)
        findings.append(Tr::tr("The draw was above a power limit for %1.")
                            .arg(secondsText(simulation.overLimitS)));
    if (simulation.skippedIncidents > 0)
        findings.append(Tr::tr("Events that did not take place: %1. Each is scheduled "
                               "after the end of the run, or has no valid target.")
                            .arg(count(simulation.skippedIncidents)));
    const SimulatedService& summary = summaryOf(simulation, service);
    qint64 fewest = summary.finished;
    for (const SimulatedService& part : simulation.services)
        fewest = !service && part.arrived > 0 ? std::min(fewest, part.finished) : fewest;
    addRequestFindings(findings, summary, fewest);
    if (simulation.drainS > simulation.durationS / 4)
        findings.append(
            Tr::tr(
                "Requests arrived during only %1 of the %2 run, but rates and power are averaged "
                "over the whole run. A run this short can sustain a load that a long one cannot.")
                .arg(secondsText(simulation.durationS - simulation.drainS),
                     secondsText(simulation.durationS)));
    if (simulation.keptTraysOff)
        findings.append(
            Tr::tr("Trays that are off at the start stay off, even if a budget rises."));
    QStringList recoveries;
    for (const Recovery& recovery : simulation.recoveries)
        recoveries.append(
            (recovery.fromCache
                 ? Tr::tr("Workers that came back at %1 loaded their weights from the cache "
                          "pool in %2.")
                 : Tr::tr("Workers that came back at %1 loaded their weights from storage in "
                          "%2."))
                .arg(secondsText(recovery.atS), secondsText(recovery.loadingS)));
    recoveries.removeDuplicates();
    findings += recoveries;
    if (simulation.siteParts > 1)
        findings.append(Tr::tr("The site was split into %1 equal parts, and one was simulated with "
                               "its share of the load. Rates, queues and power are for the whole "
                               "site; request counts are for that part.")
                            .arg(count(simulation.siteParts)));
    return findings;
}

QList<QStringList> percentileTable(const Simulation& simulation, const Design& design,
                                   std::optional<qsizetype> service)
{
    const QString dash(QChar(0x2013));
    QStringList headings{Tr::tr("Latency")};
    for (const double share : tablePercentiles)
        headings.append(QString("p%1").arg(share * 100));
    QList<QStringList> table{headings << Tr::tr("Mean") << Tr::tr("Target")};
    const auto add = [&](const QString& name, const std::optional<Distribution>& times,
                         std::optional<double> targetS) {
        QStringList row{name};
        for (const double share : tablePercentiles)
            row.append(times ? secondsText(times->at(share)) : dash);
        table.append(row << (times ? secondsText(times->mean) : dash)
                         << (targetS ? secondsText(*targetS) : dash));
    };
    const SimulatedService& summary = summaryOf(simulation, service);
    const TimeTargets targets = timeTargetsOf(design, service);
    add(Tr::tr("TTFT", "in a narrow column"), summary.ttft, targets.ttftS);
    add(Tr::tr("TPOT", "in a narrow column"), summary.tpot, targets.tpotS);
    add(Tr::tr("End to end"), summary.endToEnd, std::nullopt);
    return table;
}

QString shareText(double share)
{
    const double tenths = std::floor(share * 1000 + 1e-9);
    return QLocale().toString(tenths / 10, 'f', tenths == 1000 ? 0 : 1) + '%';
}

QString requestCountsText(const SimulatedService& summary)
{
    const QString counts = Tr::tr("%1 arrived: %2 finished, %3 rejected, %4 unfinished")
                               .arg(count(summary.arrived), count(summary.finished),
                                    count(summary.rejected), count(summary.unfinished));
    return summary.timedOut > 0 ? Tr::tr("%1, %2 timed out").arg(counts, count(summary.timedOut))
                                : counts;
}

QString highestRateText(const std::optional<HighestRate>& rate)
{
    if (!rate)
        return Tr::tr("No request rate was found that meets the targets.");
    return Tr::tr("The highest rate that meets the targets is %1 (%2).")
        .arg(requestRateText(requestsPerSOf(*rate, {})), loadOfRateText(*rate));
}

QString loadOfRateText(const HighestRate& rate)
{
    return Tr::tr("%1, load scale %2")
        .arg(rate.arrivals ? arrivalsName(*rate.arrivals) : Tr::tr("Trace"),
             numberText(rate.loadScale));
}

double requestsPerSOf(const HighestRate& rate, std::optional<qsizetype> service)
{
    return service ? rate.requestsPerS.at(*service)
                   : std::accumulate(rate.requestsPerS.begin(), rate.requestsPerS.end(), 0.0);
}

} // namespace rackwright
