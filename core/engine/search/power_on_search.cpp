#include "core/engine/search/power_on_search.h"

#include "core/base/job_control.h"
#include "core/engine/search/layout_search.h"
#include "core/engine/search/power_sharing.h"
#include "core/engine/search/tray_needs.h"

#include <set>

namespace rackwright {
namespace {

/// Steps of 4% in what a tray reserves reach every count of up to 25 trays.
constexpr double reserveStep = 1.04;
constexpr int reserveSteps = 56;
/// Likewise in the weight of prefill against decode, either way from where they keep up.
constexpr double splitStep = 1.12;
constexpr int splitSteps = 10;
/// More than a change of layout can explain.
constexpr double clearLoss = 0.05;
constexpr qsizetype mostScannedServices = 2;
/// Below this clock a chip does less for each watt, so more trays can only lose.
constexpr double crawl = 0.5;
constexpr std::ptrdiff_t trialsAtOnce = 4;
/// With more trays than this, no one of them makes or breaks a worker that counts, and the output
/// is a smooth function of the reserve.
constexpr size_t manyTrays = 1000;
constexpr int strideAmongMany = 3;

bool isLarge(const Inventory& inventory)
{
    return inventory.trays.size() > manyTrays;
}

/// It has the same pools, each large enough for its layout.
bool hasRoomFor(const Deployment& powered, const Choice& choice)
{
    size_t index = 0;
    return std::ranges::equal(
        powered.pools, choice.deployment->pools, [&](const Pool& now, const Pool& was) {
            const std::optional<Layout>& layout = choice.layouts[index++];
            return now.service == was.service && now.job.role == was.job.role &&
                   now.job.chip == was.job.chip &&
                   (!layout || layout->ranks() <= now.reachableRanks());
        });
}

} // namespace

/// A choice with its steady state.
struct PowerOnSearch::Candidate {
    Choice choice;
    std::unique_ptr<PlacedDeployment> placement;
    SiteState state;

    Candidate(std::unique_ptr<Deployment> deployment, const Layouts& layouts)
        : choice{std::move(deployment), layouts},
          placement(std::make_unique<PlacedDeployment>(*choice.deployment, layouts)),
          state(solve(*placement, loadsOf(*placement)))
    {
    }

