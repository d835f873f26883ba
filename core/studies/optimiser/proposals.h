#pragma once

#include "core/base/range.h"
#include "core/studies/optimiser/goal.h"
#include "core/studies/optimiser/recipe.h"

// Changes to a design that are likely to gain, found on its placed workers without the power
// limits, or on its limits alone. That is many times quicker than evaluating each, and the caller
// evaluates what it takes.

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

// Under the static policy a tray reserves its capped peak, so lower caps switch more trays on.

/// The trays that the limits let be on, in all copies.
double poweredTrays(const RecipeSpace& space, const Recipe& recipe);

/// With the highest cap for `role`, in `capsW`, that keeps so many trays on. Absent if none does.
std::optional<Recipe> withHighestCap(const RecipeSpace& space, Recipe recipe, Role role,
                                     Range capsW, double trays);

/// In whole steps, and within `capsW`. At its top there is no cap.
void setCap(Recipe& recipe, Role role, Range capsW, double capW);

} // namespace rackwright
