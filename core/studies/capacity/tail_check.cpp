#include "core/studies/capacity/tail_check.h"

#include "core/catalog/ranges.h"
#include "core/design/scenario_edits.h"
#include "core/engine/evaluate.h"
#include "core/engine/text/problem_text.h"
#include "core/formats/local_text.h"
#include "core/formats/quantities.h"
#include "core/metrics/metric.h"
#include "core/simulation/load_plan.h"
#include "core/simulation/output/simulation_text.h"
#include "core/simulation/trace_workload.h"
#include "core/traces/project_traces.h"
#include "core/traces/trace_statistics.h"

namespace rackwright {
namespace {

/// A queue needs some turnovers of the requests in the system to build up.
constexpr double leastTurnovers = 10;
constexpr double mostRepeatedRequests = 1e6;
constexpr double mostRepeatedBlocks = 2e7;

/// Sets the scenario to the design's own load. Returns the trace to replay, if one fits that.
std::optional<Trace> atOwnLoad(Design& design, const Trace* trace, const Evaluation& evaluation)
{
    Scenario& scenario = design.scenario;
    scenario.incidents.clear();
    scenario.loadScale = 1;
    if (!scenario.replaysTrace)
        return std::nullopt;
    const int index = traceServiceOf(design);
    const Load load = design.services[index].load;
    const std::optional<OperatingPoint>& point = evaluation.services[index].point;
    const TraceStatistics totals = trace ? statisticsOf(*trace) : TraceStatistics();
    const double scale = totals.requestsPerS ? load.requestsPerS / *totals.requestsPerS : 0;
    if (!point || load.kind != LoadKind::RequestRate || scale < ranges::loadScale.min ||
        scale > ranges::loadScale.max || !hasLengthsOf(design.services[index], totals)) {
        scenario = withReplay(scenario, false);
        return std::nullopt;
    }
    scenario.loadScale = scale;
    scenario.requests.reset();
    const auto count = static_cast<double>(trace->requests.size());
    const double times = std::min(
        {std::ceil(leastTurnovers * point->concurrency / count), mostRepeatedRequests / count,
         mostRepeatedBlocks / static_cast<double>(trace->blocks.size() + 1)});
    return repeated(*trace, static_cast<int>(times));
}

/// Larger for the worse result.
auto badness(const TailCheck& check)
{
    const SimulatedService summary = check.simulation.total.value_or(SimulatedService{});
    return std::tuple(!check.simulation.ran(), !check.holds(),
                      -summary.shareWithinTargets.value_or(1),
                      summary.endToEnd ? summary.endToEnd->at(0.99) : 0);
}

QString conditionsText(const TailCheck& check)
{
    const QString rate = requestRateText(check.simulation.total->arrivalsPerS);
    const QString load = check.traceName.isEmpty()
                             ? Tr::tr("Simulated at %1").arg(rate)
                             : Tr::tr("Simulated with “%1” at %2").arg(check.traceName, rate);
    return (check.lost == Redundancy::Tray   ? Tr::tr("%1, after the worst failure of one tray")
            : check.lost == Redundancy::Rack ? Tr::tr("%1, after the worst failure of one rack")
                                             : Tr::tr("%1, with no failure"))
        .arg(load);
}

} // namespace

TailCheck checkTail(Design design, const Catalog& catalog, const QMap<QString, Trace>& traces,
                    Redundancy redundancy, const JobControl& control)
{
    const Evaluation evaluation = evaluateWithoutCurves(design, catalog);
    const std::optional<Trace> replayed = atOwnLoad(design, traceOf(design, traces), evaluation);
    const Trace* trace = replayed ? &*replayed : nullptr;
    QList<Design> cases = afterFailures(design, catalog, evaluation, redundancy);
    if (cases.isEmpty())
        cases = {design};

    // The search for a rate takes about as long as six runs.
    const double runShare = 1 / (static_cast<double>(cases.size()) + 6);
    std::vector<TailCheck> checks;
    double done = 0;
    for (const Design& each : std::as_const(cases)) {
        checks.push_back({each, redundancy, trace ? trace->name : QString(),
                          simulate(each, catalog, trace, control.part(done, done + runShare))});
        checks.back().simulation.requests.clear();
        done += runShare;
    }
    TailCheck check = *std::ranges::max_element(checks, {}, badness);
    check.wasSearched = check.simulation.ran() && !check.holds() &&
                        verdictOf(check.simulation, check.design, catalog).kind !=
                            SimulationVerdict::Kind::NothingToJudge;
    check.wasSearched = check.wasSearched && !control.isStopped();
    if (check.wasSearched)
        check.highest = highestRate(check.design, catalog, trace, control.part(done, 1), false);
    return check;
}

QString tailCheckText(const TailCheck& check, const Catalog& catalog)
{
    const Simulation& simulation = check.simulation;
    const Design& design = check.design;
    if (simulation.refusal)
        return refusalText(*simulation.refusal);
    if (!simulation.ran()) {
        const QString problem = problemText(simulation.problems.first(), design, catalog);
        return check.lost == Redundancy::None ? problem
                                              : Tr::tr("After a failure: %1").arg(problem);
    }
    const SimulationVerdict verdict = verdictOf(simulation, design, catalog);
    QStringList sentences{Tr::tr("%1: %2.").arg(conditionsText(check), verdict.headline),
                          verdict.detail};
    if (check.wasSearched)
        sentences.append(highestRateText(check.highest));
    return paragraphOf(sentences);
}

} // namespace rackwright
