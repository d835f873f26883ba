#pragma once

#include "core/studies/optimiser/goal.h"
#include "core/studies/optimiser/recipe.h"

// Changes to a design that are likely to gain, found on its placed workers without the power
// limits. That is many times quicker than evaluating each, and the caller evaluates what it takes.

namespace rackwright {

/// Caps are set in such steps.
constexpr double capStepW = 10;

struct CapProposal {
    Caps caps;
    Standing standing; ///< as it promises to be
};

/// The caps at which the design is worth the most. Absent if it cannot run.
std::optional<CapProposal> proposeCaps(const Design& design, const Catalog& catalog,
                                       const Goal& goal);

/// Pins for all the pools of the service at the index `service`, each with another layout in one
/// pool: the best for each of the most promising sizes of a worker.
QList<QList<PinnedLayout>> proposeLayouts(const Design& design, const Catalog& catalog,
                                          qsizetype service, const Goal& goal);

} // namespace rackwright
