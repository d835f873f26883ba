#include "core/calibration/run_design.h"

#include "core/calibration/run_cache.h"
#include "core/design/edits/slots.h"
#include "core/design/edits/tree.h"
#include "core/engine/placement/pool.h"
#include "core/engine/pool_problems.h"

#include <limits>

namespace rackwright {
namespace {

/// The hardware that a run is built from.
struct Machine {
    const TraySpec* tray = nullptr;
    int perTray = 0;                    ///< of the run's accelerators
    const TraySpec* switches = nullptr; ///< null for servers, which only the network joins
    const SystemSpec* system = nullptr; ///< null if the catalog has only the tray
};

/// Whether the system has compute trays, and all of them are of this kind.
bool isMadeOf(const SystemSpec& system, const TraySpec& tray, const Catalog& catalog)
{
    QStringList kinds;
    for (const SystemRack& rack : system.racks)
        for (const SystemTray& each : rack.trays)
            if (!catalog.tray(each.trayId).accelerators.isEmpty() && !kinds.contains(each.trayId))
                kinds.append(each.trayId);
    return kinds == QStringList{tray.id};
}

Machine machineOf(const TraySpec& tray, int perTray, const Catalog& catalog)
{
    Machine machine{&tray, perTray};
    for (const TraySpec& other : catalog.trays)
        if (other.switchTraysPerDomain && other.scaleUpFabric == tray.scaleUpFabric)
            machine.switches = &other;
    for (const SystemSpec& system : catalog.systems)
        if (!machine.system && isMadeOf(system, tray, catalog))
            machine.system = &system;
    return machine;
}

/// Of the trays with this chip, that with the fewest other kinds, and then one that is in a system.
std::optional<Machine> machineFor(const QString& acceleratorId, const Catalog& catalog)
{
    QList<Machine> machines;
    for (const TraySpec& tray : catalog.trays)
        for (const AcceleratorGroup& group : tray.accelerators)
            if (group.acceleratorId == acceleratorId)
                machines.append(machineOf(tray, group.count, catalog));
    if (machines.isEmpty())
        return std::nullopt;
    return std::ranges::min(machines, {}, [](const Machine& machine) {
        return std::pair(machine.tray->accelerators.size(), !machine.system);
    });
}

/// Adds power shelves until they carry the rack's peak. False if they do not fit.
bool supply(Design& design, Id rackId, const Catalog& catalog)
{
    const RackSpec& rack = catalog.rack(locate(design, rackId).rack->specId);
    if (!rack.needsPowerShelves)
        return true;
    double lackingW = 0;
    for (const Location& at : traysIn(design, {rackId})) {
        const TraySpec& spec = catalog.tray(at.tray->specId);
        lackingW += spec.peakW.value - (spec.supplyW ? spec.supplyW->value : 0);
        for (const AcceleratorGroup& group : spec.accelerators)
            lackingW += group.count * catalog.accelerator(group.acceleratorId).tdpW.value;
    }
    for (const TraySpec& shelf : catalog.trays)
        while (lackingW > 0 && shelf.supplyW && mounts(shelf, rack)) {
            const EditResult added = addTray(design, catalog, shelf.id, Id::None, {rackId});
            if (!added)
                return false;
            design = added->design;
            lackingW -= shelf.supplyW->value - shelf.peakW.value;
        }
    return lackingW <= 0;
}

/// An empty rack, filled with switches and with as many trays as they join and its shelves carry.
EditResult addFilledRack(const Design& before, const Machine& machine, const Catalog& catalog,
                         RackPlace place)
{
    const QString rackId = rackFor(catalog, machine.tray->id);
    if (rackId.isEmpty())
        return Refusal{Refusal::Reason::NoRack, machine.tray->id};
    EditResult result = addRack(before, catalog, rackId, place);
    if (!result)
        return result;
    const Id rack = result->selection.first();
    const auto add = [&](const TraySpec& spec) {
        EditResult added =
            addTray(result->design, catalog, spec.id, before.services.first().id, {rack});
        if (!added || !supply(added->design, rack, catalog))
            return false;
        result->design = added->design;
        return true;
    };

    double room = std::numeric_limits<double>::infinity();
    if (machine.switches) {
        for (int count = 0; count < machine.switches->switchTraysPerDomain->value; ++count)
            add(*machine.switches);
        if (machine.switches->acceleratorsPerDomain)
            room = machine.switches->acceleratorsPerDomain->value;
    }
    int placed = 0;
    while (placed + machine.perTray <= room && add(*machine.tray))
        placed += machine.perTray;
    if (placed == 0)
        return Refusal{Refusal::Reason::NoRoom, machine.tray->id};
    return result;
}

Layout layoutOf(const RunPool& pool, const AcceleratorSpec& chip, const ModelSpec& model)
{
    const int ranks = std::max(1, pool.devices * chip.ranks / pool.stages);
    const bool spread = model.moeLayers > 0 && pool.expertDevices > 1;
    const int others = ranks / pool.contextRanks;
    return {.tensor = pool.dataParallel ? pool.tensorRanks : others,
            .pipeline = pool.stages,
            .sequence = pool.contextRanks,
            .data = pool.dataParallel ? others / pool.tensorRanks : 1,
            .expert = spread ? std::min(ranks, pool.expertDevices * chip.ranks) : 1};
}

/// Hands out compute trays, and adds a machine whenever they run out.
class Floor {
public:
    Floor(Design design, const Machine& machine, const Catalog& catalog)
        : m_design(std::move(design)), m_machine(machine), m_catalog(catalog)
    {
    }

