#pragma once

namespace rackwright {

struct Range {
    double min = 0;
    double max = 0;

    /// False for NaN.
    constexpr bool contains(double value) const { return value >= min && value <= max; }
    bool operator==(const Range&) const = default;
};

namespace ranges {
constexpr int maxNameLength = 200;
constexpr int maxNotesLength = 100'000;

} // namespace ranges

} // namespace rackwright
