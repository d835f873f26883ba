#pragma once

#include <algorithm>

namespace rackwright {

/// How far a power limit slows an accelerator. The clock falls first; below the lowest clock the
/// chip has to pause, which stretches everything alike.
struct Throttle {
    static constexpr double lowestClock = 0.3;
    static constexpr double lowestLevel = 0.001;

    double level = 1; ///< clock x duty

    double clock() const { return std::max(level, lowestClock); }
    double duty() const { return std::min(1.0, level / lowestClock); }
};

} // namespace rackwright
