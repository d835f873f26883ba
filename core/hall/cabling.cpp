#include "core/hall/cabling.h"

#include "core/catalog/equipment.h"

#include <map>

namespace rackwright {
namespace {

/// Up to the cable tray and down again, or from one switch of a rack to another.
constexpr double riseM = 2;

/// Switches are numbered within their tier, with the planes taking turns.
class Cabler {
public:
    Cabler(const HallPlan& plan, const FloorPlan& floor)
        : m_plan(plan), m_fabric(plan.fabric), m_floor(floor)
    {
        for (int index = 0; const Cabinet& cabinet : floor.cabinets)
            m_cabinets[floor.units[cabinet.unit].key] = index++;
    }

    QList<CableRun> runs()
    {
        joinPorts();
        for (int plane = 0; plane < m_fabric.planes && m_fabric.tiers > 1; ++plane)
            joinSwitches(plane);
        QList<CableRun> all;
        for (const auto& [ends, count] : m_counts)
            all.append(runOf(ends, count));
        return all;
    }

private:
    using Ends = std::tuple<CabinetKind, int, int, double>;

    int cabinetOf(CabinetKind tier, double inPlane, int plane) const
    {
        if (m_fabric.isInOneRack())
            return m_cabinets.at({CabinetKind::Leaves});
        return m_cabinets.at(
            {tier, Id::None,
             static_cast<int>((inPlane * m_fabric.planes + plane) / m_fabric.switchesPerRack)});
    }

    void joinPorts()
    {
        double firstLeaf = 0;
        for (qsizetype index = 0; const PortGroup& group : m_fabric.groups) {
            qint64 port = 0;
            for (int from = 0; const Cabinet& cabinet : m_floor.cabinets) {
                for (int left = m_plan.loads[cabinet.load].ports.value(index); left > 0;
                     --left, ++port) {
                    const qint64 inPlane = port / m_fabric.planes;
                    const qint64 inRail = inPlane / group.rails;
                    const double leaf =
                        m_fabric.tiers == 1
                            ? 0
                            : firstLeaf +
                                  std::floor(static_cast<double>(inRail) / group.portsPerLeaf) *
                                      group.rails +
                                  std::floor(static_cast<double>(inPlane % group.rails) /
                                             group.railsPerLeaf);
                    ++m_counts[{CabinetKind::Leaves, from,
                                cabinetOf(CabinetKind::Leaves, leaf,
                                          static_cast<int>(port % m_fabric.planes)),
                                group.gbitPerS}];
                }
                ++from;
            }
            firstLeaf += group.leaves;
            ++index;
        }
    }

    void joinSwitches(int plane)
    {
        using enum CabinetKind;
        const double cores = m_fabric.cores / m_fabric.planes;
        double coreLinks = 0;
        for (int index = 0; index <= m_fabric.fullPods; ++index) {
            const Pod& pod = index < m_fabric.fullPods ? m_fabric.fullPod : m_fabric.lastPod;
            for (int spine = 0; spine < pod.spines; ++spine) {
                const int own = cabinetOf(Spines, index * m_fabric.fullPod.spines + spine, plane);
                const double linksEach = m_fabric.uplinks / pod.spines;
                for (int leaf = 0; leaf < pod.leaves; ++leaf)
                    m_counts[{Spines,
                              cabinetOf(Leaves, index * m_fabric.fullPod.leaves + leaf, plane), own,
                              m_fabric.linkGbitPerS}] += linksEach;
                for (int link = 0; cores > 0 && link < pod.leaves * linksEach; ++link)
                    ++m_counts[{Cores, own, cabinetOf(Cores, std::fmod(coreLinks++, cores), plane),
                                m_fabric.linkGbitPerS}];
            }
        }
    }

    /// Cable trays run along and across the rows.
    CableRun runOf(const Ends& ends, double count)
    {
        const auto& [tier, from, to, gbitPerS] = ends;
        const int apartMm =
            (m_floor.cabinets[from].rect.center() - m_floor.cabinets[to].rect.center())
                .manhattanLength();
        const double lengthM = from == to ? riseM : std::ceil(apartMm / 1000.0 + 2 * riseM);
        const auto [known, isNew] = m_parts.try_emplace({lengthM, gbitPerS});
        if (isNew)
            known->second = partsFor(lengthM, gbitPerS);
        const CableRun& parts = known->second;
        return {tier,
                from,
                to,
                gbitPerS,
                count,
                lengthM,
                parts.cable,
                parts.switchOptic,
                tier == CabinetKind::Leaves ? parts.nicOptic : nullptr};
    }

