#include "core/simulation/workers/fleet.h"

#include "core/design/lookup.h"

#include <numeric>

namespace rackwright {
namespace {

/// Beyond this, more accelerators hardly shorten a queue, and only take longer to fill.
constexpr double enoughAccelerators = 1000;
/// Fewer will do where they hold this many requests of every service at once.
constexpr double enoughRequests = 10'000;
constexpr double leastAccelerators = 200;
/// A part may have this share more or fewer workers of a class than are due to it.
constexpr double mostRounding = 0.005;

} // namespace

SiteParts sitePartsOf(const PlacedDeployment& placement, const Scenario& scenario,
                      const SiteState& planned)
{
    const Deployment& deployment = placement.deployment();
    double enough = leastAccelerators;
    for (const ServiceState& service : planned.services)
        enough = std::max(enough, deployment.poweredAccelerators * enoughRequests /
                                      service.point.concurrency);
    enough = std::min(enough, enoughAccelerators);

    int common = 0;
    for (const PlacedWorker& worker : placement.workers())
        common = std::gcd(common, worker.copies);
    // Every part must lose the same. A failure of one copy is therefore seen in the whole site.
    for (const Incident& incident : scenario.incidents)
        if (const Block* block = locate(deployment.inventory.design, incident.item).block;
            block && incident.hasCopies() && incident.copies && *incident.copies < block->copies)
            common = std::gcd(common, *incident.copies);
    int parts = std::clamp(static_cast<int>(deployment.poweredAccelerators / enough), 1, common);
    // Where no divisor is near, a smaller part is better than a far larger one.
    while (common % parts != 0)
        ++parts;
    if (!scenario.incidents.isEmpty())
        return {parts};

    // Racks that are listed one by one hold like workers too.
    const auto divides = [&](int stride) {
        return std::ranges::all_of(placement.services(), [&](const PlacedService& service) {
            return std::ranges::all_of(service.model.classes, [&](const WorkerClass& workers) {
                const double kept = workers.count() / parts / stride;
                return std::abs(std::round(kept) - kept) <= mostRounding * kept;
            });
        });
    };
    int stride = std::max(1, static_cast<int>(deployment.poweredAccelerators / parts / enough));
    while (stride > 1 && !divides(stride))
        --stride;
    return {parts, stride};
}

double fleetSize(const PlacedDeployment& placement, SiteParts parts)
{
    double count = 0;
    for (const PlacedWorker& worker : placement.workers())
        count += worker.copies;
    return count / parts.count();
}

Fleet fleetOf(const PlacedDeployment& placement, SiteParts parts, Requests& requests)
{
    Fleet fleet;
    int service = 0;
    std::vector<int> seen(placement.classCount());
    std::vector<size_t> lastKept(placement.classCount());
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
        const double wanted = std::round(kind.count() / parts.count());
        for (; worker.copy < placed.copies / parts.ofCopies; ++worker.copy) {
            const int place = seen[placed.workerClass]++;
            size_t& last = lastKept[placed.workerClass];
            if (const int kept = place / parts.ofWorkers;
                place % parts.ofWorkers == 0 && kept < wanted) {
                last = fleet.size();
                fleet.push_back(worker);
            } else {
                std::ranges::copy(worker.seats, std::back_inserter(fleet[last].likeSeats));
            }
        }
    }
    return fleet;
}

} // namespace rackwright
