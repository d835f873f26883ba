#include "core/engine/search/layout_search.h"

#include "core/catalog/ranges.h"
#include "core/engine/placement/placement.h"
#include "core/engine/queueing/steady_state.h"
#include "core/engine/search/layout_candidates.h"
#include "core/engine/search/merit.h"
#include "core/engine/site/site_state.h"

#include <ranges>

namespace rackwright {
namespace {

constexpr size_t shortlistLength = 3;
/// A gain below this is far inside the model's error, and not worth a less responsive layout.
constexpr double leastGain = 0.003;
constexpr int mostRounds = 2;

/// A pool in one layout, on its own: the other phase and the links between them cost nothing.
struct Candidate {
    Layout layout;
    ServiceModel model;
    Merit::Score alone; ///< at its capacity
};

std::vector<Candidate> candidatesOf(const Deployment& deployment, const Pool& pool,
                                    const Cache& cache, const std::vector<Layout>& like)
{
    std::vector<Layout> layouts = workableLayouts(pool);
    const auto isUnlike = [&](const Layout& layout) {
        return std::ranges::count(like, kindOf(layout), kindOf) == 0;
    };
    if (pool.job.server.widerDecodeTensor && !std::ranges::all_of(layouts, isUnlike))
        std::erase_if(layouts, isUnlike);
    std::vector<Candidate> candidates;
    std::vector<std::pair<Links, double>> classes;
    for (const Layout& layout : layouts) {
        classes.clear();
        double allWorkers = 0;
        for (const WorkerRun& run : place(deployment.inventory, pool, layout)) {
            auto same = std::ranges::find(classes, run.links, &std::pair<Links, double>::first);
            if (same == classes.end())
                same = classes.insert(same, {run.links, 0});
            same->second += static_cast<double>(run.workers) * run.copies;
            allWorkers += static_cast<double>(run.workers) * run.copies;
        }
        Candidate& candidate = candidates.emplace_back(Candidate{layout, {pool.job.service}});
        for (const auto& [links, workers] : classes)
            candidate.model.classes.emplace_back(Worker{&pool.job, layout, links}, workers);
        candidate.model.cache = cache.modelOf(pool, layout, allWorkers, pool.job);
    }
    return candidates;
}

/// How a service does in some layouts.
struct Outcome {
    Merit merit;
    double secondsEach = 0; ///< that a request spends in the system

    Outcome() = default;
    Outcome(const ServiceState& state, LoadKind kind)
        : merit(meritOf(state, kind)),
          secondsEach(state.point.concurrency / state.point.requestsPerS)
    {
    }
};

/// Chooses the layouts of one service, on which those of the others have no effect.
class Search {
public:
    /// `throttles` has one for each pool.
    Search(const Deployment& deployment, const Cache& cache, int service,
           const std::vector<Layout>& like, const std::vector<Throttle>& throttles,
           std::stop_token stop)
        : m_stop(std::move(stop)), m_throttles(throttles), m_deployment(deployment),
          m_service(deployment.inventory.design.services[service]),
          m_layouts(deployment.pools.size())
    {
        const Load load = capacityLoad(m_service);
        for (size_t index = 0; index < m_layouts.size(); ++index) {
            if (deployment.pools[index].service != service)
                continue;
            std::vector<Candidate> candidates =
                candidatesOf(deployment, deployment.pools[index], cache, like);
            if (candidates.empty())
                continue;
            for (Candidate& candidate : candidates)
                if (candidates.size() > 1 && !m_stop.stop_requested())
                    candidate.alone = scoreOf(
                        SteadyState(candidate.model, throttlesOf(candidate.model)).under(load),
                        load.kind);
            std::ranges::stable_sort(candidates, std::greater{}, [](const Candidate& each) {
                return std::pair(each.alone.rank, each.alone.logValue);
            });
            m_layouts[index] = candidates.front().layout;
            m_candidates.emplace(index, std::move(candidates));
        }
        dropUnpaired(deployment, m_layouts);
        std::erase_if(m_candidates, [this](const auto& pool) { return !m_layouts[pool.first]; });
        if (!tensorsPair(deployment, m_layouts))
            pairTensors();
    }