    CableRun partsFor(double lengthM, double gbitPerS) const
    {
        using enum EquipmentKind;
        const Catalog& catalog = *m_plan.catalog;
        if (const EquipmentSpec& copper = usualEquipment(catalog, Copper, 0, lengthM);
            figureValue(copper.reachM) >= lengthM)
            return {.cable = &copper};
        const EquipmentSpec& optic =
            usualEquipment(catalog, Optic, m_fabric.cageGbitPerS(), lengthM);
        // Both ends and the fibre must be of one type, which their reach tells.
        const double reachM = figureValue(optic.reachM);
        return {.cable = &usualEquipment(catalog, Fibre, 0, reachM),
                .switchOptic = &optic,
                .nicOptic = &usualEquipment(catalog, Optic, gbitPerS, reachM)};
    }

    const HallPlan& m_plan;
    const FabricPlan& m_fabric;
    const FloorPlan& m_floor;
    std::map<FloorUnit, int> m_cabinets;
    std::map<Ends, double> m_counts;
    std::map<std::pair<double, double>, CableRun> m_parts; ///< by length and speed
};

} // namespace

double CableRun::reachM() const
{
    double reach = INFINITY;
    for (const EquipmentSpec* part : {cable, switchOptic, nicOptic})
        reach = part ? std::min(reach, figureValue(part->reachM)) : reach;
    return reach;
}

QList<CableRun> cablesOf(const HallPlan& plan, const FloorPlan& floor)
{
    return Cabler(plan, floor).runs();
}

QList<EquipmentCount> equipmentOf(const HallPlan& plan, const QList<CableRun>& cables)
{
    QList<EquipmentCount> all;
    const auto add = [&](const EquipmentSpec* spec, double count) {
        if (count == 0)
            return;
        const auto known = std::ranges::find(all, spec, &EquipmentCount::spec);
        (known == all.end() ? all.emplace_back(EquipmentCount{spec}) : *known).count += count;
    };
    add(plan.fabric.switchSpec, plan.fabric.switches());
    add(&usualEquipment(*plan.catalog, EquipmentKind::NetworkRack), plan.networkRacks());
    add(plan.cooling.cdu, plan.cooling.cdus());
    for (const CableRun& run : cables) {
        add(run.cable, run.count);
        if (run.switchOptic)
            add(run.switchOptic,
                (run.tier == CabinetKind::Leaves ? 1 : 2) * run.count * run.gbitPerS /
                    std::min(plan.fabric.cageGbitPerS(), figureValue(run.switchOptic->gbitPerS)));
        if (run.nicOptic)
            add(run.nicOptic,
                run.count * std::ceil(run.gbitPerS / figureValue(run.nicOptic->gbitPerS)));
    }
    for (EquipmentCount& each : all)
        each.count = std::ceil(each.count - 1e-6);
    std::ranges::sort(all, {}, [](const EquipmentCount& each) {
        return std::pair(each.spec->kind, each.spec->id);
    });
    return all;
}

QList<EquipmentCount> pricedEquipmentOf(const Design& design, const Catalog& catalog)
{
    bool anyIsPriced = false;
    bool needsCables = false;
    for (const EquipmentSpec& spec : catalog.equipment) {
        anyIsPriced = anyIsPriced || spec.purchaseUsd;
        needsCables = needsCables || (spec.purchaseUsd && spec.reachM);
    }
    if (!anyIsPriced)
        return {};
    const HallPlan plan = planHall(design, catalog);
    const std::optional<FloorPlan> floor = needsCables ? layOutFloor(plan) : std::nullopt;
    QList<EquipmentCount> all =
        equipmentOf(plan, floor ? cablesOf(plan, *floor) : QList<CableRun>());
    all.removeIf([](const EquipmentCount& each) { return !each.spec->purchaseUsd; });
    return all;
}

} // namespace rackwright
