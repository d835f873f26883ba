#pragma once

#include "core/base/small_list.h"
#include "core/engine/site/site_state.h"
#include "core/simulation/workers/batcher.h"

namespace rackwright {

/// One worker in one copy of its block.
struct FleetWorker {
    struct Seat {
        int tray = 0; ///< in Inventory::trays
        double packages = 0;
    };

    const WorkerClass* kind = nullptr;
    int workerClass = 0; ///< in the site's numbering
    int service = 0;     ///< in PlacedDeployment::services()
    int copy = 0;
    SmallList<Seat, 4> seats;
    std::vector<Seat> likeSeats; ///< of the workers that it stands for
    Batcher batcher;
    StepPricer pricer;

    bool isPowered = true;
    bool isUp = true; ///< powered, and with its weights loaded
    /// Rises when its step is timed anew or cut short, so that the old end can be told.
    quint32 epoch = 0;

    std::optional<StepContent> step;
    StepPrice price; ///< of that step, or of the last
    double stepEndS = 0;

    Role role() const { return kind->job().role; }
};

using Fleet = std::vector<FleetWorker>;

/// The equal parts that a large site falls into, of which one is simulated.
struct SiteParts {
    int ofCopies = 1;
    int ofWorkers = 1; ///< in the copies that are left, one worker in so many is simulated

    int count() const { return ofCopies * ofWorkers; }
};

SiteParts sitePartsOf(const PlacedDeployment& placement, const Scenario& scenario,
                      const SiteState& planned);

double fleetSize(const PlacedDeployment& placement, SiteParts parts);
Fleet fleetOf(const PlacedDeployment& placement, SiteParts parts, Requests& requests);

} // namespace rackwright
