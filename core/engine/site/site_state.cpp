#include "core/engine/site/site_state.h"

#include "core/engine/queueing/steady_state.h"

#include <bit>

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

class PowerSolver {
public:
    PowerSolver(const PlacedDeployment& placement, const Loads& loads)
        : m_placement(placement), m_loads(loads), m_constraints(placement.power().constraints()),
          m_lastUsers(loads.size()), m_state(stateAt(Levels(std::ssize(m_constraints), 1.0)))
    {
        // A searched load moves in whole users, so the draw moves in steps finer than this.
        if (std::ranges::count(loads, LoadKind::MostWithinTargets, &Load::kind) > 0)
            m_tolerance = 1e-4;
    }

    SiteState atFullSpeed() && { return std::move(m_state); }

    SiteState withinLimits() &&
    {
        tighten();
        // One limit may have slowed things so much that an earlier one can let go again.
        for (int round = 0; round < 2 && activeCount() > 1; ++round) {
            for (qsizetype index = 0; index < m_state.levels.size(); ++index)
                if (m_state.levels[index] < 1)
                    adjust(index, 1);
            tighten();
        }
        return std::move(m_state);
    }

private:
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
            const Load& load = m_loads[state.services.size()];
            std::optional<double>& users = m_lastUsers[state.services.size()];
            state.services.append(
                SteadyState(service.model, state.throttlesOf(service)).under(load, users));
            users = state.services.last().point.people;
            for (const ClassState& workers : state.services.last().classes)
                state.drawShares.append(workers.draw.mean);
        }
        return state;
    }

    double slackW(const SiteState& state, qsizetype index) const
    {
        const PowerConstraint& constraint = m_constraints[index];
        if (!constraint.isCap())
            return constraint.limitW - constraint.power.at(state.drawShares);
        PerClass<double> whileBusy;
        for (const ServiceState& service : state.services)
            for (const ClassState& workers : service.classes)
                whileBusy.append(workers.draw.whileBusy);
        return constraint.limitW - constraint.power.at(whileBusy);
    }

    /// Gives one constraint the highest level, up to `most`, at which it holds.
    void adjust(qsizetype index, double most)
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
    std::vector<std::optional<double>> m_lastUsers; ///< by service
    SiteState m_state;
    double m_tolerance = 1e-7;
};

} // namespace

PerClass<Throttle> SiteState::throttlesOf(const PlacedService& service) const
{
    const auto* first = throttles.cbegin() + service.firstClass;
    return {first, first + service.model.classes.size()};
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

SiteState solveAtFullSpeed(const PlacedDeployment& placement, const Loads& loads)
{
    return PowerSolver(placement, loads).atFullSpeed();
}

Loads settledLoads(const PlacedDeployment& placement)
{
    const Loads asked = loadsOf(placement);
    Loads loads = asked;
    const SiteState searched = solve(placement, asked);
    for (qsizetype index = 0; index < loads.size(); ++index)
        if (asked[index].kind == LoadKind::MostWithinTargets)
            loads[index] = {LoadKind::Users,
                            static_cast<int>(searched.services[index].point.people)};

    // At a fixed load the clocks settle a little differently, which can tip a target.
    for (int step = 1;; step *= 2) {
        const SiteState state = solve(placement, loads);
        bool backedOff = false;
        for (qsizetype index = 0; index < loads.size(); ++index)
            if (asked[index].kind == LoadKind::MostWithinTargets && loads[index].users > 1 &&
                !state.services[index].point.meetsTargets) {
                loads[index].users = std::max(1, loads[index].users - step);
                backedOff = true;
            }
        if (!backedOff)
            return loads;
    }
}

} // namespace rackwright
