#pragma once

#include "core/simulation/workers/fleet.h"

#include <bit>
#include <limits>
#include <vector>

namespace rackwright {

/// The least of a fixed number of loads, kept in a tournament tree. A tie goes to the first.
class LeastLoaded {
public:
    static constexpr double unavailable = std::numeric_limits<double>::infinity();

    explicit LeastLoaded(size_t count = 0)
        : m_loads(std::bit_ceil(count), unavailable), m_winners(2 * m_loads.size())
    {
        for (size_t node = m_winners.size() - 1; node > 0; --node)
            m_winners[node] = node >= m_loads.size() ? static_cast<int>(node - m_loads.size())
                                                     : m_winners[2 * node];
    }

    void set(int index, double load)
    {
        m_loads[index] = load;
        for (size_t node = (m_loads.size() + index) / 2; node > 0; node /= 2) {
            const int left = m_winners[2 * node];
            const int right = m_winners[2 * node + 1];
            m_winners[node] = m_loads[right] < m_loads[left] ? right : left;
        }
    }
    /// -1 if none is available.
    int least() const { return m_loads[m_winners[1]] < unavailable ? m_winners[1] : -1; }

private:
    std::vector<double> m_loads;
    std::vector<int> m_winners;
};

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
