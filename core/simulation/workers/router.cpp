#include "core/simulation/workers/router.h"

namespace rackwright {

Router::Router(const Fleet& fleet, int service, const ServiceModel& model,
               const ServiceState& planned)
    : m_fleet(fleet)
{
    for (int index = 0; index < std::ssize(fleet); ++index) {
        const FleetWorker& worker = fleet[index];
        if (worker.service != service)
            continue;
        const ClassState& state = planned.classes[worker.kind - model.classes.data()];
        Pool& own = m_pools[qToUnderlying(worker.role())];
        own.workers.push_back(index);
        own.loads.push_back(0);
        own.weights.push_back(worker.role() == Role::Prefill
                                  ? state.requestsPerS / worker.kind->count()
                                  : state.batch);
    }
    for (Pool& own : m_pools) {
        own.tree = LeastLoaded(own.workers.size());
        for (const int worker : own.workers)
            refresh(worker);
    }
    for (qsizetype index = 0; index < planned.classes.size(); ++index)
        if (model.classes[index].job().role == Role::Both)
            m_aggregatedShare += planned.classes[index].requestsPerS / planned.point.requestsPerS;
}

int Router::leastLoaded(Role role) const
{
    const int seat = pool(role).tree.least();
    return seat < 0 ? -1 : pool(role).workers[seat];
}

bool Router::isOpenApart() const
{
    const auto isPassable = [&](Role role) { return workers(role).empty() || isOpen(role); };
    return (isOpen(Role::Prefill) || isOpen(Role::Decode)) && isPassable(Role::Prefill) &&
           isPassable(Role::Decode);
}

std::optional<Role> Router::nextEntry()
{
    const Role first = workers(Role::Prefill).empty() ? Role::Decode : Role::Prefill;
    if (!isOpenApart())
        return isOpen(Role::Both) ? std::optional(Role::Both) : std::nullopt;
    if (!isOpen(Role::Both))
        return first;
    m_credit += m_aggregatedShare;
    if (m_credit < 0.5)
        return first;
    --m_credit;
    return Role::Both;
}

double Router::excessOf(int worker) const
{
    const Pool& own = pool(m_fleet[worker].role());
    const int seat = worker - own.workers.front();
    return (own.key(seat) - own.key(own.tree.least())) * own.weights[seat];
}

void Router::addLoad(int worker, double load)
{
    Pool& own = m_pools[qToUnderlying(m_fleet[worker].role())];
    own.loads[worker - own.workers.front()] += load;
    refresh(worker);
}

void Router::refresh(int worker)
{
    Pool& own = m_pools[qToUnderlying(m_fleet[worker].role())];
    const int seat = worker - own.workers.front();
    own.tree.set(seat, m_fleet[worker].isUp ? own.key(seat) : LeastLoaded::unavailable);
}

} // namespace rackwright
