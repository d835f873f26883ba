#include "core/engine/placement/power_on_state.h"

#include <algorithm>
#include <cmath>

namespace rackwright {
namespace {

/// The trays under one limit that have the same roles.
struct Peers {
    const Tray* example = nullptr;
    Need need;
    std::vector<int> powered;
    double installed = 0;

    double poweredShare() const
    {
        return static_cast<double>(powered.size()) / (installed * need.toKeepUp);
    }
    bool canLoseOne() const
    {
        return static_cast<double>(powered.size()) - 1 >=
               std::max(1.0, need.toRun * installed - 1e-9);
    }
    bool hasLeftovers() const { return std::ssize(powered) % need.perWorker != 0; }
};

/// What one limit covers: a node, or the accelerators of one role under it.
struct Scope {
    const PowerNode& node;
    double limitW;
    std::optional<Role> role;
};

class Shedder {
public:
    Shedder(const Inventory& inventory, const Shedding& shedding, PowerOnState from)
        : m_inventory(inventory), m_shedding(shedding), m_powerOn(std::move(from))
    {
    }

    /// True if anything had to go.
    bool fit(const Scope& scope)
    {
        m_scope = &scope;
        // What is booked for a few trays may not cover the floor of the switches that they need.
        m_booking = m_inventory.design.site.policy == PowerPolicy::Static;
        const bool overbooked = m_booking && shed();
        m_booking = false;
        return shed() || overbooked;
    }

    PowerOnState& powerOn() { return m_powerOn; }

private:
    bool shed()
    {
        m_excessW = reservedW() - m_scope->limitW;
        if (m_excessW <= 0)
            return false;
        dropTrays(std::nullopt);
        for (const Priority priority : {Priority::Low, Priority::Normal, Priority::High}) {
            if (m_excessW > 0 && !m_scope->node.isPerCopy() && !m_scope->role)
                dropCopies(priority);
            dropTrays(priority);
        }
        if (m_excessW > 0 && !m_scope->role)
            for (int tray = m_scope->node.firstTray; tray < m_scope->node.endTray; ++tray)
                switchOff(tray);
        return true;
    }

    double reservedW(int tray) const
    {
        const TrayEntry& entry = m_inventory.trays[tray];
        const double count = m_powerOn.countUnder(m_inventory, m_scope->node, tray);
        const bool isStatic = m_inventory.design.site.policy == PowerPolicy::Static;
        const double share = isStatic ? (m_booking ? 1 : 0) : entry.works ? m_shedding.reserved : 0;
        if (const std::optional<Role> role = m_scope->role) {
            double cappedW = 0;
            for (const TrayPart& part : entry.parts)
                cappedW += part.cappedW;
            const double ownW = entry.ofRole(*role, &TrayPart::cappedW);
            return ownW == 0 ? 0
                             : count * std::max(entry.ofRole(*role, &TrayPart::floorW),
                                                share * entry.reservedW * ownW / cappedW);
        }
        const double fabricW = m_scope->node.level == PowerNode::Level::Site ? entry.fabricW : 0;
        // A tray's own limit does not have to cover its share of the switches.
        const bool isBooked = m_booking && m_scope->node.level != PowerNode::Level::Tray;
        return count * (fabricW + (isBooked ? entry.bookedW
                                            : std::max(entry.floorW, share * entry.reservedW)));
    }

    double reservedW() const
    {
        double watts = 0;
        for (int tray = m_scope->node.firstTray; tray < m_scope->node.endTray; ++tray)
            watts += reservedW(tray);
        return watts;
    }

    void switchOff(int tray)
    {
        m_excessW -= reservedW(tray);
        m_powerOn.powered[tray] = false;
    }

    /// Those of one priority, or the spare ones.
    void dropTrays(std::optional<Priority> priority)
    {
        if (m_excessW <= 0)
            return;
        std::vector<Peers> groups = peers(priority);
        while (m_excessW > 0 && !groups.empty()) {
            const auto next = std::ranges::max_element(groups, {}, [](const Peers& group) {
                return std::tuple(group.canLoseOne(), group.hasLeftovers(), group.poweredShare(),
                                  group.installed);
            });
            const int tray = next->powered.back();
            next->powered.pop_back();
            if (next->powered.empty())
                groups.erase(next);
            switchOff(tray);
            switchOffDomainIfEmpty(tray);
        }
    }

    /// Switches and shelves with no accelerator left to serve go off too.
    void switchOffDomainIfEmpty(int gone)
    {
        // A domain lies within one block, and what is left of it is most likely next to the tray.
        std::vector<int> rest;
        for (const int step : {-1, 1})
            for (int tray = gone + step;
                 tray >= m_scope->node.firstTray && tray < m_scope->node.endTray &&
                 m_inventory.trays[tray].block == m_inventory.trays[gone].block;
                 tray += step) {
                const TrayEntry& entry = m_inventory.trays[tray];
                if (entry.domain != m_inventory.trays[gone].domain || !m_powerOn.powered[tray])
                    continue;
                if (entry.accelerators > 0)
                    return;
                rest.push_back(tray);
            }
        std::ranges::sort(rest);
        for (const int tray : rest)
            switchOff(tray);
    }

