#pragma once

#include "core/simulation/workers/request.h"
#include "core/simulation/workers/simulation.h"

namespace rackwright {

/// A value that changes in steps, and its integral over time.
class Gauge {
public:
    double value() const { return m_value; }
    double integral(double nowS) const { return m_integral + m_value * (nowS - m_sinceS); }

    void set(double nowS, double value)
    {
        m_integral = integral(nowS);
        m_sinceS = nowS;
        m_value = value;
    }
    void add(double nowS, double change) { set(nowS, m_value + change); }

private:
    double m_value = 0;
    double m_integral = 0;
    double m_sinceS = 0;
};

/// What one service has done since the simulation began, warm-up included. Rates come from the
/// difference between two of these.
struct Totals {
    double arrivals = 0;
    double finished = 0;
    double outputTokens = 0;
    double promptTokens = 0; ///< that were looked up in the cache
    PerTier<double> hitTokens{};
    double waitingS = 0; ///< request-seconds
    double prefillingS = 0;
    double decodingS = 0;
    double cacheBusyS = 0;
    double transferBusyS = 0;

    double allHitTokens() const { return hitTokens[0] + hitTokens[1] + hitTokens[2]; }
};

} // namespace rackwright
