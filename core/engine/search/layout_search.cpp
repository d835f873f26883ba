#include "core/engine/search/layout_search.h"

#include "core/engine/placement/placement.h"
#include "core/engine/queueing/steady_state.h"
#include "core/engine/search/layout_candidates.h"
#include "core/engine/search/merit.h"
#include "core/engine/site/site_state.h"

namespace rackwright {
namespace {

constexpr size_t shortlistLength = 3;
/// A gain below this is far inside the model's error, and not worth a less responsive layout.
constexpr double leastGain = 0.01;
/// For less, a layout stays put while a cap is changed.
constexpr double leastCappedGain = 0.1;

/// A pool in one layout, on its own: the other phase and the links between them cost nothing.
struct Candidate {
    Layout layout;
    ServiceModel model;
    Merit merit;
};

/// Equal but for the width of the stage, which follows the size of the pool.
bool isSameKind(const Layout& a, const Layout& b)
{
    return a.tensor == b.tensor && a.pipeline == b.pipeline && a.sequence == b.sequence &&
           (a.data > 1) == (b.data > 1) && (a.expert > 1) == (b.expert > 1);
}

std::vector<Candidate> candidatesOf(const Deployment& deployment, const Pool& pool,
                                    const Cache& cache, const std::vector<Layout>& like)
{
    std::vector<Layout> layouts = workableLayouts(pool);
    const auto isUnlike = [&](const Layout& layout) {
        return std::ranges::none_of(like,
                                    [&](const Layout& other) { return isSameKind(layout, other); });
    };
    if (!std::ranges::all_of(layouts, isUnlike))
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

template <typename Judge>
void judge(std::vector<Candidate>& candidates, Judge&& meritAlone)
{
    for (Candidate& candidate : candidates)
        candidate.merit =
            candidates.size() > 1 ? meritAlone(SteadyState(candidate.model)) : Merit{};
}

/// The best few, the best first.
std::vector<Layout> shortlist(const std::vector<Candidate>& candidates)
{
    std::vector<const Candidate*> ranked;
    for (const Candidate& candidate : candidates)
        ranked.push_back(&candidate);
    std::ranges::stable_sort(
        ranked, [](const Candidate* a, const Candidate* b) { return a->merit.beats(b->merit); });
    std::vector<Layout> best;
    for (size_t index = 0; index < std::min(ranked.size(), shortlistLength); ++index)
        best.push_back(ranked[index]->layout);
    return best;
}

/// The requests that are in each pool, waiting for it included, and its share of those who pause.
std::vector<double> usersByPool(const PlacedDeployment& placement, const SiteState& state)
{
    std::vector<double> users(placement.layouts().size());
    for (qsizetype index = 0; index < state.services.size(); ++index) {
        const PlacedService& service = placement.services()[index];
        const ServiceState& solved = state.services[index];
        for (qsizetype each = 0; each < solved.classes.size(); ++each) {
            const WorkerClass& workers = service.model.classes[each];
            const ClassState& flow = solved.classes[each];
            double& count = users[service.poolOfClass[each]];
            count += flow.requestsPerS * meanPauseS(service.model.service->workload);
            if (workers.job().role == Role::Prefill)
                count += flow.requestsPerS * *solved.point.ttftMeanS;
            else if (flow.batch < workers.maxBatch() && workers.job().role == Role::Decode)
                count += flow.batch * workers.count();
            else
                count += solved.point.concurrency * flow.requestsPerS / solved.point.requestsPerS;
        }
    }
    return users;
}

class Search {
public:
    explicit Search(const Deployment& deployment)
        : m_deployment(deployment), m_candidates(deployment.pools.size()),
          m_shortlists(deployment.pools.size()), m_layouts(deployment.pools.size())
    {
    }

    LayoutChoice run(const std::vector<Layout>& like)
    {
        chooseByCapacity(like);
        preferResponsive();
        LayoutChoice choice;
        for (size_t pool = 0; pool < m_layouts.size(); ++pool)
            for (const Layout& layout : m_shortlists[pool]) {
                choice.finalists.push_back(layout);
                if (like.empty())
                    adoptIfBetter(pool, layout, leastGain);
            }
        if (like.empty())
            suitCaps();
        choice.layouts = m_layouts;
        return choice;
    }

private:
    void chooseByCapacity(const std::vector<Layout>& like)
    {
        const Cache cache(m_deployment);
        for (size_t index = 0; index < m_layouts.size(); ++index) {
            const Pool& pool = m_deployment.pools[index];
            const Load load = capacityLoad(*pool.job.service);
            std::vector<Candidate>& candidates = m_candidates[index];
            candidates = candidatesOf(m_deployment, pool, cache, like);
            judge(candidates,
                  [&](const SteadyState& alone) { return meritOf(alone.under(load), load.kind); });
            m_shortlists[index] = shortlist(candidates);
            if (!candidates.empty())
                m_layouts[index] = m_shortlists[index].front();
        }
        dropUnpaired(m_deployment, m_layouts);
    }

    /// A pool with capacity to spare does better in the layout that is fastest for the users that
    /// it really has.
    void preferResponsive()
    {
        const PlacedDeployment placement(m_deployment, m_layouts);
        const SiteState state = solveAtFullSpeed(placement, loadsOf(placement));
        const std::vector<double> users = usersByPool(placement, state);
        m_merit = meritOf(placement, state);
        for (size_t pool = 0; pool < m_layouts.size(); ++pool) {
            if (!m_layouts[pool]) {
                m_shortlists[pool].clear();
                continue;
            }
            judge(m_candidates[pool], [&](const SteadyState& alone) {
                return meritOf(alone.withUsers(std::max(1.0, users[pool])), LoadKind::Users);
            });
            const std::vector<Layout> fastest = shortlist(m_candidates[pool]);
            adoptIfBetter(pool, fastest.front(), -leastGain);
            for (const Layout& layout : fastest)
                if (std::ranges::find(m_shortlists[pool], layout) == m_shortlists[pool].end())
                    m_shortlists[pool].push_back(layout);
        }
    }

    /// Near a TTFT target, a layout that is the best at full clock can lose most of its load to a
    /// cap.
    void suitCaps()
    {
        const Site& site = m_deployment.inventory.design.site;
        const RoleLimits& roles = site.roleLimits;
        if (!site.acceleratorCapW && !roles.prefill.capW && !roles.decode.capW && !roles.both.capW)
            return;
        m_solve = solve;
        const PlacedDeployment placement(m_deployment, m_layouts);
        m_merit = meritOf(placement, solve(placement, loadsOf(placement)));
        for (size_t pool = 0; pool < m_layouts.size(); ++pool)
            for (const Layout& layout : m_shortlists[pool])
                adoptIfBetter(pool, layout, leastCappedGain);
    }

    void adoptIfBetter(size_t pool, const Layout& layout, double margin)
    {
        if (layout == m_layouts[pool])
            return;
        Layouts layouts = m_layouts;
        layouts[pool] = layout;
        const PlacedDeployment placement(m_deployment, layouts);
        const Merit merit = meritOf(placement, m_solve(placement, loadsOf(placement)));
        if (merit.beats(m_merit, margin)) {
            m_merit = merit;
            m_layouts = layouts;
        }
    }

    const Deployment& m_deployment;
    std::vector<std::vector<Candidate>> m_candidates;
    std::vector<std::vector<Layout>> m_shortlists;
    Layouts m_layouts;
    Merit m_merit;
    SiteState (*m_solve)(const PlacedDeployment&, const Loads&) = solveAtFullSpeed;
};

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

LayoutChoice chooseLayouts(const Deployment& deployment, const std::vector<Layout>& like)
{
    return Search(deployment).run(like);
}

} // namespace rackwright
