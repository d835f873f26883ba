#include "core/engine/results/seats.h"

namespace rackwright {

Seats seatsOf(const Evaluation& evaluation, const Catalog& catalog)
{
    Seats seats;
    for (int service = 0; service < evaluation.services.size(); ++service)
        for (int index = 0; index < evaluation.services[service].pools.size(); ++index) {
            const PoolResult& pool = evaluation.services[service].pools[index];
            if (!catalog.accelerators.contains(pool.acceleratorId))
                continue;
            const int dies = catalog.accelerator(pool.acceleratorId).ranks;
            int worker = -1;
            for (int rank = 0; rank < pool.packageTrays.size() * dies; ++rank) {
                worker += pool.firstRanks.value(worker + 1, -1) == rank ? 1 : 0;
                const int own = rank - pool.firstRanks.value(worker);
                const bool works = worker >= 0 && own < pool.layout.ranks();
                seats[pool.packageTrays[rank / dies]].append(
                    {service, index, works ? worker : -1, works ? own : 0});
            }
        }
    return seats;
}

} // namespace rackwright
