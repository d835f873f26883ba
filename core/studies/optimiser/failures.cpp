#include "core/studies/optimiser/failures.h"

#include "core/base/mapped.h"
#include "core/design/edits/tree.h"
#include "core/design/lookup.h"
#include "core/studies/optimiser/recipe.h"

namespace rackwright {
namespace {

bool isLike(const Tray& a, const Tray& b)
{
    return a.specId == b.specId && a.roles == b.roles && a.cache == b.cache;
}

bool isLike(const Location& a, const Location& b)
{
    if (a.block != b.block)
        return false;
    return a.tray ? isLike(*a.tray, *b.tray)
                  : std::ranges::equal(a.rack->trays, b.rack->trays,
                                       [](const Tray& x, const Tray& y) { return isLike(x, y); });
}

Design without(const Design& design, const Catalog& catalog, const Location& lost)
{
    const auto split = splitCopy(design, lost.block->id);
    Design left = split ? split->design : design;
    const Block& copy = *locate(left, split ? split->selection.first() : lost.block->id).block;
    const Rack& rack = copy.racks[lost.rack - lost.block->racks.constData()];
    if (!lost.tray) {
        tree::removeRacks(left, {rack.id});
        return left;
    }
    const Id tray = rack.trays[lost.tray - lost.rack->trays.constData()].id;
    // A shelf that was kept spare takes over.
    if (const int spares = rack.spareShelves;
        spares > 0 && catalog.tray(lost.tray->specId).kind == TrayKind::PowerShelf)
        tree::rack(left, rack.id)->spareShelves = spares - 1;
    tree::removeTrays(left, {tray});
    return left;
}

} // namespace

QList<Design> afterFailures(const Design& design, const Catalog& catalog,
                            const Evaluation& evaluation, Redundancy redundancy)
{
    const Design pinned = withLayoutsPinned(design, evaluation);
    QList<Location> kinds;
    const auto note = [&](const Location& at) {
        if (std::ranges::none_of(kinds, [&](const Location& known) { return isLike(at, known); }))
            kinds.append(at);
    };
    if (redundancy == Redundancy::Rack)
        forEachRack(pinned, note);
    if (redundancy == Redundancy::Tray)
        forEachTray(pinned, [&](const Location& at) {
            if (catalog.tray(at.tray->specId).kind != TrayKind::Management)
                note(at);
        });
    return mapped(kinds, [&](const Location& lost) { return without(pinned, catalog, lost); });
}

} // namespace rackwright
