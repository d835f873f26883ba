#pragma once

#include "core/studies/sweep/limits.h"

// What limits a design, as plain text in the current language.

namespace rackwright {

/// "Compute", "Memory bandwidth of Rubin CPX"
QString resourceName(const ResourceGain& gain, const Catalog& catalog);
/// "+7.4%", or "none" within the solvers' noise.
QString gainText(double gain);
/// The study must have a measure.
QString limitsVerdict(const LimitStudy& study, const Design& design, const Catalog& catalog);
/// What qualifies one gain; may be empty.
QString gainNote(const ResourceGain& gain, const LimitStudy& study);

} // namespace rackwright
