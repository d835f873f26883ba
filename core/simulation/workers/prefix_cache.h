#pragma once

#include "core/simulation/workers/block_store.h"
#include "core/simulation/workers/fleet.h"
#include "core/simulation/workers/shared_link.h"

namespace rackwright {

/// The reuse of one service's prompts.
///
/// With conversations or a trace's blocks, each worker keeps what its free KV room holds, and every
/// block is also written to the host tier, which evicts to the SSDs. A prompt hits as far as its
/// leading blocks are all found. Otherwise prefixes are equally popular and the cache is warm, so a
/// request finds its prefix in each tier with the chance that the steady-state engine gives.
class PrefixCache {
public:
    struct Hit {
        PerTier<int> tokens{};
        double readyS = 0;
        double readS = 0; ///< without waiting for the path

        int allTokens() const { return tokens[0] + tokens[1] + tokens[2]; }
    };
    /// A worker that holds some of a prompt.
    struct Holder {
        int worker = -1;
        int tokens = 0;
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
    /// Those of its prompt after any system prompt, from the start.
    const std::vector<KvBlock>& blocksOf(const Request& request) const;
    PerTier<int> foundBlocks(const Request& request) const;
    PerTier<int> foundByChance(const Request& request, double chanceOfHolder, Random& random) const;
    void evict();

    const Workload& m_workload;
    int m_parts;
    const Job* m_job = nullptr; ///< null if nothing prefills
    const Trace* m_trace;
    int m_systemTokens = 0;
    PerTier<double> m_roomTokens{}; ///< the service's own, in the whole site
    PerTier<TierRead> m_reads;
    double m_hostBytes = 0; ///< of all services
    double m_hostBytesPerS = 0;
    PerTier<double> m_shareLeft{1, 1, 1};
    double m_leastHostShare = 1;
    PerTier<SharedLink> m_links;

    std::unordered_map<int, BlockStore> m_inWorkers;
    std::unordered_map<quint32, int> m_lastWorker;
    BlockStore m_host;
    BlockStore m_ssd;
    mutable std::vector<KvBlock> m_blocks; ///< what blocksOf() last returned
};

} // namespace rackwright
