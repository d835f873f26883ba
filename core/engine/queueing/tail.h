#pragma once

#include "core/base/small_list.h"
#include "core/engine/queueing/queueing.h"

#include <utility>

namespace rackwright {

/// A time at one percentile, on each of the unlike ways that a service's requests take.
class Tail {
public:
    void add(double requestsPerS, double seconds)
    {
        m_ways.append({seconds, requestsPerS});
        m_requestsPerS += requestsPerS;
    }

    /// Their mean, or if `isCautious` the slowest that has enough requests to decide.
    double at(Percentile percentile, bool isCautious)
    {
        std::ranges::sort(m_ways, std::greater{});
        double meanS = 0;
        double slowestS = 0;
        for (double slower = 0; const auto& [seconds, requestsPerS] : m_ways) {
            meanS += seconds * requestsPerS / m_requestsPerS;
            if (std::exchange(slower, slower + requestsPerS) <=
                (1 - shareOf(percentile)) * m_requestsPerS)
                slowestS = seconds;
        }
        return isCautious ? std::max(meanS, slowestS) : meanS;
    }

private:
    SmallList<std::pair<double, double>, 2> m_ways;
    double m_requestsPerS = 0;
};

} // namespace rackwright
