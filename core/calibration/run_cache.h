#pragma once

#include "core/base/expected.h"
#include "core/calibration/runs/run.h"
#include "core/design/design.h"
#include "core/design/edits/refusal.h"

namespace rackwright {

/// The run's racks with its tier of cache. Unless the run says how many prefixes were in use, all
/// its hits come from that tier. If it gives a hit rate, the prefixes in use are as many as make
/// it.
Expected<Design, Refusal> withCacheOf(const Run& run, Design design, const Catalog& catalog);

} // namespace rackwright
