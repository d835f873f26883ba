#pragma once

#include "core/base/small_list.h"
#include "core/simulation/workers/fleet.h"

namespace rackwright {

/// The draw under one limit, in one copy where the limit is for each.
struct PowerMeter {
    struct Feed {
        int worker = 0;
        double watts = 0; ///< for a draw share of 1, with what follows it in hosts and switches
    };

    int node = -1; ///< in Inventory::nodes; -1 for a role's share
    int copy = 0;
    double idleW = 0;
    double activeW = 0;
    double limitW = std::numeric_limits<double>::infinity();
    std::vector<Feed> feeds;

    double drawW() const { return idleW + activeW; }
    bool isOver() const { return drawW() > limitW * (1 + 1e-9); }
};

/// The draw of the site, and under every limit that could bind, as workers begin and end steps.
class PowerMeters {
public:
    /// The placement must outlive it. `watched` are nodes that have no limit yet, but will get one.
    PowerMeters(const PlacedDeployment& placement, const Fleet& fleet, int parts,
                const QList<Id>& watched);

    /// Children before their parents; the site is last.
    const std::vector<PowerMeter>& all() const { return m_meters; }
    const PowerMeter& site() const { return m_meters.back(); }
    bool isAnyOver() const { return m_over > 0; }

    void setDraw(int worker, double share);
    /// Takes the limits of the same hardware under other budgets. `copiesOn` counts, for each tray,
    /// the simulated copies that have power.
    void update(const Inventory& inventory, std::span<const int> copiesOn);

private:
    struct Link {
        int meter = 0;
        double watts = 0;
    };

    void add(PowerMeter meter, const LinearPower& power, const PowerNode& scope,
             const Fleet& fleet);

    int m_parts;
    std::vector<PowerMeter> m_meters;
    std::vector<SmallList<Link, 2>> m_links; ///< by worker
    std::vector<double> m_shares;
    int m_over = 0;
};

} // namespace rackwright
