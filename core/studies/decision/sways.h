#pragma once

#include "core/base/job_control.h"
#include "core/studies/decision/decision.h"
#include "core/studies/decision/rater.h"

namespace rackwright::decision {

/// For each assumption, of the decision's two best, whose hardware is `leaders`. The widest come
/// first.
QList<Sway> swaysOf(const Decision& decision, const std::array<Entrant, 2>& leaders, Rater& rater,
                    const JobControl& control);

} // namespace rackwright::decision