    /// A worker that fits in one scale-up domain is never split over two.
    std::optional<Refusal> place(const RunPool& pool, const QString& acceleratorId)
    {
        QList<Id> trays;
        qsizetype vacant = 0; // accelerators in the last of them that no worker has
        for (int worker = 0; worker < pool.workers; ++worker) {
            const qsizetype near = m_machine.switches ? m_free.size() * m_machine.perTray : 0;
            if (pool.devices <= m_domainSize && vacant + near < pool.devices) {
                vacant = 0;
                if (m_machine.switches)
                    m_unused += std::exchange(m_free, {});
            }
            for (; vacant < pool.devices; vacant += m_machine.perTray) {
                if (const auto refusal = m_free.isEmpty() ? addMachine() : std::nullopt)
                    return refusal;
                trays.append(m_free.takeFirst());
            }
            vacant -= pool.devices;
        }
        EditResult painted = setRole(m_design, m_catalog, trays, Role::Spare, Id::None);
        if (painted)
            painted = setRole(painted->design, m_catalog, trays, pool.role,
                              m_design.services.first().id, acceleratorId);
        if (!painted)
            return painted.error();
        m_design = painted->design;
        return std::nullopt;
    }

    /// The design without the trays that were not handed out, and the racks that this empties.
    Design finished()
    {
        tree::removeTrays(m_design, m_unused + m_free);
        QList<Id> empty;
        forEachRack(m_design, [&](const Location& at) {
            if (at.rack->trays.isEmpty())
                empty.append(at.rack->id);
        });
        tree::removeRacks(m_design, empty);
        return m_design;
    }

private:
    std::optional<Refusal> addMachine()
    {
        // Racks of servers stand in one row. Each switched system is a block of its own.
        const QList<Block>& blocks = m_design.site.groups.constFirst().blocks;
        const RackPlace place{m_machine.switches || blocks.isEmpty() ? Id::None
                                                                     : blocks.first().id};
        const EditResult added = m_machine.system
                                     ? addSystem(m_design, m_catalog, m_machine.system->id,
                                                 m_design.services.constFirst().id, place)
                                     : addFilledRack(m_design, m_machine, m_catalog, place);
        if (!added)
            return added.error();
        m_design = added->design;
        for (const Location& at : traysIn(m_design, added->selection))
            if (at.tray->specId == m_machine.tray->id)
                m_free.append(at.tray->id);
        m_domainSize = (m_machine.switches ? m_free.size() : 1) * m_machine.perTray;
        return std::nullopt;
    }

    Design m_design;
    const Machine& m_machine;
    const Catalog& m_catalog;
    QList<Id> m_free; ///< of the newest machine
    QList<Id> m_unused;
    qsizetype m_domainSize = 0; ///< in accelerators
};

/// A run did start, so if it needs more than the server's default share of memory, it had more.
Design withShareThatFits(Design design, const Catalog& catalog)
{
    const Inventory inventory(design, catalog);
    std::optional<double> share;
    for (const Deployment deployment(inventory, everythingPowered(inventory));
         const Pool& pool : deployment.pools)
        share = std::max(share, shareThatFits(pool));
    design.services.first().memoryShare = std::max(share, design.services.first().memoryShare);
    return design;
}

} // namespace

Service serviceOf(const Run& run, const Catalog& catalog)
{
    Service service = run.service;
    const AcceleratorSpec& chip = catalog.accelerator(run.acceleratorId);
    if (!profileFor(catalog, chip, service.software))
        service.software.clear();
    for (const RunPool& pool : run.pools)
        service.pinned.append({pool.role, chip.id,
                               layoutOf(pool, chip, catalog.model(service.modelId)), pool.workers});
    return service;
}

Expected<Design, Refusal> designFor(const Run& run, const Catalog& catalog)
{
    const std::optional<Machine> machine = machineFor(run.acceleratorId, catalog);
    if (!machine)
        return Refusal{Refusal::Reason::NotInCatalog, run.acceleratorId};

    Design design = emptyDesign();
    Service service = serviceOf(run, catalog);
    service.id = design.services.first().id;
    design.services = {service};
    qint64 accelerators = 0;
    for (const RunPool& pool : run.pools)
        accelerators += static_cast<qint64>(pool.workers) * pool.devices;
    design.name =
        QStringLiteral("%1 × %2 · %3")
            .arg(QString::number(accelerators), catalog.accelerator(run.acceleratorId).name.text(),
                 catalog.model(service.modelId).name.text())
            .left(ranges::maxNameLength);

    Floor floor(design, *machine, catalog);
    for (const RunPool& pool : run.pools)
        if (const auto refusal = floor.place(pool, run.acceleratorId))
            return *refusal;
    return withCacheOf(run, withShareThatFits(floor.finished(), catalog), catalog);
}

} // namespace rackwright
