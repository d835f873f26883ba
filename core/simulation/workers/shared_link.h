#pragma once

#include <algorithm>

namespace rackwright {

/// Bandwidth that requests share, first come, first served.
class SharedLink {
public:
    /// When a transfer is through that takes `latencyS` on its own, and `busyS` of the whole link.
    double pass(double nowS, double latencyS, double busyS)
    {
        const double startS = std::max(nowS, m_freeS);
        m_freeS = startS + busyS;
        m_busyS += busyS;
        return std::max(startS + latencyS, m_freeS);
    }
    /// From the start until now.
    double busyS(double nowS) const { return m_busyS - std::max(0.0, m_freeS - nowS); }

private:
    double m_freeS = -1e300;
    double m_busyS = 0;
};

} // namespace rackwright
