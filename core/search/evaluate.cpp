#include "core/search/evaluate.h"

#include "core/engine/confidence.h"
#include "core/search/operation.h"
#include "core/search/power_problems.h"
#include "core/search/power_report.h"
#include "core/search/service_problems.h"
#include "core/search/service_result.h"
#include "core/search/unused_inputs.h"

namespace rackwright {
namespace {

/// What can be said of the hardware without running anything on it.
void describeHardware(Evaluation& evaluation, const Deployment& deployment)
{
    evaluation.poweredAccelerators = deployment.poweredAccelerators;
    describeProvision(evaluation, deployment);
    for (const SwitchedSet& set : deployment.scaleUp.sets) {
        DomainResult& domain =
            evaluation.domains[deployment.inventory.design.network.domains[set.domain].id];
        if (set.accelerators > domain.accelerators)
            domain = {set.accelerators, set.bandwidthShare()};
    }
}

void addUp(Evaluation& evaluation)
{
    evaluation.confidence = evaluation.powerConfidence = Confidence::Calibrated;
    evaluation.bands = Bands{};
    bool meetsTargets = true;
    for (const ServiceResult& service : std::as_const(evaluation.services)) {
        meetsTargets = meetsTargets && service.point && service.point->meetsTargets;
        if (!service.point)
            continue;
        evaluation.confidence = std::max(evaluation.confidence, service.confidence);
        evaluation.powerConfidence = std::max(evaluation.powerConfidence, service.powerConfidence);
        evaluation.bands = widest(evaluation.bands, service.bands);
        if (!evaluation.total) {
            evaluation.total = service.point;
            continue;
        }
        using Point = OperatingPoint;
        for (double Point::* figure :
             {&Point::concurrency, &Point::requestsPerS, &Point::inputTokensPerS,
              &Point::outputTokensPerS, &Point::drawnW, &Point::provisionedW, &Point::facilityW})
            (*evaluation.total).*figure += (*service.point).*figure;
    }
    evaluation.total->accelerators = evaluation.poweredAccelerators;
    evaluation.total->meetsTargets = meetsTargets;
}

void run(Evaluation& evaluation, const Plant& plant, const std::stop_token& stopCurves)
{
    const Loads loads = settledLoads(plant);
    const SiteState state = solve(plant, loads);
    for (qsizetype index = 0; index < state.services.size(); ++index) {
        const PlantService& service = plant.services()[index];
        ServiceResult& result = evaluation.services[service.service];
        result = serviceResult(plant, loads, state, index, stopCurves);
        for (const Problem& problem :
             serviceProblems(plant, service, state.services[index], result.pools))
            if (!evaluation.problems.contains(problem))
                evaluation.problems.append(problem);
    }
    evaluation.problems += limitProblems(plant, state);

    if (hasError(evaluation.problems)) {
        for (ServiceResult& result : evaluation.services)
            result = {.service = result.service};
        return;
    }
    describeDraw(evaluation, plant, state);
    for (const Pool& pool : plant.deployment().pools)
        for (const Id tray : strandedTrays(plant, pool))
            evaluation.strandedTrays.insert(tray);
    addUp(evaluation);
}

Evaluation evaluateUntil(const Design& design, const Catalog& catalog, const std::stop_token& stop,
                         const std::stop_token& stopCurves)
{
    Evaluation evaluation;
    for (const Service& service : design.services)
        evaluation.services.append({.service = service.id});

    const Operation operation(design, catalog, stop);
    evaluation.problems = operation.problems();
    describeHardware(evaluation, operation.deployment());
    if (const Plant* plant = operation.plant())
        run(evaluation, *plant, stopCurves);
    if (evaluation.runs())
        evaluation.problems += inputsUnusedByLayouts(design, catalog, evaluation);
    std::ranges::stable_sort(evaluation.problems, std::greater{}, &Problem::severity);
    return evaluation;
}

} // namespace

Evaluation evaluate(const Design& design, const Catalog& catalog, const std::stop_token& stop)
{
    return evaluateUntil(design, catalog, stop, stop);
}

Evaluation evaluateWithoutCurves(const Design& design, const Catalog& catalog,
                                 const std::stop_token& stop)
{
    std::stop_source atOnce;
    atOnce.request_stop();
    return evaluateUntil(design, catalog, stop, atOnce.get_token());
}

} // namespace rackwright
