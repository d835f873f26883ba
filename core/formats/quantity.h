#pragma once

namespace rackwright {

/// Decides what may follow a typed number, besides the field's own unit.
enum class Quantity {
    Plain,
    Count,       ///< k, M, B and the Chinese myriads
    Length,      ///< myriads only: "8k" tokens means 8,000 to some people and 8,192 to others
    Watts,       ///< W to GW
    Seconds,     ///< stored in seconds
    Microseconds ///< stored in microseconds
};

} // namespace rackwright
