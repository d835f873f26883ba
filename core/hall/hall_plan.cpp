#include "core/hall/hall_plan.h"

#include "core/base/mapped.h"
#include "core/catalog/catalog_json.h"
#include "core/catalog/equipment.h"

#include <QHash>
#include <QtMath>
#include <numeric>

namespace rackwright {
namespace {

/// Lenovo's flows for a GB300 NVL72, at supplies from 25 to 45 °C, all fit this return.
constexpr double returnC = 55;
constexpr double joulesPerLitreKelvin = 4180;

/// A project keeps its copy of an entry, which may be from before that had the figure.
template <typename Spec>
std::optional<Figure> hallFigure(const Spec& spec, std::optional<Figure> Spec::* figure,
                                 QMap<QString, Spec> Catalog::* list)
{
    static const Catalog shipped = shippedCatalog();
    const auto original = (shipped.*list).constFind(spec.id);
    return spec.*figure || original == (shipped.*list).cend() ? spec.*figure : (*original).*figure;
}

/// Each tray's peak under its caps, raised where its maker plans a building for more.
std::vector<double> plannedTrayW(const Inventory& inventory)
{
    std::vector<double> peakW(inventory.racks.size());
    std::vector<double> facilityW(inventory.racks.size());
    for (const TrayEntry& tray : inventory.trays) {
        peakW[tray.rack] += tray.peakW;
        if (tray.accelerators > 0)
            facilityW[tray.rack] +=
                figureValue(hallFigure(*tray.spec, &TraySpec::facilityW, &Catalog::trays));
    }
    std::vector<double> trayW;
    trayW.reserve(inventory.trays.size());
    for (const TrayEntry& tray : inventory.trays)
        trayW.push_back(tray.reservedW *
                        std::max(1.0, facilityW[tray.rack] / std::max(1.0, peakW[tray.rack])));
    return trayW;
}

CabinetLoad loadOf(const Inventory& inventory, const PowerNode& node, const Rack& rack,
                   double watts)
{
    const RackBuild build = buildOf(rack, inventory.catalog);
    const double liquidW = watts * build.liquidPercent.value / 100;
    CabinetLoad load{.rack = rack.id,
                     .widthMm = qCeil(inventory.catalog.rack(rack.specId).widthMm.value),
                     .depthMm = qCeil(build.depthMm.value),
                     .kg = build.kg.value,
                     .watts = watts,
                     .liquidW = liquidW,
                     .airW = watts - liquidW,
                     .ports = QList<int>(inventory.fabric.groups.size())};
    for (const TrayEntry& tray : inventory.traysOf(node)) {
        for (const TrayPart& part : tray.parts)
            load.accelerators[qToUnderlying(part.role)] += part.count;
        load.caches = load.caches || tray.tray->cache;
        if (tray.spec->nicPorts && inventory.fabric.switchSpec)
            load.ports[inventory.fabric.groupOf(*tray.spec)] +=
                static_cast<int>(tray.spec->nicPorts->value);
    }
    return load;
}

/// A budget of a group or of the site lowers the heat of all its racks alike.
void addRacks(HallPlan& plan, const Inventory& inventory)
{
    const QList<int> copies = mapped(inventory.blocks, &Block::copies);
    const std::vector<double> sums =
        limitedSums(inventory, plannedTrayW(inventory),
                    {copies.constData(), static_cast<size_t>(copies.size())});
    QList<double> copiesOfRack;
    for (const Block* block : inventory.blocks)
        copiesOfRack += QList<double>(block->racks.size(), block->copies);
    double groupW = 0;
    double groupLiquidW = 0;
    double allW = 0;
    double allLiquidW = 0;
    for (size_t index = 0; index < sums.size(); ++index) {
        const PowerNode& node = inventory.nodes[index];
        if (node.level == PowerNode::Level::Rack) {
            CabinetLoad load =
                loadOf(inventory, node, *inventory.racks[plan.loads.size()], sums[index]);
            load.count = copiesOfRack[plan.loads.size()];
            groupW += load.count * load.watts;
            groupLiquidW += load.count * load.liquidW;
            plan.loads.append(load);
        } else if (node.level == PowerNode::Level::Group && groupW > 0) {
            allW += sums[index];
            allLiquidW += std::exchange(groupLiquidW, 0) * sums[index] / std::exchange(groupW, 0);
        }
    }
    for (const TrayEntry& tray : inventory.trays)
        plan.fabricW += copies[tray.block] * tray.fabricW;
    plan.racksW = std::clamp(sums.back() - plan.fabricW, 0.0, allW);
    plan.cooling.liquidW = allW > 0 ? allLiquidW * plan.racksW / allW : 0;
    plan.cooling.airW = std::max(0.0, plan.itW() - plan.cooling.liquidW);
}

QList<BlockLoads> blocksOf(const Inventory& inventory)
{
    QHash<Id, Id> domainOf;
    for (const ScaleUpDomain& domain : inventory.design.network.domains)
        for (const Id rack : domain.racks)
            domainOf.insert(rack, domain.id);
    QList<BlockLoads> blocks;
    int load = 0;
    for (const Block* block : inventory.blocks) {
        BlockLoads& own = blocks.emplace_back(BlockLoads{block->copies});
        QHash<Id, qsizetype> places;
        for (const Rack& rack : block->racks) {
            const qsizetype place = places.value(domainOf.value(rack.id), own.domains.size());
            places.insert(domainOf.value(rack.id), place);
            own.domains.resize(places.size());
            own.domains[place].append(load++);
        }
    }
    return blocks;
}

void addCdus(Cooling& cooling, const Hall& hall, const Catalog& catalog)
{
    const EquipmentSpec* chosen = findEquipment(catalog, EquipmentKind::Cdu, hall.cduId);
    cooling.cdu = chosen ? chosen : &usualEquipment(catalog, EquipmentKind::Cdu);
    cooling.leastLPerMin = 60 * cooling.liquidW / (joulesPerLitreKelvin * (returnC - hall.supplyC));
    cooling.lPerMin =
        std::max(cooling.leastLPerMin, hall.flowLPerMinPerKw.value_or(0) * cooling.liquidW / 1000);
    cooling.cdusByHeat = std::ceil(cooling.liquidW / figureValue(cooling.cdu->heatW));
    cooling.cdusByFlow = std::ceil(cooling.lPerMin / figureValue(cooling.cdu->flowLPerMin));
    cooling.spareCdus = cooling.liquidW > 0 ? hall.spareCdus : 0;
}

void addEquipment(HallPlan& plan)
{
    using enum CabinetKind;
    const auto add = [&](CabinetKind kind, const EquipmentSpec& spec, double count, double watts) {
        if (count > 0)
            plan.loads.append({.kind = kind,
                               .count = count,
                               .widthMm = qCeil(figureValue(spec.widthMm)),
                               .depthMm = qCeil(figureValue(spec.depthMm)),
                               .kg = figureValue(spec.weightKg),
                               .watts = watts,
                               .airW = kind == Cdu ? 0 : watts});
    };
    const FabricPlan& fabric = plan.fabric;
    const double racks = fabric.racks(Leaves) + fabric.racks(Spines) + fabric.racks(Cores);
    for (const CabinetKind kind : {Leaves, Spines, Cores})
        add(kind, usualEquipment(*plan.catalog, EquipmentKind::NetworkRack), fabric.racks(kind),
            plan.fabricW / std::max(1.0, racks));
    add(Cdu, *plan.cooling.cdu, plan.cooling.cdus(), figureValue(plan.cooling.cdu->powerW));
}

} // namespace

double Cooling::cdusW() const
{
    return workingCdus() * figureValue(cdu->powerW);
}

double HallPlan::cabinets() const
{
    return std::transform_reduce(loads.begin(), loads.end(), 0.0, std::plus{},
                                 std::mem_fn(&CabinetLoad::count));
}

double HallPlan::cabinets(CabinetKind kind) const
{
    double count = 0;
    for (const CabinetLoad& load : loads)
        count += load.kind == kind ? load.count : 0;
    return count;
}

double HallPlan::kgPerM2(const CabinetLoad& load) const
{
    return load.kg /
           (load.widthMm / 1000.0 * (rowDepthMm / 1000.0 + (hall.coldAisleM + hall.hotAisleM) / 2));
}

double HallPlan::heaviestKgPerM2() const
{
    double heaviest = 0;
    for (const CabinetLoad& load : loads)
        heaviest = std::max(heaviest, kgPerM2(load));
    return heaviest;
}

RackBuild buildOf(const Rack& rack, const Catalog& catalog)
{
    const RackSpec& spec = catalog.rack(rack.specId);
    RackBuild build;
    build.depthMm = hallFigure(spec, &RackSpec::depthMm, &Catalog::racks).value_or(build.depthMm);
    const Figure rackKg =
        hallFigure(spec, &RackSpec::fullRackKg, &Catalog::racks).value_or(build.kg);
    const Figure rackPercent =
        hallFigure(spec, &RackSpec::liquidPercent, &Catalog::racks).value_or(Figure());
    build.kg = rackKg;
    int computeTrays = 0;
    double percents = 0;
    for (const Tray& tray : rack.trays) {
        if (tray.roles.isEmpty())
            continue;
        const TraySpec& own = catalog.tray(tray.specId);
        const Figure kg = hallFigure(own, &TraySpec::fullRackKg, &Catalog::trays).value_or(rackKg);
        build.kg = computeTrays++ == 0 || kg.value > build.kg.value ? kg : build.kg;
        build.liquidPercent =
            hallFigure(own, &TraySpec::liquidPercent, &Catalog::trays).value_or(rackPercent);
        percents += build.liquidPercent.value;
    }
    build.liquidPercent.value = percents / std::max(1, computeTrays);
    return build;
}

HallPlan planHall(const Inventory& inventory)
{
    const Design& design = inventory.design;
    HallPlan plan{.catalog = &inventory.catalog,
                  .hall = design.hall,
                  .allowsThreeTiers = design.network.fabric.allowsThreeTiers,
                  .blocks = blocksOf(inventory),
                  .fabric = inventory.fabric};
    addRacks(plan, inventory);
    addCdus(plan.cooling, plan.hall, inventory.catalog);
    addEquipment(plan);
    for (const CabinetLoad& load : std::as_const(plan.loads))
        plan.rowDepthMm = std::max(plan.rowDepthMm, load.depthMm);
    return plan;
}

HallPlan planHall(const Design& design, const Catalog& catalog)
{
    return planHall(Inventory(design, catalog));
}

} // namespace rackwright
