#pragma once

#include "core/engine/site/site_state.h"
#include "core/simulation/traffic.h"
#include "core/simulation/workers/fleet.h"

namespace rackwright {

/// How much is simulated, as far as the steady state can tell beforehand.
struct LoadPlan {
    struct Source {
        Traffic::Demand demand; ///< on the part of the site that is simulated
        bool isBeyondCapacity = false;
        bool isSilent = false;
        double roundS = 0; ///< that a request spends in the system
        // As far as the steady state can tell.
        double requestsPerS = 0;
        double pausingPeople = 0;
    };

    SiteState state;             ///< at the design's own loads
    SiteState saturated;         ///< for what a busy worker costs a request
    std::vector<Source> sources; ///< for each of PlacedDeployment::services()
    SiteParts parts;
    int traceService = -1; ///< in PlacedDeployment::services()

    qint64 requests = 0;     ///< counted: those of the trace, or else of all services together
    qint64 tailRequests = 0; ///< the most that are sent after those, to keep the load up
    double warmUpS = 0;
    double expectedS = 0;
    double drainS = 0; ///< how long after the last counted arrival its end is waited for
};

struct LoadOptions {
    bool opensLoops = false; ///< Poisson arrivals take the place of a closed loop
    /// In PlacedDeployment::services(): the only one that is sent requests, for a short run.
    std::optional<int> only;
};

/// `trace` is null unless the scenario replays one.
LoadPlan loadPlanOf(const PlacedDeployment& placement, const Scenario& scenario, const Trace* trace,
                    LoadOptions options = {});

/// The index in Design::services of the one that replays the scenario's trace.
int traceServiceOf(const Design& design);

} // namespace rackwright
