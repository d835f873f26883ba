#pragma once

#include "core/simulation/workers/server.h"

namespace rackwright {

/// Which hardware has power, as trays fail and recover and budgets change.
class Incidents {
public:
    /// The servers are those of PlacedDeployment::services(), and must outlive it.
    Incidents(const SimulatedSite& site, std::deque<Server>& servers);

    /// The nodes whose budgets the scenario changes.
    static QList<Id> budgetsIn(const Scenario& scenario);

    /// False if the incident is void: its item is gone, or it changes no worker and no cache.
    bool apply(const Incident& incident);
    /// A worker has its weights.
    void loaded(int worker);
    /// Takes the changes into effect; also needed once at the start.
    void settle();

    const QList<Recovery>& recoveries() const { return m_recoveries; }

private:
    bool countFailures(const Incident& incident);
    PowerOnState withoutYieldingTrays() const;
    void followCache(std::span<const int> copiesOn);
    void startLoading(const std::vector<int>& workers);

    SimulatedSite m_site;
    std::deque<Server>& m_servers;
    Design m_design;                       ///< with the budgets as they are now
    std::optional<PowerOnState> m_allowed; ///< absent until a budget changes
    std::vector<int> m_failedCopies;       ///< by tray, in the whole site
    double m_storageFreeS = 0;
    QList<Recovery> m_recoveries;
};

} // namespace rackwright
