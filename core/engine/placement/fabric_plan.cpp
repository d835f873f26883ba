#include "core/engine/placement/fabric_plan.h"

#include "core/catalog/equipment.h"

#include <numeric>

namespace rackwright {
namespace {

constexpr int mostRails = 8;
constexpr int mostPlanes = 4;

int portsIn(const TraySpec& tray)
{
    return static_cast<int>(figureValue(tray.nicPorts));
}

int largestDivisor(int number, int most)
{
    while (number % most != 0)
        --most;
    return most;
}

PortGroup groupFor(const TraySpec& tray, const FabricPlan& plan)
{
    return {tray.accelerators.isEmpty() ? 1
                                        : largestDivisor(portsIn(tray) / plan.planes, mostRails),
            std::min(plan.mostGbitPerS, figureValue(tray.nicGbitPerS))};
}

/// A leaf's uplinks must divide evenly among the spines.
Pod podOf(double leaves, double uplinks, double portsPerSpine)
{
    double spines = std::ceil(leaves * uplinks / portsPerSpine);
    while (spines > 0 && std::fmod(uplinks, spines) > 0)
        ++spines;
    return {leaves, spines};
}

/// In one plane.
double addLeaves(FabricPlan& plan)
{
    double leaves = 0;
    for (PortGroup& group : plan.groups) {
        const double portsPerRail = std::ceil(group.ports / (plan.planes * group.rails));
        group.portsPerLeaf =
            std::floor((plan.radix - plan.uplinks) * plan.linkGbitPerS / group.gbitPerS);
        group.railsPerLeaf = std::max(1.0, std::floor(group.portsPerLeaf / portsPerRail));
        group.leaves = std::ceil(group.rails / group.railsPerLeaf) *
                       std::ceil(portsPerRail / group.portsPerLeaf);
        leaves += group.leaves;
    }
    return leaves;
}

FabricPlan withSwitch(FabricPlan plan, const EquipmentSpec& spec, const Fabric& fabric)
{
    plan.switchSpec = &spec;
    plan.radix = std::max(
        2.0, std::floor(figureValue(spec.ports) * figureValue(spec.gbitPerS) / plan.linkGbitPerS));
    const double half = std::floor(plan.radix / 2);
    plan.mostLeaves = plan.planes * plan.radix * (fabric.allowsThreeTiers ? half : 1);
    if (fabric.oversubscription == 1 &&
        plan.portsGbitPerS <= plan.planes * plan.radix * plan.linkGbitPerS) {
        plan.tiers = 1;
        plan.leaves = plan.planes;
        return plan;
    }
    plan.uplinks = std::ceil(plan.radix / (1 + fabric.oversubscription));
    const double leaves = addLeaves(plan);
    plan.tiers = leaves <= plan.radix ? 2 : 3;
    const double portsPerSpine = plan.tiers == 2 ? plan.radix : half;
    plan.fullPod = podOf(portsPerSpine, plan.uplinks, portsPerSpine);
    plan.fullPods = std::floor(leaves / portsPerSpine);
    plan.lastPod = podOf(std::fmod(leaves, portsPerSpine), plan.uplinks, portsPerSpine);
    plan.leaves = plan.planes * leaves;
    plan.spines = plan.planes * (plan.fullPods * plan.fullPod.spines + plan.lastPod.spines);
    plan.cores = plan.tiers == 3 ? plan.planes * std::ceil(leaves * plan.uplinks / plan.radix) : 0;
    return plan;
}

/// The slowest usual switch that is fast enough, unless only a faster one joins all the ports.
FabricPlan withUsualSwitch(const FabricPlan& ports, const Fabric& fabric, const Catalog& catalog)
{
    FabricPlan plan = withSwitch(
        ports, usualEquipment(catalog, EquipmentKind::Switch, ports.linkGbitPerS), fabric);
    while (plan.leaves > plan.mostLeaves) {
        const FabricPlan faster =
            withSwitch(ports,
                       usualEquipment(catalog, EquipmentKind::Switch,
                                      figureValue(plan.switchSpec->gbitPerS) + 1),
                       fabric);
        if (faster.radix <= plan.radix)
            break;
        plan = faster;
    }
    return plan;
}

/// Every link that leaves a rack counts as optical, so that moving a rack changes no result.
void addPower(FabricPlan& plan, const Catalog& catalog)
{
    const EquipmentSpec& spec = *plan.switchSpec;
    const EquipmentSpec& rack = usualEquipment(catalog, EquipmentKind::NetworkRack);
    const EquipmentSpec& optic = usualEquipment(catalog, EquipmentKind::Optic, plan.cageGbitPerS());
    const double wattsPerGbitPerS =
        figureValue(optic.powerW) / std::min(plan.cageGbitPerS(), figureValue(optic.gbitPerS));
    const double fullW = figureValue(spec.powerW) +
                         figureValue(spec.ports) * figureValue(spec.gbitPerS) * wattsPerGbitPerS;
    plan.switchesPerRack =
        std::max(1.0, std::floor(std::min(figureValue(rack.heightU) / figureValue(spec.heightU),
                                          figureValue(rack.heatW) / std::max(1.0, fullW))));
    const double links = plan.isInOneRack() ? 0 : plan.leaves * plan.uplinks * (plan.tiers - 1);
    plan.watts = plan.switches() * figureValue(spec.powerW) +
                 (plan.portsGbitPerS + 2 * links * plan.linkGbitPerS) * wattsPerGbitPerS;
}

} // namespace

double FabricPlan::racks(CabinetKind kind) const
{
    if (kind != CabinetKind::Leaves && isInOneRack())
        return 0;
    return std::ceil((kind == CabinetKind::Leaves   ? leaves
                      : kind == CabinetKind::Spines ? spines
                                                    : cores) /
                     switchesPerRack);
}

double FabricPlan::cageGbitPerS() const
{
    return figureValue(switchSpec->gbitPerS) * figureValue(switchSpec->portsPerCage);
}

qsizetype FabricPlan::groupOf(const TraySpec& tray) const
{
    const auto isOwn = [own = groupFor(tray, *this)](const PortGroup& group) {
        return group.rails == own.rails && group.gbitPerS == own.gbitPerS;
    };
    return std::ranges::find_if(groups, isOwn) - groups.begin();
}

double FabricPlan::wattsOf(const TraySpec& tray) const
{
    return watts > 0 ? watts * portsIn(tray) *
                           std::min(mostGbitPerS, figureValue(tray.nicGbitPerS)) / portsGbitPerS
                     : 0;
}

FabricPlan planFabric(const QList<std::pair<const TraySpec*, double>>& trays, const Fabric& fabric,
                      const Catalog& catalog)
{
    // Each of an accelerator's ports is in a plane of its own.
    int portsEach = 0;
    double joined = 0;
    for (const auto& [tray, count] : trays) {
        joined += count;
        if (!tray->accelerators.isEmpty())
            portsEach =
                std::gcd(portsEach, portsIn(*tray) /
                                        std::gcd(portsIn(*tray), tray->accelerators.first().count));
    }
    if (joined < 2)
        return {};
    FabricPlan plan{.planes = largestDivisor(std::max(1, portsEach), mostPlanes),
                    .mostGbitPerS = fabric.nicGbitPerS.value_or(INFINITY)};
    for (const auto& [tray, count] : trays) {
        const qsizetype index = plan.groupOf(*tray);
        PortGroup& group = index < plan.groups.size()
                               ? plan.groups[index]
                               : plan.groups.emplace_back(groupFor(*tray, plan));
        const double ports = count * portsIn(*tray);
        group.ports += ports;
        plan.ports += ports;
        plan.portsGbitPerS += ports * group.gbitPerS;
        plan.linkGbitPerS = std::max(plan.linkGbitPerS, group.gbitPerS);
    }
    const EquipmentSpec* chosen = findEquipment(catalog, EquipmentKind::Switch, fabric.switchId);
    plan = chosen ? withSwitch(plan, *chosen, fabric) : withUsualSwitch(plan, fabric, catalog);
    addPower(plan, catalog);
    return plan;
}

} // namespace rackwright
