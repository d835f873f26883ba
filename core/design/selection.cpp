#include "core/design/selection.h"

#include "core/base/mapped.h"

#include <QSet>

#include <algorithm>

namespace rackwright {
namespace {

bool coversRack(const QSet<Id>& items, const Location& at)
{
    return items.contains(at.rack->id) || items.contains(at.block->id) ||
           items.contains(at.group->id);
}

} // namespace

QList<Location> traysIn(const Design& design, const QList<Id>& items)
{
    const QSet<Id> set(items.begin(), items.end());
    QList<Location> found;
    forEachTray(design, [&](const Location& at) {
        if (set.contains(at.tray->id) || coversRack(set, at))
            found.append(at);
    });
    return found;
}

QList<Location> racksIn(const Design& design, const QList<Id>& items)
{
    const QSet<Id> set(items.begin(), items.end());
    QList<Location> found;
    forEachRack(design, [&](const Location& at) {
        if (coversRack(set, at))
            found.append(at);
    });
    return found;
}

QList<Location> racksAround(const Design& design, const QList<Id>& items)
{
    const QSet<Id> set(items.begin(), items.end());
    const auto listed = [&](const Tray& tray) { return set.contains(tray.id); };
    QList<Location> found;
    forEachRack(design, [&](const Location& at) {
        if (coversRack(set, at) || std::ranges::any_of(at.rack->trays, listed))
            found.append(at);
    });
    return found;
}

QList<Id> trayIds(const QList<Location>& trays)
{
    return mapped(trays, [](const Location& at) { return at.tray->id; });
}

QList<Id> rackIds(const QList<Location>& racks)
{
    return mapped(racks, [](const Location& at) { return at.rack->id; });
}

QList<Id> rackIds(const Block& block)
{
    return mapped(block.racks, &Rack::id);
}

QList<Id> rackIds(const Design& design)
{
    QList<Id> ids;
    forEachRack(design, [&](const Location& at) { ids.append(at.rack->id); });
    return ids;
}

} // namespace rackwright
