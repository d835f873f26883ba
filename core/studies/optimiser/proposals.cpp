#include "core/studies/optimiser/proposals.h"

#include "core/base/job_control.h"
#include "core/engine/operation.h"
#include "core/engine/placement/power_on_state.h"
#include "core/engine/queueing/steady_state.h"
#include "core/engine/search/layout_candidates.h"
#include "core/metrics/power_figures.h"

#include <numbers>
#include <numeric>
#include <set>

namespace rackwright {
namespace {

constexpr size_t sizesForEachPool = 6;
/// They narrow a role's clock to about 1.5%.
constexpr int goldenSteps = 7;

/// For each of workingRoles.
using Clocks = std::array<double, workingRoles.size()>;
constexpr Clocks fullClocks{1, 1, 1};

/// A placement at given clocks.
class Bench {
public:
    Bench(const PlacedDeployment& placement, const Goal& goal)
        : m_placement(placement), m_goal(goal)
    {
        for (const PlacedService& service : placement.services())
            for (const WorkerClass& workers : service.model.classes) {
                const size_t role = capPlaceOf(workers.job().role);
                const AcceleratorSpec& chip = *workers.job().chip;
                m_tdpW[role] = std::max(m_tdpW[role], chip.tdpW.value);
                m_floorW[role] = std::max(m_floorW[role], std::ceil(floorW(chip)));
            }
    }

    /// A cap cannot go below the floor of any chip under it, so clocks that need one are refused.
    CapProposal at(const Clocks& clocks) const
    {
        const Inventory& inventory = m_placement.deployment().inventory;
        CapProposal result;
        Yield yield{.idleW = m_placement.power().site().idleW, .reservedW = inventory.provisionedW};
        PerClass<double> drawShares;
        double users = 0;
        for (const PlacedService& service : m_placement.services()) {
            PerClass<Throttle> throttles;
            for (const WorkerClass& workers : service.model.classes)
                throttles.append({clockOf(workers, clocks)});
            const Service& asked = *service.model.service;
            const ServiceState state = SteadyState(service.model, throttles).under(asked.load);
            if (!state.point.meetsTargets)
                result.standing.addMiss(
                    asked.priority,
                    state.overloaded ? std::log(asked.load.requestsPerS / state.point.requestsPerS)
                                     : -state.margin(),
                    state.overloaded);
            yield.tokensPerS += countedTokensPerS(inventory.design, state.point);
            users += state.point.concurrency;
            for (qsizetype each = 0; each < throttles.size(); ++each) {
                const Draw& draw = state.classes[each].draw;
                drawShares.append(draw.mean);
                if (throttles[each].level < 1)
                    yield.reservedW -= cap(result, service.model.classes[each], draw);
            }
        }
        yield.drawnW = m_placement.power().site().at(drawShares);
        yield.reservedW = std::max(yield.reservedW, yield.drawnW);
        result.standing.score = m_goal.scoreOf(inventory.design, yield, users);
        for (size_t role = 0; role < clocks.size(); ++role)
            if (result.caps[role] && *result.caps[role] < m_floorW[role])
                result.standing.errors += std::lround(m_floorW[role] - *result.caps[role]);
        return result;
    }

    /// A golden-section search for this role's clock, each step of which searches those of the
    /// later roles. The best clocks lie on a ridge, where the phases just keep up with each other.
    CapProposal bestFrom(size_t role, Clocks clocks) const
    {
        if (role == clocks.size())
            return at(clocks);
        CapProposal best = bestFrom(role + 1, clocks);
        if (m_tdpW[role] <= m_floorW[role])
            return best;
        const auto probe = [&](double clock) {
            clocks[role] = clock;
            const CapProposal found = bestFrom(role + 1, clocks);
            if (found.standing.beats(best.standing))
                best = found;
            return found.standing;
        };
        constexpr double kept = std::numbers::phi - 1;
        double far = Throttle::lowestClock;
        double near = 1;
        double inner = std::lerp(far, near, kept);
        Standing atInner = probe(inner);
        for (int step = 0; step < goldenSteps; ++step) {
            const double other = std::lerp(near, far, kept);
            if (const Standing atOther = probe(other); atOther.beats(atInner)) {
                near = std::exchange(inner, other);
                atInner = atOther;
            } else {
                far = std::exchange(near, other);
            }
        }
        return best;
    }

private:
    /// One cap holds for all the chips of a role, and slows the one with the highest TDP first.
    double clockOf(const WorkerClass& workers, const Clocks& clocks) const
    {
        const size_t role = capPlaceOf(workers.job().role);
        return workers.job().chip->tdpW.value < m_tdpW[role] ? 1 : clocks[role];
    }

