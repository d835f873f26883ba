#include "core/engine/power_report.h"

namespace rackwright {
namespace {

using Level = PowerNode::Level;

BindingLimit& entryFor(QList<BindingLimit>& limits, LimitKind kind, double limitW, Role role)
{
    const auto same = std::ranges::find_if(limits, [&](const BindingLimit& other) {
        return other.kind == kind && other.limitW == limitW && other.role == role;
    });
    return same != limits.end() ? *same : limits.emplace_back(BindingLimit{kind, limitW, {}, role});
}

QList<BindingLimit> sheddingLimits(const Deployment& deployment)
{
    QList<BindingLimit> limits;
    for (const int index : deployment.powerOn.shedNodes) {
        const PowerNode& node = deployment.inventory.nodes[index];
        entryFor(limits, node.limit()->kind, node.limit()->usableW, Role::Spare)
            .items.append(node.id);
    }
    for (const int index : deployment.powerOn.shedRoles) {
        const RoleBudget& budget = deployment.inventory.roleBudgets[index];
        entryFor(limits, LimitKind::RoleShare, budget.limitW, budget.role);
    }
    for (BindingLimit& limit : limits)
        limit.keepsTraysOff = true;
    return limits;
}

void setBinding(Evaluation& evaluation, const QList<BindingLimit>& limits)
{
    evaluation.bindingLimits = limits;
    for (const BindingLimit& limit : limits)
        for (const Id item : limit.items)
            evaluation.power[item].binding = true;
}

/// Trays that an outer limit keeps off are provisioned nothing. Up to that limit itself, and above
/// it, all that is installed counts, and the limits cut it back.
std::vector<double> provisionedWatts(const Deployment& deployment)
{
    const Inventory& inventory = deployment.inventory;
    const PowerOnState& powerOn = deployment.powerOn;
    std::vector<double> installedW;
    std::vector<double> poweredW;
    for (int tray = 0; tray < std::ssize(inventory.trays); ++tray) {
        installedW.push_back(inventory.trays[tray].reservedW);
        poweredW.push_back(powerOn.powered[tray] ? installedW.back() : 0);
    }
    std::vector<Level> outermost(inventory.trays.size(), Level::Tray);
    for (const int shed : powerOn.shedNodes) {
        const PowerNode& node = inventory.nodes[shed];
        std::fill(outermost.begin() + node.firstTray, outermost.begin() + node.endTray, node.level);
    }
    std::vector<double> watts =
        limitedSums(inventory, installedW, everythingPowered(inventory).copies);
    const std::vector<double> ofPowered = limitedSums(inventory, poweredW, powerOn.copies);
    for (size_t index = 0; index < watts.size(); ++index)
        if (const PowerNode& node = inventory.nodes[index];
            node.firstTray < node.endTray && outermost[node.firstTray] > node.level)
            watts[index] = ofPowered[index];
    return watts;
}

/// For each class, in the site's numbering.
PerClass<double> utilisations(const Evaluation& evaluation, const PlacedDeployment& placement)
{
    PerClass<double> byClass;
    for (const PlacedService& service : placement.services())
        for (const WorkerClass& workers : service.model.classes)
            for (const PoolResult& pool : evaluation.services[service.service].pools)
                if (pool.role == workers.job().role && pool.acceleratorId == workers.job().chip->id)
                    byClass.append(pool.utilisation);
    return byClass;
}

QList<RolePower> rolePowers(const PlacedDeployment& placement, const SiteState& state)
{
    const Deployment& deployment = placement.deployment();
    QList<RolePower> roles;
    for (const Role role : workingRoles) {
        RolePower power{.role = role,
                        .drawnW = placement.power().ofRole(role).at(state.drawShares)};
        for (const Pool& pool : deployment.pools)
            if (pool.job.role == role) {
                power.accelerators += pool.accelerators();
                power.acceleratorsW += pool.accelerators() * pool.job.chip->idleW.value;
            }
        for (qsizetype index = 0; index < state.services.size(); ++index)
            for (qsizetype each = 0; each < state.services[index].classes.size(); ++each) {
                const WorkerClass& workers = placement.services()[index].model.classes[each];
                const AcceleratorSpec& chip = *workers.job().chip;
                if (workers.job().role == role)
                    power.acceleratorsW +=
                        workers.count() * workers.worker().layout.ranks() / chip.ranks *
                        (wattsAt(chip, state.services[index].classes[each].draw.mean) -
                         chip.idleW.value);
            }
        for (const RoleBudget& budget : deployment.inventory.roleBudgets)
            if (budget.role == role)
                power.shareW = budget.limitW;
        if (power.accelerators > 0)
            roles.append(power);
    }
    return roles;
}

} // namespace

void describeProvision(Evaluation& evaluation, const Deployment& deployment)
{
    const Inventory& inventory = deployment.inventory;
    const PowerOnState& powerOn = deployment.powerOn;
    const PowerOnState installed = everythingPowered(inventory);
    const std::vector<double> provisionedW = provisionedWatts(deployment);
    for (size_t index = 0; index < inventory.nodes.size(); ++index) {
        const PowerNode& node = inventory.nodes[index];
        PowerResult& power = evaluation.power[node.id];
        power.provisionedW = provisionedW[index];
        if (const PowerLimit* limit = node.limit()) {
            power.limitW = limit->usableW;
            power.limitKind = limit->kind;
        }
        if (const PowerLimit* shelves = node.limit(LimitKind::Shelves))
            power.supplyW = shelves->usableW;
        for (int tray = node.firstTray; tray < node.endTray; ++tray) {
            const TrayEntry& entry = inventory.trays[tray];
            const double fabricW = node.level == Level::Site ? entry.fabricW : 0;
            power.idleW += powerOn.countUnder(inventory, node, tray) * (entry.idleW + fabricW);
            power.peakW += installed.countUnder(inventory, node, tray) * (entry.peakW + fabricW);
        }
        if (node.level == Level::Tray && !powerOn.powered[node.firstTray])
            evaluation.offTrays.insert(node.id);
    }
    for (size_t block = 0; block < inventory.blocks.size(); ++block)
        if (const int off = installed.copies[block] - powerOn.copies[block]; off > 0)
            evaluation.offCopies.insert(inventory.blocks[block]->id, off);
    setBinding(evaluation, sheddingLimits(deployment));
}

void describeDraw(Evaluation& evaluation, const PlacedDeployment& placement, const SiteState& state)
{
    const Inventory& inventory = placement.inventory();
    evaluation.claimedW = placement.power().site().at(state.claimedShares);
    const PerClass<double> utilisation = utilisations(evaluation, placement);
    for (const PowerNode& node : inventory.nodes) {
        PowerResult& power = evaluation.power[node.id];
        double accelerators = 0;
        double used = 0;
        for (int tray = node.firstTray; tray < node.endTray; ++tray) {
            const double count = placement.deployment().powerOn.countUnder(inventory, node, tray);
            const PowerSplit own = placement.power().split(tray, state.drawShares);
            power.split.acceleratorsW += count * own.acceleratorsW;
            power.split.hostsW += count * own.hostsW;
            power.split.switchesW += count * own.switchesW;
            if (node.level == Level::Site)
                power.split.fabricW += count * inventory.trays[tray].fabricW;
            accelerators += count * inventory.trays[tray].accelerators;
            for (const Occupant& occupant : placement.occupants()[tray]) {
                used += count * occupant.packages * utilisation[occupant.workerClass];
                power.clock = std::min(power.clock, state.throttles[occupant.workerClass].level);
            }
        }
        power.drawnW = placement.power().under(node).at(state.drawShares);
        power.split.coolingW = *power.drawnW * (inventory.design.site.pue - 1);
        if (accelerators > 0)
            power.utilisation = used / accelerators;
    }
    evaluation.powerSplit = evaluation.power[inventory.design.site.id].split;
    evaluation.rolePower = rolePowers(placement, state);
    setBinding(evaluation, bindingLimits(placement, state));
}

QList<BindingLimit> bindingLimits(const PlacedDeployment& placement, const SiteState& state)
{
    QList<BindingLimit> limits = sheddingLimits(placement.deployment());
    for (qsizetype index = 0; index < state.levels.size(); ++index) {
        if (state.levels[index] >= 1)
            continue;
        const PowerConstraint& constraint = placement.power().constraints()[index];
        BindingLimit& limit = entryFor(limits, constraint.kind, constraint.limitW, constraint.role);
        for (const LinearPower::Term& term : constraint.power.terms)
            limit.clock = std::min(limit.clock, state.throttles[term.workerClass].level);
        for (const int node : constraint.nodes)
            if (const Id id = placement.inventory().nodes[node].id; !limit.items.contains(id))
                limit.items.append(id);
    }
    std::ranges::stable_sort(limits, {}, [](const BindingLimit& limit) {
        return std::pair(!limit.keepsTraysOff, limit.clock);
    });
    return limits;
}

} // namespace rackwright
