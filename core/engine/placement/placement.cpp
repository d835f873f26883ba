#include "core/engine/placement/placement.h"

#include <numeric>

namespace rackwright {
namespace {

/// The links of a worker inside one island.
Links linksWithin(const Island& island, const AcceleratorSpec& chip, int ranks)
{
    Links links = island.links;
    links.localRanks = ranks;
    if (island.trayRanks > 0 && island.trayRanks % ranks == 0)
        links.scaleUpBytesPerS = chip.scaleUpGBPerS->value * 1e9 / chip.ranks;
    return links;
}

/// The links of a worker that spans `islands`: the weakest of each kind.
Links linksAcross(std::span<const Island> islands, const AcceleratorSpec& chip,
                  const Layout& layout)
{
    Links links = islands.front().links;
    links.localRanks = layout.ranks();
    for (const Island& island : islands) {
        links.localRanks = std::min(links.localRanks, island.packages * chip.ranks);
        links.scaleUpBytesPerS = std::min(links.scaleUpBytesPerS, island.links.scaleUpBytesPerS);
        links.scaleOutBytesPerS = std::min(links.scaleOutBytesPerS, island.links.scaleOutBytesPerS);
    }
    // Groups that do not divide an island straddle its edge.
    for (const int group : {layout.stageRanks(), layout.tensor})
        if (group < links.localRanks && links.localRanks % group != 0)
            links.localRanks = std::gcd(links.localRanks, group);
    return links;
}

} // namespace

std::vector<WorkerRun> place(const Inventory& inventory, const Pool& pool, const Layout& layout)
{
    const AcceleratorSpec& chip = *pool.job.chip;
    const int ranks = layout.ranks();
    const auto rackOfRank = [&](int rank) {
        return inventory.trays[pool.packages[rank / chip.ranks]].rack;
    };

    std::vector<WorkerRun> runs;
    const Island* open = nullptr; // where the worker being gathered from small islands begins
    int openRank = 0;
    for (const Island& island : pool.islands) {
        const int first = island.firstPackage * chip.ranks;
        const int end = first + island.packages * chip.ranks;
        if (end - first >= ranks) {
            runs.push_back(
                {first, (end - first) / ranks, island.copies, linksWithin(island, chip, ranks)});
            open = nullptr;
            continue;
        }
        if (!open || open->copies != island.copies || openRank == first) {
            open = &island;
            openRank = first;
        }
        if (end - openRank < ranks)
            continue;
        Links links = linksAcross({open, &island + 1}, chip, layout);
        if (rackOfRank(openRank) != rackOfRank(openRank + ranks - 1))
            links.scaleOutBytesPerS /= inventory.design.network.fabric.oversubscription;
        runs.push_back({openRank, 1, island.copies, links});
        open = &island;
        openRank += ranks;
    }
    if (pool.mostWorkers) {
        int left = *pool.mostWorkers;
        for (WorkerRun& run : runs) {
            run.workers = std::min(run.workers, left);
            left -= run.workers;
        }
        std::erase_if(runs, [](const WorkerRun& run) { return run.workers == 0; });
    }
    return runs;
}

} // namespace rackwright
