#include "core/simulation/output/simulation_figures.h"

#include "core/design/text/names.h"
#include "core/design/text/scenario_text.h"
#include "core/formats/quantities.h"
#include "core/metrics/text/metric_text.h"
#include "core/simulation/load_plan.h"
#include "core/simulation/output/simulation_csv.h"

namespace rackwright {
namespace {

QString tiersText(const SimulatedService& summary)
{
    const QStringList names{Tr::tr("HBM %1"), Tr::tr("DRAM %1"), Tr::tr("SSD %1")};
    QStringList parts;
    for (qsizetype tier = 0; tier < names.size(); ++tier)
        if (summary.hitRateByTier.at(tier) > 0)
            parts.append(names[tier].arg(percentText(summary.hitRateByTier.at(tier))));
    return parts.isEmpty() ? Tr::tr("of prompt tokens") : parts.join(" · ");
}

} // namespace

QList<SimulatedFigure> simulatedFigures(const Simulation& simulation, const Design& design,
                                        std::optional<qsizetype> service)
{
    const QString dash(QChar(0x2013));
    const SimulatedService& summary = summaryOf(simulation, service);
    return {{Tr::tr("Within targets"),
             summary.shareWithinTargets ? shareText(*summary.shareWithinTargets) : dash,
             Tr::tr("of %1 sent").arg(countText(static_cast<double>(summary.arrived)))},
            {Tr::tr("Arrivals"), requestRateText(summary.arrivalsPerS),
             summary.users ? Tr::tr("concurrency %1").arg(countText(*summary.users))
                           : Tr::tr("%1 served").arg(requestRateText(summary.requestsPerS))},
            {Tr::tr("Throughput"),
             decodes(design, service) ? numberText(summary.outputTokensPerS) : dash,
             Tr::tr("output tokens/s")},
            {Tr::tr("Cache hit rate"), percentText(summary.cacheHitRate), tiersText(summary)},
            {Tr::tr("Site IT power"), wattsText(simulation.powerW),
             Tr::tr("peak %1").arg(wattsText(simulation.peakPowerW))}};
}

QString scenarioText(const Design& design, const Catalog& catalog, const Trace* trace,
                     std::optional<qsizetype> service)
{
    const Scenario& scenario = design.scenario;
    const Service& own = design.services[service.value_or(0)];
    const bool isOne = service || design.services.size() == 1;
    const bool replays = scenario.replaysTrace && trace;
    const bool isTraced = replays && (!isOne || service.value_or(0) == traceServiceOf(design));
    const Workload& work = own.workload;
    QStringList parts;
    if (isOne)
        parts << catalog.model(own.modelId).name.text();
    if (isTraced)
        parts << Tr::tr("Trace “%1”").arg(trace->name);
    if (isOne && !isTraced) {
        const ModelSpec& model = catalog.model(own.modelId);
        parts << requestText(work, model);
        if (!model.encoder)
            parts << Tr::tr("lengths: %1").arg(lengthShapeName(work.lengths));
        parts << Tr::tr("Arrivals: %1").arg(arrivalsName(arrivalsOf(own)));
        if (work.arrivals == Arrivals::Bursty)
            parts << Tr::tr("bursts × %1 for %2 s")
                         .arg(exactText(work.burstFactor), exactText(work.burstS));
    }
    parts << Tr::tr("load × %1").arg(exactText(scenario.loadScale));
    parts << Tr::tr("routing: %1").arg(routingName(scenario.routing))
          << Tr::tr("seed %1").arg(scenario.seed);
    if (!scenario.incidents.isEmpty())
        parts.append(Tr::tr("events: %1").arg(scenario.incidents.size()));
    return parts.join(" · ");
}

QString simulatedConfidenceText(const Simulation& simulation)
{
    return Tr::tr("Simulated, not measured. Confidence of speed: %1; of power: %2.")
        .arg(confidenceName(simulation.confidence), confidenceName(simulation.powerConfidence));
}

} // namespace rackwright
