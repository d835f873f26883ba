#include "core/engine/queueing/queueing.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace rackwright {

double chanceOfWaiting(double servers, double utilisation)
{
    return utilisation < 1 ? std::pow(utilisation, std::sqrt(2 * (servers + 1)) - 1) : 1;
}

Wait waitAt(double servers, double serviceS, double utilisation, double variability)
{
    servers = std::max(1.0, servers);
    const double chance = chanceOfWaiting(servers, utilisation);
    return {variability * serviceS * chance / (servers * (1 - utilisation)), chance};
}

double waitQuantileS(const Wait& wait, double steady, double share)
{
    const double beyond = 1 - share;
    const double random = wait.chance > beyond ? std::log(wait.chance / beyond) / wait.chance : 0;
    return wait.meanS * (steady + (1 - steady) * random);
}

double uniformWaitExcessS(const Wait& wait, double share)
{
    const double beyond = 1 - share;
    if (share <= 0.5 || wait.chance <= beyond)
        return 0;
    return wait.meanS * std::max(0.0, 2 / wait.chance * (1 - beyond / wait.chance) - 1);
}

double normalShareBelow(double deviations)
{
    return std::erfc(-deviations / std::numbers::sqrt2) / 2;
}

double shareOf(Percentile percentile)
{
    return static_cast<int>(percentile) / 100.0;
}

double normalQuantile(Percentile percentile)
{
    switch (percentile) {
    case Percentile::P50: return 0;
    case Percentile::P75: return 0.6745;
    case Percentile::P90: return 1.2816;
    case Percentile::P95: return 1.6449;
    case Percentile::P99: return 2.3263;
    }
    Q_UNREACHABLE();
}

} // namespace rackwright
