#include "core/studies/cache/additions.h"

#include "core/design/edits/edits.h"
#include "core/design/lookup.h"
#include "core/studies/cache/cache_bench.h"

namespace rackwright {
namespace {

using Kind = Addition::Kind;

/// The last tray that prefills for the service.
Location prefillingTray(const Design& design, Id id)
{
    const Phases phases = findService(design, id)->phases;
    Location found;
    forEachTray(design, [&](const Location& at) {
        for (const Assignment& assignment : at.tray->roles)
            if (assignment.service == id && runsPrefill(effectiveRole(assignment.role, phases)))
                found = at;
    });
    return found;
}

/// Its own rack, and then the others of its block.
QList<Id> racksBeside(const Location& at)
{
    QList<Id> racks{at.rack->id};
    for (const Rack& rack : at.block->racks)
        if (&rack != at.rack)
            racks.append(rack.id);
    return racks;
}

/// In the block of `like`, with the switches and shelves of its rack, in a domain of its own.
EditResult addRackLike(const Design& design, const Catalog& catalog, const Location& like)
{
    EditResult result = addRack(design, catalog, like.rack->specId, {like.block->id});
    if (!result)
        return result;
    const Id rack = result->selection.first();
    if (const EditResult apart = splitDomains(result->design, {rack}))
        result->design = apart->design;
    for (const Tray& tray : like.rack->trays)
        if (const TrayKind kind = catalog.tray(tray.specId).kind;
            result && (kind == TrayKind::Switch || kind == TrayKind::PowerShelf))
            result = addTray(result->design, catalog, tray.specId, Id::None, {rack, tray.position});
    if (result)
        result->selection = {rack};
    return result;
}

/// Gives the tray the roles of `like`, and its part in the cache.
EditResult madeLike(EditResult result, const Catalog& catalog, const Tray& like)
{
    if (!result)
        return result;
    const QList<Id> tray = result->selection;
    const TraySpec& spec = catalog.tray(like.specId);
    for (qsizetype group = 0; result && group < like.roles.size(); ++group)
        result = setRole(result->design, catalog, tray, like.roles[group].role,
                         like.roles[group].service, spec.accelerators[group].acceleratorId);
    return result && spec.storageGB ? setCache(result->design, catalog, tray, like.cache) : result;
}

/// Every way to have one more tray like this without another rack, the cheapest first.
QList<Design> placesFor(const Design& design, const Catalog& catalog, const Location& like,
                        Id service)
{
    const Block& block = *locate(design, like.block->id).block;
    QList<Design> designs;
    const auto offer = [&](const EditResult& added) {
        if (const EditResult made = madeLike(added, catalog, *like.tray))
            designs.append(made->design);
    };
    for (const Rack& rack : block.racks)
        for (const Tray& tray : rack.trays)
            if (designs.isEmpty() && tray.specId == like.tray->specId &&
                std::ranges::count(tray.roles, Role::Spare, &Assignment::role) == tray.roles.size())
                offer(Edited{design, {tray.id}});
    for (const Id rack : racksBeside(locate(design, like.tray->id)))
        offer(addTray(design, catalog, like.tray->specId, service, {rack}));
    return designs;
}

} // namespace

std::optional<Addition> withHostMemory(const Design& design, const Catalog& catalog)
{
    QList<Id> trays;
    forEachTray(design, [&](const Location& at) {
        const TraySpec& spec = catalog.tray(at.tray->specId);
        if (spec.kind == TrayKind::Compute && canBePooled(spec) && !at.tray->cache)
            trays.append(at.tray->id);
    });
    const EditResult pooled = setCache(design, catalog, trays, true);
    if (trays.isEmpty() || !pooled)
        return std::nullopt;
    return Addition{Kind::HostMemory, pooled->design};
}

std::optional<Addition> withCacheTray(const Design& design, const Catalog& catalog, Id service,
                                      TrayKind kind)
{
    const TraySpec* spec = cacheTrayFor(design, catalog, kind);
    const Location near = prefillingTray(design, service);
    if (!spec || !near.tray)
        return std::nullopt;
    Addition addition{kind == TrayKind::Ssd ? Kind::SsdTray : Kind::MemoryTray, design, 1,
                      near.block->copies};
    const auto addTo = [&](Id rack) {
        const EditResult added = addTray(addition.design, catalog, spec->id, service, {rack});
        if (added)
            addition.design = added->design;
        return static_cast<bool>(added);
    };
    if (std::ranges::any_of(racksBeside(near), addTo))
        return addition;
    const EditResult rack = addRackLike(design, catalog, near);
    if (!rack)
        return std::nullopt;
    addition.design = rack->design;
    addition.needsRack = true;
    return addTo(rack->selection.first()) ? std::optional(addition) : std::nullopt;
}

std::optional<Addition> withPrefillTrays(const Design& design, const Catalog& catalog, Id service,
                                         const std::function<CacheTrial(const Design&)>& tryOut)
{
    const Location like = prefillingTray(design, service);
    if (!like.tray)
        return std::nullopt;
    Addition grown{Kind::PrefillTray, design, 0, like.block->copies};
    CacheTrial trial = CacheTrial::CannotRun;
    const auto grow = [&](const Design& from) {
        for (const Design& larger : placesFor(from, catalog, like, service))
            if (trial = tryOut(larger); trial != CacheTrial::CannotRun) {
                grown.design = larger;
                ++grown.trays;
                return true;
            }
        return false;
    };
    const auto growInNewRack = [&] {
        const EditResult rack = addRackLike(grown.design, catalog, like);
        return !std::exchange(grown.needsRack, true) && rack && grow(rack->design);
    };

    const auto most = std::ranges::count(like.rack->trays, like.tray->specId, &Tray::specId);
    std::optional<Addition> first;
    while (grown.trays < most && (grow(grown.design) || growInNewRack())) {
        if (trial == CacheTrial::Works)
            return grown;
        if (!first)
            first = grown;
    }
    return first;
}

} // namespace rackwright
