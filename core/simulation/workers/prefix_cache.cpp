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
    : m_workload(service.model.service->workload), m_parts(parts), m_trace(trace)
{
    const Cache& cache = placement.cache();
    const PoolSide readers = sideOf(placement.deployment(), placement.layouts(), service.service,
                                    {Role::Prefill, Role::Both});
    m_job = readers.job;
    m_hostBytes = cache.pooledBytes(CacheTier::Host) / parts;
    m_hostBytesPerS = m_job ? cache.hostBytesPerS(service.service, readers) / parts
                            : std::numeric_limits<double>::infinity();
    if (!m_job)
        return;
    m_reads = cache.modelOf(service.service, readers).reads;
    std::ranges::transform(cache.roomBytes(service.service), m_roomTokens.begin(),
                           [this](double bytes) { return bytes / promptTokenBytes(*m_job); });
    if (m_workload.hasConversations())
        m_systemTokens = static_cast<int>(conversationOf(m_workload).systemTokens);
}

const std::vector<KvBlock>& PrefixCache::blocksOf(const Request& request) const
{
    m_blocks.clear();
    if (request.conversation >= 0)
        m_blocks.push_back(
            {static_cast<quint32>(request.conversation), request.inputTokens - m_systemTokens});
    else if (request.traceIndex >= 0)
        for (const quint32 block : m_trace->blocksOf(request.traceIndex))
            m_blocks.push_back({block, m_trace->blockTokens});
    return m_blocks;
}

PrefixCache::Holder PrefixCache::holderOf(const Request& request) const
{
    Holder holder;
    for (const KvBlock& block : blocksOf(request)) {
        const auto last = m_lastWorker.find(block.id);
        const auto store =
            last == m_lastWorker.end() ? m_inWorkers.end() : m_inWorkers.find(last->second);
        const int tokens = store == m_inWorkers.end() ? 0 : store->second.tokensOf(block.id);
        if (tokens == 0)
            break;
        holder.worker = last->second;
        holder.tokens += tokens;
    }
    return holder;
}

PerTier<int> PrefixCache::foundBlocks(const Request& request) const
{
    PerTier<int> tokens{};
    // The last token is always computed, since it yields the first of the answer.
    int left = request.inputTokens - 1;
    const auto take = [&](int tier, int most) {
        const int found = std::clamp(most, 0, left);
        tokens[tier] += found;
        left -= found;
    };
    // Every request uses the system prompt, so it stays in the nearest tier that holds it.
    const PerTier<double> reach = reachOf(m_roomTokens);
    if (const auto* tier = std::ranges::lower_bound(reach, 1.0 * m_systemTokens);
        tier != reach.end())
        take(static_cast<int>(tier - reach.begin()), m_systemTokens);

    const auto own = m_inWorkers.find(request.worker);
    for (const KvBlock& block : blocksOf(request)) {
        const int ownTokens = own == m_inWorkers.end() ? 0 : own->second.tokensOf(block.id);
        if (ownTokens < block.tokens) {
            const int inHost = m_host.tokensOf(block.id);
            const int pooled = inHost > 0 ? inHost : m_ssd.tokensOf(block.id);
            take(accelerator, ownTokens);
            take(inHost > 0 ? host : ssd, pooled - ownTokens);
            if (pooled < block.tokens)
                break;
        } else {
            take(accelerator, block.tokens);
        }
    }
    return tokens;
}

PerTier<int> PrefixCache::foundByChance(const Request& request, double chanceOfHolder,
                                        Random& random) const
{
    // A worker that was not chosen for its prefixes has only its own room to offer.
    PerTier<double> roomTokens;
    for (const int tier : {accelerator, host, ssd})
        roomTokens[tier] =
            m_roomTokens[tier] * (tier == accelerator ? chanceOfHolder : m_shareLeft[tier]);
    const Found found = foundIn({reachOf(roomTokens)}, m_workload, {});
    PerTier<int> tokens{};
    double drawn = random.uniform();
    for (const int tier : {accelerator, host, ssd}) {
        drawn -= found[tier];
        if (drawn < 0) {
            tokens[tier] = std::min(
                request.inputTokens - 1,
                static_cast<int>(std::lround(m_workload.cacheReuse * request.inputTokens)));
            break;
        }
    }
    return tokens;
}

PrefixCache::Hit PrefixCache::read(const Request& request, double nowS, double chanceOfHolder,
                                   Random& random)
{
    Hit hit{.readyS = nowS};
    if (request.traceIndex >= 0 || request.conversation >= 0)
        hit.tokens = foundBlocks(request);
    else if (m_workload.cacheReuse > 0)
        hit.tokens = foundByChance(request, chanceOfHolder, random);
    for (const int tier : {host, ssd})
        if (const double tokens = hit.tokens[tier]; tokens > 0) {
            const TierRead& path = m_reads[tier];
            hit.readS += path.seconds(tokens);
            hit.readyS =
                m_links[tier].pass(hit.readyS, path.seconds(tokens),
                                   tokens * m_parts / (path.tokensPerS * m_shareLeft[tier]));
        }
    return hit;
}

void PrefixCache::keep(const Request& request, const FleetWorker& worker)
{
    // From the end, so that a prefix is evicted after all that follows it.
    const auto blocks = blocksOf(request) | std::views::reverse;
    if (blocks.empty())
        return;
    if (m_roomTokens[host] + m_roomTokens[ssd] > 0) {
        for (const KvBlock& block : blocks) {
            m_ssd.remove(block.id);
            m_host.use(block);
        }
        evict();
    }
    if (!m_job->service->techniques.acceleratorCache)
        return;

    BlockStore& own = m_inWorkers[request.worker];
    for (const KvBlock& block : blocks) {
        own.use(block);
        m_lastWorker[block.id] = request.worker;
    }
    const double tokens = m_workload.inputTokens;
    const double tokenBytes =
        kvBytesPerRank(worker.kind->job(), worker.kind->worker().layout, tokens) / tokens;
    // The prompts of decoding requests are among the kept blocks, so only their answers take room.
    const double takenShare =
        worker.role() == Role::Both ? 1 - tokens / meanLiveTokens(m_workload) : 1;
    const double roomTokens =
        (worker.batcher.roomBytes() - takenShare * worker.batcher.usedBytes()) / tokenBytes;
    while (const std::optional<KvBlock> block = own.evictBeyond(roomTokens - m_systemTokens))
        if (const auto last = m_lastWorker.find(block->id);
            last != m_lastWorker.end() && last->second == request.worker)
            m_lastWorker.erase(last);
}

void PrefixCache::evict()
{
    const auto roomOf = [&](int tier) { return m_roomTokens[tier] * m_shareLeft[tier] / m_parts; };
    while (const std::optional<KvBlock> block = m_host.evictBeyond(roomOf(host)))
        m_ssd.use(*block);
    while (m_ssd.evictBeyond(roomOf(ssd))) {
    }
}

void PrefixCache::setShareLeft(CacheTier tier, double share)
{
    m_shareLeft[qToUnderlying(tier)] = share;
    m_leastHostShare = std::min(m_leastHostShare, m_shareLeft[host]);
    evict();
}

double PrefixCache::hostRoomBytes() const
{
    return m_hostBytes * m_shareLeft[host];
}

double PrefixCache::leastHostRoomBytes() const
{
    return m_hostBytes * m_leastHostShare;
}

double PrefixCache::hostBytesPerS() const
{
    return m_hostBytesPerS * m_shareLeft[host];
}

double PrefixCache::busyS(double nowS) const
{
    return std::max(m_links[host].busyS(nowS), m_links[ssd].busyS(nowS));
}

} // namespace rackwright
