#include "core/simulation/assessment.h"

#include "core/engine/evaluate.h"
#include "core/engine/placement/confidence.h"
#include "core/engine/unused_inputs.h"
#include "core/simulation/load_plan.h"

namespace rackwright {
namespace {

/// The mean length of a trace says nothing of its longest request.
void checkContext(Simulation& simulation, const Design& design, const Catalog& catalog)
{
    const int index = traceServiceOf(design);
    const Service& service = design.services[index];
    simulation.problems.removeIf([&](const Problem& problem) {
        return problem.code == ProblemCode::ContextTooLong && problem.service == service.id;
    });
    int longest = 0;
    for (const RequestRecord& request : std::as_const(simulation.requests))
        if (request.service == index)
            longest = std::max(longest, request.inputTokens + request.outputTokens);
    if (const int most = catalog.model(service.modelId).maxContextTokens; longest > most)
        simulation.problems.append({.code = ProblemCode::ContextTooLong,
                                    .severity = Severity::Warning,
                                    .values = {1.0 * longest, 1.0 * most},
                                    .specId = service.modelId,
                                    .service = service.id});
}

int promptAtP99(const Simulation& simulation, qsizetype service)
{
    std::vector<int> prompts;
    for (const RequestRecord& request : simulation.requests)
        if (request.service == service)
            prompts.push_back(request.inputTokens);
    if (prompts.empty())
        return 1;
    const auto tail = prompts.begin() + std::ssize(prompts) * 99 / 100;
    std::ranges::nth_element(prompts, tail);
    return *tail;
}

bool wasThrottled(const Simulation& simulation)
{
    return std::ranges::any_of(simulation.timeline,
                               [](const Moment& moment) { return moment.lowestClock < 1; });
}

/// That of the steady state, unless the prompts that make the tail are longer than any measured.
void addConfidence(Simulation& simulation, Design design, const Catalog& catalog,
                   const std::stop_token& stop)
{
    Evaluation steady = evaluateWithoutCurves(design, catalog, stop);
    // A rate above the capacity has no steady state.
    if (!steady.runs()) {
        for (Service& service : design.services)
            service.load.kind = LoadKind::Offline;
        steady = evaluateWithoutCurves(design, catalog, stop);
    }
    simulation.confidence = steady.confidence;
    simulation.powerConfidence = steady.powerConfidence;
    for (qsizetype index = 0; index < design.services.size(); ++index) {
        Service& tail = design.services[index];
        tail.workload.inputTokens = promptAtP99(simulation, index);
        for (const PoolResult& pool : std::as_const(steady.services[index].pools))
            if (!extrapolationReasons(Aspect::Speed, pool, tail, catalog).isEmpty())
                simulation.confidence = std::max(simulation.confidence, Confidence::Extrapolated);
    }
    if (wasThrottled(simulation))
        simulation.confidence = std::max(simulation.confidence, Confidence::Extrapolated);
}

} // namespace

void assess(Simulation& simulation, const Operation& operation, bool hasTrace,
            const std::stop_token& stop)
{
    simulation.problems = operation.problems();
    std::ranges::stable_sort(simulation.problems, std::greater{}, &Problem::severity);
    if (!simulation.ran())
        return;
    const Inventory& inventory = operation.deployment().inventory;
    for (const Problem& problem : std::as_const(simulation.problems))
        if (problem.code == ProblemCode::ServiceUnpowered) {
            std::ranges::find(simulation.services, problem.service, &SimulatedService::service)
                ->outOfService = true;
            simulation.total->outOfService = true;
            simulation.total->holdsP99 = false;
        }
    simulation.problems += unusedScenarioInputs(inventory.design, wasThrottled(simulation));
    if (hasTrace)
        checkContext(simulation, inventory.design, inventory.catalog);
    addConfidence(simulation, inventory.design, inventory.catalog, stop);
    simulation.keptTraysOff = operation.deployment().powerOn.isShed() &&
                              std::ranges::count(inventory.design.scenario.incidents,
                                                 Incident::Kind::Budget, &Incident::kind) > 0;
}

} // namespace rackwright
