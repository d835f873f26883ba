#pragma once

#include "core/engine/results/evaluation.h"

namespace rackwright {

/// `wanted`, unless its tokens belong to a phase that runs elsewhere: then those that can be
/// counted.
EfficiencyBasis basisFor(Phases phases, EfficiencyBasis wanted = {});
/// The phases that the sums over a design's services cover.
Phases phasesOf(const QList<Service>& services);

} // namespace rackwright
