#include "core/engine/power_problems.h"

#include "core/base/root.h"
#include "core/catalog/ranges.h"
#include "core/engine/power_report.h"

#include <map>
#include <set>

namespace rackwright {
namespace {

/// Offers enough shelves for the peak of the rack's trays.
Problem supplyProblem(const Inventory& inventory, const PowerNode& rack, Severity severity)
{
    Problem problem{
        .code = ProblemCode::NoPowerShelves, .severity = severity, .culprits = {rack.id}};
    const double supplyW = rack.limit(LimitKind::Shelves)->usableW;
    if (supplyW > 0) {
        problem.code = ProblemCode::ShelvesLimitPower;
        problem.values = {supplyW};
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
    if (hardware.spareShelves > 0 &&
        std::ranges::count(inventory.traysOf(rack), shelf, &TrayEntry::spec) > 0) {
        problem.fix = Fix{
            .kind = Fix::Kind::SetPowerLimit, .targets = {rack.id}, .limit = LimitKind::Shelves};
    } else if (shelf && shelf->supplyW->value > shelf->peakW.value) {
        const double netW = shelf->supplyW->value - shelf->peakW.value;
        problem.specId = shelf->id;
        problem.fix = Fix{.kind = Fix::Kind::AddTrays,
                          .targets = {rack.id},
                          .specId = shelf->id,
                          .value = std::max(1.0, std::ceil((peakW - supplyW) / netW))};
    }
    return problem;
}

/// Up to three significant digits, so that the figure in the message is itself enough.
double roundedUp(double watts)
{
    const double unit = std::pow(10, std::floor(std::log10(watts)) - 2);
    return std::ceil(watts / unit) * unit;
}

Problem tooLow(LimitKind kind, double value, double least, const QList<Id>& items = {},
               Role role = Role::Spare)
{
    return {.code = ProblemCode::BudgetTooLow,
            .values = {value, least},
            .role = role,
            .culprits = items,
            .fix = Fix{.kind = Fix::Kind::SetPowerLimit,
                       .targets = items,
                       .role = role,
                       .value = least,
                       .limit = kind},
            .limit = kind};
}

constexpr double hugeScale = 1e13;

template <typename Runs>
double leastScale(Runs&& runs)
{
    return std::exp(-largestWithin(-std::log(hugeScale), 0, 1e-4, [&](double negated) {
        return runs(std::exp(-negated)) ? 1.0 : -1.0;
    }));
}

/// The nodes whose limits are raised together: those of one level and size, or, where that would
/// take too many searches, those of one level.
std::vector<std::vector<int>> likeLimits(const Inventory& inventory)
{
    constexpr size_t mostSizes = 8;
    std::map<std::pair<PowerNode::Level, double>, std::vector<int>> bySize;
    std::map<PowerNode::Level, std::vector<int>> byLevel;
    for (int index = 0; index < std::ssize(inventory.nodes); ++index) {
        const PowerNode& node = inventory.nodes[index];
        if (std::ranges::any_of(node.limits, isAdjustable, &PowerLimit::kind)) {
            bySize[{node.level, node.limit()->usableW}].push_back(index);
            byLevel[node.level].push_back(index);
        }
    }
    const auto valuesOf = [](const auto& map) {
        std::vector<std::vector<int>> groups;
        for (const auto& [key, nodes] : map)
            groups.push_back(nodes);
        return groups;
    };
    return bySize.size() <= mostSizes ? valuesOf(bySize) : valuesOf(byLevel);
}

/// If the design would run but for the roles' shares, and larger ones would do.
QList<Problem> shareProblems(const PowerOnSearch& search, const PowerOnState& powerOn)
{
    const auto runs = [&](double scale) {
        return search.runsOn(Deployment(search.inventory(), search.most({}, scale)));
    };
    if (powerOn.shedRoles.empty() || !runs(hugeScale))
        return {};
    const double scale = leastScale(runs);
    QList<Problem> problems;
    for (const int index : powerOn.shedRoles) {
        const RoleBudget& budget = search.inventory().roleBudgets[index];
        const double least = std::min(ranges::roleShare.max, roundedUp(budget.share * scale));
        problems.append(tooLow(LimitKind::RoleShare, budget.share, least, {}, budget.role));
    }
    return problems;
}

} // namespace

QList<Problem> reservationProblems(const Inventory& inventory)
{
    const std::optional<double> reservationW = inventory.design.site.trayReservationW;
    if (!reservationW || *reservationW >= inventory.leastReservationW)
        return {};
    return {
        tooLow(LimitKind::TrayReservation, *reservationW, roundedUp(inventory.leastReservationW))};
}

QList<Problem> starvationProblems(const PowerOnSearch& search, const PowerOnState& powerOn)
{
    const Inventory& inventory = search.inventory();
    QList<Problem> problems = shareProblems(search, powerOn);
    if (!problems.isEmpty())
        return problems;
    std::vector<double> scales(inventory.nodes.size(), hugeScale);
    const auto runs = [&] {
        return search.runsOn(Deployment(inventory, search.most(scales, hugeScale)));
    };
    if (!runs()) {
        for (const int node : search.most(scales, hugeScale).shedNodes)
            problems.append(supplyProblem(inventory, inventory.nodes[node], Severity::Error));
        return problems;
    }

    // From the innermost limits out, each comes down as far as the others then allow.
    std::map<std::tuple<LimitKind, double, double>, QList<Id>> raised;
    for (const std::vector<int>& nodes : likeLimits(inventory)) {
        const auto runsAt = [&](double scale) {
            for (const int node : nodes)
                scales[node] = scale;
            return runs();
        };
        const double scale = leastScale(runsAt);
        runsAt(scale);
        for (const int index : nodes) {
            // A limit above the lowest of its node has to rise too, if that one would pass it.
            const PowerNode& node = inventory.nodes[index];
            const double neededW =
                std::ranges::find_if(node.limits, isAdjustable, &PowerLimit::kind)->usableW * scale;
            for (const PowerLimit& limit : node.limits)
                if (isAdjustable(limit.kind) && limit.usableW < neededW)
                    raised[{limit.kind, limit.setW,
                            roundedUp(neededW * limit.setW / limit.usableW)}]
                        .append(node.id);
        }
    }
    for (const auto& [limit, ids] : raised)
        problems.append(tooLow(std::get<0>(limit), std::get<1>(limit), std::get<2>(limit), ids));
    return problems;
}

QList<Problem> limitProblems(const PlacedDeployment& placement, const SiteState& state)
{
    const Inventory& inventory = placement.inventory();
    const PowerOnState& powerOn = placement.deployment().powerOn;
    QList<Problem> problems;

    Problem off{.code = ProblemCode::TraysOff, .severity = Severity::Warning, .values = {0}};
    for (int tray = 0; tray < std::ssize(inventory.trays); ++tray) {
        const TrayEntry& entry = inventory.trays[tray];
        if (entry.accelerators > 0)
            off.values[0] +=
                inventory.blocks[entry.block]->copies - placement.deployment().copiesOn(tray);
        if (!powerOn.powered[tray] && entry.accelerators > 0)
            off.culprits.append(entry.tray->id);
    }
    if (off.values[0] > 0)
        problems.append(off);

    std::set<Id> shortOfShelves;
    for (const BindingLimit& limit : bindingLimits(placement, state)) {
        if (limit.clock < 1)
            problems.append({.code = ProblemCode::Throttled,
                             .severity = Severity::Note,
                             .values = {limit.limitW, limit.clock},
                             .role = limit.role,
                             .culprits = limit.items,
                             .limit = limit.kind});
        if (limit.kind == LimitKind::Shelves)
            shortOfShelves.insert(limit.items.begin(), limit.items.end());
    }
    for (const PowerNode& node : inventory.nodes)
        if (shortOfShelves.contains(node.id))
            problems.append(supplyProblem(inventory, node, Severity::Warning));
    return problems;
}

} // namespace rackwright
