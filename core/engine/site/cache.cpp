#include "core/engine/site/cache.h"

#include "core/catalog/model_size.h"
#include "core/engine/placement/placement.h"

namespace rackwright {
namespace {

constexpr int host = qToUnderlying(CacheTier::Host);
constexpr int ssd = qToUnderlying(CacheTier::Ssd);

/// A stage of a prefill worker holds the step that it computes, and the one that is being sent on.
constexpr double heldPrefillSteps = 2;

constexpr double cacheBlockTokens = 16;

double promptBytes(const Job& job)
{
    return kvBytes(*job.model, job.formats.kv, job.service->workload.inputTokens);
}

double networkBytesPerS(const TraySpec& spec, const Fabric& fabric)
{
    if (!spec.nicPorts || !spec.nicGbitPerS)
        return 0;
    const double gbitPerS = spec.nicGbitPerS->value;
    return spec.nicPorts->value * std::min(gbitPerS, fabric.nicGbitPerS.value_or(gbitPerS)) * 1e9 /
           8;
}

double hostLinkBytesPerS(const TrayEntry& entry)
{
    double total = 0;
    for (qsizetype group = 0; group < entry.chips.size(); ++group)
        total += entry.spec->accelerators[group].count * entry.chips[group]->hostLinkGBPerS.value;
    return total * 1e9;
}

} // namespace

double promptTokenBytes(const Job& job)
{
    return promptBytes(job) / job.service->workload.inputTokens;
}

double prefixRoomBytes(const Job& job, const Layout& layout, double keptShare)
{
    const Workload& workload = job.service->workload;
    const Techniques& techniques = job.service->techniques;
    if (!runsPrefill(job.role) || !techniques.acceleratorCache || keptShare <= 0)
        return 0;

    // Room is left for the most requests that the worker ever holds, so that the hit rate does not
    // depend on the load. A request shares the blocks of its prefix, and takes only the rest.
    const MemoryFit fit = memoryFit(job, layout);
    double requests = fit.requestsPerGroup;
    if (job.role == Role::Prefill) {
        const double newTokens = std::max(1.0, workload.inputTokens * (1 - reuseOf(workload)));
        const double inStep = std::max(1.0, techniques.chunkTokens / newTokens * layout.sequence);
        requests = std::min(requests, heldPrefillSteps * layout.pipeline * inStep);
    } else if (techniques.maxBatchPerRank) {
        requests = std::min(requests, 1.0 * *techniques.maxBatchPerRank * layout.pipeline);
    }
    const double rankPromptBytes = kvBytesPerRank(job, layout, workload.inputTokens);
    const double ownBytes =
        kvBytesPerRank(job, layout, reservedTokens(job)) - keptShare * rankPromptBytes;
    // Tensor-parallel ranks that hold copies of the same KV heads add no room.
    const double prompts = std::max(0.0, fit.kvRoomBytes - requests * ownBytes) / rankPromptBytes;
    return layout.data * prompts * promptBytes(job);
}

Cache::Cache(const Deployment& deployment, const Layouts& layouts)
    : m_deployment(deployment), m_services(deployment.inventory.design.services.size())
{
    double hostShare = ProfileParameters().hostCacheShare;
    const bool byAccelerators = std::ranges::any_of(
        deployment.inventory.design.services, &Workload::hasConversations, &Service::workload);
    for (size_t index = 0; index < deployment.pools.size(); ++index) {
        const Pool& pool = deployment.pools[index];
        const Workload& workload = pool.job.service->workload;
        const double reuse = reuseOf(workload);
        if (reuse <= 0)
            continue;
        User& user = m_services[pool.service];
        if (byAccelerators)
            user.claim += pool.accelerators();
        if (!runsPrefill(pool.job.role))
            continue;
        if (!byAccelerators)
            user.claim = workload.prefixSetTokens * promptTokenBytes(pool.job);
        hostShare = pool.job.params.hostCacheShare;
        if (layouts.empty() || !layouts[index])
            continue;
        const double eachBytes = prefixRoomBytes(pool.job, *layouts[index], reuse);
        for (const WorkerRun& run : place(deployment.inventory, pool, *layouts[index]))
            user.acceleratorBytes += eachBytes * run.workers * run.copies;
    }
    for (const User& user : m_services)
        m_claims += user.claim;

    const std::vector<TrayEntry>& trays = deployment.inventory.trays;
    for (int tray = 0; tray < std::ssize(trays); ++tray) {
        const TraySpec& spec = *trays[tray].spec;
        if (deployment.powerOn.powered[tray] && trays[tray].tray->cache && canBePooled(spec))
            add({spec.kind == TrayKind::Ssd ? CacheTier::Ssd : CacheTier::Host, &spec,
                 spec.storageGB->value * 1e9 * (spec.kind == TrayKind::Compute ? hostShare : 1),
                 static_cast<double>(deployment.powerOn.copies[trays[tray].block]), tray});
    }
}

void Cache::add(const Store& store)
{
    m_stores.push_back(store);
    m_pooledBytes[qToUnderlying(store.tier)] += store.copies * store.roomBytes;
}

void Cache::addMemory(int service, const TraySpec& spec, double bytes)
{
    const double allBytes = bytes / poolShare(service);
    const double trays = std::ceil(allBytes / (spec.storageGB->value * 1e9));
    add({CacheTier::Host, &spec, allBytes / trays, trays});
}

double Cache::poolShare(int service) const
{
    return m_services[service].claim > 0 ? m_services[service].claim / m_claims : 1;
}

PerTier<double> Cache::roomBytes(int service) const
{
    const double share = poolShare(service);
    return {m_services[service].acceleratorBytes, share * m_pooledBytes[host],
            share * m_pooledBytes[ssd]};
}

/// The router sends a request to the tray or domain that holds its prefix, if it can.
bool Cache::isLocal(const Store& store, const PoolSide& readers) const
{
    return store.tray && (readers.isOnTray[*store.tray] ||
                          (m_deployment.inventory.trays[*store.tray].accelerators > 0 &&
                           readers.byLink.contains(m_deployment.scaleUp.setOfTray[*store.tray])));
}

std::array<double, 2> Cache::hostRoutes(const PoolSide& readers) const
{
    std::array<double, 2> shares{};
    for (const Store& store : m_stores)
        if (store.tier == CacheTier::Host && !(store.tray && readers.isOnTray[*store.tray]))
            shares[isLocal(store, readers) ? 0 : 1] +=
                store.copies * store.roomBytes / pooledBytes(CacheTier::Host);
    return shares;
}

Cache::Reading Cache::reading(int service, const PoolSide& readers, CacheTier tier) const
{
    const Fabric& fabric = m_deployment.inventory.design.network.fabric;
    const ProfileParameters& params = readers.job->params;

    Reading seconds;
    double readersS = 0;
    for (const Store& store : m_stores) {
        if (store.tier != tier)
            continue;
        const TrayEntry* entry = store.tray ? &m_deployment.inventory.trays[*store.tray] : nullptr;
        const bool local = isLocal(store, readers);
        const double crowding =
            entry && readers.byRack[entry->rack] > 0 ? 1 : fabric.oversubscription;
        const double path =
            local ? hostLinkBytesPerS(*entry) : networkBytesPerS(*store.spec, fabric) / crowding;
        const double sent =
            std::min(store.spec->storageReadGBPerS->value * 1e9, path * params.networkEfficiency);
        const double received =
            local ? params.hostReadEfficiency * readers.hostBytesPerS
                  : params.remoteReadEfficiency * readers.scaleOutBytesPerS / crowding;

        // Blocks are spread evenly over a tier.
        const double share = store.roomBytes / pooledBytes(tier);
        seconds.busy = std::max(seconds.busy, share / sent / poolShare(service));
        readersS += store.copies * share / received;
        seconds.latency += store.copies * share / std::min(sent, received * readers.requestShare);
    }
    seconds.busy = std::max(seconds.busy, readersS);
    return seconds;
}

CacheModel Cache::modelOf(int service, const PoolSide& readers,
                          std::optional<double> acceleratorBytes) const
{
    CacheModel model;
    if (!readers.job)
        return model;
    const ProfileParameters& params = readers.job->params;
    const double tokenBytes = promptTokenBytes(*readers.job);
    PerTier<double> bytes = roomBytes(service);
    bytes.front() = acceleratorBytes.value_or(bytes.front());
    std::ranges::transform(reachOf(bytes), model.reachTokens.begin(),
                           [&](double reach) { return reach / tokenBytes; });
    // The ranks that share a prompt each handle their own blocks.
    const double ranks = readers.requestShare * readers.accelerators * readers.job->chip->ranks;
    const double blockSPerToken = params.cacheBlockUs * 1e-6 / cacheBlockTokens / ranks;
    for (const CacheTier tier : {CacheTier::Host, CacheTier::Ssd})
        if (pooledBytes(tier) > 0) {
            const Reading seconds = reading(service, readers, tier);
            model.reads[qToUnderlying(tier)] = {params.cacheRequestUs * 1e-6,
                                                tokenBytes * seconds.latency + blockSPerToken,
                                                1 / (tokenBytes * seconds.busy)};
        }
    return model;
}

CacheModel Cache::modelOf(const Pool& pool, const Layout& layout, double workers,
                          const Job& job) const
{
    const double reuse = reuseOf(job.service->workload);
    if (reuse <= 0 || !runsPrefill(job.role))
        return {};
    Layouts layouts(m_deployment.pools.size());
    layouts[&pool - m_deployment.pools.data()] = layout;
    return modelOf(pool.service, sideOf(m_deployment, layouts, pool.service, {pool.job.role}),
                   workers * prefixRoomBytes(job, layout, reuse));
}

double Cache::hostBytesPerS(int service, const PoolSide& readers) const
{
    return 1 / reading(service, readers, CacheTier::Host).busy;
}

} // namespace rackwright
