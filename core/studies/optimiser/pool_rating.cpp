#include "core/studies/optimiser/pool_rating.h"

#include "core/design/service.h"

#include "core/engine/placement/placement.h"
#include "core/engine/queueing/serving_path.h"
#include "core/engine/queueing/steady_state.h"
#include "core/engine/search/layout_candidates.h"
#include "core/engine/search/merit.h"
#include "core/engine/step/layout_rules.h"

namespace rackwright {
namespace {

/// Workers that share a queue wait less the more there are. So many hardly wait at all.
constexpr double manyWorkers = 1000;

constexpr size_t mostSlowerLayouts = 5;

PoolRating missingBy(double logMargin)
{
    const double rating = PoolRating::missing * std::exp(logMargin);
    return {rating, {}, rating};
}

/// Those that no other beats both in users and in the time that each of them stays.
std::vector<PoolRating> slowerAndSlower(std::vector<PoolRating> ratings)
{
    std::ranges::stable_sort(ratings, std::greater{}, &PoolRating::users);
    std::vector<PoolRating> kept;
    for (const PoolRating& each : ratings)
        if (kept.empty() ||
            (kept.size() <= mostSlowerLayouts &&
             each.users / each.requestsPerS > 1.02 * kept.back().users / kept.back().requestsPerS))
            kept.push_back(each);
    return kept;
}

/// Most layouts are of decode, whose rate needs no queue to be solved.
PoolRating decodeRate(const WorkerClass& workers)
{
    const Service& service = *workers.job().service;
    const Targets targets = bindingTargets(service);
    const auto tokenS = [&](double batch) { return workers.decode(batch, {}).secondsPerToken; };
    double batch = workers.maxBatch();
    if (targets.tokensPerSPerUser) {
        const double tail = answerJitter(workers) * normalQuantile(targets.speedPercentile);
        const double mostS = 1 / *targets.tokensPerSPerUser / (1 + tail);
        if (const double leastS = tokenS(1); leastS > mostS)
            return missingBy(std::log(mostS / leastS));
        batch = std::exp(largestWithin(0, std::log(batch), 1e-4,
                                       [&](double x) { return mostS - tokenS(std::exp(x)); }));
    }
    const double usable =
        service.load.kind == LoadKind::Offline || !targets.headroom ? 1 : usableShare(service);
    return {
        std::min(batch / tokenS(batch), usable * workers.maxBatch() / tokenS(workers.maxBatch())) /
            decodedTokens(service),
        {},
        batch};
}

PoolRating workerRate(const Worker& worker, const CacheModel& cache, double peers)
{
    if (!memoryFit(*worker.job, worker.layout).fits() || brokenRule(*worker.job, worker.layout))
        return {};
    const ServiceModel model{worker.job->service, {WorkerClass(worker, manyWorkers, peers)}, cache};
    if (worker.job->role == Role::Decode)
        return decodeRate(model.classes.front());
    const ServiceState state = SteadyState(model).under(capacityLoad(*model.service));
    return state.point.meetsTargets ? PoolRating{state.point.requestsPerS / manyWorkers,
                                                 {},
                                                 state.point.people / manyWorkers}
                                    : missingBy(state.margin());
}

} // namespace

PoolRater::PoolRater(const QList<Service>& variants, const Deployment& deployment,
                     const Pool& whole, bool countsUsers)
    : m_variants(variants), m_cache(deployment), m_whole(whole),
      m_ranks(whole.accelerators() * whole.job.chip->ranks), m_countsUsers(countsUsers)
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

const std::vector<PoolRating>& PoolRater::workerRates(const Pool& pool, const Layout& layout,
                                                      const Links& links)
{
    std::vector<Rated>& known =
        m_known[{qToUnderlying(pool.job.role), layout.tensor, layout.pipeline, layout.sequence,
                 layout.data, layout.expert}];
    if (const auto found = std::ranges::find(known, links, &Rated::links); found != known.end())
        return found->ratings;

    const CacheModel cache = cacheOf(pool, layout);
    std::vector<PoolRating>& rates = known.emplace_back(Rated{links}).ratings;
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

std::vector<std::vector<PoolRating>> PoolRater::rate(const Deployment& deployment, const Pool& pool)
{
    std::vector<std::vector<PoolRating>> all(m_variants.size());
    for (const Layout& layout : workableLayouts(pool)) {
        std::vector<PoolRating> sums(all.size(), {0, layout});
        for (const WorkerRun& run : place(deployment.inventory, pool, layout)) {
            const std::vector<PoolRating>& each = workerRates(pool, layout, run.links);
            for (size_t variant = 0; variant < sums.size(); ++variant)
                for (double PoolRating::* figure :
                     {&PoolRating::requestsPerS, &PoolRating::users}) {
                    double& sum = sums[variant].*figure;
                    sum = each[variant].requestsPerS < PoolRating::missing
                              ? std::max(sum, each[variant].*figure)
                              : sum + each[variant].*figure * run.workers * run.copies;
                }
        }
        for (size_t variant = 0; variant < sums.size(); ++variant)
            if (sums[variant].requestsPerS > 0)
                all[variant].push_back(sums[variant]);
    }
    for (std::vector<PoolRating>& ratings : all)
        if (m_countsUsers && pool.job.role != Role::Prefill) {
            ratings = slowerAndSlower(std::move(ratings));
            ratings.resize(
                std::min(ratings.size(), pool.job.role == Role::Decode ? ratings.size() : 1));
        } else if (!ratings.empty()) {
            ratings = {std::ranges::max(ratings, {}, &PoolRating::requestsPerS)};
        }
    return all;
}

} // namespace rackwright
