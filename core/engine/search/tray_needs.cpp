#include "core/engine/search/tray_needs.h"

#include "core/engine/queueing/steady_state.h"
#include "core/engine/search/layout_candidates.h"
#include "core/engine/search/merit.h"

#include <map>

namespace rackwright {
namespace {

/// The rate of a service's prefill workers over that of its decode workers; 1 unless it has just
/// those.
double prefillOverDecode(const ServiceModel& model)
{
    std::map<Role, ServiceModel> phases;
    for (const WorkerClass& workers : model.classes)
        phases.try_emplace(workers.job().role, model.service)
            .first->second.classes.push_back(workers);
    if (phases.contains(Role::Both) || phases.size() < 2)
        return 1;
    const Load most = capacityLoad(*model.service);
    const auto rateOf = [&](Role role) {
        return SteadyState(phases[role]).under(most).point.requestsPerS;
    };
    return rateOf(Role::Prefill) / rateOf(Role::Decode);
}

void addNeeds(std::vector<Need>& needs, const Pool& pool, const Layout& least, bool isFixed)
{
    const double packages = 1.0 * least.ranks() / pool.job.chip->ranks;
    const double trays =
        packages / static_cast<double>(std::ranges::count(pool.packages, pool.packages.front()));
    for (const int tray : pool.packages) {
        Need& need = needs[tray];
        need.toRun = std::max(need.toRun, packages / static_cast<double>(pool.packages.size()));
        if (isFixed && trays == std::floor(trays))
            need.perWorker = std::max(need.perWorker, static_cast<int>(trays));
    }
}

} // namespace

std::vector<Need> needsOf(const PlacedDeployment& placement)
{
    const Deployment& deployment = placement.deployment();
    std::vector<Need> needs(deployment.inventory.trays.size());
    for (size_t pool = 0; pool < deployment.pools.size(); ++pool)
        if (const std::optional<Layout>& layout = placement.layouts()[pool])
            addNeeds(needs, deployment.pools[pool], *layout, true);
    return needs;
}

std::vector<Need> needsToRun(const Deployment& installed)
{
    std::vector<Need> needs(installed.inventory.trays.size());
    for (const Pool& pool : installed.pools) {
        const std::vector<Layout> layouts = workableLayouts(pool);
        if (layouts.empty())
            continue;
        addNeeds(needs, pool, std::ranges::min(layouts, {}, &Layout::ranks),
                 pool.pinned.has_value());
    }
    return needs;
}

std::vector<Need> needsToKeepUp(const Deployment& installed, const Layouts& layouts,
                                std::vector<Need> needs)
{
    const PlacedDeployment placement(installed, layouts);
    std::vector<double> shares(needs.size());
    for (const PlacedService& service : placement.services()) {
        const double ratio = prefillOverDecode(service.model);
        for (const int index : service.poolOfClass) {
            const Pool& pool = installed.pools[index];
            const double share = std::min(1.0, pool.job.role == Role::Decode ? ratio : 1 / ratio);
            for (const int tray : pool.packages)
                shares[tray] = std::max(shares[tray], share);
        }
    }
    for (size_t tray = 0; tray < needs.size(); ++tray)
        needs[tray].toKeepUp = shares[tray] > 0 ? shares[tray] : 1;
    return needs;
}

} // namespace rackwright
