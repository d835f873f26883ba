#include "core/engine/site/site_state.h"

#include "core/catalog/ranges.h"
#include "core/engine/queueing/steady_state.h"

#include <bit>
#include <bitset>

namespace rackwright {
namespace {

using Levels = decltype(SiteState::levels);

constexpr double usualLevel = 0.65;

/// One bit for each priority that has workers under the constraint.
unsigned prioritiesUnder(const PowerConstraint& constraint, const PlacedDeployment& placement)
{
    unsigned bits = 0;
    for (const LinearPower::Term& term : constraint.power.terms)
        bits |= 1U << qToUnderlying(placement.priority(term.workerClass));
    return bits;
}

using ServiceSet = std::bitset<ranges::maxServices>;

ServiceSet servicesUnder(const PowerConstraint& constraint, const PlacedDeployment& placement)
{
    ServiceSet services;
    for (const LinearPower::Term& term : constraint.power.terms)
        services.set(std::ranges::upper_bound(placement.services(), term.workerClass, {},
                                              &PlacedService::firstClass) -
                     placement.services().begin() - 1);
    return services;
}

class PowerSolver {
public:
    PowerSolver(const PlacedDeployment& placement, const Loads& loads)
        : PowerSolver(placement, loads, Levels(std::ssize(placement.power().constraints()), 1.0))
    {
    }

    /// Those of `levels` that are below 1 are right until something that they slow changes.
    PowerSolver(const PlacedDeployment& placement, const Loads& loads, const Levels& levels)
        : m_placement(placement), m_loads(loads), m_constraints(placement.power().constraints()),
          m_last(loads.size()), m_state(stateAt(levels)), m_isStale(m_constraints.size())
    {
        // A searched load is found no more finely than this.
        if (std::ranges::count(loads, LoadKind::MostWithinTargets, &Load::kind) > 0)
            m_tolerance = 1e-4;
    }

    SiteState withinLimits() &&
    {
        tighten();
        // One limit may have slowed things so much that an earlier one can let go again.
        for (int round = 0; round < 2 && activeCount() > 1; ++round) {
            for (qsizetype index = 0; index < m_state.levels.size(); ++index)
                if (m_state.levels[index] < 1 && m_isStale[index])
                    adjust(index, 1);
            tighten();
        }
        return std::move(m_state);
    }

private:
    struct Solved {
        PerClass<Throttle> throttles;
        ServiceState state;
        PerClass<double> claimedShares;
    };

    /// Most limits slow only some of the services, and the others need not be solved again.
    const Solved& solved(qsizetype index, const PerClass<Throttle>& throttles)
    {
        std::optional<Solved>& last = m_last[index];
        if (last &&
            std::ranges::equal(last->throttles, throttles, {}, &Throttle::level, &Throttle::level))
            return *last;
        const ServiceModel& model = m_placement.services()[index].model;
        const SteadyState steady(model, throttles);
        Solved next{throttles, steady.under(m_loads[index], last ? &last->state.point : nullptr)};
        const bool keepsRoom = m_loads[index].kind == LoadKind::MostWithinTargets &&
                               model.service->targets.headroom && !m_constraints.empty();
        const ServiceState busier = keepsRoom
                                        ? steady.atRate(next.state.point.requestsPerS /
                                                        usableShare(*model.service) * (1 + 1e-9))
                                        : next.state;
        for (const ClassState& workers : busier.classes)
            next.claimedShares.append(
                claimedShare(workers.draw, *model.service, m_loads[index].kind));
        return last.emplace(std::move(next));
    }

