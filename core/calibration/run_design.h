#pragma once

#include "core/base/expected.h"
#include "core/calibration/runs/run.h"
#include "core/design/design.h"
#include "core/design/edits/refusal.h"

namespace rackwright {

/// The run's service with its layouts and counts of workers pinned. Software that has no profile
/// for the chip gives way to the preferred one.
Service serviceOf(const Run& run, const Catalog& catalog);

/// A run as racks that can be opened and edited: the catalog's system for its chip, as often as
/// needed, with the run's roles and pinned layouts. Compute trays that it did not use are taken
/// out, so that figures per accelerator mean what the run's do; switches and power shelves stay.
/// Refused if no rack takes the chip, or if the run needs more racks than a design holds.
Expected<Design, Refusal> designFor(const Run& run, const Catalog& catalog);

} // namespace rackwright
