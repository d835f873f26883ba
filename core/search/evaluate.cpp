#include "core/search/evaluate.h"

#include "core/engine/confidence.h"
#include "core/search/design_problems.h"
#include "core/search/lighting_search.h"
#include "core/search/power_problems.h"
#include "core/search/service_problems.h"
#include "core/search/service_result.h"

namespace rackwright {
namespace {

bool hasError(const QList<Problem>& problems)
{
    return std::ranges::count(problems, Severity::Error, &Problem::severity) > 0;
}

/// What can be said of the hardware without running anything on it.
void describeHardware(Evaluation& evaluation, const Deployment& deployment)
{
    const Inventory& inventory = deployment.inventory;
    const Lighting& lighting = deployment.lighting;
    const Lighting installed = everythingLit(inventory);
    evaluation.poweredAccelerators = deployment.poweredAccelerators;

    for (const PowerNode& node : inventory.nodes) {
        PowerResult& power = evaluation.power[node.id];
        power.supplyW = node.supplyW;
        for (int tray = node.firstTray; tray < node.endTray; ++tray) {
            const TrayEntry& entry = inventory.trays[tray];
            const double fabricW = node.level == PowerNode::Level::Site ? entry.fabricW : 0;
            power.idleW += lighting.countUnder(inventory, node, tray) * (entry.idleW + fabricW);
            power.peakW += installed.countUnder(inventory, node, tray) * (entry.peakW + fabricW);
        }
        if (node.level == PowerNode::Level::Tray && !lighting.lit[node.firstTray])
            evaluation.darkTrays.insert(node.id);
    }
    for (const int node : lighting.shedNodes)
        evaluation.power[inventory.nodes[node].id].binding = true;
    for (size_t block = 0; block < inventory.blocks.size(); ++block)
        if (const int dark = installed.copies[block] - lighting.copies[block]; dark > 0)
            evaluation.darkCopies.insert(inventory.blocks[block]->id, dark);

    for (const SwitchedSet& set : deployment.scaleUp.sets) {
        DomainResult& domain = evaluation.domains[inventory.design.network.domains[set.domain].id];
        if (set.accelerators > domain.accelerators)
            domain = {set.accelerators, set.bandwidthShare()};
    }
}

void describeDraw(Evaluation& evaluation, const Plant& plant, const SiteState& state)
{
    const Inventory& inventory = plant.deployment().inventory;
    for (const PowerNode& node : inventory.nodes)
        evaluation.power[node.id].drawnW = plant.power().under(node).at(state.drawShares);
    evaluation.powerSplit = plant.power().split(state.drawShares);
    for (qsizetype index = 0; index < state.levels.size(); ++index)
        if (state.levels[index] < 1)
            for (const int node : plant.power().constraints()[index].nodes)
                evaluation.power[inventory.nodes[node].id].binding = true;
    for (const Pool& pool : plant.deployment().pools)
        for (const Id tray : strandedTrays(plant, pool))
            evaluation.strandedTrays.insert(tray);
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

void run(Evaluation& evaluation, const Plant& plant, const std::stop_token& stop)
{
    const Loads loads = settledLoads(plant);
    const SiteState state = solve(plant, loads);
    for (qsizetype index = 0; index < state.services.size(); ++index) {
        const PlantService& service = plant.services()[index];
        ServiceResult& result = evaluation.services[service.service];
        result = serviceResult(plant, loads, state, index, stop);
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
    addUp(evaluation);
}

} // namespace

Evaluation evaluate(const Design& design, const Catalog& catalog, const std::stop_token& stop)
{
    Evaluation evaluation;
    for (const Service& service : design.services)
        evaluation.services.append({.service = service.id});

    const Inventory inventory(design, catalog);
    const Deployment installed(inventory, everythingLit(inventory));
    const Layouts layouts = anyLayouts(installed);
    evaluation.problems = designProblems(installed, layouts);

    auto powered = std::make_unique<Deployment>(inventory, lightingWithin(inventory, 0));
    if (!hasError(evaluation.problems) && powered->lighting != installed.lighting &&
        !runsOn(installed, layouts, *powered))
        evaluation.problems +=
            starvationProblems(inventory, powered->lighting, [&](Lighting other) {
                return runsOn(installed, layouts, Deployment(inventory, std::move(other)));
            });

    if (hasError(evaluation.problems)) {
        describeHardware(evaluation, *powered);
    } else {
        const Choice choice = chooseLighting(std::move(powered), stop);
        describeHardware(evaluation, *choice.deployment);
        run(evaluation, Plant(*choice.deployment, choice.layouts), stop);
    }
    std::ranges::stable_sort(evaluation.problems, std::greater{}, &Problem::severity);
    return evaluation;
}

} // namespace rackwright
