#include "core/studies/optimiser/static_caps.h"

#include "core/engine/placement/power_on_state.h"
#include "core/studies/optimiser/proposals.h"

#include <numeric>

namespace rackwright {

double poweredTrays(const RecipeSpace& space, const Recipe& recipe)
{
    const Design design = space.designOf(recipe);
    const Inventory inventory(design, space.catalog());
    const PowerOnState powerOn = poweredWithin(inventory, {});
    double trays = 0;
    for (int tray = 0; tray < std::ssize(inventory.trays); ++tray)
        trays += powerOn.countUnder(inventory, inventory.nodes.back(), tray);
    return trays;
}

std::optional<Recipe> withHighestCap(const RecipeSpace& space, Recipe recipe, Role role,
                                     Range capsW, double trays)
{
    const auto fits = [&](double capW) {
        setCap(recipe, role, capsW, capW);
        return poweredTrays(space, recipe) >= trays;
    };
    if (fits(capsW.max))
        return recipe;
    if (!fits(capsW.min))
        return std::nullopt;
    Range bracket = capsW;
    while (bracket.max - bracket.min > capStepW / 2.0) {
        const double middle = std::midpoint(bracket.min, bracket.max);
        (fits(middle) ? bracket.min : bracket.max) = middle;
    }
    setCap(recipe, role, capsW, bracket.min);
    return recipe;
}

void setCap(Recipe& recipe, Role role, Range capsW, double capW)
{
    capW = std::max(capsW.min, std::round(capW / capStepW) * capStepW);
    recipe.caps[capPlaceOf(role)] = capW < capsW.max ? std::optional(capW) : std::nullopt;
}

} // namespace rackwright
