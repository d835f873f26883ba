#include "core/studies/optimiser/site_plan.h"

#include "core/design/edits/tree.h"
#include "core/design/lookup.h"
#include "core/engine/search/merit.h"

namespace rackwright {
namespace {

QList<const AcceleratorSpec*> chipsOf(const SystemSpec& system, const Catalog& catalog)
{
    QList<const AcceleratorSpec*> chips;
    for (const SystemRack& rack : system.racks)
        for (const SystemTray& tray : rack.trays)
            for (const AcceleratorGroup& group : catalog.tray(tray.trayId).accelerators)
                chips.append(&catalog.accelerator(group.acceleratorId));
    return chips;
}

} // namespace

QStringList computeSystems(const Catalog& catalog)
{
    QStringList ids;
    for (const SystemSpec& system : catalog.systems)
        if (!chipsOf(system, catalog).isEmpty())
            ids.append(system.id);
    return ids;
}

bool isAsSold(const Block& block, const Catalog& catalog)
{
    QStringList sold;
    const SystemSpec system = catalog.systems.value(block.systemId);
    for (const SystemRack& rack : system.racks)
        for (const SystemTray& tray : rack.trays)
            sold.append(tray.trayId);
    QStringList held;
    for (const Rack& rack : block.racks)
        for (const Tray& tray : rack.trays)
            held.append(tray.specId);
    sold.sort();
    held.sort();
    return !sold.isEmpty() && sold == held;
}

bool isProjected(const SystemSpec& system, const Catalog& catalog)
{
    return std::ranges::any_of(chipsOf(system, catalog), &AcceleratorSpec::projected);
}

Design withOnlyService(Design design, qsizetype service)
{
    const QList<Service> services = design.services;
    for (const Service& other : services)
        if (other.id != services[service].id)
            design = removeService(design, other.id)->design;
    return design;
}

Design vacantSite(const Design& design, qsizetype service)
{
    Design site = withOnlyService(design, service);
    site.site.groups = {{site.site.groups.constFirst().id}};
    site.site.powerLimitW.reset();
    site.site.trayReservationW.reset();
    site.site.roleLimits = {};
    site.network.domains.clear();
    site.scenario.incidents.clear();
    Service& kept = site.services.first();
    kept.pinned.clear();
    kept.load.kind = capacityLoad(kept).kind;
    return site;
}

Design withSystem(const Design& site, const Catalog& catalog, const QString& systemId,
                  std::optional<double> rackLimitW)
{
    return withRackLimit(addSystem(site, catalog, systemId, site.services.first().id)->design,
                         rackLimitW);
}

Design withRackLimit(Design design, std::optional<double> limitW)
{
    if (limitW)
        for (PowerGroup& group : design.site.groups)
            for (Block& block : group.blocks)
                for (Rack& rack : block.racks)
                    rack.powerLimitW = std::min(*limitW, rack.powerLimitW.value_or(*limitW));
    return design;
}

Design timesCopies(Design design, int factor)
{
    for (PowerGroup& group : design.site.groups)
        for (Block& block : group.blocks)
            block.copies *= factor;
    return design;
}

int mostCopies(const Design& design)
{
    int most = 1;
    forEachRack(design, [&](const Location& at) { most = std::max(most, at.block->copies); });
    return static_cast<int>(ranges::copies.max) / most;
}

Design withBlocksOf(Design design, const Design& other, const Catalog& catalog)
{
    for (const tree::Piece& piece : tree::pieces(other, rackIds(other)))
        tree::insert(design, catalog, tree::renumbered(design, piece), {});
    return design;
}

Design withoutOffTrays(const Design& design, const Evaluation& evaluation)
{
    Design kept = design;
    tree::removeTrays(kept, evaluation.offTrays.values());
    return kept;
}

double floorPositions(const Design& design, const Catalog& catalog)
{
    double positions = 0;
    forEachRack(design, [&](const Location& at) {
        positions += at.block->copies *
                     std::ceil(catalog.rack(at.rack->specId).widthMm.value / positionWidthMm);
    });
    return positions;
}

} // namespace rackwright
