#include "core/engine/evaluate.h"

#include "core/engine/evaluator.h"
#include "core/engine/operation.h"
#include "core/engine/placement/confidence.h"
#include "core/engine/power_problems.h"
#include "core/engine/power_report.h"
#include "core/engine/search/layout_memo.h"
#include "core/engine/service_problems.h"
#include "core/engine/service_result.h"
#include "core/engine/unused_inputs.h"
#include "core/hall/hall_limits.h"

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
             {&Point::concurrency, &Point::people, &Point::requestsPerS, &Point::inputTokensPerS,
              &Point::outputTokensPerS, &Point::drawnW, &Point::provisionedW, &Point::facilityW,
              &Point::audioSPerS})
            (*evaluation.total).*figure += (*service.point).*figure;
    }
    evaluation.total->accelerators = evaluation.poweredAccelerators;
    evaluation.total->meetsTargets = meetsTargets;
}

void run(Evaluation& evaluation, const PlacedDeployment& placement,
         const std::stop_token& stopCurves)
{
    const auto [loads, state, outOfReach] = settle(placement);
    for (qsizetype index = 0; index < state.services.size(); ++index) {
        const PlacedService& service = placement.services()[index];
        ServiceResult& result = evaluation.services[service.service];
        result = serviceResult(placement, loads, state, index, stopCurves);
        for (const Problem& problem : serviceProblems(placement, service, state.services[index],
                                                      outOfReach[index], result.pools))
            if (!evaluation.problems.contains(problem))
                evaluation.problems.append(problem);
    }
    evaluation.problems += limitProblems(placement, state);

    if (hasError(evaluation.problems)) {
        for (ServiceResult& result : evaluation.services)
            result = {.service = result.service};
        return;
    }
    describeDraw(evaluation, placement, state);
    for (const Pool& pool : placement.deployment().pools)
        for (const Id tray : strandedTrays(placement, pool))
            evaluation.strandedTrays.insert(tray);
    addUp(evaluation);
}

Evaluation evaluateUntil(const Design& design, const Catalog& catalog, const std::stop_token& stop,
                         const std::stop_token& stopCurves, LayoutMemo* memo)
{
    Evaluation evaluation;
    for (const Service& service : design.services)
        evaluation.services.append({.service = service.id});

    const Operation operation(design, catalog, stop, memo);
    evaluation.problems = operation.problems();
    describeHardware(evaluation, operation.deployment());
    if (const PlacedDeployment* placement = operation.placement())
        run(evaluation, *placement, stopCurves);
    if (evaluation.runs())
        evaluation.problems += inputsUnusedByLayouts(design, catalog, evaluation);
    if (!stopCurves.stop_requested())
        evaluation.problems += hallProblems(planHall(operation.deployment().inventory));
    std::ranges::stable_sort(evaluation.problems, std::greater{}, &Problem::severity);
    return evaluation;
}

} // namespace

Evaluation evaluate(const Design& design, const Catalog& catalog, const std::stop_token& stop)
{
    return evaluateUntil(design, catalog, stop, stop, nullptr);
}

Evaluation Evaluator::evaluate(const Design& design, const Catalog& catalog,
                               const std::stop_token& stop)
{
    // Each budget adds to the memo.
    constexpr int mostUses = 50;
    Design unlimited = design;
    unlimited.hall = {};
    unlimited.site.powerLimitW.reset();
    for (PowerGroup& group : unlimited.site.groups) {
        group.powerLimitW.reset();
        for (Block& block : group.blocks)
            for (Rack& rack : block.racks)
                rack.powerLimitW.reset();
    }
    if (!m_memo || ++m_uses == mostUses || unlimited != m_unlimited || catalog != m_catalog) {
        m_unlimited = unlimited;
        m_catalog = catalog;
        m_memo = std::make_shared<LayoutMemo>();
        m_uses = 0;
    }
    return evaluateUntil(design, catalog, stop, stop, m_memo.get());
}

Evaluation evaluateWithoutCurves(const Design& design, const Catalog& catalog,
                                 const std::stop_token& stop, LayoutMemo* memo)
{
    std::stop_source atOnce;
    atOnce.request_stop();
    return evaluateUntil(design, catalog, stop, atOnce.get_token(), memo);
}

} // namespace rackwright
