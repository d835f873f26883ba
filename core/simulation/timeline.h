#pragma once

#include "core/simulation/workers/server.h"

namespace rackwright {

/// Cuts a simulation of unknown length into a bounded number of equal moments.
class Timeline {
public:
    /// The running sums at one time. Rates come from the difference between two.
    struct Mark {
        double atS = 0;
        double joules = 0;
        double overLimitS = 0;
        std::vector<Totals> services;
        std::vector<double> busyS; ///< by worker
    };

    /// The servers must outlive it.
    Timeline(const SimulatedSite& site, const std::deque<Server>& servers, double expectedS);

    double momentS() const { return m_momentS; }
    Mark mark() const;
    /// At time 0.
    void begin();
    /// Ends the present moment. Later ones may then be twice as long.
    void close();
    /// Also gives the peak power.
    void finish(Simulation& simulation);

private:
    QList<float> trayLoads(const Mark& now) const;

    SimulatedSite m_site;
    const std::deque<Server>& m_servers;
    double m_momentS;
    std::vector<int> m_placeOfTray; ///< -1 if it holds no worker
    QList<Id> m_trays;
    Mark m_last;
    double m_lastBudgetW = 0;
    QList<Moment> m_moments;
};

} // namespace rackwright
