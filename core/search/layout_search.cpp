#include "core/search/layout_search.h"

#include "core/engine/placement.h"
#include "core/engine/site_state.h"
#include "core/engine/steady_state.h"
#include "core/search/layout_candidates.h"

namespace rackwright {
namespace {

constexpr size_t shortlistLength = 3;
/// A gain below this is far inside the model's error, and not worth a less responsive layout.
constexpr double leastGain = 0.01;

/// A pool in one layout, on its own: the other phase and the links between them cost nothing.
struct Candidate {
    Layout layout;
    ServiceModel model;
};

std::vector<Candidate> candidatesOf(const Deployment& deployment, const Pool& pool, double hitRate)
{
    std::vector<Candidate> candidates;
    std::vector<std::pair<Links, double>> classes;
    for (const Layout& layout : workableLayouts(pool)) {
        classes.clear();
        for (const WorkerRun& run : place(deployment.inventory, pool, layout)) {
            auto same = std::ranges::find(classes, run.links, &std::pair<Links, double>::first);
            if (same == classes.end())
                same = classes.insert(same, {run.links, 0});
            same->second += static_cast<double>(run.workers) * run.copies;
        }
        Candidate& candidate = candidates.emplace_back(Candidate{layout, {pool.job.service}});
        for (const auto& [links, workers] : classes)
            candidate.model.classes.emplace_back(Worker{&pool.job, layout, links}, workers,
                                                 hitRate);
    }
    return candidates;
}

/// The best few, the best first.
template <typename Judge>
std::vector<Layout> shortlist(const std::vector<Candidate>& candidates, Judge&& judge)
{
    std::vector<std::pair<Merit, Layout>> ranked;
    for (const Candidate& candidate : candidates)
        ranked.emplace_back(candidates.size() > 1 ? judge(SteadyState(candidate.model)) : Merit{},
                            candidate.layout);
    std::ranges::stable_sort(ranked,
                             [](const auto& a, const auto& b) { return a.first.beats(b.first); });
    std::vector<Layout> best;
    for (size_t index = 0; index < std::min(ranked.size(), shortlistLength); ++index)
        best.push_back(ranked[index].second);
    return best;
}

Merit meritOf(const Plant& plant, const SiteState& state)
{
    Merit merit;
    for (qsizetype index = 0; index < state.services.size(); ++index)
        merit += meritOf(state.services[index], plant.services()[index].model.service->load.kind);
    return merit;
}

/// The requests that are in each pool, waiting for it included.
std::vector<double> usersByPool(const Plant& plant, const SiteState& state)
{
    std::vector<double> users(plant.layouts().size());
    for (qsizetype index = 0; index < state.services.size(); ++index) {
        const PlantService& service = plant.services()[index];
        const ServiceState& solved = state.services[index];
        for (qsizetype each = 0; each < solved.classes.size(); ++each) {
            const WorkerClass& workers = service.model.classes[each];
            const ClassState& flow = solved.classes[each];
            double& count = users[service.poolOfClass[each]];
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
    Search(const Deployment& deployment, const std::stop_token& stop)
        : m_deployment(deployment), m_stop(stop), m_candidates(deployment.pools.size()),
          m_shortlists(deployment.pools.size()), m_layouts(deployment.pools.size())
    {
    }

    LayoutChoice run()
    {
        chooseByCapacity();
        preferResponsive();
        LayoutChoice best = judged(m_layouts);
        for (size_t pool = 0; pool < m_layouts.size(); ++pool)
            for (const Layout& layout : m_shortlists[pool]) {
                if (layout == m_layouts[pool] || m_stop.stop_requested())
                    continue;
                Layouts layouts = best.layouts;
                layouts[pool] = layout;
                if (LayoutChoice other = judged(layouts); other.merit.beats(best.merit, leastGain))
                    best = std::move(other);
            }
        return best;
    }

private:
    void chooseByCapacity()
    {
        const Cache cache(m_deployment);
        for (size_t index = 0; index < m_layouts.size(); ++index) {
            const Pool& pool = m_deployment.pools[index];
            const Load load{pool.job.service->load.kind == LoadKind::Offline
                                ? LoadKind::Offline
                                : LoadKind::MostWithinTargets};
            m_candidates[index] = candidatesOf(m_deployment, pool, cache.hitRate(pool.service));
            m_shortlists[index] = shortlist(m_candidates[index], [&](const SteadyState& alone) {
                return meritOf(alone.under(load), load.kind);
            });
            if (!m_shortlists[index].empty())
                m_layouts[index] = m_shortlists[index].front();
        }
        dropUnpaired(m_deployment, m_layouts);
    }

    /// A pool with capacity to spare does better in the layout that is fastest for the users that
    /// it really has.
    void preferResponsive()
    {
        std::vector<double> users;
        const auto meritAtFullSpeed = [&](const Layouts& layouts) {
            const Plant plant(m_deployment, layouts);
            const SiteState state = solveAtFullSpeed(plant, loadsOf(plant));
            if (users.empty())
                users = usersByPool(plant, state);
            return meritOf(plant, state);
        };
        Merit best = meritAtFullSpeed(m_layouts);
        for (size_t pool = 0; pool < m_layouts.size(); ++pool) {
            if (!m_layouts[pool])
                m_shortlists[pool].clear();
            if (m_shortlists[pool].size() <= 1)
                continue;
            const auto fastest = shortlist(m_candidates[pool], [&](const SteadyState& alone) {
                return meritOf(alone.withUsers(std::max(1.0, users[pool])), LoadKind::Users);
            });
            for (const Layout& layout : fastest)
                if (std::ranges::find(m_shortlists[pool], layout) == m_shortlists[pool].end())
                    m_shortlists[pool].push_back(layout);

            Layouts layouts = m_layouts;
            layouts[pool] = fastest.front();
            if (const Merit merit = meritAtFullSpeed(layouts); !best.beats(merit, leastGain)) {
                best = merit;
                m_layouts = layouts;
            }
        }
    }

    LayoutChoice judged(const Layouts& layouts) const
    {
        const Plant plant(m_deployment, layouts);
        const SiteState state = solve(plant, loadsOf(plant));
        LayoutChoice choice{layouts, meritOf(plant, state)};
        for (qsizetype index = 0; index < state.levels.size(); ++index)
            if (state.levels[index] < 1 && !plant.power().constraints()[index].nodes.empty())
                choice.throttled = true;
        return choice;
    }

    const Deployment& m_deployment;
    const std::stop_token& m_stop;
    std::vector<std::vector<Candidate>> m_candidates;
    std::vector<std::vector<Layout>> m_shortlists;
    Layouts m_layouts;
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

LayoutChoice chooseLayouts(const Deployment& deployment, const std::stop_token& stop)
{
    return Search(deployment, stop).run();
}

} // namespace rackwright
