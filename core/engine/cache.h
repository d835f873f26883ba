#pragma once

#include "core/engine/cache_tier.h"
#include "core/engine/pool_side.h"
#include "core/engine/service_model.h"

namespace rackwright {

/// One tier of the cache, as one service sees it.
struct TierPath {
    double roomBytes = 0;      ///< of the whole tier
    double hitRate = 0;        ///< the share of the service's prompt tokens that it finds there
    double secondsPerByte = 0; ///< for one request that has the path to itself
    double bytesPerS = std::numeric_limits<double>::infinity(); ///< for all its requests together
};

/// The design's prefix cache: host DRAM and memory trays first, then SSD trays. Services share
/// its room and bandwidth by the size of their prefix sets. The deployment must outlive it.
class Cache {
public:
    explicit Cache(const Deployment& deployment);

    bool isEmpty() const { return m_stores.empty(); }
    /// The share of a service's prompt tokens that are found.
    double hitRate(int service) const;
    /// The way from the cache to the workers that prefill.
    Passage readPassage(int service, const PoolSide& readers) const;

    /// Each tier on its own, also for a service whose workload states no reuse.
    PerTier<TierPath> tiers(int service, const PoolSide& readers) const;

private:
    struct Store {
        CacheTier tier = CacheTier::Host;
        double roomBytes = 0; ///< in each copy
        int tray = 0;
        double copies = 1;
        double heldBytes = 0; ///< in each copy
    };

    /// Seconds for each byte read, when the stores hold `held` of all the bytes each.
    struct Reading {
        double latency = 0;
        double busiestStore = 0;
        double readers = 0;
    };
    template <typename Held>
    Reading reading(const PoolSide& readers, Held&& held) const;

    const Deployment& m_deployment;
    std::vector<Store> m_stores;
    std::vector<double> m_prefixSetBytes; ///< by service; 0 if it reuses nothing
    double m_wantedBytes = 0;
    double m_heldBytes = 0;
};

} // namespace rackwright
