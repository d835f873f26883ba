#include "core/simulation/simulate.h"

#include "core/catalog/ranges.h"
#include "core/simulation/simulator.h"
#include "core/simulation/summary.h"
#include "core/simulation/trace_workload.h"

namespace rackwright {
namespace {

constexpr double rateTolerance = 1.02;
/// Below this share of the steady state's rate, a miss is not for lack of capacity.
constexpr double leastLoadScale = 0.01;

} // namespace

Simulation simulate(const Design& given, const Catalog& catalog, const Trace* trace,
                    const JobControl& control)
{
    trace = usedTrace(given, trace);
    if (given.scenario.arrivals == Arrivals::Trace && !trace)
        return {.refusal = SimulationRefusal::NoTrace};
    const Design design = withTraceWorkload(given, trace);
    const Operation operation(design, catalog, control.stop);
    Simulation simulation;
    if (const PlacedDeployment* placement = operation.placement())
        simulation = replay(*placement, design.scenario,
                            loadPlanOf(*placement, design.scenario, trace), trace, control);
    assess(simulation, operation, trace != nullptr, control.stop);
    return simulation;
}

std::optional<HighestRate> highestRate(const Design& given, const Catalog& catalog,
                                       const Trace* trace, const JobControl& control)
{
    trace = usedTrace(given, trace);
    const Design design = withTraceWorkload(given, trace);
    const Operation operation(design, catalog, control.stop);
    if (!operation.placement() || (design.scenario.arrivals == Arrivals::Trace && !trace))
        return std::nullopt;
    // What comes all at once has no rate to scale.
    if (trace && trace->requests.last().atS == 0)
        return std::nullopt;
    Scenario scenario = design.scenario;
    scenario.incidents.clear();
    if (scenario.arrivals == Arrivals::AsLoad || scenario.arrivals == Arrivals::ClosedLoop)
        scenario.arrivals = Arrivals::Poisson;

    // Each trial closes about half of what is left.
    constexpr double usualTrials = 9;
    int trials = 0;
    std::optional<HighestRate> best;
    const auto holds = [&](double scale) {
        // As it will be shown, so that typing it in gives this very run.
        scenario.loadScale = scale = QString::number(scale, 'g', 3).toDouble();
        const LoadPlan plan = loadPlanOf(*operation.placement(), scenario, trace);
        if (std::ranges::any_of(plan.sources, &LoadPlan::Source::isBeyondCapacity))
            return false;
        const Simulation trial =
            replay(*operation.placement(), scenario, plan, trace, {control.stop});
        control.report(std::min(0.99, ++trials / usualTrials));
        if (!trial.ran() || !trial.total->holdsP99)
            return false;
        best = HighestRate{scale, QList<double>(design.services.size()), scenario.arrivals};
        for (size_t index = 0; index < plan.sources.size(); ++index) {
            const int service = operation.placement()->services()[index].service;
            const Traffic::Demand& demand = plan.sources[index].demand;
            best->requestsPerS[service] = demand.users == 0 && demand.arrivals != Arrivals::Trace
                                              ? demand.requestsPerS * plan.parts
                                              : trial.services[service].arrivalsPerS;
        }
        return true;
    };

    double low = 1;
    double high = 1;
    if (holds(1)) {
        for (high = 2; holds(high); high *= 2)
            if (low = high; 2 * high > ranges::loadScale.max)
                return best;
    } else {
        const double least = trace ? ranges::loadScale.min : leastLoadScale;
        for (low = 0.5; !holds(low); low /= 3)
            if (high = low; low / 3 < least || control.isStopped())
                return std::nullopt;
    }
    while (high > low * rateTolerance && !control.isStopped()) {
        const double middle = std::sqrt(low * high);
        (holds(middle) ? low : high) = middle;
    }
    return control.isStopped() ? std::nullopt : best;
}

} // namespace rackwright
