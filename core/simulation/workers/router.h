#pragma once

#include "core/simulation/workers/fleet.h"
#include "core/simulation/workers/least_loaded.h"

namespace rackwright {

/// Keeps the load on each worker of one service, for sending requests to the least loaded. A load
/// is in requests, or on a prefill worker in prompts of the mean length. Unlike workers are weighed
/// by what they carry in the steady state.
class Router {
public:
    /// `planned` is the service's steady state. The fleet must outlive the router.
    Router(const Fleet& fleet, int service, const ServiceModel& model, const ServiceState& planned);

    const std::vector<int>& workers(Role role) const { return pool(role).workers; }
    /// -1 if none is up.
    int leastLoaded(Role role) const;
    bool isOpen(Role role) const { return leastLoaded(role) >= 0; }
    /// There is a way through the workers that only prefill or only decode.
    bool isOpenApart() const;
    /// The role that the next request goes to first; absent while no way is open from end to end.
    std::optional<Role> nextEntry();
    /// By how many requests `worker` is fuller than the least loaded of its role.
    double excessOf(int worker) const;

    void addLoad(int worker, double load);
    /// After the worker has gone down or come up.
    void refresh(int worker);

private:
    struct Pool {
        std::vector<int> workers; ///< a run of the fleet
        std::vector<double> loads;
        std::vector<double> weights;
        LeastLoaded tree;

        double key(int seat) const { return (loads[seat] + 1) / weights[seat]; }
    };

    const Pool& pool(Role role) const { return m_pools[qToUnderlying(role)]; }

    const Fleet& m_fleet;
    std::array<Pool, 4> m_pools;
    double m_aggregatedShare = 0;
    double m_credit = 0;
};

} // namespace rackwright
