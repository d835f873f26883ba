#pragma once

#include "core/engine/site/cache.h"
#include "core/simulation/workers/block_store.h"
#include "core/simulation/workers/fleet.h"
#include "core/simulation/workers/shared_link.h"

namespace rackwright {

/// The reuse of one service's prompts.
///
/// With a trace's blocks, each worker keeps what its free KV room holds, and every block is also
/// written to the host tier, which evicts to the SSDs. A prompt hits as far as its leading blocks
/// are all found. Without blocks, prefixes are equally popular and the cache is warm, so a request
/// finds its prefix in each tier with the chance that the steady-state engine gives.
class PrefixCache {
public:
    struct Hit {
        PerTier<int> tokens{};
        double readyS = 0;

        int allTokens() const { return tokens[0] + tokens[1] + tokens[2]; }
    };
    /// A worker that holds some of a prompt.
    struct Holder {
        int worker = -1;
        int tokens = 0; ///< beyond those in the pooled tiers
    };

    /// `trace` is null unless the service replays one. It and the placement must outlive the cache.
    PrefixCache(const PlacedDeployment& placement, const PlacedService& service, int parts,
                const Trace* trace);

    Holder holderOf(const Request& request) const;
    /// Begins to read what is found. `chanceOfHolder` is that the router chose the one worker which
    /// would have a prefix in its own memory.
    Hit read(const Request& request, double nowS, double chanceOfHolder, Random& random);
    /// The request's prompt has been computed.
    void keep(const Request& request, const FleetWorker& worker);

    void forget(int worker) { m_inWorkers.erase(worker); }
    /// The share of a pooled tier's room that still has power.
    void setShareLeft(CacheTier tier, double share);
    double hostRoomBytes() const;
    double leastHostRoomBytes() const; ///< so far
    double hostBytesPerS() const;
    /// Of the busiest tier's path.
    double busyS(double nowS) const;

private:
    bool isPooled(BlockStore::Block block) const
    {
        return m_host.holds(block) || m_ssd.holds(block);
    }
    PerTier<int> foundBlocks(const Request& request) const;
    void evict();

    const Cache& m_cache;
    int m_service; ///< in Design::services
    int m_parts;
    const Job* m_job = nullptr; ///< null if nothing prefills
    const Trace* m_trace;
    double m_bytesPerToken = 0;
    PerTier<TierPath> m_paths;
    PerTier<double> m_shareLeft{1, 1, 1};
    double m_leastHostShare = 1;
    PerTier<SharedLink> m_links;

    std::unordered_map<int, BlockStore> m_inWorkers;
    std::unordered_map<BlockStore::Block, int> m_lastWorker;
    BlockStore m_host;
    BlockStore m_ssd;
};

} // namespace rackwright
