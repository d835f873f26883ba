#include "core/simulation/workers/prefix_cache.h"

#include <ranges>

namespace rackwright {
namespace {

constexpr int accelerator = qToUnderlying(CacheTier::Accelerator);
constexpr int host = qToUnderlying(CacheTier::Host);
constexpr int ssd = qToUnderlying(CacheTier::Ssd);

} // namespace

PrefixCache::PrefixCache(const PlacedDeployment& placement, const PlacedService& service, int parts,
                         const Trace* trace)
    : m_cache(placement.cache()), m_service(service.service), m_parts(parts), m_trace(trace)
{
    const PoolSide readers = sideOf(placement.deployment(), placement.layouts(), service.service,
                                    {Role::Prefill, Role::Both});
    m_paths = placement.cache().tiers(service.service, readers);
    m_job = readers.job;
    if (!m_job)
        return;
    m_bytesPerToken = promptTokenBytes(*m_job);
    for (TierPath& path : m_paths) {
        path.roomBytes /= parts;
        path.ownRoomBytes /= parts;
        path.bytesPerS /= parts;
    }
}

PrefixCache::Holder PrefixCache::holderOf(const Request& request) const
{
    Holder holder;
    if (request.traceIndex < 0)
        return holder;
    for (const BlockStore::Block block : m_trace->blocksOf(request.traceIndex)) {
        const auto last = m_lastWorker.find(block);
        const auto store =
            last == m_lastWorker.end() ? m_inWorkers.end() : m_inWorkers.find(last->second);
        if (store == m_inWorkers.end() || !store->second.holds(block))
            break;
        holder.worker = last->second;
        holder.tokens += isPooled(block) ? 0 : m_trace->blockTokens;
    }
    return holder;
}

PerTier<int> PrefixCache::foundBlocks(const Request& request) const
{
    PerTier<int> tokens{};
    const auto own = m_inWorkers.find(request.worker);
    // The last token is always computed, since it yields the first of the answer.
    int left = request.inputTokens - 1;
    for (const BlockStore::Block block : m_trace->blocksOf(request.traceIndex)) {
        const bool isOwn = own != m_inWorkers.end() && own->second.holds(block);
        if (!isOwn && !isPooled(block))
            break;
        const int found = std::min(left, m_trace->blockTokens);
        tokens[isOwn ? accelerator : m_host.holds(block) ? host : ssd] += found;
        left -= found;
    }
    return tokens;
}

PrefixCache::Hit PrefixCache::read(const Request& request, double nowS, double chanceOfHolder,
                                   Random& random)
{
    Hit hit{.readyS = nowS};
    const double reuse = m_job->service->workload.cacheReuse;
    if (request.traceIndex >= 0) {
        hit.tokens = foundBlocks(request);
    } else if (reuse > 0) {
        // A worker that was not chosen for its prefixes has only its own room to offer.
        PerTier<double> roomBytes;
        for (const int tier : {accelerator, host, ssd})
            roomBytes[tier] = m_paths[tier].ownRoomBytes * m_parts *
                              (tier == accelerator ? chanceOfHolder : m_shareLeft[tier]);
        const PerTier<double> rates = hitRatesWithin(
            reachOf(roomBytes), [&](double bytes) { return m_cache.hitRateAt(m_service, bytes); });
        double drawn = random.uniform() * reuse;
        for (const int tier : {accelerator, host, ssd}) {
            drawn -= rates[tier];
            if (drawn < 0) {
                hit.tokens[tier] =
                    std::min(request.inputTokens - 1,
                             static_cast<int>(std::lround(reuse * request.inputTokens)));
                break;
            }
        }
    }
    for (const int tier : {host, ssd})
        if (const double bytes = hit.tokens[tier] * m_bytesPerToken; bytes > 0)
            hit.readyS = m_links[tier].pass(hit.readyS, bytes * m_paths[tier].secondsPerByte,
                                            bytes / (m_paths[tier].bytesPerS * m_shareLeft[tier]));
    return hit;
}

void PrefixCache::keep(const Request& request, const FleetWorker& worker)
{
    if (request.traceIndex < 0)
        return;
    // From the end, so that a prefix is evicted after all that follows it.
    const auto blocks = m_trace->blocksOf(request.traceIndex) | std::views::reverse;
    if (m_paths[host].roomBytes + m_paths[ssd].roomBytes > 0) {
        for (const BlockStore::Block block : blocks) {
            m_ssd.remove(block);
            m_host.use(block);
        }
        evict();
    }
    if (!m_job->service->techniques.acceleratorCache)
        return;

    BlockStore& own = m_inWorkers[request.worker];
    for (const BlockStore::Block block : blocks) {
        own.use(block);
        m_lastWorker[block] = request.worker;
    }
    const Workload& workload = m_job->service->workload;
    const double tokens = workload.inputTokens;
    const double blockBytes =
        kvBytesPerRank(worker.kind->job(), worker.kind->worker().layout, tokens) / tokens *
        m_trace->blockTokens;
    // The prompts of decoding requests are among the kept blocks, so only their answers take room.
    const double takenShare =
        worker.role() == Role::Both ? 1 - tokens / meanLiveTokens(workload) : 1;
    const double room =
        (worker.batcher.roomBytes() - takenShare * worker.batcher.usedBytes()) / blockBytes;
    while (const std::optional<BlockStore::Block> block = own.evictBeyond(room))
        if (const auto last = m_lastWorker.find(*block);
            last != m_lastWorker.end() && last->second == request.worker)
            m_lastWorker.erase(last);
}

void PrefixCache::evict()
{
    const auto roomOf = [&](int tier) {
        return m_paths[tier].ownRoomBytes * m_shareLeft[tier] /
               (m_bytesPerToken * m_trace->blockTokens);
    };
    while (const std::optional<BlockStore::Block> block = m_host.evictBeyond(roomOf(host)))
        m_ssd.use(*block);
    while (m_ssd.evictBeyond(roomOf(ssd))) {
    }
}

void PrefixCache::setShareLeft(CacheTier tier, double share)
{
    m_shareLeft[qToUnderlying(tier)] = share;
    m_leastHostShare = std::min(m_leastHostShare, m_shareLeft[host]);
    if (m_trace && m_job)
        evict();
}

double PrefixCache::hostRoomBytes() const
{
    return m_paths[host].roomBytes * m_shareLeft[host];
}

double PrefixCache::leastHostRoomBytes() const
{
    return m_paths[host].roomBytes * m_leastHostShare;
}

double PrefixCache::hostBytesPerS() const
{
    return m_paths[host].bytesPerS * m_shareLeft[host];
}

double PrefixCache::busyS(double nowS) const
{
    return std::max(m_links[host].busyS(nowS), m_links[ssd].busyS(nowS));
}

} // namespace rackwright
