#include "core/engine/placement/pool.h"

#include "core/catalog/catalog_json.h"

#include <map>
#include <unordered_map>

namespace rackwright {
namespace {

/// An island while its trays are still being collected.
struct Gathering {
    Island island;
    std::vector<int> packages;
};

/// The islands of one pool.
struct Gatherings {
    std::vector<Gathering> islands;
    std::unordered_map<int, size_t> indexOfLink;
};

struct PoolIdentity {
    int service;
    Role role;
    const AcceleratorSpec* chip;

    bool operator<(const PoolIdentity& other) const
    {
        if (service != other.service || role != other.role)
            return std::tie(service, role) < std::tie(other.service, other.role);
        return chip != other.chip && chip->id < other.chip->id;
    }
};

Island islandOf(const Inventory& inventory, const ScaleUp& scaleUp, int tray, qsizetype group)
{
    const TrayEntry& entry = inventory.trays[tray];
    const AcceleratorSpec& chip = *entry.chips[group];
    const AcceleratorGroup& members = entry.spec->accelerators[group];
    const Fabric& fabric = inventory.design.network.fabric;

    double nicBytesPerS = members.scaleOutGBPerS.value * 1e9;
    if (fabric.nicGbitPerS && entry.spec->nicGbitPerS)
        nicBytesPerS *= std::min(1.0, *fabric.nicGbitPerS / entry.spec->nicGbitPerS->value);
    Island island;
    island.links.scaleOutBytesPerS = island.links.scaleUpBytesPerS = nicBytesPerS / chip.ranks;
    island.links.scaleOutLatencyS = fabric.latencyUs * 1e-6;
    if (!chip.scaleUpGBPerS)
        return island;

    const double linkBytesPerS = chip.scaleUpGBPerS->value * 1e9 / chip.ranks;
    const int set = scaleUp.setOfTray[tray];
    if (set >= 0 && scaleUp.sets[set].switchTrays > 0) {
        island.linkId = set;
        island.links.scaleUpBytesPerS = linkBytesPerS * scaleUp.sets[set].bandwidthShare();
        if (entry.spec->link == TrayLink::Switched)
            island.trayRanks = members.count * chip.ranks;
    } else if (entry.spec->link != TrayLink::None) {
        island.linkId = static_cast<int>(scaleUp.sets.size()) + tray;
        island.links.scaleUpBytesPerS = linkBytesPerS;
        island.links.isTorus = entry.spec->link == TrayLink::Torus;
        if (entry.spec->link == TrayLink::Mesh)
            island.links.meshRanks = members.count * chip.ranks;
    }
    return island;
}

Pool emptyPool(const Inventory& inventory, const PoolIdentity& key)
{
    const Service& service = inventory.design.services[key.service];
    const AcceleratorSpec& chip = *key.chip;
    Pool pool{.service = key.service};
    pool.job = {&service, &inventory.catalog.model(service.modelId), &chip, key.role};

    pool.profile = profileFor(inventory.catalog, chip, service.software);
    if (pool.profile) {
        pool.job.params = parametersOf(*pool.profile, chip.family);
        pool.job.server = serverOf(*pool.profile);
    } else if (!service.software.isEmpty()) {
        pool.obstacle = ProblemCode::SoftwareUnavailable;
    }

    if (const std::optional<Formats> formats = formatsOn(chip, *pool.job.model, service))
        pool.job.formats = *formats;
    else
        pool.obstacle = ProblemCode::FormatUnsupported;

    for (const PinnedLayout& pin : service.pinned)
        if (pin.role == key.role && pin.acceleratorId == chip.id) {
            pool.pinned = pin.layout;
            pool.mostWorkers = pin.workers;
        }
    return pool;
}

void addPackages(Gatherings& pool, const Island& island, int tray, int count)
{
    std::vector<Gathering>& islands = pool.islands;
    if (!island.linkId) {
        islands.insert(islands.end(), count, {island, {tray}});
        return;
    }
    const size_t index = pool.indexOfLink.try_emplace(*island.linkId, islands.size()).first->second;
    if (index == islands.size())
        islands.push_back({island});
    islands[index].packages.insert(islands[index].packages.end(), count, tray);
}

} // namespace

double Pool::accelerators() const
{
    double count = 0;
    for (const Island& island : islands)
        count += static_cast<double>(island.packages) * island.copies;
    return count;
}

int Pool::reachableRanks() const
{
    std::map<int, int> byCopies;
    int most = 0;
    for (const Island& island : islands)
        most = std::max(most, byCopies[island.copies] += island.packages * job.chip->ranks);
    return most;
}

const SoftwareProfile* profileFor(const Catalog& catalog, const AcceleratorSpec& chip,
                                  const QString& software)
{
    for (const SoftwareProfile& profile : catalog.profiles)
        if ((software.isEmpty() ? profile.preferred : profile.software == software) &&
            profile.families.contains(chip.family))
            return &profile;
    return nullptr;
}

std::vector<Pool> poolsOf(const Inventory& inventory, const PowerOnState& powerOn,
                          const ScaleUp& scaleUp)
{
    const QList<Service>& services = inventory.design.services;
    std::map<PoolIdentity, Gatherings> gathered;
    for (int tray = 0; tray < std::ssize(inventory.trays); ++tray) {
        const TrayEntry& entry = inventory.trays[tray];
        for (qsizetype group = 0; powerOn.powered[tray] && group < entry.chips.size(); ++group) {
            const Assignment& assignment = entry.tray->roles[group];
            if (assignment.role == Role::Spare)
                continue;
            const auto service = std::ranges::find(services, assignment.service, &Service::id);
            Island island = islandOf(inventory, scaleUp, tray, group);
            island.copies = powerOn.copies[entry.block];
            for (const auto& [role, count] :
                 assignment.shares(entry.spec->accelerators[group].count))
                addPackages(gathered[{static_cast<int>(service - services.begin()),
                                      effectiveRole(role, service->phases), entry.chips[group]}],
                            island, tray, count);
        }
    }

    std::vector<Pool> pools;
    for (auto& [key, gatherings] : gathered) {
        std::vector<Gathering>& islands = gatherings.islands;
        std::ranges::stable_sort(islands, std::greater{}, [](const Gathering& each) {
            return std::pair(each.island.copies, each.packages.size());
        });
        Pool& pool = pools.emplace_back(emptyPool(inventory, key));
        for (Gathering& each : islands) {
            each.island.firstPackage = static_cast<int>(pool.packages.size());
            each.island.packages = static_cast<int>(each.packages.size());
            pool.islands.push_back(each.island);
            pool.packages.insert(pool.packages.end(), each.packages.begin(), each.packages.end());
        }
    }
    return pools;
}

} // namespace rackwright
