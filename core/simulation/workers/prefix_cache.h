#pragma once

#include "core/engine/site/cache.h"
#include "core/simulation/workers/fleet.h"
#include "core/simulation/workers/shared_link.h"

#include <QtGlobal>

#include <list>
#include <optional>
#include <unordered_map>

namespace rackwright {

/// KV blocks in one place. The one that was used longest ago is evicted first.
class BlockStore {
public:
    using Block = quint32;

    bool holds(Block block) const { return m_places.contains(block); }
    size_t size() const { return m_places.size(); }

    void use(Block block)
    {
        const auto [place, isNew] = m_places.try_emplace(block);
        if (isNew)
            place->second = m_byUse.insert(m_byUse.end(), block);
        else
            m_byUse.splice(m_byUse.end(), m_byUse, place->second);
    }
    void remove(Block block)
    {
        if (const auto place = m_places.find(block); place != m_places.end()) {
            m_byUse.erase(place->second);
            m_places.erase(place);
        }
    }
    /// Evicts one block if it holds more than `room`.
    std::optional<Block> evictBeyond(double room)
    {
        if (m_byUse.empty() || static_cast<double>(size()) <= room)
            return std::nullopt;
        const Block oldest = m_byUse.front();
        remove(oldest);
        return oldest;
    }

private:
    std::list<Block> m_byUse;
    std::unordered_map<Block, std::list<Block>::iterator> m_places;
};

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
