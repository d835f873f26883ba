#include "core/simulation/workers/power_meters.h"

namespace rackwright {

PowerMeters::PowerMeters(const PlacedDeployment& placement, const Fleet& fleet, int parts,
                         const QList<Id>& watched)
    : m_parts(parts), m_links(fleet.size()), m_shares(fleet.size())
{
    const Deployment& deployment = placement.deployment();
    const Inventory& inventory = deployment.inventory;
    const std::vector<double> whole(placement.classCount(), 1);
    for (const RoleBudget& budget : inventory.roleBudgets)
        add({.limitW = budget.limitW}, placement.power().ofRole(budget.role),
            inventory.nodes.back(), fleet);
    for (int index = 0; index < std::ssize(inventory.nodes); ++index) {
        const PowerNode& node = inventory.nodes[index];
        const bool isKept = node.level == PowerNode::Level::Site || watched.contains(node.id);
        if (node.firstTray == node.endTray || (!isKept && !node.limit()))
            continue;
        const LinearPower power = placement.power().under(node);
        if (!isKept && power.at(whole) <= node.limit()->usableW)
            continue;
        const int copies =
            node.isPerCopy()
                ? deployment.powerOn.copies[inventory.trays[node.firstTray].block] / parts
                : 1;
        for (int copy = 0; copy < copies; ++copy)
            add({index, copy}, power, node, fleet);
    }
}

/// A class's watts are spread over its workers by their accelerators in the scope. Switches in a
/// rack of their own follow all of them alike.
void PowerMeters::add(PowerMeter meter, const LinearPower& power, const PowerNode& scope,
                      const Fleet& fleet)
{
    meter.idleW = power.idleW;
    for (const LinearPower::Term& term : power.terms) {
        std::vector<PowerMeter::Feed> feeds;
        double packages = 0;
        for (int index = 0; index < std::ssize(fleet); ++index) {
            const FleetWorker& worker = fleet[index];
            if (worker.workerClass != term.workerClass ||
                (scope.isPerCopy() && worker.copy != meter.copy))
                continue;
            PowerMeter::Feed& feed = feeds.emplace_back(PowerMeter::Feed{index});
            for (const FleetWorker::Seat& seat : worker.seats)
                if (seat.tray >= scope.firstTray && seat.tray < scope.endTray)
                    feed.watts += seat.packages;
            packages += feed.watts;
        }
        for (const PowerMeter::Feed& feed : feeds) {
            const double watts =
                term.watts *
                (packages > 0 ? feed.watts / packages : 1 / static_cast<double>(feeds.size()));
            if (watts > 0) {
                meter.feeds.push_back({feed.worker, watts});
                m_links[feed.worker].append({static_cast<int>(m_meters.size()), watts});
            }
        }
    }
    m_meters.push_back(std::move(meter));
}

void PowerMeters::setDraw(int worker, double share)
{
    const double change = share - std::exchange(m_shares[worker], share);
    for (const Link& link : m_links[worker]) {
        PowerMeter& meter = m_meters[link.meter];
        m_over -= meter.isOver() ? 1 : 0;
        meter.activeW += link.watts * change;
        m_over += meter.isOver() ? 1 : 0;
    }
}

void PowerMeters::update(const Inventory& inventory, std::span<const int> copiesOn)
{
    m_over = 0;
    for (size_t index = 0; index < m_meters.size(); ++index) {
        PowerMeter& meter = m_meters[index];
        if (meter.node < 0) {
            meter.limitW = inventory.roleBudgets[index].limitW;
        } else {
            const PowerNode& node = inventory.nodes[meter.node];
            if (node.limit())
                meter.limitW = node.limit()->usableW;
            meter.idleW = 0;
            for (int tray = node.firstTray; tray < node.endTray; ++tray) {
                const TrayEntry& entry = inventory.trays[tray];
                const int count = node.isPerCopy() ? (meter.copy < copiesOn[tray] ? 1 : 0)
                                                   : m_parts * copiesOn[tray];
                meter.idleW += count * (entry.idleW +
                                        (node.level == PowerNode::Level::Site ? entry.fabricW : 0));
            }
        }
        m_over += meter.isOver() ? 1 : 0;
    }
}

} // namespace rackwright
