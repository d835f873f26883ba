#include "core/simulation/workers/fleet.h"

#include "core/design/lookup.h"

#include <numeric>

namespace rackwright {
namespace {

/// Beyond this, more accelerators hardly shorten a queue, and only take longer to fill.
constexpr double enoughAccelerators = 1000;

} // namespace

int sitePartsOf(const PlacedDeployment& placement, const Scenario& scenario)
{
    const Deployment& deployment = placement.deployment();
    int common = 0;
    for (const PlacedWorker& worker : placement.workers())
        common = std::gcd(common, worker.copies);
    // Every part must lose the same. A failure of one copy is therefore seen in the whole site.
    for (const Incident& incident : scenario.incidents)
        if (const Block* block = locate(deployment.inventory.design, incident.item).block;
            block && incident.hasCopies() && incident.copies && *incident.copies < block->copies)
            common = std::gcd(common, *incident.copies);
    int parts = std::clamp(static_cast<int>(deployment.poweredAccelerators / enoughAccelerators), 1,
                           common);
    // Where no divisor is near, a smaller part is better than a far larger one.
    while (common % parts != 0)
        ++parts;
    return parts;
}

double fleetSize(const PlacedDeployment& placement, int parts)
{
    double count = 0;
    for (const PlacedWorker& worker : placement.workers())
        count += worker.copies;
    return count / parts;
}

Fleet fleetOf(const PlacedDeployment& placement, int parts, Requests& requests)
{
    Fleet fleet;
    int service = 0;
    for (const PlacedWorker& placed : placement.workers()) {
        const Pool& pool = placement.deployment().pools[placed.pool];
        while (placement.services()[service].service != pool.service)
            ++service;
        const PlacedService& owner = placement.services()[service];
        const WorkerClass& kind = owner.model.classes[placed.workerClass - owner.firstClass];
        FleetWorker worker{.kind = &kind,
                           .workerClass = placed.workerClass,
                           .service = service,
                           .batcher = Batcher(kind, requests),
                           .pricer = StepPricer(kind)};
        const int dies = pool.job.chip->ranks;
        for (int rank = 0; rank < kind.worker().layout.ranks(); ++rank) {
            const int tray = pool.packages[(placed.firstRank + rank) / dies];
            if (worker.seats.isEmpty() || worker.seats.last().tray != tray)
                worker.seats.append({tray});
            worker.seats.last().packages += 1.0 / dies;
        }
        for (; worker.copy < placed.copies / parts; ++worker.copy)
            fleet.push_back(worker);
    }
    return fleet;
}

} // namespace rackwright
