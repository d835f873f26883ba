#include "core/simulation/output/simulation_figures.h"

#include "core/design/text/names.h"
#include "core/design/text/scenario_text.h"
#include "core/formats/exact_text.h"
#include "core/formats/quantities.h"
#include "core/simulation/load_plan.h"
#include "core/simulation/output/series.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

class SimulationFigures {
    Q_DECLARE_TR_FUNCTIONS(SimulationFigures)
};

QString tiersText(const SimulatedService& summary)
{
    const QStringList names{SimulationFigures::tr("HBM %1"), SimulationFigures::tr("DRAM %1"),
                            SimulationFigures::tr("SSD %1")};
    QStringList parts;
    for (qsizetype tier = 0; tier < names.size(); ++tier)
        if (summary.hitRateByTier.at(tier) > 0)
            parts.append(names[tier].arg(percentText(summary.hitRateByTier.at(tier))));
    return parts.isEmpty() ? SimulationFigures::tr("of prompt tokens") : parts.join(" · ");
}

} // namespace

QList<SimulatedFigure> simulatedFigures(const Simulation& simulation, const Design& design,
                                        std::optional<qsizetype> service)
{
    const QString dash(QChar(0x2013));
    const SimulatedService& summary = summaryOf(simulation, service);
    return {
        {SimulationFigures::tr("Within targets"),
         summary.shareWithinTargets ? shareText(*summary.shareWithinTargets) : dash,
         SimulationFigures::tr("of %1 sent").arg(countText(static_cast<double>(summary.arrived)))},
        {SimulationFigures::tr("Arrivals"), requestRateText(summary.arrivalsPerS),
         summary.users
             ? SimulationFigures::tr("concurrency %1").arg(countText(*summary.users))
             : SimulationFigures::tr("%1 served").arg(requestRateText(summary.requestsPerS))},
        {SimulationFigures::tr("Throughput"),
         decodes(design, service) ? numberText(summary.outputTokensPerS) : dash,
         SimulationFigures::tr("output tokens/s")},
        {SimulationFigures::tr("Cache hit rate"), percentText(summary.cacheHitRate),
         tiersText(summary)},
        {SimulationFigures::tr("Site IT power"), wattsText(simulation.powerW),
         SimulationFigures::tr("peak %1").arg(wattsText(simulation.peakPowerW))}};
}

QString scenarioText(const Design& design, const Catalog& catalog, const Trace* trace,
                     std::optional<qsizetype> service)
{
    const Scenario& scenario = design.scenario;
    const bool replays = scenario.arrivals == Arrivals::Trace && trace;
    QStringList parts{
        replays ? SimulationFigures::tr("Trace “%1”").arg(trace->name)
                : SimulationFigures::tr("Arrivals: %1").arg(arrivalsName(scenario.arrivals)),
        SimulationFigures::tr("load × %1").arg(exactText(scenario.loadScale))};
    if (scenario.arrivals == Arrivals::Bursty)
        parts.append(SimulationFigures::tr("bursts × %1 for %2 s")
                         .arg(exactText(scenario.burstFactor), exactText(scenario.burstS)));
    if (!replays)
        parts.append(SimulationFigures::tr("lengths: %1").arg(lengthShapeName(scenario.lengths)));
    parts << SimulationFigures::tr("routing: %1").arg(routingName(scenario.routing))
          << SimulationFigures::tr("seed %1").arg(scenario.seed);
    if (!scenario.incidents.isEmpty())
        parts.append(SimulationFigures::tr("events: %1").arg(scenario.incidents.size()));
    if (service || design.services.size() == 1) {
        const Service& own = design.services[service.value_or(0)];
        if (!replays || service.value_or(0) != traceServiceOf(design))
            parts.prepend(SimulationFigures::tr("%1 tokens in, %2 out")
                              .arg(countText(own.workload.inputTokens),
                                   countText(own.workload.outputTokens)));
        parts.prepend(catalog.model(own.modelId).name.text());
    }
    return parts.join(" · ");
}

QString simulatedConfidenceText(const Simulation& simulation)
{
    return SimulationFigures::tr("Simulated, not measured. Confidence of speed: %1; of power: %2.")
        .arg(confidenceName(simulation.confidence), confidenceName(simulation.powerConfidence));
}

} // namespace rackwright
