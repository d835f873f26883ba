#pragma once

// The benchmark that tests a plan, and what it should measure.

#include "core/calibration/runs/run.h"
#include "core/calibration/runs/run_record.h"
#include "core/deploy/plan.h"

namespace rackwright::deploy {

/// As in the runs that the engine was fitted to.
constexpr int requestsPerUser = 10;

/// So many users in a closed loop, with random prompts of the service's mean lengths.
struct Trial {
    int users = 1;
    RunFigures predicted; ///< as the client reports them, with the ramp and the drain
    std::optional<Bands> bands;
    RunRecord cells; ///< the server, the load and those figures, for the result to carry
};

/// At a quarter, a half and all of the planned load. The error says why there can be none.
Expected<QList<Trial>, QString> trialsOf(const Plan& plan);

} // namespace rackwright::deploy
