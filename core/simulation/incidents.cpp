#include "core/simulation/incidents.h"

#include "core/design/edits/edits.h"
#include "core/engine/operation.h"
#include "core/engine/search/tray_needs.h"
#include "core/engine/step/weight_loading.h"

#include <map>

namespace rackwright {

Incidents::Incidents(const SimulatedSite& site, std::deque<Server>& servers)
    : m_site(site), m_servers(servers), m_design(site.placement.design()),
      m_failedCopies(site.placement.inventory().trays.size())
{
}

QList<Id> Incidents::budgetsIn(const Scenario& scenario)
{
    QList<Id> items;
    for (const Incident& incident : scenario.incidents)
        if (incident.kind == Incident::Kind::Budget)
            items.append(incident.item);
    return items;
}

bool Incidents::apply(const Incident& incident)
{
    using enum Incident::Kind;
    switch (incident.kind) {
    case Fail:
    case Recover:
        if (!countFailures(incident))
            return false;
        break;
    case Budget: {
        const EditResult edited = setPowerLimit(m_design, {incident.item}, incident.budgetW);
        if (!edited || std::ranges::count(m_site.placement.inventory().nodes, incident.item,
                                          &PowerNode::id) == 0)
            return false;
        m_design = edited->design;
        m_allowed = withoutYieldingTrays();
        break;
    }
    case TelemetryLost:
    case TelemetryBack:
        m_site.stepper.controller().setTelemetry(incident.kind == TelemetryBack);
        break;
    }
    settle();
    return true;
}

/// Failures take the last copies of a block first, so those of different trays meet in one copy.
bool Incidents::countFailures(const Incident& incident)
{
    const Deployment& deployment = m_site.placement.deployment();
    const Inventory& inventory = deployment.inventory;
    const auto node = std::ranges::find(inventory.nodes, incident.item, &PowerNode::id);
    if (node == inventory.nodes.end())
        return false;
    bool matters = false;
    for (int tray = node->firstTray; tray < node->endTray; ++tray) {
        const TrayEntry& entry = inventory.trays[tray];
        const int all = deployment.powerOn.copies[entry.block];
        const int change =
            incident.copies.value_or(all) * (incident.kind == Incident::Kind::Fail ? 1 : -1);
        const int failed = std::clamp(m_failedCopies[tray] + change, 0, all);
        matters = matters || (m_failedCopies[tray] != failed && deployment.powerOn.powered[tray] &&
                              (entry.accelerators > 0 || entry.tray->cache));
        m_failedCopies[tray] = failed;
    }
    return matters;
}

/// Less the trays of lower priorities that the steady state would switch off under these budgets.
PowerOnState Incidents::withoutYieldingTrays() const
{
    const Deployment& deployment = m_site.placement.deployment();
    const auto [highest, lowest] = std::ranges::minmax(m_design.services, {}, &Service::priority);
    PowerOnState powerOn = deployment.powerOn;
    if (highest.priority == lowest.priority)
        return powerOn;
    const Operation steady(m_design, deployment.inventory.catalog, {});
    std::vector<bool> isNeeded = steady.deployment().powerOn.powered;
    for (const Pool& pool : deployment.pools)
        if (pool.job.service->priority == highest.priority)
            for (const int tray : pool.packages)
                isNeeded[tray] = true;
    // Switches and shelves stay on for as long as their block has a worker.
    const std::vector<TrayEntry>& trays = deployment.inventory.trays;
    std::vector<bool> isWorking(powerOn.copies.size());
    for (size_t tray = 0; tray < trays.size(); ++tray)
        if (trays[tray].accelerators > 0 && powerOn.powered[tray] && isNeeded[tray])
            isWorking[trays[tray].block] = true;
    for (size_t tray = 0; tray < trays.size(); ++tray)
        if (!isNeeded[tray] && (trays[tray].accelerators > 0 || !isWorking[trays[tray].block]))
            powerOn.powered[tray] = false;
    return powerOn;
}

void Incidents::settle()
{
    // A lower budget keeps trays on as far as their floors fit. Those that were off stay off: the
    // workers are not laid out anew.
    const Deployment& deployment = m_site.placement.deployment();
    const Inventory inventory(m_design, deployment.inventory.catalog);
    PowerOnState within = deployment.powerOn;
    if (m_allowed) {
        const std::vector<Need> needs = needsOf(m_site.placement);
        within = poweredWithin(inventory, {.needs = needs}, *m_allowed);
    }
    std::vector<int> copiesOn;
    for (size_t tray = 0; tray < inventory.trays.size(); ++tray) {
        const int block = inventory.trays[tray].block;
        const int sound = deployment.powerOn.copies[block] - m_failedCopies[tray];
        copiesOn.push_back(
            within.powered[tray] ? std::min(within.copies[block], sound) / m_site.copyParts : 0);
    }

    std::vector<int> lost;
    std::vector<int> back;
    for (int index = 0; index < std::ssize(m_site.fleet); ++index) {
        FleetWorker& worker = m_site.fleet[index];
        const bool isPowered =
            std::ranges::all_of(worker.seats, [&](const FleetWorker::Seat& seat) {
                return worker.copy < copiesOn[seat.tray];
            });
        if (std::exchange(worker.isPowered, isPowered) == isPowered)
            continue;
        (isPowered ? back : lost).push_back(index);
        worker.isUp = false;
        ++worker.epoch;
    }
    followCache(copiesOn);
    for (const int worker : lost)
        m_servers[m_site.fleet[worker].service].followWorker(worker);
    startLoading(back);
    m_site.stepper.update(inventory, copiesOn);
}

void Incidents::followCache(std::span<const int> copiesOn)
{
    const Deployment& deployment = m_site.placement.deployment();
    for (const CacheTier tier : {CacheTier::Host, CacheTier::Ssd}) {
        double allGB = 0;
        double leftGB = 0;
        for (size_t tray = 0; tray < copiesOn.size(); ++tray) {
            const TrayEntry& entry = deployment.inventory.trays[tray];
            if (!deployment.powerOn.powered[tray] || !entry.tray->cache || !entry.spec->storageGB ||
                (entry.spec->kind == TrayKind::Ssd) != (tier == CacheTier::Ssd))
                continue;
            allGB += entry.spec->storageGB->value * deployment.powerOn.copies[entry.block];
            leftGB += entry.spec->storageGB->value * copiesOn[tray] * m_site.copyParts;
        }
        for (Server& server : m_servers)
            server.cache().setShareLeft(tier, allGB > 0 ? leftGB / allGB : 1);
    }
}

/// The pool is taken to hold a model's weights if it has had the room for them all along.
void Incidents::startLoading(const std::vector<int>& workers)
{
    std::map<int, std::vector<int>> byClass;
    for (const int worker : workers)
        byClass[m_site.fleet[worker].workerClass].push_back(worker);
    const double nowS = m_site.events.nowS();
    for (const auto& [workerClass, members] : byClass) {
        const FleetWorker& first = m_site.fleet[members.front()];
        const PrefixCache& cache = m_servers[first.service].cache();
        const double bytes = checkpointBytes(first.kind->job());
        const WeightSource source = cache.leastHostRoomBytes() >= bytes ? WeightSource::Pool
                                    : cache.hostRoomBytes() >= bytes    ? WeightSource::ColdPool
                                                                        : WeightSource::Storage;
        const bool fromCache = source == WeightSource::Pool;
        const double readyS =
            (fromCache ? nowS : std::max(nowS, m_storageFreeS)) +
            loadingS(*first.kind, static_cast<double>(members.size()), source,
                     m_design.scenario.storageGBPerS * 1e9, cache.hostBytesPerS());
        if (!fromCache)
            m_storageFreeS = readyS;
        for (const int worker : members)
            m_site.events.add(readyS, Event::Kind::Loaded, worker, m_site.fleet[worker].epoch);
        m_recoveries.append({nowS, readyS - nowS, fromCache});
    }
}

void Incidents::loaded(int worker)
{
    m_site.fleet[worker].isUp = true;
    m_site.stepper.control();
    m_servers[m_site.fleet[worker].service].followWorker(worker);
}

} // namespace rackwright
