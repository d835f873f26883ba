#include "core/studies/optimiser/site_plan.h"

#include "core/design/edits/tree.h"
#include "core/design/lookup.h"
#include "core/engine/placement/inventory.h"
#include "core/engine/search/merit.h"
#include "core/metrics/metric.h"

namespace rackwright {
namespace {

Design withCacheTrays(Design design, const Catalog& catalog, const CacheHardware::Trays& trays)
{
    for (int left = qCeil(trays.perAccelerator * installedAccelerators(design, catalog)); left > 0;
         --left) {
        const Tray tray{.id = design.newId(), .specId = trays.specId, .cache = true};
        const auto into = [&](Id rack) { return tree::putTrays(design, catalog, {tray}, {rack}); };
        EditResult put = tree::inFirstRack(rackIds(design), {}, into);
        if (!put) {
            const Id rack = design.newId();
            design.site.groups.first().blocks.first().racks.append({rack, trays.rackId});
            design.network.domains.append({design.newId(), {rack}});
            put = into(rack);
        }
        design = put->design;
    }
    return design;
}

} // namespace

QList<const AcceleratorSpec*> chipsOf(const SystemSpec& system, const Catalog& catalog)
{
    QList<const AcceleratorSpec*> chips;
    for (const SystemRack& rack : system.racks)
        for (const SystemTray& tray : rack.trays)
            for (const AcceleratorGroup& group : catalog.tray(tray.trayId).accelerators)
                chips.append(&catalog.accelerator(group.acceleratorId));
    return chips;
}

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
    for (const QStringList once = sold; !once.isEmpty() && sold.size() < held.size();)
        sold += once;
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
    site.hall.moves.clear();
    Service& kept = site.services.first();
    kept.pinned.clear();
    kept.load.kind = capacityLoad(kept).kind;
    return site;
}

CacheHardware cacheHardwareOf(const Design& design, const Catalog& catalog, qsizetype service)
{
    CacheHardware cache;
    const double accelerators = installedAccelerators(design, catalog);
    const bool reuses = reuseOf(design.services[service].workload) > 0;
    forEachTray(design, [&](const Location& at) {
        cache.hosts = cache.hosts || (at.tray->cache && !at.tray->roles.isEmpty());
        if (!at.tray->cache || !at.tray->roles.isEmpty() || !reuses || accelerators == 0)
            return;
        const auto known =
            std::ranges::find(cache.trays, at.tray->specId, &CacheHardware::Trays::specId);
        (known == cache.trays.end()
             ? cache.trays.emplace_back(CacheHardware::Trays{at.tray->specId, at.rack->specId})
             : *known)
            .perAccelerator += at.block->copies / accelerators;
    });
    return cache;
}

Design withSystem(const Design& site, const Catalog& catalog, const QString& systemId,
                  std::optional<double> rackLimitW, const CacheHardware& cache)
{
    const Edited added = *addSystem(site, catalog, systemId, site.services.first().id);
    const EditResult cached = setCache(added.design, catalog, added.selection, true);
    Design design = cache.hosts && cached ? cached->design : added.design;
    for (const CacheHardware::Trays& trays : cache.trays)
        design = withCacheTrays(design, catalog, trays);
    return withRackLimit(design, rackLimitW);
}

Design withLargerBlocks(Design design, int factor)
{
    const QList<tree::Piece> pieces = tree::pieces(design, rackIds(design));
    for (const tree::Piece& piece : pieces) {
        const Id block = locate(design, piece.block.racks.first().id).block->id;
        for (int more = 1; more < factor; ++more) {
            const tree::Piece fresh = tree::renumbered(design, piece);
            tree::block(design, block)->racks += fresh.block.racks;
            for (const QList<Id>& racks : fresh.domains)
                design.network.domains.append({design.newId(), racks});
        }
    }
    return design;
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

Design withPortWattsOf(Design design, const Catalog& catalog, double copies)
{
    const Design all =
        timesCopies(design, static_cast<int>(std::min<double>(copies, mostCopies(design))));
    if (const FabricPlan fabric = Inventory(all, catalog).fabric;
        fabric.ports > 0 && !design.network.fabric.wattsPerPort)
        design.network.fabric.wattsPerPort = fabric.watts / fabric.ports;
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

Design withoutTrays(const Design& design, const QList<Id>& trays)
{
    Design kept = design;
    tree::removeTrays(kept, trays);
    const auto computingIn = [](const Design& whole) {
        QSet<Id> racks;
        forEachTray(whole, [&](const Location& at) {
            if (!at.tray->roles.isEmpty())
                racks.insert(at.rack->id);
        });
        return racks;
    };
    const QSet<Id> left = computingIn(kept);
    const QSet<Id> emptied = computingIn(design) - left;
    QList<Id> gone = emptied.values();
    for (const ScaleUpDomain& domain : design.network.domains)
        if (const QSet<Id> racks(domain.racks.begin(), domain.racks.end());
            racks.intersects(emptied) && !racks.intersects(left))
            gone += domain.racks;
    tree::removeRacks(kept, gone);
    return kept;
}

QList<Id> unusedTrays(const Design& design, const Evaluation& evaluation, bool alsoIdle)
{
    QList<Id> trays;
    forEachTray(design, [&](const Location& at) {
        if (evaluation.offTrays.contains(at.tray->id) ||
            (alsoIdle && evaluation.power.value(at.tray->id).utilisation == 0))
            trays.append(at.tray->id);
    });
    return trays;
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
