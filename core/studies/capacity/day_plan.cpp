#include "core/studies/capacity/day_plan.h"

#include "core/engine/operation.h"
#include "core/engine/queueing/steady_state.h"
#include "core/engine/site/site_state.h"

namespace rackwright {
namespace {

/// A service with some of its workers.
class Roster {
public:
    Roster(const PlacedService& service, PerClass<Throttle> throttles)
        : m_service(service), m_throttles(std::move(throttles))
    {
        for (const WorkerClass& workers : service.model.classes) {
            const Role role = workers.job().role;
            auto crew = std::ranges::find(m_all, role, &Crew::role);
            if (crew == m_all.end())
                crew = m_all.insert(crew, {role});
            crew->workers += workers.count();
            crew->accelerators += workers.count() * acceleratorsOf(workers);
        }
    }

    const QList<Crew>& all() const { return m_all; }

    bool holds(QList<Crew>& crews, const Load& load) const
    {
        ServiceModel model{
            m_service.model.service, {}, m_service.model.cache, m_service.model.kvTransfer};
        PerClass<Throttle> throttles;
        double leastShare = 1;
        for (qsizetype index = 0; index < crews.size(); ++index) {
            Crew& crew = crews[index];
            crew.accelerators = 0;
            // Unlike workers of one role are taken in the order of their classes.
            double left = crew.workers;
            for (qsizetype each = 0; each < m_throttles.size() && left > 0; ++each) {
                const WorkerClass& workers = m_service.model.classes[each];
                if (workers.job().role != crew.role)
                    continue;
                const double count = std::min(left, workers.count());
                left -= count;
                crew.accelerators += count * acceleratorsOf(workers);
                model.classes.emplace_back(workers.worker(), count);
                throttles.append(m_throttles[each]);
            }
            leastShare = std::min(leastShare, crew.accelerators / m_all[index].accelerators);
        }
        // Links come with the accelerators.
        model.kvTransfer.requestsPerS *= leastShare;
        for (TierRead& read : model.cache.reads)
            read.tokensPerS *= crews.first().accelerators / m_all.first().accelerators;
        return SteadyState(model, throttles).under(load).point.meetsTargets;
    }

    /// Takes workers from the role at `index` while the targets hold, as they must at the start.
    void thin(QList<Crew>& crews, qsizetype index, const Load& load) const
    {
        for (double failing = 0; crews[index].workers - failing > 1;) {
            QList<Crew> fewer = crews;
            fewer[index].workers = std::floor((crews[index].workers + failing) / 2);
            if (holds(fewer, load))
                crews = fewer;
            else
                failing = fewer[index].workers;
        }
    }

private:
    static double acceleratorsOf(const WorkerClass& workers)
    {
        return 1.0 * workers.worker().layout.ranks() / workers.job().chip->ranks;
    }

    const PlacedService& m_service;
    PerClass<Throttle> m_throttles;
    QList<Crew> m_all;
};

/// One phase can make up for another that is short, so each is thinned first in turn.
HourPlan planHour(const Roster& roster, const Load& load)
{
    HourPlan plan{load.kind == LoadKind::Users ? load.users : load.requestsPerS, roster.all()};
    plan.holds = roster.holds(plan.crews, load);
    const qsizetype roles = plan.crews.size();
    for (qsizetype first = 0; plan.holds && first < roles; ++first) {
        QList<Crew> crews = roster.all();
        for (qsizetype step = 0; step < 2 * roles - 1; ++step)
            roster.thin(crews, (first + step) % roles, load);
        if (acceleratorsIn(crews) < acceleratorsIn(plan.crews))
            plan.crews = crews;
    }
    return plan;
}

} // namespace

double acceleratorsIn(const QList<Crew>& crews)
{
    double sum = 0;
    for (const Crew& crew : crews)
        sum += crew.accelerators;
    return sum;
}

double DayPlan::usedShare() const
{
    double used = 0;
    for (const HourPlan& hour : hours)
        used += acceleratorsIn(hour.crews);
    return used / (hoursInDay * acceleratorsIn(installed));
}

DayPlan planDay(const Design& design, const Catalog& catalog, const Demand& demand)
{
    const Operation operation(design, catalog, {});
    const PlacedDeployment* placement = operation.placement();
    if (!placement || placement->services().empty())
        return {};
    const PlacedService& service = placement->services().front();
    const Roster roster(service, solve(*placement, {demand.loadAt()}).throttlesOf(service));
    DayPlan plan{roster.all()};
    for (const double share : *demand.shares) {
        if (share > 0) {
            plan.hours.append(planHour(roster, demand.loadAt(share)));
            continue;
        }
        HourPlan& quiet = plan.hours.emplace_back();
        for (const Crew& crew : roster.all())
            quiet.crews.append({crew.role});
    }
    return plan;
}

} // namespace rackwright
