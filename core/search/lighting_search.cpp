#include "core/search/lighting_search.h"

#include "core/engine/steady_state.h"
#include "core/search/merit.h"

#include <map>

namespace rackwright {
namespace {

/// Steps of 4% in what a tray reserves reach every count of up to 25 trays.
constexpr double reserveStep = 1.04;
constexpr int reserveSteps = 56;
/// Below this clock a chip does less for each watt, so more trays can only lose.
constexpr double crawl = 0.5;

struct Verdict {
    Merit merit;
    double lowestLevel = 1; ///< under the limits on trays, racks, groups and the site
};

Verdict verdictOn(const Choice& choice)
{
    const Plant plant(*choice.deployment, choice.layouts);
    const SiteState state = solve(plant, loadsOf(plant));
    Verdict verdict{meritOf(plant, state)};
    for (qsizetype index = 0; index < state.levels.size(); ++index)
        if (!plant.power().constraints()[index].nodes.empty())
            verdict.lowestLevel = std::min(verdict.lowestLevel, state.levels[index]);
    return verdict;
}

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

/// For each tray, were all of them on. Those of a phase that could serve twice as much as the
/// other are only half needed.
std::vector<Need> needsOf(const Choice& choice)
{
    const Inventory& inventory = choice.deployment->inventory;
    const Deployment installed(inventory, everythingLit(inventory));
    if (installed.pools.size() != choice.layouts.size())
        return {};
    const Plant plant(installed, choice.layouts);
    std::vector<Need> needs(inventory.trays.size(), {.toKeepUp = 0});
    for (const PlantService& service : plant.services()) {
        const double ratio = prefillOverDecode(service.model);
        for (const int index : service.poolOfClass) {
            const Pool& pool = installed.pools[index];
            const double toKeepUp =
                std::min(1.0, pool.job.role == Role::Decode ? ratio : 1 / ratio);
            const double toRun = pool.pinned ? 1.0 * pool.pinned->ranks() / pool.job.chip->ranks /
                                                   static_cast<double>(pool.packages.size())
                                             : 0;
            for (const int tray : pool.packages)
                needs[tray] = {std::max(needs[tray].toKeepUp, toKeepUp),
                               std::max(needs[tray].toRun, toRun)};
        }
    }
    for (Need& need : needs)
        if (need.toKeepUp == 0)
            need.toKeepUp = 1;
    return needs;
}

bool keepsServices(const Deployment& before, const Layouts& layoutsBefore, const Deployment& after,
                   const Layouts& layoutsAfter)
{
    for (int service = 0; service < before.inventory.design.services.size(); ++service)
        if (hasWorkers(before, layoutsBefore, service) && !hasWorkers(after, layoutsAfter, service))
            return false;
    return true;
}

} // namespace

bool runsOn(const Deployment& installed, const Layouts& layouts, const Deployment& powered)
{
    return keepsServices(installed, layouts, powered, anyLayouts(powered));
}

Choice chooseLighting(std::unique_ptr<Deployment> most, const std::stop_token& stop)
{
    const Inventory& inventory = most->inventory;
    const LayoutChoice first = chooseLayouts(*most);
    Choice all{std::move(most), first.layouts};
    const Verdict ofAll = verdictOn(all);
    if (ofAll.lowestLevel >= 1 && all.deployment->lighting.shedNodes.empty())
        return all;
    const std::vector<Need> needs = needsOf(all);

    // From what static reservation would leave on, towards everything. A tie goes to more trays.
    Choice best;
    Merit bestMerit;
    Lighting last;
    for (int step = 0; step <= reserveSteps && !stop.stop_requested(); ++step) {
        Lighting lighting = lightingWithin(inventory, std::pow(reserveStep, -step), 1, needs);
        if (lighting == all.deployment->lighting)
            break;
        if (std::exchange(last, lighting) == lighting)
            continue;
        Choice fewer{std::make_unique<Deployment>(inventory, std::move(lighting))};
        fewer.layouts = chooseLayouts(*fewer.deployment, first.finalists).layouts;
        if (!keepsServices(*all.deployment, all.layouts, *fewer.deployment, fewer.layouts))
            continue;
        const Verdict verdict = verdictOn(fewer);
        if (!best.deployment || !bestMerit.beats(verdict.merit)) {
            best = std::move(fewer);
            bestMerit = verdict.merit;
        } else if (verdict.lowestLevel < crawl) {
            break;
        }
    }
    return best.deployment && bestMerit.beats(ofAll.merit) ? std::move(best) : std::move(all);
}

} // namespace rackwright
