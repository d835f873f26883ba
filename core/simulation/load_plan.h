#pragma once

#include "core/engine/site/site_state.h"
#include "core/simulation/traffic.h"

namespace rackwright {

/// How much is simulated, as far as the steady state can tell beforehand.
struct LoadPlan {
    struct Source {
        Traffic::Demand demand; ///< on the part of the site that is simulated
        bool isBeyondCapacity = false;
        double roundS = 0; ///< that a request spends in the system
        // As far as the steady state can tell.
        double requestsPerS = 0;
        double pausingPeople = 0;
    };

    SiteState state;             ///< at the design's own loads
    SiteState saturated;         ///< for weighing unlike workers
    std::vector<Source> sources; ///< for each of PlacedDeployment::services()
    int parts = 1;
    int traceService = -1; ///< in PlacedDeployment::services()

    qint64 requests = 0;     ///< counted: those of the trace, or else of all services together
    qint64 tailRequests = 0; ///< the most that are sent after those, to keep the load up
    double warmUpS = 0;
    double expectedS = 0;
    double drainS = 0; ///< how long after the last counted arrival its end is waited for
};

/// `trace` is null unless the scenario replays one.
LoadPlan loadPlanOf(const PlacedDeployment& placement, const Scenario& scenario,
                    const Trace* trace);

/// The index in Design::services of the one that replays the scenario's trace.
int traceServiceOf(const Design& design);

} // namespace rackwright