    /// Raises the role's cap to what these workers need. Returns the peak watts that they give up.
    static double cap(CapProposal& result, const WorkerClass& workers, const Draw& draw)
    {
        const AcceleratorSpec& chip = *workers.job().chip;
        const double neededW = std::ceil(wattsAt(chip, draw.whileBusy) / capStepW) * capStepW;
        std::optional<double>& capW = result.caps[capPlaceOf(workers.job().role)];
        capW = std::max(capW.value_or(0), neededW);
        return (chip.tdpW.value - neededW) * workers.count() * workers.worker().layout.ranks() /
               chip.ranks;
    }

    const PlacedDeployment& m_placement;
    const Goal& m_goal;
    Clocks m_tdpW{};
    Clocks m_floorW{};
};

/// The best for each size of a worker, the best first. Pipelines rank apart from the others, since
/// a limit on power slows the two differently.
std::vector<Layout> bestLayouts(const PlacedDeployment& placement, size_t index, const Goal& goal)
{
    Pool pool = placement.deployment().pools[index];
    pool.pinned.reset();
    std::vector<std::pair<Standing, Layout>> tried;
    for (const Layout& layout : workableLayouts(pool))
        tried.emplace_back(Standing{}, layout);
    sideBySide(std::ssize(tried), [&](qsizetype each) {
        auto& [standing, layout] = tried[each];
        Layouts layouts = placement.layouts();
        layouts[index] = layout;
        standing =
            Bench(PlacedDeployment(placement.deployment(), layouts), goal).at(fullClocks).standing;
    });
    std::ranges::stable_sort(tried, &Standing::beats, &std::pair<Standing, Layout>::first);

    std::vector<Layout> best;
    std::set<int> ofPipelines;
    std::set<int> ofOthers;
    for (const auto& [standing, layout] : tried)
        if (std::set<int>& sizes = layout.pipeline > 1 ? ofPipelines : ofOthers;
            sizes.size() < sizesForEachPool && sizes.insert(layout.ranks()).second)
            best.push_back(layout);
    return best;
}

} // namespace

std::optional<CapProposal> proposeCaps(const Design& design, const Catalog& catalog,
                                       const Goal& goal)
{
    const Operation operation(design, catalog, {});
    if (!operation.placement())
        return std::nullopt;
    return Bench(*operation.placement(), goal).bestFrom(0, fullClocks);
}

QList<QList<PinnedLayout>> proposeLayouts(const Design& design, const Catalog& catalog,
                                          qsizetype service, const Goal& goal)
{
    const Operation operation(design, catalog, {});
    const PlacedDeployment* placement = operation.placement();
    QList<PinnedLayout> present;
    std::vector<size_t> pools;
    for (size_t index = 0; placement && index < placement->layouts().size(); ++index)
        if (const Pool& pool = placement->deployment().pools[index];
            pool.service == service && placement->layouts()[index]) {
            present.append({pool.job.role, pool.job.chip->id, *placement->layouts()[index]});
            pools.push_back(index);
        }

    QList<QList<PinnedLayout>> proposals;
    for (qsizetype each = 0; each < present.size(); ++each)
        for (const Layout& layout : bestLayouts(*placement, pools[each], goal))
            if (layout != present[each].layout)
                proposals.emplace_back(present)[each].layout = layout;
    return proposals;
}

double poweredTrays(const RecipeSpace& space, const Recipe& recipe)
{
    const Design design = space.designOf(recipe);
    const Inventory inventory(design, space.catalog());
    const PowerOnState powerOn = poweredWithin(inventory, {});
    double trays = 0;
    for (int tray = 0; tray < std::ssize(inventory.trays); ++tray)
        trays += powerOn.countUnder(inventory, inventory.nodes.back(), tray);
    return trays;
}

std::optional<Recipe> withHighestCap(const RecipeSpace& space, Recipe recipe, Role role,
                                     Range capsW, double trays)
{
    const auto fits = [&](double capW) {
        setCap(recipe, role, capsW, capW);
        return poweredTrays(space, recipe) >= trays;
    };
    if (fits(capsW.max))
        return recipe;
    if (!fits(capsW.min))
        return std::nullopt;
    Range bracket = capsW;
    while (bracket.max - bracket.min > capStepW / 2.0) {
        const double middle = std::midpoint(bracket.min, bracket.max);
        (fits(middle) ? bracket.min : bracket.max) = middle;
    }
    setCap(recipe, role, capsW, bracket.min);
    return recipe;
}

void setCap(Recipe& recipe, Role role, Range capsW, double capW)
{
    capW = std::max(capsW.min, std::round(capW / capStepW) * capStepW);
    recipe.caps[capPlaceOf(role)] = capW < capsW.max ? std::optional(capW) : std::nullopt;
}

} // namespace rackwright
