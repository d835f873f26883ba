#pragma once

#include "core/engine/placement/pool.h"

namespace rackwright {

/// The powered hardware of a design, sorted into pools. Workers point into it, so it stays put.
struct Deployment {
    Deployment(const Inventory& inventory, PowerOnState powerOn);
    Q_DISABLE_COPY_MOVE(Deployment)
    ~Deployment() = default;

    /// How many of this tray draw power in the whole site.
    double copiesOn(int tray) const
    {
        return powerOn.countUnder(inventory, inventory.nodes.back(), tray);
    }

    const Inventory& inventory;
    PowerOnState powerOn;
    ScaleUp scaleUp;
    std::vector<Pool> pools;
    double poweredAccelerators = 0;
};

/// One for each pool of a Deployment. A pool with none stands idle.
using Layouts = std::vector<std::optional<Layout>>;

/// Takes the layouts from pools whose other phase has no workers, or is not wanted.
void dropUnpaired(const Deployment& deployment, Layouts& layouts);
bool hasWorkers(const Deployment& deployment, const Layouts& layouts, int service);

/// The trays that hold a pool's accelerators, each once.
QList<Id> trayIds(const Inventory& inventory, const Pool& pool);

/// For a decode pool whose server takes KV cache only from a TP at least as high, that of prefill.
int mostTensorOf(const Deployment& deployment, const Layouts& layouts, size_t pool);
/// No pool exceeds that.
bool tensorsPair(const Deployment& deployment, const Layouts& layouts);

} // namespace rackwright
