#pragma once

#include "core/engine/placement/pool_side.h"
#include "core/engine/queueing/serving_path.h"
#include "core/engine/results/problem.h"

#include <numeric>

namespace rackwright {

/// One tier of the cache, as one service sees it.
struct TierPath {
    double roomBytes = 0;      ///< of the whole tier
    double ownRoomBytes = 0;   ///< the service's part of that
    double secondsPerByte = 0; ///< for one request that has the path to itself
    double bytesPerS = std::numeric_limits<double>::infinity(); ///< for all its requests together
};

/// The size of cache that each tier makes with those before it. What is in accelerator memory is
/// also written to the pool, so it adds nothing to a larger pool. The SSDs take what DRAM evicts.
inline PerTier<double> reachOf(const PerTier<double>& roomBytes)
{
    const auto [accelerator, host, ssd] = roomBytes;
    return {accelerator, std::max(accelerator, host), std::max(accelerator, host + ssd)};
}

/// The share of prompt tokens found in each tier, when one cache has `hitRateAt(bytes)`.
template <typename HitRate>
PerTier<double> hitRatesWithin(const PerTier<double>& reachBytes, HitRate&& hitRateAt)
{
    PerTier<double> rates;
    std::ranges::transform(reachBytes, rates.begin(), hitRateAt);
    std::adjacent_difference(rates.begin(), rates.end(), rates.begin());
    return rates;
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
/// Services share the pool's room and bandwidth by the size of their prefix sets. A workload's
/// prefixes are equally popular, and a request is routed to where its prefix is. The deployment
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
    double prefixSetBytes(int service) const { return m_services[service].prefixSetBytes; }
    /// The share of a service's prompt tokens that it would find in so much room.
    double hitRateAt(int service, double bytes) const;
    double hitRate(int service) const;
    /// If its workers kept `acceleratorBytes`.
    double hitRateWith(int service, double acceleratorBytes) const;
    PerTier<double> hitRates(int service) const;

    /// The way from the pool to the workers that prefill. Hits in their own memory cost no read.
    Passage readPassage(int service, const PoolSide& readers,
                        const PerTier<double>& hitRates) const;
    /// Each tier on its own, also for a service whose workload states no reuse.
    PerTier<TierPath> tiers(int service, const PoolSide& readers) const;

private:
    struct Store {
        CacheTier tier = CacheTier::Host;
        const TraySpec* spec = nullptr;
        double roomBytes = 0; ///< in each copy
        double copies = 1;
        std::optional<int> tray;
    };
    struct User {
        double prefixSetBytes = 0; ///< 0 if it reuses nothing
        double acceleratorBytes = 0;
    };
    /// Seconds for each byte read.
    struct Reading {
        double latency = 0;
        double busy = 0; ///< of the busiest store, or of the readers' links
    };

    void add(const Store& store);
    double poolShare(int service) const;
    /// `shares` of the bytes come from each tier.
    Reading reading(int service, const PoolSide& readers, const PerTier<double>& shares) const;

    const Deployment& m_deployment;
    std::vector<Store> m_stores;
    std::vector<User> m_services;
    PerTier<double> m_pooledBytes{};
    double m_wantedBytes = 0;
};

} // namespace rackwright
