#include "core/engine/lighting.h"

#include <algorithm>
#include <cmath>

namespace rackwright {
namespace {

/// The trays under one limit that have the same roles.
struct Peers {
    const Tray* example = nullptr;
    bool works = false;
    Need need;
    std::vector<int> lit;
    double installed = 0;

    double litShare() const
    {
        return static_cast<double>(lit.size()) / (installed * need.toKeepUp);
    }
    bool canLoseOne() const
    {
        return static_cast<double>(lit.size()) - 1 >= std::max(1.0, need.toRun * installed - 1e-9);
    }
};

class Shedder {
public:
    Shedder(const Inventory& inventory, double reserve, std::span<const Need> needs)
        : m_inventory(inventory), m_reserve(reserve), m_needs(needs),
          m_lighting(everythingLit(inventory))
    {
    }

    /// True if anything had to go.
    bool fit(const PowerNode& node, double limitW)
    {
        m_node = &node;
        double excessW = reservedW() - limitW;
        if (excessW <= 0)
            return false;
        if (!node.isPerCopy()) {
            dropCopies(limitW / (limitW + excessW));
            excessW = reservedW() - limitW;
        }
        std::vector<Peers> groups = peers();
        while (excessW > 0 && !groups.empty()) {
            const auto next = std::ranges::max_element(groups, {}, [](const Peers& group) {
                return std::tuple(!group.works, group.canLoseOne(), group.litShare(),
                                  group.installed);
            });
            const int tray = next->lit.back();
            next->lit.pop_back();
            if (next->lit.empty())
                groups.erase(next);
            excessW -= switchOff(tray);
            excessW -= switchOffDomainIfEmpty(m_inventory.trays[tray]);
        }
        if (excessW > 0)
            for (int tray = node.firstTray; tray < node.endTray; ++tray)
                switchOff(tray);
        return true;
    }

    Lighting& lighting() { return m_lighting; }

private:
    double reservedW(int tray) const
    {
        const TrayEntry& entry = m_inventory.trays[tray];
        const double share = m_inventory.design.site.policy == PowerPolicy::Static ? 1
                             : entry.works                                         ? m_reserve
                                                                                   : 0;
        const double fabricW = m_node->level == PowerNode::Level::Site ? entry.fabricW : 0;
        return m_lighting.countUnder(m_inventory, *m_node, tray) *
               (std::max(entry.floorW, share * entry.reservedW) + fabricW);
    }

    double reservedW() const
    {
        double watts = 0;
        for (int tray = m_node->firstTray; tray < m_node->endTray; ++tray)
            watts += reservedW(tray);
        return watts;
    }

    double switchOff(int tray)
    {
        const double watts = reservedW(tray);
        m_lighting.lit[tray] = false;
        return watts;
    }

    /// Switches and shelves with no accelerator left to serve go off too.
    double switchOffDomainIfEmpty(const TrayEntry& gone)
    {
        std::vector<int> rest;
        for (int tray = m_node->firstTray; tray < m_node->endTray; ++tray)
            if (m_inventory.trays[tray].domain == gone.domain && m_lighting.lit[tray])
                rest.push_back(tray);
        double watts = 0;
        if (std::ranges::none_of(rest,
                                 [&](int tray) { return m_inventory.trays[tray].accelerators; }))
            for (const int tray : rest)
                watts += switchOff(tray);
        return watts;
    }

    /// A tray goes off in all copies at once, so whole copies go first. The last one goes too if
    /// that loses less than a tray from each of the others would.
    void dropCopies(double keptShare)
    {
        std::vector<double> computeTrays(m_lighting.copies.size());
        for (const TrayEntry& entry : m_inventory.traysOf(*m_node))
            computeTrays[entry.block] += entry.accelerators > 0 ? 1 : 0;
        for (size_t block = 0; block < computeTrays.size(); ++block) {
            if (computeTrays[block] == 0)
                continue;
            const double ideal = m_lighting.copies[block] * keptShare;
            const bool roundDown = (ideal - std::floor(ideal)) * computeTrays[block] < ideal;
            m_lighting.copies[block] =
                std::max(1, static_cast<int>(roundDown ? std::floor(ideal) : std::ceil(ideal)));
        }
    }

    std::vector<Peers> peers() const
    {
        std::vector<Peers> groups;
        for (int tray = m_node->firstTray; tray < m_node->endTray; ++tray) {
            const TrayEntry& entry = m_inventory.trays[tray];
            if (entry.accelerators == 0 || !m_lighting.lit[tray])
                continue;
            auto group = std::ranges::find_if(groups, [&](const Peers& other) {
                return other.example->roles == entry.tray->roles;
            });
            if (group == groups.end())
                group = groups.insert(
                    group, {entry.tray, entry.works, m_needs.empty() ? Need() : m_needs[tray]});
            group->lit.push_back(tray);
            ++group->installed;
        }
        return groups;
    }

    const Inventory& m_inventory;
    double m_reserve;
    std::span<const Need> m_needs;
    Lighting m_lighting;
    const PowerNode* m_node = nullptr;
};

} // namespace

Lighting everythingLit(const Inventory& inventory)
{
    Lighting lighting{.lit = std::vector<bool>(inventory.trays.size(), true)};
    for (const Block* block : inventory.blocks)
        lighting.copies.push_back(block->copies);
    return lighting;
}

Lighting lightingWithin(const Inventory& inventory, double reserve, double budgetScale,
                        std::span<const Need> needs)
{
    Shedder shedder(inventory, reserve, needs);
    for (int index = 0; index < std::ssize(inventory.nodes); ++index) {
        PowerNode node = inventory.nodes[index];
        if (node.budgetW)
            *node.budgetW *= budgetScale;
        if (node.limitW() && shedder.fit(node, *node.limitW()))
            shedder.lighting().shedNodes.push_back(index);
    }
    return std::move(shedder.lighting());
}

} // namespace rackwright
