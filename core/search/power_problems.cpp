#include "core/search/power_problems.h"

#include "core/engine/root.h"

#include <map>

namespace rackwright {
namespace {

/// Offers enough shelves for the peak of the rack's trays.
Problem supplyProblem(const Inventory& inventory, const PowerNode& rack, Severity severity)
{
    Problem problem{
        .code = ProblemCode::NoPowerShelves, .severity = severity, .culprits = {rack.id}};
    if (*rack.supplyW > 0) {
        problem.code = ProblemCode::ShelvesLimitPower;
        problem.values = {*rack.supplyW};
    }

    const TraySpec* shelf = nullptr;
    const Rack& hardware = *inventory.racks[inventory.trays[rack.firstTray].rack];
    for (const TraySpec& spec : inventory.catalog.trays)
        if (spec.supplyW && spec.mounts.contains(inventory.catalog.rack(hardware.specId).mount))
            shelf = &spec;
    double peakW = 0;
    for (const TrayEntry& entry : inventory.traysOf(rack)) {
        peakW += entry.peakW;
        shelf = entry.spec->supplyW ? entry.spec : shelf;
    }
    if (shelf && shelf->supplyW->value > shelf->peakW.value) {
        const double netW = shelf->supplyW->value - shelf->peakW.value;
        problem.specId = shelf->id;
        problem.fix = Fix{.kind = Fix::Kind::AddTrays,
                          .targets = {rack.id},
                          .specId = shelf->id,
                          .value = std::max(1.0, std::ceil((peakW - *rack.supplyW) / netW))};
    }
    return problem;
}

/// Up to three significant digits, so that the figure in the message is itself enough.
double roundedUp(double watts)
{
    const double unit = std::pow(10, std::floor(std::log10(watts)) - 2);
    return std::ceil(watts / unit) * unit;
}

/// Budgets of the same size, by that size.
std::map<double, QList<Id>> budgetsOf(const Inventory& inventory, const std::vector<int>& nodes)
{
    std::map<double, QList<Id>> budgets;
    for (const int index : nodes)
        if (const PowerNode& node = inventory.nodes[index]; !node.isLimitedBySupply())
            budgets[*node.budgetW].append(node.id);
    return budgets;
}

} // namespace

QList<Problem> starvationProblems(const Inventory& inventory, const Lighting& lighting,
                                  const std::function<bool(Lighting)>& runsOn)
{
    QList<Problem> problems;
    constexpr double hugeLogScale = 30;
    const auto lightingAt = [&](double logScale) {
        return lightingWithin(inventory, 0, std::exp(logScale));
    };
    if (const Lighting unbudgeted = lightingAt(hugeLogScale); !runsOn(unbudgeted)) {
        for (const int node : unbudgeted.shedNodes)
            problems.append(supplyProblem(inventory, inventory.nodes[node], Severity::Error));
        return problems;
    }

    const double logScale = -largestWithin(-hugeLogScale, 0, 1e-4, [&](double negated) {
        return runsOn(lightingAt(-negated)) ? 1.0 : -1.0;
    });
    for (const auto& [budgetW, ids] : budgetsOf(inventory, lighting.shedNodes)) {
        const double leastW = roundedUp(budgetW * std::exp(logScale));
        problems.append(
            {.code = ProblemCode::BudgetTooLow,
             .values = {budgetW, leastW},
             .culprits = ids,
             .fix = Fix{.kind = Fix::Kind::SetPowerLimit, .targets = ids, .value = leastW}});
    }
    return problems;
}

QList<Problem> limitProblems(const Plant& plant, const SiteState& state)
{
    const Inventory& inventory = plant.deployment().inventory;
    const Lighting& lighting = plant.deployment().lighting;
    QList<Problem> problems;
    std::vector<int> binding = lighting.shedNodes;

    Problem dark{.code = ProblemCode::TraysDark, .severity = Severity::Warning, .values = {0}};
    for (int tray = 0; tray < std::ssize(inventory.trays); ++tray) {
        const TrayEntry& entry = inventory.trays[tray];
        if (entry.accelerators > 0)
            dark.values[0] += inventory.blocks[entry.block]->copies -
                              lighting.countUnder(inventory, inventory.nodes.back(), tray);
        if (!lighting.lit[tray] && entry.accelerators > 0)
            dark.culprits.append(entry.tray->id);
    }
    if (dark.values[0] > 0)
        problems.append(dark);

    // One entry for each size of limit, with the lowest clock under it.
    std::map<double, Problem> throttled;
    for (qsizetype index = 0; index < state.levels.size(); ++index) {
        const PowerConstraint& constraint = plant.power().constraints()[index];
        if (state.levels[index] >= 1)
            continue;
        Problem& problem = throttled
                               .try_emplace(constraint.limitW, Problem{ProblemCode::Throttled,
                                                                       Severity::Note,
                                                                       {constraint.limitW, 1}})
                               .first->second;
        problem.values[1] = std::min(problem.values[1], state.levels[index]);
        for (const int node : constraint.nodes) {
            problem.culprits.append(inventory.nodes[node].id);
            binding.push_back(node);
        }
    }
    for (const auto& [limitW, problem] : throttled)
        problems.append(problem);

    for (const int node : std::set(binding.begin(), binding.end()))
        if (inventory.nodes[node].isLimitedBySupply())
            problems.append(supplyProblem(inventory, inventory.nodes[node], Severity::Warning));
    return problems;
}

} // namespace rackwright
