#include "core/studies/optimiser/pool_rating.h"

#include "core/design/service.h"

#include "core/engine/placement/placement.h"
#include "core/engine/queueing/steady_state.h"
#include "core/engine/search/layout_candidates.h"
#include "core/engine/search/merit.h"

namespace rackwright {
namespace {

/// Workers that share a queue wait less the more there are. So many hardly wait at all.
constexpr double manyWorkers = 1000;

double missingBy(double logMargin)
{
    return PoolRating::missing * std::exp(logMargin);
}

/// Most layouts are of decode, whose rate needs no queue to be solved.
double decodeRate(const WorkerClass& workers)
{
    const Service& service = *workers.job().service;
    const Targets targets = bindingTargets(service);
    const auto tokenS = [&](double batch) { return workers.decode(batch, {}).secondsPerToken; };
    double batch = workers.maxBatch();
    if (targets.tokensPerSPerUser) {
        const double tail =
            workers.job().params.stepJitter * normalQuantile(targets.speedPercentile);
        const double mostS = 1 / *targets.tokensPerSPerUser / (1 + tail);
        if (const double leastS = tokenS(1); leastS > mostS)
            return missingBy(std::log(mostS / leastS));
        batch = std::exp(largestWithin(0, std::log(batch), 1e-4,
                                       [&](double x) { return mostS - tokenS(std::exp(x)); }));
    }
    return batch / tokenS(batch) / decodedTokens(service);
}

double workerRate(const Worker& worker, const CacheModel& cache, double peers)
{
    if (!memoryFit(*worker.job, worker.layout).fits())
        return 0;
    const ServiceModel model{worker.job->service, {WorkerClass(worker, manyWorkers, peers)}, cache};
    if (worker.job->role == Role::Decode)
        return decodeRate(model.classes.front());
    const ServiceState state = SteadyState(model).under(capacityLoad(*model.service));
    return state.point.meetsTargets ? state.point.requestsPerS / manyWorkers
                                    : missingBy(state.margin());
}

} // namespace

PoolRater::PoolRater(const QList<Service>& variants, const Deployment& deployment,
                     const Pool& whole)
    : m_variants(variants), m_cache(deployment), m_whole(whole),
      m_ranks(whole.accelerators() * whole.job.chip->ranks)
{
}

CacheModel PoolRater::cacheOf(const Pool& pool, const Layout& layout) const
{
    const double workers = m_ranks / layout.ranks();
    CacheModel cache = m_cache.modelOf(m_whole, layout, workers, pool.job);
    for (TierRead& read : cache.reads)
        read.tokensPerS = TierRead().tokensPerS;
    // The rated workers are many, so they have as many times the conversations to keep.
    if (pool.job.service->workload.hasConversations())
        for (double& tokens : cache.reachTokens)
            tokens *= manyWorkers / workers;
    return cache;
}

const std::vector<double>& PoolRater::workerRates(const Pool& pool, const Layout& layout,
                                                  const Links& links)
{
    std::vector<Rated>& known =
        m_known[{qToUnderlying(pool.job.role), layout.tensor, layout.pipeline, layout.sequence,
                 layout.data, layout.expert}];
    if (const auto found = std::ranges::find(known, links, &Rated::links); found != known.end())
        return found->requestsPerS;

    const CacheModel cache = cacheOf(pool, layout);
    std::vector<double>& rates = known.emplace_back(Rated{links}).requestsPerS;
    for (const Service& variant : m_variants) {
        Job job = pool.job;
        job.service = &variant;
        // The variants differ only in how they decode.
        rates.push_back(job.role == Role::Prefill && !rates.empty()
                            ? rates.front()
                            : workerRate({&job, layout, links}, cache, m_ranks / layout.ranks()));
    }
    return rates;
}

std::vector<PoolRating> PoolRater::rate(const Deployment& deployment, const Pool& pool)
{
    std::vector<PoolRating> best(m_variants.size());
    for (const Layout& layout : workableLayouts(pool)) {
        std::vector<double> sums(best.size());
        for (const WorkerRun& run : place(deployment.inventory, pool, layout)) {
            const std::vector<double>& rates = workerRates(pool, layout, run.links);
            for (size_t variant = 0; variant < sums.size(); ++variant)
                sums[variant] = rates[variant] < PoolRating::missing
                                    ? std::max(sums[variant], rates[variant])
                                    : sums[variant] + rates[variant] * run.workers * run.copies;
        }
        for (size_t variant = 0; variant < sums.size(); ++variant)
            if (sums[variant] > best[variant].requestsPerS)
                best[variant] = {sums[variant], layout};
    }
    return best;
}

} // namespace rackwright
