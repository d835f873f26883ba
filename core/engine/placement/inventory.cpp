#include "core/engine/placement/inventory.h"

#include "core/design/lookup.h"
#include "core/design/speech.h"

#include <QHash>

#include <cmath>

namespace rackwright {
namespace {

using Level = PowerNode::Level;

/// A part that is switched on must have this share of its dynamic range to do any work at all.
constexpr double leastDynamicShare = 0.05;

TrayEntry entryOf(const Tray& tray, const Design& design, const Catalog& catalog)
{
    const TraySpec& spec = catalog.tray(tray.specId);
    TrayEntry entry{.tray = &tray, .spec = &spec};
    // Storage in the cache is charged at its peak: its draw barely depends on the hit rate.
    const double hostPeakW = spec.peakW.value;
    const double hostIdleW =
        tray.cache && spec.accelerators.isEmpty() ? hostPeakW : spec.idleW.value;
    const double hostFloorW = std::lerp(hostIdleW, hostPeakW, leastDynamicShare);
    entry.peakW = entry.reservedW = hostPeakW;
    entry.idleW = hostIdleW;
    entry.floorW = hostFloorW;
    for (const AcceleratorGroup& group : spec.accelerators)
        entry.accelerators += group.count;

    for (qsizetype group = 0; group < spec.accelerators.size(); ++group) {
        const AcceleratorSpec& chip = catalog.accelerator(spec.accelerators[group].acceleratorId);
        const Assignment& assignment = tray.roles[group];
        const Service* service = findService(design, assignment.service);
        if (service) {
            entry.works = true;
            entry.priority = std::min(entry.priority, service->priority);
        }
        entry.chips.append(&chip);
        for (const auto& [given, count] : assignment.shares(spec.accelerators[group].count)) {
            const Role role = service ? effectiveRole(given, service->phases) : Role::Spare;
            const std::optional<PowerLimit> cap = capOn(design.site, role);
            const double idleW = count * chip.idleW.value;
            const double leastW = role != Role::Spare ? count * floorW(chip) : idleW;
            const double cappedW =
                count * std::min(chip.tdpW.value, cap ? cap->setW : chip.tdpW.value);
            const double hostShare = 1.0 * count / entry.accelerators;
            entry.parts.append({role, count, idleW + hostShare * hostIdleW,
                                leastW + hostShare * hostFloorW, cappedW + hostShare * hostPeakW});
            entry.idleW += idleW;
            entry.peakW += count * chip.tdpW.value;
            entry.reservedW += cappedW;
            entry.floorW += leastW;
        }
    }
    entry.bookedW = entry.reservedW = std::max(
        entry.floorW, std::min(entry.reservedW, tray.powerLimitW.value_or(entry.reservedW)));
    return entry;
}

std::optional<double> shelfSupplyW(const Rack& rack, const Catalog& catalog)
{
    if (!catalog.rack(rack.specId).needsPowerShelves)
        return std::nullopt;
    std::vector<double> shelves;
    for (const Tray& tray : rack.trays)
        if (const std::optional<Figure>& supplyW = catalog.tray(tray.specId).supplyW)
            shelves.push_back(supplyW->value);
    std::ranges::sort(shelves);
    double watts = 0;
    for (int shelf = 0; shelf < std::ssize(shelves) - rack.spareShelves; ++shelf)
        watts += shelves[shelf];
    return watts;
}

/// Each compute tray of a domain carries an equal part of its switches and shelves, and is held to
/// what that and its fabric ports leave of the reservation.
void reserveByTray(Inventory& inventory, double reservationW)
{
    struct Shared {
        double peakW = 0;
        int computeTrays = 0;
    };
    const auto isShared = [](const TrayEntry& entry) {
        return entry.accelerators == 0 && !entry.spec->storageGB;
    };
    std::vector<Shared> domains(inventory.design.network.domains.size());
    for (const TrayEntry& entry : inventory.trays) {
        domains[entry.domain].computeTrays += entry.accelerators > 0 ? 1 : 0;
        domains[entry.domain].peakW += isShared(entry) ? entry.peakW : 0;
    }
    for (PowerNode& node : inventory.nodes) {
        if (node.level != Level::Tray)
            continue;
        TrayEntry& entry = inventory.trays[node.firstTray];
        const Shared& shared = domains[entry.domain];
        if (isShared(entry) && shared.computeTrays > 0)
            entry.bookedW = 0;
        if (entry.accelerators == 0)
            continue;
        const double sharedW = shared.peakW / shared.computeTrays;
        const double heldW = std::max(entry.floorW, reservationW - entry.fabricW - sharedW);
        inventory.leastReservationW =
            std::max(inventory.leastReservationW, entry.floorW + entry.fabricW + sharedW);
        const bool isCapped = entry.reservedW < entry.peakW;
        entry.reservedW = isCapped ? std::min(entry.reservedW, heldW) : heldW;
        entry.bookedW = entry.reservedW + sharedW;
        node.add(LimitKind::TrayReservation, heldW);
    }
}

void addFabric(Inventory& inventory)
{
    using Count = std::pair<const TraySpec*, double>;
    QList<Count> counts;
    for (const TrayEntry& entry : inventory.trays) {
        if (!entry.spec->nicPorts)
            continue;
        const auto known = std::ranges::find(counts, entry.spec, &Count::first);
        (known == counts.end() ? counts.emplace_back(entry.spec, 0) : *known).second +=
            inventory.blocks[entry.block]->copies;
    }
    const Fabric& fabric = inventory.design.network.fabric;
    inventory.fabric = planFabric(counts, fabric, inventory.catalog);
    for (TrayEntry& entry : inventory.trays)
        if (entry.spec->nicPorts)
            entry.fabricW = fabric.wattsPerPort ? *fabric.wattsPerPort * entry.spec->nicPorts->value
                                                : inventory.fabric.wattsOf(*entry.spec);
}

double siteProvisionedW(const Inventory& inventory)
{
    std::vector<double> trayW;
    std::ranges::transform(inventory.trays, std::back_inserter(trayW), &TrayEntry::reservedW);
    std::vector<int> copies;
    std::ranges::transform(inventory.blocks, std::back_inserter(copies), &Block::copies);
    return limitedSums(inventory, trayW, copies).back();
}

} // namespace

void PowerNode::add(LimitKind kind, std::optional<double> watts, double reserve)
{
    if (!watts)
        return;
    const PowerLimit added{kind, *watts, *watts * (1 - reserve)};
    limits.insert(std::ranges::upper_bound(limits, added.usableW, {}, &PowerLimit::usableW), added);
}

const PowerLimit* PowerNode::limit(LimitKind kind) const
{
    const auto* found = std::ranges::find(limits, kind, &PowerLimit::kind);
    return found == limits.end() ? nullptr : found;
}

double TrayEntry::ofRole(Role role, double TrayPart::* watts) const
{
    double sum = 0;
    for (const TrayPart& part : parts)
        sum += part.role == role ? part.*watts : 0;
    return sum;
}

double floorW(const AcceleratorSpec& chip)
{
    return std::max(chip.minCapW.value,
                    std::lerp(chip.idleW.value, chip.tdpW.value, leastDynamicShare));
}

std::optional<PowerLimit> capOn(const Site& site, Role role)
{
    const std::optional<double> all = site.acceleratorCapW;
    const std::optional<double> own =
        role == Role::Spare ? std::nullopt : site.roleLimits.of(role).capW;
    if (own && (!all || *own < *all))
        return PowerLimit{LimitKind::RoleCap, *own, *own};
    if (all)
        return PowerLimit{LimitKind::AcceleratorCap, *all, *all};
    return std::nullopt;
}

std::vector<double> limitedSums(const Inventory& inventory, std::span<const double> trayW,
                                std::span<const int> copies)
{
    // Children come first, so each level's running sum is complete when its parent is reached.
    std::vector<double> sums;
    double rackW = 0;
    double groupW = 0;
    double siteW = 0;
    for (const PowerNode& node : inventory.nodes) {
        double watts = node.level == Level::Tray    ? trayW[node.firstTray]
                       : node.level == Level::Rack  ? std::exchange(rackW, 0)
                       : node.level == Level::Group ? std::exchange(groupW, 0)
                                                    : siteW;
        for (const PowerLimit& limit : node.limits)
            watts = std::min(watts, limit.setW);
        sums.push_back(watts);
        if (watts == 0)
            continue;
        const TrayEntry& first = inventory.trays[node.firstTray];
        if (node.level == Level::Tray) {
            rackW += watts;
            siteW += copies[first.block] * first.fabricW;
        } else if (node.level == Level::Rack) {
            groupW += copies[first.block] * watts;
        } else {
            siteW += watts;
        }
    }
    return sums;
}

Inventory::Inventory(const Design& planned, const Catalog& entries)
    : withAudio(withAudioAsPrompts(planned, entries)), design(withAudio ? *withAudio : planned),
      catalog(entries)
{
    QHash<Id, int> domainOf;
    for (int domain = 0; domain < design.network.domains.size(); ++domain)
        for (const Id rack : design.network.domains[domain].racks)
            domainOf.insert(rack, domain);

    const Site& site = design.site;
    const auto addNode = [&](const auto& item, Level level, size_t firstTray) -> PowerNode& {
        PowerNode& node = nodes.emplace_back(
            PowerNode{item.id, level, static_cast<int>(firstTray), static_cast<int>(trays.size())});
        node.add(LimitKind::Budget, item.powerLimitW, level == Level::Tray ? 0 : site.reserve);
        return node;
    };
    for (const PowerGroup& group : site.groups) {
        const size_t firstOfGroup = trays.size();
        for (const Block& block : group.blocks) {
            for (const Rack& rack : block.racks) {
                const size_t firstOfRack = trays.size();
                for (const Tray& tray : rack.trays) {
                    TrayEntry& entry = trays.emplace_back(entryOf(tray, design, catalog));
                    entry.rack = static_cast<int>(racks.size());
                    entry.block = static_cast<int>(blocks.size());
                    entry.domain = domainOf.value(rack.id);
                    addNode(tray, Level::Tray, trays.size() - 1);
                }
                PowerNode& node = addNode(rack, Level::Rack, firstOfRack);
                node.add(LimitKind::Feed, rack.feedW);
                node.add(LimitKind::Cooling, rack.coolingW);
                node.add(LimitKind::Shelves, shelfSupplyW(rack, catalog));
                racks.push_back(&rack);
            }
            blocks.push_back(&block);
        }
        addNode(group, Level::Group, firstOfGroup);
    }
    addNode(site, Level::Site, 0);
    addFabric(*this);
    if (site.policy == PowerPolicy::Static && site.trayReservationW)
        reserveByTray(*this, *site.trayReservationW);
    provisionedW = siteProvisionedW(*this);

    const PowerLimit* budget = nodes.back().limit();
    for (const Role role : workingRoles)
        if (const std::optional<double> share = site.roleLimits.of(role).share)
            roleBudgets.push_back(
                {role, *share, *share * (budget ? budget->usableW : provisionedW)});
}

} // namespace rackwright
