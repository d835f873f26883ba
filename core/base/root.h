#pragma once

#include <algorithm>
#include <numeric>

namespace rackwright {

/// The largest x in [low, high] with slack(x) >= 0, for a slack that falls as x rises, to within
/// `tolerance`. The answer is always on the safe side of the crossing, so a limit stated as a
/// slack is never exceeded; if even `low` is unsafe, it is `low`.
///
/// Regula falsi with the Anderson-Björck correction (BIT 13, 1973), and a bisection whenever
/// that stalls.
template <typename Slack>
double largestWithin(double low, double high, double tolerance, Slack&& slack)
{
    double atHigh = slack(high);
    if (atHigh >= 0)
        return high;
    double atLow = slack(low);
    if (atLow <= 0)
        return low;

    int lastSide = 0;
    double widthBefore = high - low;
    for (int step = 1; step <= 200 && high - low > tolerance; ++step) {
        double x = low + (high - low) * atLow / (atLow - atHigh);
        if (step % 5 == 0) {
            if (high - low > widthBefore / 4)
                x = (low + high) / 2;
            widthBefore = high - low;
        }
        // Stepping in by half the tolerance closes the bracket once the crossing is found.
        x = std::min(std::max(x, low + tolerance / 2), high - tolerance / 2);
        const double at = slack(x);
        if (at == 0)
            return x;
        const int side = at > 0 ? -1 : 1;
        double& moved = at > 0 ? atLow : atHigh;
        if (side == lastSide) {
            const double shrink = 1 - at / moved;
            (at > 0 ? atHigh : atLow) *= shrink > 0 ? shrink : 0.5;
        }
        (at > 0 ? low : high) = x;
        moved = at;
        lastSide = side;
    }
    return low;
}

/// The same, for an answer that is likely to be near `guess`. It widens a bracket around that,
/// whose first step is `step`.
template <typename Slack>
double largestWithinNear(double guess, double step, double low, double high, double tolerance,
                         Slack&& slack)
{
    constexpr double growth = 5;
    double near = std::clamp(guess, low, high);
    double atNear = slack(near);
    const double end = atNear >= 0 ? high : low;
    for (; near != end; step *= growth) {
        const double far = std::clamp(near + (atNear >= 0 ? step : -step), low, high);
        const double atFar = slack(far);
        if ((atFar >= 0) != (atNear >= 0))
            return largestWithin(std::min(near, far), std::max(near, far), tolerance,
                                 [&](double x) {
                                     return x == near ? atNear : x == far ? atFar : slack(x);
                                 });
        near = far;
        atNear = atFar;
    }
    return end;
}

/// The least count from 1 to `most` for which `holds`, which must be true of `most`. It goes in
/// steps that double from `guess`, and then by halves.
template <typename Predicate>
int leastCount(int guess, int most, Predicate&& holds)
{
    int failing = 0;
    int count = std::clamp(guess, 1, most);
    for (int step = 1; most - failing > 1; step = std::min(2 * step, most)) {
        const bool held = count == most || holds(count);
        (held ? most : failing) = count;
        const int middle = std::midpoint(failing, most);
        count = held ? std::max(most - step, middle) : std::min(failing + step, middle);
        count = std::max(count, failing + 1);
    }
    return most;
}

} // namespace rackwright
