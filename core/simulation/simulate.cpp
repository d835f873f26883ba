#include "core/simulation/simulate.h"

#include "core/catalog/ranges.h"
#include "core/design/scenario_edits.h"
#include "core/simulation/simulator.h"
#include "core/simulation/summary.h"
#include "core/simulation/trace_workload.h"

namespace rackwright {
namespace {

constexpr double rateTolerance = 1.01;
/// The answer is seldom further than this from the steady state's.
constexpr double nearScale = 0.92;
/// Below this share of the steady state's rate, a miss is not for lack of capacity.
constexpr double leastLoadScale = 0.01;

using Holds = std::function<bool(double loadScale)>;

/// The highest scale that holds, given that `low` does and `high` does not.
double bisected(const Holds& holds, double low, double high, const JobControl& control)
{
    while (high > low * rateTolerance && !control.isStopped()) {
        const double middle = std::sqrt(low * high);
        (holds(middle) ? low : high) = middle;
    }
    return low;
}

/// Given that 1 holds.
double searchAbove(const Holds& holds, const JobControl& control)
{
    double low = 1;
    double high = 1 / nearScale;
    for (; holds(high); high *= std::min(high, 4.0))
        if (low = high; 4 * high > ranges::loadScale.max)
            return low;
    return bisected(holds, low, high, control);
}

/// Given that 1 does not hold, from `low` down to about `least`. 0 if none holds.
double searchBelow(const Holds& holds, double low, double least, const JobControl& control)
{
    double high = 1;
    for (; !holds(low); low *= std::max(low * low, 0.3))
        if (high = low; 0.3 * low < least || control.isStopped())
            return 0;
    return bisected(holds, low, high, control);
}

/// A design laid out for its trace, if it has one.
class Prepared {
public:
    Prepared(const Design& given, const Catalog& catalog, const Trace* trace,
             const std::stop_token& stop)
        : m_design(withTraceWorkload(given, trace))
    {
        m_operation.emplace(m_design, catalog, stop);
        if (!trace)
            return;
        // If no layout holds the longest request, the others are still served.
        for (const Problem& problem : m_operation->problems())
            if (problem.code == ProblemCode::RequestDoesNotFit)
                m_tooLong.emplace_back(problem).severity = Severity::Warning;
        if (m_tooLong.isEmpty())
            return;
        m_operation.reset();
        Workload& workload = m_design.services[traceServiceOf(m_design)].workload;
        workload.tracedPromptTokens = workload.tracedRequestTokens = 0;
        m_operation.emplace(m_design, catalog, stop);
    }

