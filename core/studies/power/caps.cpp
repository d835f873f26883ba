#include "core/studies/power/caps.h"

#include "core/engine/placement/inventory.h"

#include <cmath>

namespace rackwright {

QList<CapScope> roleScopes(const Catalog& catalog, const Evaluation& evaluation)
{
    QList<CapScope> scopes;
    for (const Role role : workingRoles) {
        Range capsW;
        for (const ServiceResult& service : evaluation.services)
            for (const PoolResult& pool : service.pools)
                if (pool.role == role) {
                    const AcceleratorSpec& chip = catalog.accelerator(pool.acceleratorId);
                    capsW = {std::max(capsW.min, std::ceil(floorW(chip))),
                             std::max(capsW.max, chip.tdpW.value)};
                }
        if (capsW.max > 0)
            scopes.append({role, {std::min(capsW.min, capsW.max), capsW.max}});
    }
    return scopes;
}

CapScope wholeScope(const QList<CapScope>& roles)
{
    CapScope whole;
    for (const CapScope& scope : roles)
        whole.capsW = {std::max(whole.capsW.min, scope.capsW.min),
                       std::max(whole.capsW.max, scope.capsW.max)};
    return whole;
}

std::optional<double> presentCapW(const Design& design, const CapScope& scope)
{
    const RoleLimits& limits = design.site.roleLimits;
    const double capW = std::min(scope.capsW.max, design.site.acceleratorCapW.value_or(INFINITY));
    if (scope.role)
        return std::min(capW, limits.of(*scope.role).capW.value_or(capW));
    if (std::ranges::any_of(workingRoles,
                            [&](Role role) { return limits.of(role).capW.has_value(); }))
        return std::nullopt;
    return capW;
}

Design withCap(Design design, const CapScope& scope, double capW)
{
    const auto cap = capW < scope.capsW.max ? std::optional(capW) : std::nullopt;
    if (scope.role) {
        design.site.roleLimits.of(*scope.role).capW = cap;
        return design;
    }
    design.site.acceleratorCapW = cap;
    for (const Role role : workingRoles)
        design.site.roleLimits.of(role).capW.reset();
    return design;
}

} // namespace rackwright
