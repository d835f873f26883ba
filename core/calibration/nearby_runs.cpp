#include "core/calibration/nearby_runs.h"

#include "core/design/speculation.h"

#include <set>

namespace rackwright {
namespace {

bool similar(int a, int b)
{
    return std::max(a, b) <= similarLengthFactor * std::min(a, b);
}

template <typename Pools>
std::set<Role> rolesOf(const Pools& pools)
{
    std::set<Role> roles;
    for (const auto& pool : pools)
        roles.insert(pool.role);
    return roles;
}

bool isNear(const Run& run, const Service& service, const ServiceResult& result)
{
    const Workload& measured = run.service.workload;
    return run.service.modelId == service.modelId && measured.cacheReuse == 0 &&
           run.lengths == Run::Lengths::Means &&
           std::ranges::count(result.pools, run.acceleratorId, &PoolResult::acceleratorId) ==
               result.pools.size() &&
           similar(measured.inputTokens, service.workload.inputTokens) &&
           (service.phases == Phases::PrefillOnly ||
            similar(measured.outputTokens, service.workload.outputTokens)) &&
           rolesOf(run.pools) == rolesOf(result.pools);
}

NearbyRun scaledTo(const Run& run, double accelerators)
{
    NearbyRun nearby{run};
    for (const RunPool& pool : run.pools)
        nearby.accelerators += pool.workers * pool.devices;
    nearby.scale = accelerators / nearby.accelerators;

    const Service& service = run.service;
    const RunFigures& measured = run.measured;
    if (service.load.kind == LoadKind::Users)
        nearby.concurrency = service.load.users * nearby.scale;
    if (!run.ttftQueued)
        nearby.ttftS = measured.ttftS;
    if (measured.tpotS)
        nearby.tokensPerSPerUser = 1 / *measured.tpotS;
    if (measured.outputTokensPerS) {
        const double rate = *measured.outputTokensPerS * nearby.scale;
        // A prefill-only run counts its first tokens, one for each request.
        if (service.phases == Phases::PrefillOnly)
            nearby.inputTokensPerS = rate * service.workload.inputTokens;
        else
            nearby.outputTokensPerS = rate;
    }
    return nearby;
}

} // namespace

QList<NearbyRun> nearbyRuns(const QList<Run>& runs, const Service& service,
                            const ServiceResult& result)
{
    if (result.cacheHitRate > similarHitRate)
        return {};
    double accelerators = 0;
    for (const PoolResult& pool : result.pools)
        accelerators += pool.accelerators - pool.stranded;
    QList<NearbyRun> nearby;
    for (const Run& run : runs)
        if (isNear(run, service, result))
            nearby.append(scaledTo(run, accelerators));
    return nearby;
}

bool hasSameRecipe(const Run& run, const Service& service, const ServiceResult& result,
                   const Catalog& catalog)
{
    const auto drafts = [&](const Service& each) {
        return draftTokensOf(each.techniques, catalog.model(each.modelId)) > 0;
    };
    if (service.phases != Phases::PrefillOnly && drafts(run.service) != drafts(service))
        return false;
    return std::ranges::all_of(result.pools, [&](const PoolResult& pool) {
        return run.service.weights == pool.weights &&
               run.service.software == catalog.profiles.value(pool.profileId).software;
    });
}

} // namespace rackwright
