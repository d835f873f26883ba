#pragma once

#include <algorithm>
#include <cmath>

namespace rackwright {

/// Little's law for a station that slows as it fills: the count, up to `most`, that equals
/// `requestsPerS` x `stayS(count)`. No stay is shorter than `leastStayS`.
///
/// A stay is nearly linear in the count, so the secant method takes about four steps.
template <typename Stay>
double countAtRate(double requestsPerS, double leastStayS, double most, Stay&& stayS)
{
    constexpr double tolerance = 1e-7;
    constexpr int mostSteps = 100;
    double before = 0;
    double lackBefore = requestsPerS * leastStayS;
    double low = 0;
    double high = INFINITY;
    double count = std::min(most, lackBefore);
    for (int step = 1; step <= mostSteps; ++step) {
        const double lack = requestsPerS * stayS(count) - count;
        if (lack == 0 || (lack > 0 && count == most))
            break;
        (lack > 0 ? low : high) = count;
        double next = std::min(most, count - lack * (count - before) / (lack - lackBefore));
        if (std::abs(next - count) < tolerance * count)
            return next;
        // Every sixth step halves the bracket, in case the secant creeps.
        if (!(next > low && next < high) || (step % 6 == 0 && std::isfinite(high)))
            next = std::isinf(high) ? std::min(most, 4 * count)
                   : low > 0        ? std::sqrt(low * high)
                                    : high / 2;
        before = count;
        lackBefore = lack;
        count = next;
    }
    return count;
}

} // namespace rackwright