    /// Each pool in turn takes the layout that is best beside those of the others.
    void improve()
    {
        if (std::ranges::all_of(m_candidates,
                                [](const auto& pool) { return pool.second.size() == 1; }))
            return;
        m_placement = std::make_unique<PlacedDeployment>(m_deployment, m_layouts);
        m_present = outcomeOf(m_placement->services().front().model);
        m_record = m_present.merit;
        size_t unchanged = 0;
        for (int round = 0; round < mostRounds; ++round)
            for (const auto& [pool, candidates] : m_candidates)
                if (unchanged < m_candidates.size())
                    unchanged = improve(pool, candidates) ? 1 : unchanged + 1;
    }

    LayoutMemo::Found found(size_t pool) const
    {
        if (!m_candidates.contains(pool))
            return {};
        std::vector<Layout> best =
            m_finalists.contains(pool) ? m_finalists.at(pool) : std::vector<Layout>();
        for (const Candidate& candidate : m_candidates.at(pool) | std::views::take(shortlistLength))
            if (std::ranges::find(best, candidate.layout) == best.end())
                best.push_back(candidate.layout);
        return {m_layouts[pool], best};
    }

private:
    /// Of the degrees of TP that can part prefill from decode, that with the best weakest pool.
    void pairTensors()
    {
        std::optional<std::pair<int, double>> best;
        Layouts paired = m_layouts;
        for (int tensor = 1; tensor <= ranges::workerRanks.max; tensor *= 2) {
            Layouts layouts = m_layouts;
            std::pair weakest(INT_MAX, 0.0);
            for (const auto& [pool, candidates] : m_candidates) {
                const Role role = m_deployment.pools[pool].job.role;
                const auto found = std::ranges::find_if(candidates, [&](const Candidate& each) {
                    return role == Role::Prefill
                               ? each.layout.tensor >= tensor
                               : role == Role::Both || each.layout.tensor <= tensor;
                });
                weakest =
                    std::min(weakest, found == candidates.end()
                                          ? std::pair(-1, 0.0)
                                          : std::pair(found->alone.rank, found->alone.logValue));
                layouts[pool] = found == candidates.end() ? layouts[pool] : found->layout;
            }
            if (weakest.first >= 0 && (!best || weakest > *best)) {
                best = weakest;
                paired = layouts;
            }
        }
        m_layouts = paired;
    }

    PerClass<Throttle> throttlesOf(const ServiceModel& model) const
    {
        PerClass<Throttle> throttles;
        for (const WorkerClass& workers : model.classes)
            for (size_t pool = 0; pool < m_throttles.size(); ++pool)
                if (&m_deployment.pools[pool].job == &workers.job())
                    throttles.append(m_throttles[pool]);
        return throttles;
    }

    Outcome outcomeOf(const ServiceModel& model) const
    {
        return {SteadyState(model, throttlesOf(model)).under(m_service.load), m_service.load.kind};
    }

    /// The present model, with the candidate's workers in place of the pool's.
    ServiceModel modelWith(size_t pool, const Candidate& candidate) const
    {
        const PlacedService& placed = m_placement->services().front();
        const bool prefills = runsPrefill(m_deployment.pools[pool].job.role);
        ServiceModel model{&m_service, candidate.model.classes, placed.model.cache,
                           placed.model.kvTransfer};
        if (prefills && m_candidates.size() <= 2)
            model.cache = candidate.model.cache;
        for (size_t each = 0; each < placed.poolOfClass.size(); ++each)
            if (std::cmp_not_equal(placed.poolOfClass[each], pool))
                model.classes.push_back(placed.model.classes[each]);
        return model;
    }