    void share(const std::stop_token& stop)
    {
        choice.throttleWeights = shareWatts(*placement, state, stop);
    }
    Merit merit() const { return meritOf(*placement, state); }
    /// Under the limits that several accelerators share.
    double lowestLevel() const
    {
        double lowest = 1;
        for (qsizetype index = 0; index < state.levels.size(); ++index)
            if (!placement->power().constraints()[index].isCap())
                lowest = std::min(lowest, state.levels[index]);
        return lowest;
    }
    /// Without the trays that are in no worker, under a budget that slows the others.
    PowerOnState withoutIdleTrays() const
    {
        PowerOnState powerOn = choice.deployment->powerOn;
        const Inventory& inventory = placement->inventory();
        for (qsizetype index = 0; index < state.levels.size(); ++index)
            for (const int node : state.levels[index] < 1
                                      ? placement->power().constraints()[index].nodes
                                      : std::vector<int>())
                for (int tray = inventory.nodes[node].firstTray;
                     tray < inventory.nodes[node].endTray; ++tray) {
                    if (!powerOn.powered[tray] || inventory.trays[tray].accelerators == 0 ||
                        !placement->occupants()[tray].empty())
                        continue;
                    powerOn.powered[tray] = false;
                    if (std::ranges::count(powerOn.shedNodes, node) == 0)
                        powerOn.shedNodes.push_back(node);
                }
        return powerOn;
    }
    /// Output tokens/s; 0 unless every service meets its targets.
    double output() const
    {
        double tokensPerS = 0;
        for (const ServiceState& service : state.services) {
            if (!service.point.meetsTargets)
                return 0;
            tokensPerS += service.point.outputTokensPerS;
        }
        return tokensPerS;
    }
};

PowerOnSearch::PowerOnSearch(const Deployment& installed, const Layouts& layouts, LayoutMemo& memo)
    : m_installed(installed), m_layouts(layouts), m_memo(memo)
{
    std::set<Priority> priorities;
    for (size_t pool = 0; pool < layouts.size(); ++pool)
        if (layouts[pool])
            priorities.insert(installed.pools[pool].job.service->priority);
    if (!priorities.empty())
        m_highest = *priorities.begin();
    m_hasPriorities = priorities.size() > 1;
    if (poweredWithin(inventory(), {.reserved = 1}).isShed())
        m_needs = needsToRun(installed);
}

PowerOnState PowerOnSearch::most(std::span<const double> limitScales, double shareScale) const
{
    return withoutIdleServices(poweredWithin(inventory(), {0, m_needs, limitScales, shareScale}));
}

bool PowerOnSearch::runsOn(const Deployment& powered) const
{
    return !powered.powerOn.isShed() || keepsServices(powered, anyLayouts(powered));
}

bool PowerOnSearch::keepsServices(const Deployment& powered, const Layouts& layouts) const
{
    const QList<Service>& services = inventory().design.services;
    for (int service = 0; service < services.size(); ++service)
        if (services[service].priority == m_highest &&
            hasWorkers(m_installed, m_layouts, service) && !hasWorkers(powered, layouts, service))
            return false;
    return true;
}

/// What is left of a service of lower priority goes off too if it makes no worker.
PowerOnState PowerOnSearch::withoutIdleServices(PowerOnState powerOn) const
{
    if (!m_hasPriorities || !powerOn.isShed())
        return powerOn;
    const Deployment powered(inventory(), powerOn);
    const Layouts layouts = anyLayouts(powered);
    std::vector<bool> isIdle(powerOn.powered.size());
    std::vector<bool> isUsed(powerOn.powered.size());
    for (const Pool& pool : powered.pools) {
        const bool lost = pool.job.service->priority != m_highest &&
                          hasWorkers(m_installed, m_layouts, pool.service) &&
                          !hasWorkers(powered, layouts, pool.service);
        for (const int tray : pool.packages)
            (lost ? isIdle : isUsed)[tray] = true;
    }
    for (size_t tray = 0; tray < isIdle.size(); ++tray)
        if (isIdle[tray] && !isUsed[tray])
            powerOn.powered[tray] = false;
    return powerOn;
}

std::vector<PowerOnSearch::Candidate>
PowerOnSearch::withFewerTrays(const Candidate& all, const std::vector<Layout>& finalists,
                              const std::stop_token& stop) const
{
    // The layouts of all the trays are the same under any budget, so a higher one loses none.
    const LayoutChoice whole = inventory().design.services.size() <= mostScannedServices
                                   ? chooseLayouts(m_installed, m_memo, stop)
                                   : LayoutChoice{all.choice.layouts};
    std::vector<Layout> like = finalists;
    like.insert(like.end(), whole.finalists.begin(), whole.finalists.end());
    const bool samePools = m_installed.pools.size() == whole.layouts.size();
    const std::vector<Need> needs = samePools && !m_needs.empty()
                                        ? needsToKeepUp(m_installed, whole.layouts, m_needs)
                                        : m_needs;
    // What a static tray reserves is fixed, so what is left to choose is which phase loses trays.
    const bool isStatic = inventory().design.site.policy == PowerPolicy::Static;
    const bool scansSplits =
        isStatic && !needs.empty() && inventory().design.services.size() <= mostScannedServices;
    const auto trialOf = [&](PowerOnState powerOn) -> std::optional<Candidate> {
        auto deployment = std::make_unique<Deployment>(inventory(), std::move(powerOn));
        const Layouts layouts =
            chooseLayouts(*deployment, m_memo, stop, scansSplits ? std::vector<Layout>() : like)
                .layouts;
        if (!keepsServices(*deployment, layouts))
            return std::nullopt;
        return Candidate(std::move(deployment), layouts);
    };
    return scansSplits ? overSplits(all, needs, trialOf, stop)
                       : overReserves(all, needs, trialOf, stop);
}

/// From where the phases keep up with each other, either way. A phase only loses trays along a way,
/// so once that has cost output, going on cannot gain.
std::vector<PowerOnSearch::Candidate> PowerOnSearch::overSplits(const Candidate& all,
                                                                const std::vector<Need>& needs,
                                                                const Trial& trialOf,
                                                                const std::stop_token& stop) const
{
    // Several services lose their trays at different steps.
    const bool endsEarly = inventory().design.services.size() == 1 &&
                           runsAtCapacity(inventory().design.services.first());
    std::array<std::vector<Candidate>, 2> ways;
    sideBySide(std::ssize(ways), [&](qsizetype way) {
        PowerOnState last;
        Merit record;
        for (int step = static_cast<int>(way); step <= splitSteps && !stop.stop_requested();
             ++step) {
            std::vector<Need> tilted = needs;
            for (size_t tray = 0; tray < tilted.size(); ++tray)
                if (inventory().trays[tray].ofRole(Role::Prefill, &TrayPart::floorW) > 0)
                    tilted[tray].toKeepUp *= std::pow(splitStep, way == 0 ? -step : step);
            PowerOnState powerOn = poweredWithin(inventory(), {1, tilted});
            if (std::exchange(last, powerOn) == powerOn)
                continue;
            powerOn = withoutIdleServices(std::move(powerOn));
            std::optional<Candidate> trial = powerOn == all.choice.deployment->powerOn
                                                 ? std::nullopt
                                                 : trialOf(std::move(powerOn));
            if (!trial)
                continue;
            const Merit merit = ways[way].emplace_back(std::move(*trial)).merit();
            if (ways[way].size() == 1 || merit.beats(record))
                record = merit;
            if (endsEarly && record.beats(merit, clearLoss))
                break;
        }
    });
    std::ranges::reverse(ways[0]);
    std::ranges::move(ways[1], std::back_inserter(ways[0]));
    return std::move(ways[0]);
}

/// Between what reserving each tray's peak would leave on, and everything.
std::vector<PowerOnSearch::Candidate> PowerOnSearch::overReserves(const Candidate& all,
                                                                  const std::vector<Need>& needs,
                                                                  const Trial& trialOf,
                                                                  const std::stop_token& stop) const
{
    const bool isStatic = inventory().design.site.policy == PowerPolicy::Static;
    std::vector<PowerOnState> states;
    PowerOnState last;
    for (int step = 0; step <= (isStatic ? 0 : reserveSteps);
         step += isLarge(inventory()) ? strideAmongMany : 1) {
        PowerOnState powerOn = poweredWithin(inventory(), {std::pow(reserveStep, -step), needs});
        if (std::exchange(last, powerOn) == powerOn)
            continue;
        powerOn = withoutIdleServices(std::move(powerOn));
        if (powerOn == all.choice.deployment->powerOn)
            break;
        states.push_back(std::move(powerOn));
    }

    std::vector<Candidate> candidates;
    for (qsizetype first = 0; first < std::ssize(states) && !stop.stop_requested();
         first += trialsAtOnce) {
        std::vector<std::optional<Candidate>> trials(
            std::min<qsizetype>(trialsAtOnce, std::ssize(states) - first));
        sideBySide(std::ssize(trials), [&](qsizetype index) {
            trials[index] = trialOf(std::move(states[first + index]));
        });
        for (std::optional<Candidate>& trial : trials) {
            if (!trial)
                continue;
            const Candidate& added = candidates.emplace_back(std::move(*trial));
            if (added.lowestLevel() < crawl &&
                std::ranges::any_of(candidates, [&](const Candidate& other) {
                    return other.merit().beats(added.merit());
                }))
                return candidates;
        }
    }
    return candidates;
}

/// Sharing watts out takes several solutions, so it starts with the best at equal gives, and goes
/// on to its neighbours while that gains. A tie goes to the later one, which has more trays.
PowerOnSearch::Candidate PowerOnSearch::bestOf(std::vector<Candidate> candidates,
                                               const std::stop_token& stop)
{
    qsizetype best = 0;
    for (qsizetype index = 1; index < std::ssize(candidates); ++index)
        if (!candidates[best].merit().beats(candidates[index].merit()))
            best = index;
    const qsizetype first = best;
    const qsizetype from = std::max<qsizetype>(first - 1, 0);
    sideBySide(std::min<qsizetype>(first + 2, std::ssize(candidates)) - from,
               [&](qsizetype index) { candidates[from + index].share(stop); });
    for (const int step : {1, -1})
        for (qsizetype next = first + step; next >= 0 && next < std::ssize(candidates);
             next += step) {
            if (next != first + step)
                candidates[next].share(stop);
            if (candidates[next].merit().beats(candidates[best].merit()))
                best = next;
            else if (candidates[next - step].merit().beats(candidates[next].merit()))
                break;
        }
    return std::move(candidates[best]);
}

/// The trays and layouts that the static policy would run, if it can run any.
std::optional<PowerOnSearch::Candidate> PowerOnSearch::asStatic(const std::stop_token& stop) const
{
    Design design = inventory().design;
    design.site.policy = PowerPolicy::Static;
    const Inventory reserved(design, inventory().catalog);
    const Deployment installed(reserved, everythingPowered(reserved));
    const PowerOnSearch search(installed, m_layouts, m_memo);
    auto powered = std::make_unique<Deployment>(reserved, search.most());
    if (!search.runsOn(*powered))
        return std::nullopt;
    const Choice choice = search.choose(std::move(powered), stop);
    return Candidate(std::make_unique<Deployment>(inventory(), choice.deployment->powerOn),
                     choice.layouts);
}

Choice PowerOnSearch::choose(std::unique_ptr<Deployment> most, const std::stop_token& stop) const
{
    // Services of one priority are weighed by the share that each gains, which could cost tokens
    // in all, and fewer trays can happen to suit a layout. Sharing must add to what reserving
    // gives.
    const Site& site = inventory().design.site;
    const bool triesStatic = site.policy == PowerPolicy::Dynamic &&
                             (!m_needs.empty() || site.trayReservationW) &&
                             std::ranges::all_of(inventory().design.services, runsAtCapacity);
    LayoutChoice first;
    std::optional<Candidate> reserved;
    const auto tryStatic = [&] {
        if (reserved = asStatic(stop); reserved)
            reserved->share(stop);
    };
    sideBySide(triesStatic && !isLarge(inventory()) ? 2 : 1, [&](qsizetype task) {
        if (task == 0)
            first = chooseLayouts(*most, m_memo, stop);
        else
            tryStatic();
    });

    const PowerOnState mostOn = most->powerOn;
    Candidate best(std::move(most), first.layouts);
    const bool isLimited = best.lowestLevel() < 1 || best.choice.deployment->powerOn.isShed();
    const bool suitsLayouts = isLimited && inventory().design.services.size() == 1;
    // The other layouts were chosen at full clock, and from a few kinds.
    const auto withLayoutsAnew = [&](const PowerOnState& powerOn, const Layouts& before) {
        auto powered = std::make_unique<Deployment>(inventory(), powerOn);
        const Layouts layouts = chooseLayouts(*powered, m_memo, stop, {}, true).layouts;
        std::optional<Candidate> other;
        if (layouts != before)
            other.emplace(std::move(powered), layouts).share(stop);
        return other;
    };
    const auto takeIfBetter = [&](std::optional<Candidate> other) {
        if (other && other->merit().beats(best.merit(), Merit::noise))
            best = std::move(*other);
    };
    std::optional<Candidate> mostSuited;
    std::optional<Merit> reserving; // of the trial that is most like the static policy
    sideBySide(suitsLayouts ? 2
               : isLimited  ? 1
                            : 0,
               [&](qsizetype task) {
                   if (task == 1) {
                       mostSuited = withLayoutsAnew(mostOn, first.layouts);
                       return;
                   }
                   std::vector<Candidate> candidates = withFewerTrays(best, first.finalists, stop);
                   if (!candidates.empty())
                       reserving = candidates.front().merit();
                   candidates.push_back(std::move(best));
                   best = bestOf(std::move(candidates), stop);
               });
    if (const PowerOnState fewer = best.choice.deployment->powerOn; suitsLayouts && fewer != mostOn)
        takeIfBetter(withLayoutsAnew(fewer, best.choice.layouts));
    takeIfBetter(std::move(mostSuited));
    // Among many trays, the static policy's best split is close to that trial.
    if (triesStatic && isLarge(inventory()) &&
        (!reserving || !suitsLayouts || !best.merit().beats(*reserving, clearLoss)))
        tryStatic();
    if (const PowerOnState working = best.withoutIdleTrays();
        working != best.choice.deployment->powerOn)
        if (auto powered = std::make_unique<Deployment>(inventory(), working);
            hasRoomFor(*powered, best.choice)) {
            Candidate other(std::move(powered), best.choice.layouts);
            other.share(stop);
            if (other.merit().beats(best.merit(), Merit::noise))
                best = std::move(other);
        }

    const double margin = isLimited ? 0 : Merit::noise;
    if (reserved && (reserved->merit().beats(best.merit(), margin) ||
                     (!m_hasPriorities && reserved->output() > best.output() * (1 + margin))))
        best = std::move(*reserved);
    return std::move(best.choice);
}

} // namespace rackwright
