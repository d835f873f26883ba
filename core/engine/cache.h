#pragma once

#include "core/engine/pool_side.h"
#include "core/engine/service_model.h"

namespace rackwright {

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

private:
    struct Store {
        int tray = 0;
        double copies = 1;
        double heldBytes = 0; ///< in each copy
    };

    const Deployment& m_deployment;
    std::vector<Store> m_stores;
    std::vector<double> m_prefixSetBytes; ///< by service; 0 if it reuses nothing
    double m_wantedBytes = 0;
    double m_heldBytes = 0;
};

} // namespace rackwright
