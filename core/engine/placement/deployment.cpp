#include "core/engine/placement/deployment.h"

#include "core/base/mapped.h"

namespace rackwright {

Deployment::Deployment(const Inventory& hardware, PowerOnState powered)
    : inventory(hardware), powerOn(std::move(powered)), scaleUp(scaleUpOf(inventory, powerOn)),
      pools(poolsOf(inventory, powerOn, scaleUp))
{
    for (int tray = 0; tray < std::ssize(inventory.trays); ++tray)
        poweredAccelerators += inventory.trays[tray].accelerators * copiesOn(tray);
}

void dropUnpaired(const Deployment& deployment, Layouts& layouts)
{
    const std::vector<Pool>& pools = deployment.pools;
    const auto isWanted = [&](const Pool& pool) {
        const Role role = pool.job.role;
        if (pool.job.service->phases != Phases::Both)
            return (role == Role::Prefill) == (pool.job.service->phases == Phases::PrefillOnly);
        const Role partner = role == Role::Prefill  ? Role::Decode
                             : role == Role::Decode ? Role::Prefill
                                                    : role;
        for (size_t other = 0; other < pools.size(); ++other)
            if (layouts[other] && pools[other].service == pool.service &&
                pools[other].job.role == partner)
                return true;
        return false;
    };
    for (size_t pool = 0; pool < pools.size(); ++pool)
        if (!isWanted(pools[pool]))
            layouts[pool].reset();
}

bool hasWorkers(const Deployment& deployment, const Layouts& layouts, int service)
{
    for (size_t pool = 0; pool < layouts.size(); ++pool)
        if (layouts[pool] && deployment.pools[pool].service == service)
            return true;
    return false;
}

int mostTensorOf(const Deployment& deployment, const Layouts& layouts, size_t pool)
{
    const Pool& own = deployment.pools[pool];
    int most = INT_MAX;
    for (size_t other = 0; own.job.role == Role::Decode && !own.job.server.widerDecodeTensor &&
                           other < layouts.size();
         ++other)
        if (layouts[other] && deployment.pools[other].service == own.service &&
            deployment.pools[other].job.role == Role::Prefill)
            most = std::min(most, layouts[other]->tensor);
    return most;
}

bool tensorsPair(const Deployment& deployment, const Layouts& layouts)
{
    for (size_t pool = 0; pool < layouts.size(); ++pool)
        if (layouts[pool] && layouts[pool]->tensor > mostTensorOf(deployment, layouts, pool))
            return false;
    return true;
}

QList<Id> trayIds(const Inventory& inventory, const Pool& pool)
{
    std::vector<int> trays = pool.packages;
    std::ranges::sort(trays);
    trays.erase(std::unique(trays.begin(), trays.end()), trays.end());
    return mapped(trays, [&](int tray) { return inventory.trays[tray].tray->id; });
}

} // namespace rackwright
