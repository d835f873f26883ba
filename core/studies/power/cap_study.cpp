#include "core/studies/power/cap_study.h"

#include "core/base/job_control.h"
#include "core/engine/evaluate.h"
#include "core/engine/placement/inventory.h"
#include "core/engine/search/layout_memo.h"

#include <cmath>
#include <map>

namespace rackwright {
namespace {

constexpr int evenCapSteps = 14;
constexpr double roundCapW = 10;

std::optional<CapCurve> curveOf(const Design& design, const Catalog& catalog, const CapScope& scope,
                                LayoutMemo& memo, const std::stop_token& stop)
{
    std::map<double, std::optional<PowerFigures>> known;
    const auto add = [&](double capW) {
        capW = std::clamp(capW, scope.capsW.min, scope.capsW.max);
        if (!known.contains(capW) && !stop.stop_requested()) {
            const Design capped = withCap(design, scope, capW);
            known[capW] = figuresOf(capped, evaluateWithoutCurves(capped, catalog, stop, &memo));
        }
    };
    const auto addNear = [&](double capW) { add(std::round(capW / roundCapW) * roundCapW); };
    const auto best = [&] {
        // Of equals the highest cap, which holds back least.
        return std::ranges::max_element(
                   known, {},
                   [](const auto& entry) {
                       const std::optional<PowerFigures>& figures = entry.second;
                       return std::tuple(figures.has_value(), figures && figures->meetsTargets,
                                         figures ? figures->tokensPerSPerDrawnW() : 0, entry.first);
                   })
            ->first;
    };

    const std::optional<double> presentW = presentCapW(design, scope);
    for (const double capW : {scope.capsW.min, scope.capsW.max, presentW.value_or(0)})
        add(capW);
    const double stepW = (scope.capsW.max - scope.capsW.min) / evenCapSteps;
    for (int step = 1; step < evenCapSteps; ++step)
        addNear(scope.capsW.min + step * stepW);
    if (stop.stop_requested())
        return std::nullopt;
    for (const double reachW : {stepW / 2, stepW / 4}) {
        const double centreW = best();
        addNear(centreW - reachW);
        addNear(centreW + reachW);
    }

    CapCurve curve{scope};
    const double bestW = best();
    for (const auto& [capW, figures] : known) {
        if (!figures)
            continue;
        if (capW == presentW)
            curve.present = curve.points.size();
        if (capW == bestW)
            curve.best = curve.points.size();
        curve.points.append({capW, *figures});
    }
    return curve.points.isEmpty() ? std::nullopt : std::optional(curve);
}

} // namespace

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

QList<CapCurve> studyCaps(const Design& design, const Catalog& catalog,
                          const Evaluation& evaluation, const std::stop_token& stop)
{
    QList<CapScope> scopes = roleScopes(catalog, evaluation);
    if (scopes.size() > 1)
        scopes.append(wholeScope(scopes));
    LayoutMemo memo;
    std::vector<std::optional<CapCurve>> found(scopes.size());
    sideBySide(scopes.size(), [&](qsizetype index) {
        found[index] = curveOf(design, catalog, scopes.at(index), memo, stop);
    });
    QList<CapCurve> curves;
    for (const std::optional<CapCurve>& curve : found)
        if (curve)
            curves.append(*curve);
    return curves;
}

qsizetype bestCurve(const QList<CapCurve>& curves)
{
    return std::ranges::max_element(
               curves, {},
               [](const CapCurve& curve) {
                   const PowerFigures& figures = curve.points[curve.best].figures;
                   return std::pair(figures.meetsTargets, figures.tokensPerSPerDrawnW());
               }) -
           curves.begin();
}

} // namespace rackwright
