#include "core/studies/optimiser/roles.h"

#include "core/design/edits/tree.h"
#include "core/design/lookup.h"
#include "core/design/selection.h"
#include "core/engine/search/merit.h"
#include "core/studies/optimiser/balance.h"
#include "core/studies/optimiser/site_plan.h"

namespace rackwright {

Design serviceAlone(const Design& design, qsizetype service)
{
    QList<Id> others;
    forEachTray(design, [&](const Location& at) {
        if (!at.tray->roles.isEmpty() &&
            std::ranges::count(at.tray->roles, design.services[service].id, &Assignment::service) !=
                at.tray->roles.size())
            others.append(at.tray->id);
    });
    Design alone = withOnlyService(withoutTrays(design, others), service);
    alone.site.powerLimitW.reset();
    for (PowerGroup& group : alone.site.groups)
        group.powerLimitW.reset();
    return alone;
}

Design withRolesOf(Design design, const Design& part)
{
    QHash<Id, QList<Assignment>> roles;
    forEachTray(part, [&](const Location& at) { roles.insert(at.tray->id, at.tray->roles); });
    tree::changeTrays(design, roles.keys(), [&](Tray& tray) { tray.roles = roles[tray.id]; });
    return design;
}

Design withSuitedRoles(const Design& design, const Catalog& catalog, Id item,
                       const std::stop_token& stop)
{
    const Block* block = locate(design, item).block;
    Id owner = Id::None;
    for (const Location& at : block ? traysIn(design, {block->id}) : QList<Location>())
        owner = at.tray->roles.value(0, {.service = owner}).service;
    if (owner == Id::None)
        return design;
    Design alone = design;
    QList<Id> others = rackIds(design);
    others.removeIf([own = rackIds(*block)](Id rack) { return own.contains(rack); });
    tree::removeRacks(alone, others);
    alone = serviceAlone(alone, findService(design, owner) - design.services.constData());
    Service& service = alone.services.first();
    service.workload.arrivals = arrivalsOf(service);
    service.load.kind = capacityLoad(service).kind;
    // The first result waits for this, and conversations and timeouts are slow to solve.
    service.workload.timeoutS.reset();
    const Effort effort = service.workload.hasConversations() ? Effort::Quick : Effort::Wide;

    const Trial given = trialOf(alone, catalog, {}, stop);
    if (!given.evaluation.runs())
        return design;
    const QList<Trial> found =
        searchService(alone, catalog, 0, {.freedom = onlyRoles, .effort = effort}, {stop}).trials;
    return !found.isEmpty() && found.first().standing.meetsTargets() &&
                   found.first().standing.beats(given.standing)
               ? withRolesOf(design, found.first().design)
               : design;
}

std::optional<BetterRoles> betterRoles(const Design& design, const Catalog& catalog,
                                       const std::stop_token& stop)
{
    constexpr double leastUnused = 0.1;
    const Trial given = trialOf(design, catalog, {}, stop);
    const bool misses = !given.standing.meetsTargets();
    if (!given.evaluation.runs() ||
        (!misses && !std::ranges::any_of(design.services, runsAtCapacity)))
        return std::nullopt;
    const Trial best =
        balancedApart(given, catalog, {.freedom = onlyRoles, .effort = Effort::Wide}, {stop})
            .trials.first();
    if (stop.stop_requested() || !best.standing.meetsTargets())
        return std::nullopt;
    if (misses)
        return BetterRoles{best.design, {}};
    const double share = yieldOf(design, given.evaluation).tokensPerS /
                         yieldOf(best.design, best.evaluation).tokensPerS;
    return share < 1 - leastUnused ? std::optional(BetterRoles{best.design, 1 / share - 1})
                                   : std::nullopt;
}

} // namespace rackwright
