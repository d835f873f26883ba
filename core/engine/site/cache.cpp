#include "core/engine/site/cache.h"

#include "core/catalog/model_size.h"
#include "core/engine/placement/placement.h"

namespace rackwright {
namespace {

constexpr int accelerator = qToUnderlying(CacheTier::Accelerator);
constexpr int host = qToUnderlying(CacheTier::Host);
constexpr int ssd = qToUnderlying(CacheTier::Ssd);

/// A stage of a prefill worker holds the step that it computes, and the one that is being sent on.
constexpr double heldPrefillSteps = 2;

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
        const double newTokens = std::max(1.0, workload.inputTokens * (1 - workload.cacheReuse));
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
    for (size_t index = 0; index < deployment.pools.size(); ++index) {
        const Pool& pool = deployment.pools[index];
        const Workload& workload = pool.job.service->workload;
        if (!runsPrefill(pool.job.role) || workload.cacheReuse <= 0)
            continue;
        User& user = m_services[pool.service];
        user.prefixSetBytes = workload.prefixSetTokens * promptTokenBytes(pool.job);
        hostShare = pool.job.params.hostCacheShare;
        if (layouts.empty() || !layouts[index])
            continue;
        const double eachBytes = prefixRoomBytes(pool.job, *layouts[index], workload.cacheReuse);
        for (const WorkerRun& run : place(deployment.inventory, pool, *layouts[index]))
            user.acceleratorBytes += eachBytes * run.workers * run.copies;
    }
    for (const User& user : m_services)
        m_wantedBytes += user.prefixSetBytes;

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
    return prefixSetBytes(service) > 0 ? prefixSetBytes(service) / m_wantedBytes : 1;
}

PerTier<double> Cache::roomBytes(int service) const
{
    const double share = poolShare(service);
    return {m_services[service].acceleratorBytes, share * m_pooledBytes[host],
            share * m_pooledBytes[ssd]};
}

double Cache::hitRateAt(int service, double bytes) const
{
    if (prefixSetBytes(service) <= 0)
        return 0;
    return m_deployment.inventory.design.services[service].workload.cacheReuse *
           std::min(1.0, bytes / prefixSetBytes(service));
}

double Cache::hitRate(int service) const
{
    return hitRateAt(service, reachOf(roomBytes(service)).back());
}

double Cache::hitRateWith(int service, double acceleratorBytes) const
{
    return std::max(hitRate(service), hitRateAt(service, acceleratorBytes));
}

PerTier<double> Cache::hitRates(int service) const
{
    return hitRatesWithin(reachOf(roomBytes(service)),
                          [&](double bytes) { return hitRateAt(service, bytes); });
}

Cache::Reading Cache::reading(int service, const PoolSide& readers,
                              const PerTier<double>& shares) const
{
    const Fabric& fabric = m_deployment.inventory.design.network.fabric;
    const double efficiency = readers.job->params.networkEfficiency;

    Reading seconds;
    double readersS = 0;
    for (const Store& store : m_stores) {
        const int tier = qToUnderlying(store.tier);
        if (shares[tier] <= 0 || m_pooledBytes[tier] <= 0)
            continue;
        const TrayEntry* entry = store.tray ? &m_deployment.inventory.trays[*store.tray] : nullptr;
        // The router sends a request to the tray or domain that holds its prefix, if it can.
        const bool local =
            entry && (readers.isOnTray[*store.tray] ||
                      (entry->accelerators > 0 &&
                       readers.byLink.contains(m_deployment.scaleUp.setOfTray[*store.tray])));
        const double crowding =
            entry && readers.byRack[entry->rack] > 0 ? 1 : fabric.oversubscription;
        const double path =
            local ? hostLinkBytesPerS(*entry) : networkBytesPerS(*store.spec, fabric) / crowding;
        const double sent = std::min(store.spec->storageReadGBPerS->value * 1e9, path * efficiency);
        const double received =
            efficiency * (local ? readers.hostBytesPerS : readers.scaleOutBytesPerS / crowding);

        // Blocks are spread evenly over a tier.
        const double share = shares[tier] * store.roomBytes / m_pooledBytes[tier];
        seconds.busy = std::max(seconds.busy, share / sent / poolShare(service));
        readersS += store.copies * share / received;
        seconds.latency += store.copies * share / std::min(sent, received * readers.requestShare);
    }
    seconds.busy = std::max(seconds.busy, readersS);
    return seconds;
}

Passage Cache::readPassage(int service, const PoolSide& readers,
                           const PerTier<double>& hitRates) const
{
    if (!readers.job || hitRates[host] + hitRates[ssd] <= 0)
        return {};
    const Reading seconds = reading(service, readers, hitRates);
    const double bytes = promptBytes(*readers.job);
    return {bytes * seconds.latency, 1 / (bytes * seconds.busy)};
}

PerTier<TierPath> Cache::tiers(int service, const PoolSide& readers) const
{
    const PerTier<double> own = roomBytes(service);
    PerTier<TierPath> paths;
    paths[accelerator] = {own[accelerator], own[accelerator]};
    for (const int tier : {host, ssd}) {
        paths[tier] = {m_pooledBytes[tier], own[tier]};
        if (!readers.job || m_pooledBytes[tier] == 0)
            continue;
        PerTier<double> alone{};
        alone[tier] = 1;
        const Reading seconds = reading(service, readers, alone);
        paths[tier].secondsPerByte = seconds.latency;
        paths[tier].bytesPerS = 1 / seconds.busy;
    }
    return paths;
}

} // namespace rackwright