    SiteState stateAt(const Levels& levels)
    {
        SiteState state{.throttles = PerClass<Throttle>(m_placement.classCount()),
                        .levels = levels};
        for (qsizetype index = 0; index < levels.size(); ++index) {
            if (levels[index] >= 1)
                continue;
            const PowerConstraint& constraint = m_constraints[index];
            const unsigned priorities = prioritiesUnder(constraint, m_placement);
            for (const LinearPower::Term& term : constraint.power.terms) {
                const int below = std::popcount(
                    priorities >> (qToUnderlying(m_placement.priority(term.workerClass)) + 1));
                const double own = std::clamp(levels[index] + below, 0.0, 1.0);
                const double give = constraint.isCap() ? 1 : m_placement.give(term.workerClass);
                double& level = state.throttles[term.workerClass].level;
                level = std::clamp(own / (own + give * (1 - own)), Throttle::lowestLevel, level);
            }
        }
        for (const PlacedService& service : m_placement.services()) {
            const Solved& own = solved(state.services.size(), state.throttlesOf(service));
            state.services.append(own.state);
            state.claimedShares.append(own.claimedShares.constData(), own.claimedShares.size());
            for (const ClassState& workers : state.services.last().classes)
                state.drawShares.append(workers.draw.mean);
        }
        return state;
    }

    double slackW(const SiteState& state, qsizetype index) const
    {
        const PowerConstraint& constraint = m_constraints[index];
        if (!constraint.isCap())
            return constraint.limitW - constraint.power.at(state.claimedShares);
        PerClass<double> whileBusy;
        for (const ServiceState& service : state.services)
            for (const ClassState& workers : service.classes)
                whileBusy.append(workers.draw.whileBusy);
        return constraint.limitW - constraint.power.at(whileBusy);
    }

    /// Gives one constraint the highest level, up to `most`, at which it holds.
    void adjust(qsizetype index, double most)
    {
        const double before = m_state.levels[index];
        search(index, most);
        if (std::abs(m_state.levels[index] - before) > m_tolerance) {
            const ServiceSet slowed = servicesUnder(m_constraints[index], m_placement);
            for (size_t other = 0; other < m_constraints.size(); ++other)
                if ((servicesUnder(m_constraints[other], m_placement) & slowed).any())
                    m_isStale[other] = true;
        }
        m_isStale[index] = false;
    }

    void search(qsizetype index, double most)
    {
        const int lowerPriorities =
            std::max(0, std::popcount(prioritiesUnder(m_constraints[index], m_placement)) - 1);
        const double least = Throttle::lowestLevel - lowerPriorities;
        Levels levels = m_state.levels;
        std::pair<double, double> refused{levels[index], slackW(m_state, index)}; // level and slack
        const auto slack = [&](double level) {
            if (level == refused.first && refused.second < 0)
                return refused.second;
            if (level == m_state.levels[index])
                return slackW(m_state, index);
            levels[index] = level;
            SiteState tried = stateAt(levels);
            const double watts = slackW(tried, index);
            if (watts >= 0 || level == least)
                m_state = std::move(tried);
            else
                refused = {level, watts};
            return watts;
        };
        // Most limits are met well above the lowest clock. The draw bends where the clock stops
        // falling, so each side of that is searched on its own.
        double high = most;
        for (int stopped = 0; stopped <= lowerPriorities; ++stopped)
            for (const double own : {usualLevel, Throttle::lowestClock, Throttle::lowestLevel}) {
                const double low = own - stopped;
                if (low < high && slack(low) >= 0) {
                    largestWithin(low, high, m_tolerance / (own < Throttle::lowestClock ? 10 : 1),
                                  slack);
                    return;
                }
                high = std::min(high, low);
            }
    }

    /// Only ever lowers levels, so it ends. At the lowest level every limit holds, because trays
    /// were left on only where their floors fit.
    void tighten()
    {
        for (bool moved = true; moved;) {
            moved = false;
            for (qsizetype index = 0; index < m_state.levels.size(); ++index) {
                const double level = m_state.levels[index];
                if (slackW(m_state, index) < 0) {
                    adjust(index, level);
                    moved = moved || m_state.levels[index] < level;
                }
            }
        }
    }

    qsizetype activeCount() const
    {
        return std::ranges::count_if(m_state.levels, [](double level) { return level < 1; });
    }

