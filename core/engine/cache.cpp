#include "core/engine/cache.h"

#include "core/engine/model_size.h"

namespace rackwright {
namespace {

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

Cache::Cache(const Deployment& deployment)
    : m_deployment(deployment), m_prefixSetBytes(deployment.inventory.design.services.size())
{
    double hostShare = Tuning().hostCacheShare;
    for (const Pool& pool : deployment.pools) {
        const Workload& workload = pool.job.service->workload;
        if (pool.job.role == Role::Decode || workload.cacheReuse <= 0)
            continue;
        m_prefixSetBytes[pool.service] =
            workload.prefixSetTokens * promptBytes(pool.job) / workload.inputTokens;
        hostShare = pool.job.tuning.hostCacheShare;
    }
    for (const double bytes : m_prefixSetBytes)
        m_wantedBytes += bytes;

    // Blocks are spread evenly over a tier, and the SSDs take only what DRAM has no room for.
    const std::vector<TrayEntry>& trays = deployment.inventory.trays;
    for (const bool ssd : {false, true}) {
        const size_t first = m_stores.size();
        double roomBytes = 0;
        for (int tray = 0; tray < std::ssize(trays); ++tray) {
            const TraySpec& spec = *trays[tray].spec;
            if (!deployment.lighting.lit[tray] || !trays[tray].tray->cache || !spec.storageGB ||
                !spec.storageReadGBPerS || !spec.nicPorts || !spec.nicGbitPerS ||
                (spec.kind == TrayKind::Ssd) != ssd)
                continue;
            const double copies = deployment.lighting.copies[trays[tray].block];
            const double bytes =
                spec.storageGB->value * 1e9 * (spec.kind == TrayKind::Compute ? hostShare : 1);
            m_stores.push_back(
                {ssd ? CacheTier::Ssd : CacheTier::Host, bytes, tray, copies, bytes});
            roomBytes += copies * bytes;
        }
        const double heldBytes = std::min(roomBytes, m_wantedBytes - m_heldBytes);
        for (Store& store : std::span(m_stores).subspan(first))
            store.heldBytes *= roomBytes > 0 ? heldBytes / roomBytes : 0;
        m_heldBytes += heldBytes;
    }
}

double Cache::hitRate(int service) const
{
    if (m_prefixSetBytes[service] <= 0)
        return 0;
    return m_deployment.inventory.design.services[service].workload.cacheReuse *
           std::min(1.0, m_heldBytes / m_wantedBytes);
}

template <typename Held>
Cache::Reading Cache::reading(const PoolSide& readers, Held&& held) const
{
    const Fabric& fabric = m_deployment.inventory.design.network.fabric;
    const double efficiency = readers.job->tuning.networkEfficiency;

    Reading seconds;
    for (const Store& store : m_stores) {
        const TrayEntry& entry = m_deployment.inventory.trays[store.tray];
        // The router sends a request to the tray or domain that holds its prefix, if it can.
        const bool local = readers.trays.contains(store.tray) ||
                           (entry.accelerators > 0 &&
                            readers.byLink.contains(m_deployment.scaleUp.setOfTray[store.tray]));
        const double crowding = readers.byRack.contains(entry.rack) ? 1 : fabric.oversubscription;
        const double path =
            local ? hostLinkBytesPerS(entry) : networkBytesPerS(*entry.spec, fabric) / crowding;
        const double sent = std::min(entry.spec->storageReadGBPerS->value * 1e9, path * efficiency);
        const double received =
            efficiency * (local ? readers.hostBytesPerS : readers.scaleOutBytesPerS / crowding);

        const double share = held(store);
        seconds.busiestStore = std::max(seconds.busiestStore, share / sent);
        seconds.readers += store.copies * share / received;
        seconds.latency += store.copies * share / std::min(sent, received * readers.requestShare);
    }
    return seconds;
}

Passage Cache::readPassage(int service, const PoolSide& readers) const
{
    if (!readers.job || hitRate(service) <= 0)
        return {};
    const Reading seconds =
        reading(readers, [&](const Store& store) { return store.heldBytes / m_heldBytes; });
    const double bytes = promptBytes(*readers.job) * hitRate(service);
    const double ownShare = m_prefixSetBytes[service] / m_wantedBytes;
    return {bytes * seconds.latency,
            1 / (bytes * std::max(seconds.busiestStore / ownShare, seconds.readers))};
}

PerTier<TierPath> Cache::tiers(int service, const PoolSide& readers) const
{
    PerTier<TierPath> paths;
    for (const Store& store : m_stores) {
        TierPath& path = paths[qToUnderlying(store.tier)];
        path.roomBytes += store.copies * store.roomBytes;
        if (m_heldBytes > 0)
            path.hitRate += hitRate(service) * store.copies * store.heldBytes / m_heldBytes;
    }
    const double ownShare =
        m_prefixSetBytes[service] > 0 ? m_prefixSetBytes[service] / m_wantedBytes : 1;
    for (const CacheTier tier : {CacheTier::Host, CacheTier::Ssd}) {
        TierPath& path = paths[qToUnderlying(tier)];
        if (!readers.job || path.roomBytes == 0)
            continue;
        const Reading seconds = reading(readers, [&](const Store& store) {
            return store.tier == tier ? store.roomBytes / path.roomBytes : 0;
        });
        path.secondsPerByte = seconds.latency;
        path.bytesPerS = 1 / std::max(seconds.busiestStore / ownShare, seconds.readers);
    }
    return paths;
}

} // namespace rackwright