    /// A tray goes off in all copies at once, so whole copies go first: those of the blocks that
    /// serve nothing above `priority`. The last one goes too if that loses less than a tray from
    /// each of the others would.
    void dropCopies(Priority priority)
    {
        struct Tally {
            double computeTrays = 0;
            double watts = 0;
            Priority priority = Priority::Low;
        };
        std::vector<Tally> blocks(m_powerOn.copies.size());
        for (int tray = m_scope->node.firstTray; tray < m_scope->node.endTray; ++tray) {
            const TrayEntry& entry = m_inventory.trays[tray];
            Tally& block = blocks[entry.block];
            block.watts += reservedW(tray);
            if (entry.works && m_powerOn.powered[tray]) {
                ++block.computeTrays;
                block.priority = std::min(block.priority, entry.priority);
            }
        }
        const auto throttleWeights = [&](const Tally& block) {
            return block.computeTrays > 0 && block.priority == priority;
        };
        double givingW = 0;
        for (const Tally& block : blocks)
            givingW += throttleWeights(block) ? block.watts : 0;
        for (size_t block = 0; block < blocks.size(); ++block) {
            if (!throttleWeights(blocks[block]))
                continue;
            const double ideal = m_powerOn.copies[block] * std::max(0.0, 1 - m_excessW / givingW);
            const bool roundDown = (ideal - std::floor(ideal)) * blocks[block].computeTrays < ideal;
            m_powerOn.copies[block] =
                std::max(1, static_cast<int>(roundDown ? std::floor(ideal) : std::ceil(ideal)));
        }
        m_excessW = reservedW() - m_scope->limitW;
    }

    std::vector<Peers> peers(std::optional<Priority> priority) const
    {
        std::vector<Peers> groups;
        for (int tray = m_scope->node.firstTray; tray < m_scope->node.endTray; ++tray) {
            const TrayEntry& entry = m_inventory.trays[tray];
            if (entry.accelerators == 0 || reservedW(tray) == 0 ||
                (entry.works ? std::optional(entry.priority) : std::nullopt) != priority)
                continue;
            auto group = std::ranges::find_if(groups, [&](const Peers& other) {
                return other.example->roles == entry.tray->roles;
            });
            if (group == groups.end())
                group = groups.insert(
                    group,
                    {entry.tray, m_shedding.needs.empty() ? Need() : m_shedding.needs[tray]});
            group->powered.push_back(tray);
            ++group->installed;
        }
        return groups;
    }

    const Inventory& m_inventory;
    const Shedding& m_shedding;
    PowerOnState m_powerOn;
    const Scope* m_scope = nullptr;
    bool m_booking = false; ///< counting the static policy's reservations, not floors
    double m_excessW = 0;
};

} // namespace

PowerOnState everythingPowered(const Inventory& inventory)
{
    PowerOnState powerOn{.powered = std::vector<bool>(inventory.trays.size(), true)};
    for (const Block* block : inventory.blocks)
        powerOn.copies.push_back(block->copies);
    return powerOn;
}

PowerOnState poweredWithin(const Inventory& inventory, const Shedding& shedding)
{
    return poweredWithin(inventory, shedding, everythingPowered(inventory));
}

PowerOnState poweredWithin(const Inventory& inventory, const Shedding& shedding, PowerOnState from)
{
    Shedder shedder(inventory, shedding, std::move(from));
    for (int index = 0; index < std::ssize(inventory.nodes); ++index) {
        const PowerNode& node = inventory.nodes[index];
        const double scale = shedding.limitScales.empty() ? 1 : shedding.limitScales[index];
        double limitW = std::numeric_limits<double>::infinity();
        for (const PowerLimit& limit : node.limits)
            limitW = std::min(limitW, limit.usableW * (isAdjustable(limit.kind) ? scale : 1));
        if (node.limit() && shedder.fit({node, limitW}))
            shedder.powerOn().shedNodes.push_back(index);
    }
    // After the site's, so that a share is of the copies that the site can run.
    for (int index = 0; index < std::ssize(inventory.roleBudgets); ++index) {
        const RoleBudget& budget = inventory.roleBudgets[index];
        const double limitW = budget.limitW * shedding.shareScale;
        if (shedder.fit({inventory.nodes.back(), limitW, budget.role}))
            shedder.powerOn().shedRoles.push_back(index);
    }
    return std::move(shedder.powerOn());
}

} // namespace rackwright