    const PlacedDeployment& m_placement;
    const Loads& m_loads;
    const std::vector<PowerConstraint>& m_constraints;
    std::vector<std::optional<Solved>> m_last; ///< by service
    SiteState m_state;
    std::vector<bool> m_isStale; ///< by constraint: another has slowed one of its services since
    double m_tolerance = 1e-7;
};

} // namespace

PerClass<Throttle> SiteState::throttlesOf(const PlacedService& service) const
{
    const auto* first = throttles.cbegin() + service.firstClass;
    return {first, first + service.model.classes.size()};
}

double claimedShare(const Draw& draw, const Service& service, LoadKind load)
{
    const bool isRandom =
        load != LoadKind::Offline && (isOpenLoop(service) || service.workload.hasConversations());
    return isRandom ? draw.whileBusy : draw.mean;
}

Loads loadsOf(const PlacedDeployment& placement)
{
    Loads loads;
    for (const PlacedService& service : placement.services())
        loads.append(service.model.service->load);
    return loads;
}

SiteState solve(const PlacedDeployment& placement, const Loads& loads)
{
    return PowerSolver(placement, loads).withinLimits();
}

SiteState solveAgain(const PlacedDeployment& placement, const Loads& loads, const SiteState& before,
                     qsizetype changed)
{
    Levels levels = before.levels;
    for (qsizetype index = 0; index < levels.size(); ++index)
        if (servicesUnder(placement.power().constraints()[index], placement).test(changed))
            levels[index] = 1;
    return PowerSolver(placement, loads, levels).withinLimits();
}

SettledSite settle(const PlacedDeployment& placement)
{
    const Loads asked = loadsOf(placement);
    SettledSite site{asked, solve(placement, asked), {}};
    site.outOfReach.resize(asked.size());
    const auto serviceAt = [&](qsizetype index) -> const PlacedService& {
        return placement.services()[index];
    };
    const auto saturatedAt = [&](qsizetype index) {
        Loads loads = site.loads;
        loads[index] = {LoadKind::Offline};
        return solveAgain(placement, loads, site.state, index);
    };

    std::vector<qsizetype> searched;
    for (qsizetype index = 0; index < asked.size(); ++index) {
        const ServiceModel& model = serviceAt(index).model;
        ServiceState& state = site.state.services[index];
        if (asked[index].kind == LoadKind::MostWithinTargets) {
            if (!state.point.meetsTargets) {
                site.outOfReach[index] = state;
                state = SteadyState(model, saturatedAt(index).throttlesOf(serviceAt(index)))
                            .mostWithinReach(state);
            }
            site.loads[index] =
                isOpenLoop(*model.service)
                    ? Load{.kind = LoadKind::RequestRate, .requestsPerS = state.point.requestsPerS}
                    : Load{LoadKind::Users, static_cast<int>(state.point.people)};
            searched.push_back(index);
        } else if (std::isfinite(state.headroomMargin) &&
                   !placement.power().constraints().empty()) {
            // Under a limit, more load would also lower the clocks.
            state.keepHeadroom(usableShare(*model.service) *
                               saturatedAt(index).services[index].point.requestsPerS /
                               state.point.requestsPerS);
        }
    }

    // At a fixed load the clocks settle a little differently, which can tip a target.
    for (int step = 1; !searched.empty(); step *= 2) {
        constexpr double leastStep = 5e-4;
        const SiteState state = solve(placement, site.loads);
        bool backedOff = false;
        for (const qsizetype index : searched) {
            Load& load = site.loads[index];
            const ServiceState& own = state.services[index];
            if (own.point.meetsTargets || (site.outOfReach[index] && !own.overloaded) ||
                step * leastStep > 1)
                continue;
            load.users = std::max(
                1, load.users - static_cast<int>(std::ceil(step * leastStep * load.users)));
            load.requestsPerS /= 1 + step * leastStep;
            backedOff = true;
        }
        if (backedOff)
            continue;
        const SiteState before = std::exchange(site.state, state);
        for (qsizetype index = 0; index < asked.size(); ++index)
            if (const double margin = before.services[index].headroomMargin;
                asked[index].kind != LoadKind::MostWithinTargets && margin < 0)
                site.state.services[index].keepHeadroom(std::exp(margin));
        break;
    }
    return site;
}

} // namespace rackwright