    /// A service does no better than a pool through which all its requests pass.
    bool cannotKeepUp(size_t pool, const Candidate& candidate) const
    {
        const Role role = m_deployment.pools[pool].job.role;
        const bool isPassedByAll = std::ranges::none_of(m_candidates, [&](const auto& other) {
            const Role its = m_deployment.pools[other.first].job.role;
            return other.first != pool && (its == role || isAggregated(its) || isAggregated(role));
        });
        return isPassedByAll && runsAtCapacity(m_service) &&
               m_record.beats({{candidate.alone}}, leastGain);
    }

    /// Of those that are nearly the best, the most responsive wins.
    static bool isBetter(const Outcome& a, const Outcome& b, const Merit& record)
    {
        const bool isNear = !record.beats(a.merit, leastGain);
        if (isNear != !record.beats(b.merit, leastGain))
            return isNear;
        return isNear ? a.secondsEach < b.secondsEach : a.merit.beats(b.merit);
    }

    bool improve(size_t pool, const std::vector<Candidate>& candidates)
    {
        std::vector<std::pair<Outcome, Layout>> tried;
        Merit promised = m_record;
        for (const Candidate& candidate : candidates) {
            if (cannotKeepUp(pool, candidate) || m_stop.stop_requested())
                break;
            Layouts layouts = m_layouts;
            layouts[pool] = candidate.layout;
            if (!tensorsPair(m_deployment, layouts))
                continue;
            const Outcome& outcome =
                tried.emplace_back(outcomeOf(modelWith(pool, candidate)), candidate.layout).first;
            if (outcome.merit.beats(promised))
                promised = outcome.merit;
        }
        std::ranges::stable_sort(tried, [&](const auto& a, const auto& b) {
            return isBetter(a.first, b.first, promised);
        });

        // The links and the cache change with a layout, so the best few are placed in full.
        const Layout before = *m_layouts[pool];
        std::vector<Layout>& finalists = m_finalists[pool] = {};
        for (const auto& [promise, layout] : tried | std::views::take(shortlistLength)) {
            finalists.push_back(layout);
            if (layout == m_layouts[pool] || !isBetter(promise, m_present, promised))
                continue;
            Layouts layouts = m_layouts;
            layouts[pool] = layout;
            auto placement = std::make_unique<PlacedDeployment>(m_deployment, layouts);
            const Outcome outcome = outcomeOf(placement->services().front().model);
            if (outcome.merit.beats(m_record))
                m_record = outcome.merit;
            if (isBetter(outcome, m_present, m_record)) {
                m_layouts = layouts;
                m_placement = std::move(placement);
                m_present = outcome;
            }
        }
        return m_layouts[pool] != before;
    }

    std::stop_token m_stop;
    std::vector<Throttle> m_throttles;
    const Deployment& m_deployment;
    const Service& m_service;
    std::map<size_t, std::vector<Candidate>> m_candidates; ///< by pool, the best alone first
    std::map<size_t, std::vector<Layout>> m_finalists;
    Layouts m_layouts;
    std::unique_ptr<PlacedDeployment> m_placement;
    Outcome m_present;
    Merit m_record; ///< the best so far, which may have been given up for a more responsive one
};

bool hasCap(const Site& site)
{
    const RoleLimits& roles = site.roleLimits;
    return site.acceleratorCapW || roles.prefill.capW || roles.decode.capW || roles.both.capW;
}

/// A service in some layouts, within the limits on power.
struct Limited {
    Merit merit;
    std::vector<Throttle> throttles; ///< by pool

