#include "core/engine/placement/pool_side.h"

namespace rackwright {

PoolSide sideOf(const Deployment& deployment, const Layouts& layouts, int service,
                std::initializer_list<Role> roles)
{
    const Inventory& inventory = deployment.inventory;
    PoolSide side{.byRack = std::vector<double>(inventory.racks.size()),
                  .isOnTray = std::vector<bool>(inventory.trays.size())};
    double slices = 0;
    for (size_t index = 0; index < layouts.size(); ++index) {
        const Pool& pool = deployment.pools[index];
        if (pool.service != service || !layouts[index] ||
            std::ranges::find(roles, pool.job.role) == roles.end())
            continue;
        if (!side.job)
            side.job = &pool.job;
        const AcceleratorSpec& chip = *pool.job.chip;
        const double requestPackages =
            static_cast<double>(layouts[index]->ranks()) / layouts[index]->data / chip.ranks;

        for (const Island& island : pool.islands) {
            const double count = static_cast<double>(island.packages) * island.copies;
            side.accelerators += count;
            slices += count * requestPackages;
            side.scaleOutBytesPerS += count * chip.ranks * island.links.scaleOutBytesPerS;
            side.scaleUpBytesPerS += count * chip.ranks * island.links.scaleUpBytesPerS;
            side.hostBytesPerS += count * chip.hostLinkGBPerS.value * 1e9;
            if (island.linkId)
                side.byLink[*island.linkId] += count;
            forEachTray(pool, island.firstPackage * chip.ranks, island.packages * chip.ranks,
                        [&](int tray, double packages) {
                            side.byRack[inventory.trays[tray].rack] += packages * island.copies;
                            side.isOnTray[tray] = true;
                        });
        }
    }
    if (side.job)
        side.requestShare = slices / (side.accelerators * side.accelerators);
    return side;
}

} // namespace rackwright
