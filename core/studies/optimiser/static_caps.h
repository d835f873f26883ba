#pragma once

#include "core/catalog/ranges.h"
#include "core/studies/optimiser/recipe.h"

// Under the static policy a tray reserves its capped peak, so lower caps switch more trays on.

namespace rackwright {

/// The trays that the limits let be on, in all copies.
double poweredTrays(const RecipeSpace& space, const Recipe& recipe);

/// With the highest cap for `role`, in `capsW`, that keeps so many trays on. Absent if none does.
std::optional<Recipe> withHighestCap(const RecipeSpace& space, Recipe recipe, Role role,
                                     Range capsW, double trays);

/// In whole steps, and within `capsW`. At its top there is no cap.
void setCap(Recipe& recipe, Role role, Range capsW, double capW);

} // namespace rackwright
