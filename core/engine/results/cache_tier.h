#pragma once

#include <array>

namespace rackwright {

/// Where a reused prefix is kept, from the nearest to the farthest.
enum class CacheTier {
    Accelerator, ///< KV room of the workers that prefill, while requests leave it free
    Host,        ///< pooled DRAM: that of compute trays, and memory trays
    Ssd
};

template <typename Value>
using PerTier = std::array<Value, 3>;

} // namespace rackwright
