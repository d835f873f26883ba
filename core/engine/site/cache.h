#pragma once

#include "core/engine/placement/pool_side.h"
#include "core/engine/queueing/serving_path.h"
#include "core/engine/results/problem.h"

namespace rackwright {

/// The size of cache that each tier makes with those before it. What is in accelerator memory is
/// also written to the pool, so it adds nothing to a larger pool. The SSDs take what DRAM evicts.
inline PerTier<double> reachOf(const PerTier<double>& roomBytes)
{
    const auto [accelerator, host, ssd] = roomBytes;
    return {accelerator, std::max(accelerator, host), std::max(accelerator, host + ssd)};
}

/// Whether the catalog gives the tray storage, and a way to read it.
inline bool canBePooled(const TraySpec& spec)
{
    return spec.storageGB && spec.storageReadGBPerS && spec.nicPorts && spec.nicGbitPerS;
}

/// The KV of one prompt token, counted once however many ranks hold it.
double promptTokenBytes(const Job& job);

/// The prefixes that one worker keeps whatever its load, with each byte counted once.
/// `keptShare` of each prompt is among them.
double prefixRoomBytes(const Job& job, const Layout& layout, double keptShare);

/// The design's prefix cache: the memory of the workers that prefill, pooled DRAM, and SSD trays.
/// A request is routed to where its prefix is. Services share the pool's room and bandwidth by the
/// size of their prefix sets or, if any has conversations, by their accelerators. The deployment
/// must outlive it.
class Cache {
public:
    /// Without `layouts`, no worker keeps anything.
    explicit Cache(const Deployment& deployment, const Layouts& layouts = {});

    bool hasPool() const { return !m_stores.empty(); }
    /// Adds DRAM to one service's part of the pool, in as many trays as that takes. They are read
    /// over the fabric, and are in no rack.
    void addMemory(int service, const TraySpec& spec, double bytes);

    /// The service's own part of each tier.
    PerTier<double> roomBytes(int service) const;
    /// Of all services together.
    double pooledBytes(CacheTier tier) const { return m_pooledBytes[qToUnderlying(tier)]; }

    /// As the workers that prefill see it, also if their workload states no reuse. They keep
    /// `acceleratorBytes` themselves, if that is given.
    CacheModel modelOf(int service, const PoolSide& readers,
                       std::optional<double> acceleratorBytes = {}) const;
    /// As so many workers would see it that ran `job` on one of the deployment's pools, if no other
    /// pool prefilled. Empty if they reuse nothing.
    CacheModel modelOf(const Pool& pool, const Layout& layout, double workers,
                       const Job& job) const;
    /// What the host tier can send to them, as when they load their weights.
    double hostBytesPerS(int service, const PoolSide& readers) const;

    /// The shares of the host tier's reads that cross the scale-up link, and the fabric. The others
    /// stay in a reader's tray.
    std::array<double, 2> hostRoutes(const PoolSide& readers) const;

private:
    struct Store {
        CacheTier tier = CacheTier::Host;
        const TraySpec* spec = nullptr;
        double roomBytes = 0; ///< in each copy
        double copies = 1;
        std::optional<int> tray;
    };
    struct User {
        double claim = 0; ///< on the pool; 0 if it reuses nothing
        double acceleratorBytes = 0;
    };
    /// Seconds for each byte read.
    struct Reading {
        double latency = 0;
        double busy = 0; ///< of the busiest store, or of the readers' links
    };

    void add(const Store& store);
    bool isLocal(const Store& store, const PoolSide& readers) const;
    double poolShare(int service) const;
    Reading reading(int service, const PoolSide& readers, CacheTier tier) const;

    const Deployment& m_deployment;
    std::vector<Store> m_stores;
    std::vector<User> m_services;
    PerTier<double> m_pooledBytes{};
    double m_claims = 0;
};

} // namespace rackwright
