#pragma once

#include "core/calibration/runs/run.h"
#include "core/engine/queueing/serving_path.h"

namespace rackwright {

/// What a benchmark's client reports for several users in a closed loop, who start together and
/// send about ten requests each. `steady` are the figures of `state`, in which they have long
/// spread out.
RunFigures asClientReports(RunFigures steady, const Run& run, const ServiceModel& model,
                           const ServiceState& state);

} // namespace rackwright