    const Design& design() const { return m_design; }
    const Operation& operation() const { return *m_operation; }
    const QList<Problem>& tooLong() const { return m_tooLong; }

private:
    Design m_design;
    std::optional<Operation> m_operation;
    QList<Problem> m_tooLong;
};

} // namespace

Simulation simulate(const Design& given, const Catalog& catalog, const Trace* trace,
                    const JobControl& control)
{
    trace = usedTrace(given, trace);
    if (given.scenario.replaysTrace && !trace)
        return {.refusal = SimulationRefusal::NoTrace};
    const Prepared prepared(given, catalog, trace, control.stop);
    const Scenario& scenario = prepared.design().scenario;
    Simulation simulation;
    if (const PlacedDeployment* placement = prepared.operation().placement())
        simulation =
            replay(*placement, scenario, loadPlanOf(*placement, scenario, trace), trace, control);
    assess(simulation, prepared.operation(), trace != nullptr, control.stop);
    if (simulation.ran())
        simulation.problems = prepared.tooLong() + simulation.problems;
    return simulation;
}

std::optional<Recording> record(const Design& given, const Catalog& catalog, const Trace* trace,
                                const JobControl& control)
{
    constexpr double leastS = 20;
    constexpr double rounds = 3;
    constexpr double leastRecorded = 40;
    constexpr double bursts = 4;
    trace = usedTrace(given, trace);
    const Prepared prepared(given, catalog, trace, control.stop);
    const Design& design = prepared.design();
    const PlacedDeployment* placement = prepared.operation().placement();
    if (!placement || (design.scenario.replaysTrace && !trace))
        return std::nullopt;
    const LoadPlan plan = loadPlanOf(*placement, design.scenario, trace);
    double durationS = leastS;
    double roundS = 0;
    for (const LoadPlan::Source& source : plan.sources) {
        roundS = std::max(roundS, source.roundS);
        durationS = std::max(
            {durationS, rounds * roundS,
             source.requestsPerS > 0 ? leastRecorded / source.requestsPerS : plan.expectedS});
    }
    for (const Service& service : design.services)
        if (const Workload& workload = service.workload; workload.arrivals == Arrivals::Bursty)
            durationS = std::max(durationS, bursts * workload.burstS / burstShare(workload));
    for (const Incident& incident : design.scenario.incidents)
        durationS = std::max(durationS, incident.atS + rounds * roundS);
    return replayRecorded(*placement, design.scenario, plan, trace, durationS, control);
}

std::optional<HighestRate> highestRate(const Design& given, const Catalog& catalog,
                                       const Trace* trace, const JobControl& control,
                                       bool opensLoops)
{
    trace = usedTrace(given, trace);
    const Prepared prepared(given, catalog, trace, control.stop);
    const Design& design = prepared.design();
    const Operation& operation = prepared.operation();
    if (!operation.placement() || (design.scenario.replaysTrace && !trace))
        return std::nullopt;
    // What comes all at once has no rate to scale.
    if (trace && trace->requests.last().atS == 0)
        return std::nullopt;
    Scenario scenario = design.scenario;
    scenario.incidents.clear();

    // Each trial closes about half of what is left.
    constexpr double usualTrials = 6;
    int trials = 0;
    std::optional<HighestRate> best;
    const auto holds = [&](double scale) {
        // As it will be shown, so that typing it in gives this very run.
        scenario.loadScale = scale = QString::number(scale, 'g', 3).toDouble();
        const LoadPlan plan = loadPlanOf(*operation.placement(), scenario, trace, {opensLoops});
        if (std::ranges::any_of(plan.sources, &LoadPlan::Source::isBeyondCapacity))
            return false;
        const Simulation trial =
            replay(*operation.placement(), scenario, plan, trace, {control.stop});
        control.report(std::min(0.99, ++trials / usualTrials));
        if (!trial.ran() || !trial.total->meetsTargets)
            return false;
        best = HighestRate{scale, QList<double>(design.services.size())};
        if (!trace)
            best->arrivals = plan.sources.front().demand.arrivals;
        for (size_t index = 0; index < plan.sources.size(); ++index) {
            const int service = operation.placement()->services()[index].service;
            const Traffic::Demand& demand = plan.sources[index].demand;
            best->requestsPerS[service] =
                demand.users == 0 && std::cmp_not_equal(index, plan.traceService)
                    ? demand.requestsPerS * plan.parts.count()
                    : trial.services[service].arrivalsPerS;
        }
        return true;
    };

    if (holds(1))
        searchAbove(holds, control);
    else
        searchBelow(holds, trace ? 0.5 : nearScale, trace ? ranges::loadScale.min : leastLoadScale,
                    control);
    return control.isStopped() ? std::nullopt : best;
}

std::optional<double> heldShareApart(const Design& design, const Catalog& catalog,
                                     const JobControl& control, std::optional<qsizetype> only)
{
    constexpr double littleLess = 0.98;
    const Operation operation(design, catalog, control.stop);
    const PlacedDeployment* placement = operation.placement();
    if (!placement)
        return std::nullopt;
    std::vector<double> shares(placement->services().size());
    std::atomic<bool> wasRefused = false;
    sideBySide(std::ssize(shares), [&](qsizetype index) {
        const auto holds = [&](double scale) {
            Scenario scenario = withReplay(design.scenario, false);
            scenario.incidents.clear();
            scenario.loadScale = scale;
            const LoadPlan plan = loadPlanOf(*placement, scenario, nullptr, {.only = index});
            if (plan.sources[index].isBeyondCapacity)
                return false;
            const Simulation trial = replay(*placement, scenario, plan, nullptr, {control.stop});
            if (!trial.ran())
                wasRefused = true;
            return !trial.ran() || trial.total->meetsTargets;
        };
        const int service = placement->services()[index].service;
        shares[index] = only.value_or(service) != service || holds(1)
                            ? 1
                            : searchBelow(holds, littleLess, leastLoadScale, control);
    });
    return wasRefused ? std::nullopt : std::optional(std::ranges::min(shares));
}

} // namespace rackwright
