#include "core/engine/inventory.h"

#include <QHash>

#include <cmath>

namespace rackwright {
namespace {

/// A part that is switched on must have this share of its dynamic range to do any work at all.
constexpr double leastDynamicShare = 0.05;

TrayEntry entryOf(const Tray& tray, const Design& design, const Catalog& catalog)
{
    const TraySpec& spec = catalog.tray(tray.specId);
    TrayEntry entry{.tray = &tray, .spec = &spec};
    entry.peakW = entry.reservedW = spec.peakW.value;
    // Storage in the cache is charged at its peak: its draw barely depends on the hit rate.
    entry.idleW = tray.cache && spec.accelerators.isEmpty() ? entry.peakW : spec.idleW.value;
    entry.floorW = std::lerp(entry.idleW, entry.peakW, leastDynamicShare);
    if (spec.nicPorts)
        entry.fabricW = spec.nicPorts->value * design.network.fabric.wattsPerPort;

    for (qsizetype group = 0; group < spec.accelerators.size(); ++group) {
        const AcceleratorSpec& chip = catalog.accelerator(spec.accelerators[group].acceleratorId);
        const int count = spec.accelerators[group].count;
        const bool works = tray.roles[group].role != Role::Spare;
        const double tdpW = chip.tdpW.value;
        entry.chips.append(&chip);
        entry.accelerators += count;
        entry.works = entry.works || works;
        entry.idleW += count * chip.idleW.value;
        entry.peakW += count * tdpW;
        entry.reservedW += count * std::min(tdpW, design.site.acceleratorCapW.value_or(tdpW));
        entry.floorW += count * (works ? floorW(chip) : chip.idleW.value);
    }
    entry.reservedW = std::max(
        entry.floorW, std::min(entry.reservedW, tray.powerLimitW.value_or(entry.reservedW)));
    return entry;
}

double limitedPeakW(const Inventory& inventory)
{
    // Children come first, so each level's running sum is complete when its parent is reached.
    using Level = PowerNode::Level;
    double rackW = 0;
    double groupW = 0;
    double siteW = 0;
    for (const PowerNode& node : inventory.nodes) {
        const auto limited = [&](double& watts) {
            const double all = std::exchange(watts, 0);
            return std::min(all, node.limitW().value_or(all));
        };
        if (node.firstTray == node.endTray)
            continue;
        const TrayEntry& first = inventory.trays[node.firstTray];
        const double copies = inventory.blocks[first.block]->copies;
        if (node.level == Level::Tray) {
            double trayW = first.reservedW;
            rackW += limited(trayW);
            siteW += copies * first.fabricW;
        } else if (node.level == Level::Rack) {
            groupW += copies * limited(rackW);
        } else if (node.level == Level::Group) {
            siteW += limited(groupW);
        } else {
            return limited(siteW);
        }
    }
    return 0;
}

} // namespace

double floorW(const AcceleratorSpec& chip)
{
    return std::max(chip.minCapW.value,
                    std::lerp(chip.idleW.value, chip.tdpW.value, leastDynamicShare));
}

std::optional<double> PowerNode::limitW() const
{
    return isLimitedBySupply() ? supplyW : budgetW;
}

Inventory::Inventory(const Design& planned, const Catalog& entries)
    : design(planned), catalog(entries)
{
    QHash<Id, int> domainOf;
    for (int domain = 0; domain < design.network.domains.size(); ++domain)
        for (const Id rack : design.network.domains[domain].racks)
            domainOf.insert(rack, domain);

    using Level = PowerNode::Level;
    const auto count = [&] { return static_cast<int>(trays.size()); };
    for (const PowerGroup& group : design.site.groups) {
        const int firstOfGroup = count();
        for (const Block& block : group.blocks) {
            for (const Rack& rack : block.racks) {
                const int firstOfRack = count();
                std::optional<double> supplyW;
                if (catalog.rack(rack.specId).needsPowerShelves)
                    supplyW = 0;
                for (const Tray& tray : rack.trays) {
                    nodes.push_back({tray.id, Level::Tray, count(), count() + 1, tray.powerLimitW});
                    TrayEntry& entry = trays.emplace_back(entryOf(tray, design, catalog));
                    entry.rack = static_cast<int>(racks.size());
                    entry.block = static_cast<int>(blocks.size());
                    entry.domain = domainOf.value(rack.id);
                    if (supplyW && entry.spec->supplyW)
                        *supplyW += entry.spec->supplyW->value;
                }
                nodes.push_back(
                    {rack.id, Level::Rack, firstOfRack, count(), rack.powerLimitW, supplyW});
                racks.push_back(&rack);
            }
            blocks.push_back(&block);
        }
        nodes.push_back({group.id, Level::Group, firstOfGroup, count(), group.powerLimitW});
    }
    nodes.push_back({design.site.id, Level::Site, 0, count(), design.site.powerLimitW});
    provisionedW = limitedPeakW(*this);
}

} // namespace rackwright
