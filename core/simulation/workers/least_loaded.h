#pragma once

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

} // namespace rackwright
