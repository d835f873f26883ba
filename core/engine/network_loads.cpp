#include "core/engine/network_loads.h"

#include "core/engine/placement/pool_side.h"

namespace rackwright {

namespace {

/// Of the service's trays, each once: two kinds of accelerator in a tray share its NICs.
double nicBytesPerS(const Deployment& deployment, int service)
{
    double bytesPerS = 0;
    std::vector<bool> isCounted(deployment.inventory.trays.size());
    for (const Pool& pool : deployment.pools)
        for (const int tray : pool.packages) {
            if (pool.service != service || isCounted[tray])
                continue;
            isCounted[tray] = true;
            double own = 0;
            for (const AcceleratorGroup& group :
                 deployment.inventory.trays[tray].spec->accelerators)
                own = std::max(own, group.count * group.scaleOutGBPerS.value * 1e9);
            bytesPerS += own * deployment.copiesOn(tray);
        }
    return bytesPerS;
}

} // namespace

std::array<NetworkLoad, planes.size()>
networkLoadsOf(const PlacedDeployment& placement, const PlacedService& service,
               const ServiceState& state, const std::optional<KvTransferResult>& transfer)
{
    std::array<NetworkLoad, planes.size()> loads;
    auto& [up, out, storage] = loads;
    const Workload& workload = service.model.service->workload;
    for (qsizetype index = 0; index < state.classes.size(); ++index) {
        const WorkerClass& workers = service.model.classes[index];
        const ClassState& own = state.classes[index];
        const Worker& worker = workers.worker();
        const auto add = [&](const StepLoad& step, double stepsPerS) {
            const std::array<double, 2> bytes = workers.sentBytes(step);
            loads[0].collectives += bytes[0] * stepsPerS * worker.layout.stageRanks();
            loads[1].collectives += bytes[1] * stepsPerS * worker.layout.stageRanks();
        };
        if (runsPrefill(workers.job().role)) {
            const StepLoad step = workers.chunkOf(state.typicalPrompt, own.prompts);
            add(step, own.requestsPerS * workload.inputTokens * (1 - sumOf(state.hitRates)) /
                          std::max(1.0, step.prompts * step.promptTokens * step.promptEvenness));
        }
        if (runsDecode(workers.job().role)) {
            const double sequences = std::max(1.0, own.batch / worker.layout.pipeline);
            add({.sequences = sequences},
                own.requestsPerS * workload.outputTokens / workers.tokensPerStep() / sequences);
        }
        const double ranks = workers.count() * worker.layout.ranks();
        out.capacity += ranks * worker.links.scaleOutBytesPerS;
        // Without a link of its own, an accelerator reaches its neighbours through its NIC.
        if (workers.job().chip->scaleUpGBPerS)
            up.capacity += ranks * worker.links.scaleUpBytesPerS;
    }
    out.capacity = std::min(out.capacity, nicBytesPerS(placement.deployment(), service.service));
    if (transfer) {
        up.kvTransfer = transfer->bytesPerS * transfer->scaleUpShare;
        out.kvTransfer = transfer->bytesPerS - up.kvTransfer;
    }

    if (reuseOf(workload) <= 0)
        return loads;
    const PoolSide readers = sideOf(placement.deployment(), placement.layouts(), service.service,
                                    {Role::Prefill, Role::Both});
    if (!readers.job)
        return loads;
    const double tokenBytes = promptTokenBytes(*readers.job);
    const auto readFrom = [&](CacheTier tier) {
        return state.point.inputTokensPerS * state.hitRates[qToUnderlying(tier)] * tokenBytes;
    };
    const std::array<double, 2> routes = placement.cache().hostRoutes(readers);
    up.cacheReads = routes[0] * readFrom(CacheTier::Host);
    out.cacheReads = routes[1] * readFrom(CacheTier::Host);
    storage.cacheReads = readFrom(CacheTier::Ssd);
    if (placement.cache().pooledBytes(CacheTier::Ssd) > 0)
        storage.capacity =
            tokenBytes * service.model.cache.reads[qToUnderlying(CacheTier::Ssd)].tokensPerS;
    return loads;
}

} // namespace rackwright
