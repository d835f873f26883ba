#pragma once

#include "core/engine/placement/scale_up.h"
#include "core/engine/results/problem.h"
#include "core/engine/step/worker.h"

namespace rackwright {

/// Accelerators of one pool that reach each other without the scale-out fabric, in one copy.
struct Island {
    int firstPackage = 0; ///< in Pool::packages
    int packages = 0;
    int copies = 1;
    /// Equal for islands, of any pool, that one scale-up link joins. Absent if it has no link.
    std::optional<int> linkId;
    int trayRanks = 0; ///< if above 0, so many ranks have the full link within each tray
    Links links;       ///< before oversubscription
};

/// The powered accelerators of one service, role and kind.
struct Pool {
    int service = 0; ///< index in Design::services
    Job job;
    const SoftwareProfile* profile = nullptr;
    std::optional<Layout> pinned;
    std::optional<int> mostWorkers;      ///< in each copy
    std::optional<ProblemCode> obstacle; ///< why it cannot run, whatever its size and layout

    std::vector<int> packages;   ///< the tray of each accelerator, island by island
    std::vector<Island> islands; ///< by copies, and then the largest first

    double accelerators() const; ///< in all copies
    /// The most ranks that one worker could have: it cannot span copies.
    int reachableRanks() const;
};

/// Calls `visit(tray, packages)` for each tray that holds some of these ranks, in their order.
template <typename Visit>
void forEachTray(const Pool& pool, int firstRank, int ranks, Visit&& visit)
{
    const int packageRanks = pool.job.chip->ranks;
    const int endRank = firstRank + ranks;
    for (int rank = firstRank, package = firstRank / packageRanks; rank < endRank;) {
        const int tray = pool.packages[package];
        do
            ++package;
        while (package * packageRanks < endRank && pool.packages[package] == tray);
        const int next = std::min(package * packageRanks, endRank);
        visit(tray, static_cast<double>(next - rank) / packageRanks);
        rank = next;
    }
}

/// By service, and by effectiveRole().
std::vector<Pool> poolsOf(const Inventory& inventory, const PowerOnState& powerOn,
                          const ScaleUp& scaleUp);

/// The profile that `software`, or the preferred one if that is empty, has for the chip.
const SoftwareProfile* profileFor(const Catalog& catalog, const AcceleratorSpec& chip,
                                  const QString& software);

} // namespace rackwright