    Limited(const Deployment& deployment, Layouts layouts, int service) : throttles(layouts.size())
    {
        for (size_t pool = 0; pool < layouts.size(); ++pool)
            if (deployment.pools[pool].service != service)
                layouts[pool].reset();
        const PlacedDeployment placement(deployment, layouts);
        const SiteState state = solve(placement, loadsOf(placement));
        merit = meritOf(placement, state);
        for (qsizetype each = 0; each < state.throttles.size(); ++each)
            throttles[placement.services().front().poolOfClass[each]] = state.throttles[each];
    }
};

/// Near a TTFT target, a layout that is the best at full clock can lose most of its load at a
/// lower. The runners-up are tried, and for a lone service those that are best at that clock.
void suitLimits(const Deployment& deployment, const Cache& cache, int service,
                std::vector<std::vector<Layout>> shortlists, Layouts& chosen,
                const std::stop_token& stop)
{
    const auto isOpen = [&](size_t pool) {
        return deployment.pools[pool].service == service && shortlists[pool].size() > 1;
    };
    std::vector<size_t> pools;
    std::ranges::copy_if(std::views::iota(size_t{0}, chosen.size()), std::back_inserter(pools),
                         isOpen);
    if (pools.empty() || stop.stop_requested())
        return;
    Limited present(deployment, chosen, service);
    const auto isSlowed = [&](size_t pool) { return present.throttles[pool].level < 1; };
    const auto tryOut = [&](const Layouts& layouts) {
        if (layouts == chosen || stop.stop_requested() || !tensorsPair(deployment, layouts))
            return;
        if (Limited other(deployment, layouts, service);
            other.merit.beats(present.merit, leastGain)) {
            present = std::move(other);
            chosen = layouts;
        }
    };
    if (deployment.inventory.design.services.size() == 1 && std::ranges::any_of(pools, isSlowed)) {
        Search search(deployment, cache, service, {}, present.throttles, stop);
        search.improve();
        Layouts layouts = chosen;
        for (const size_t pool : pools) {
            const auto [layout, shortlist] = search.found(pool);
            layouts[pool] = layout;
            std::ranges::copy_if(shortlist, std::back_inserter(shortlists[pool]),
                                 [&](const Layout& each) {
                                     return std::ranges::count(shortlists[pool], each) == 0;
                                 });
        }
        tryOut(layouts);
    }
    for (const size_t pool : pools)
        for (const Layout& layout : isSlowed(pool) ? shortlists[pool] : std::vector<Layout>()) {
            Layouts layouts = chosen;
            layouts[pool] = layout;
            tryOut(layouts);
        }
}

} // namespace

Layouts anyLayouts(const Deployment& deployment)
{
    Layouts layouts;
    for (const Pool& pool : deployment.pools) {
        const std::vector<Layout> workable = workableLayouts(pool);
        layouts.push_back(workable.empty() ? std::nullopt : std::optional(workable.front()));
    }
    dropUnpaired(deployment, layouts);
    return layouts;
}

LayoutChoice chooseLayouts(const Deployment& deployment, LayoutMemo& memo,
                           const std::stop_token& stop, const std::vector<Layout>& like,
                           bool isSlowed)
{
    const Cache cache(deployment);
    LayoutChoice choice{Layouts(deployment.pools.size())};
    std::vector<std::vector<Layout>> shortlists(deployment.pools.size());
    for (int service = 0; service < deployment.inventory.design.services.size(); ++service) {
        std::vector<size_t> pools;
        for (size_t pool = 0; pool < deployment.pools.size(); ++pool)
            if (deployment.pools[pool].service == service)
                pools.push_back(pool);
        const std::vector<LayoutMemo::Found> found = memo.of(deployment, service, like, stop, [&] {
            Search search(deployment, cache, service, like,
                          std::vector<Throttle>(deployment.pools.size()), stop);
            search.improve();
            std::vector<LayoutMemo::Found> each;
            for (const size_t pool : pools)
                each.push_back(search.found(pool));
            return each;
        });
        for (size_t index = 0; index < pools.size(); ++index) {
            choice.layouts[pools[index]] = found[index].layout;
            shortlists[pools[index]] = found[index].shortlist;
            std::ranges::copy(found[index].shortlist, std::back_inserter(choice.finalists));
        }
    }
    if (isSlowed || (like.empty() && hasCap(deployment.inventory.design.site)))
        for (int service = 0; service < deployment.inventory.design.services.size(); ++service)
            suitLimits(deployment, cache, service, shortlists, choice.layouts, stop);
    return choice;
}

} // namespace rackwright
