#include "views/panels/canvas/navigation.h"

#include "core/design/selection.h"

#include <algorithm>

namespace rackwright::canvas {
namespace {

Id beside(const QList<Id>& ids, Id id, int step)
{
    return ids.value(ids.indexOf(id) + step, id);
}

Id sideways(const Design& design, const Location& at, int step)
{
    if (!at.rack) {
        QList<Id> ids;
        for (const PowerGroup& group : design.site.groups) {
            if (!at.block)
                ids.append(group.id);
            for (qsizetype i = 0; at.block && i < group.blocks.size(); ++i)
                ids.append(group.blocks[i].id);
        }
        return beside(ids, at.block ? at.block->id : at.group->id, step);
    }
    const Rack& rack = *locate(design, beside(rackIds(design), at.rack->id, step)).rack;
    if (!at.tray || rack.trays.isEmpty())
        return rack.id;
    return std::ranges::min_element(
               rack.trays, {},
               [&](const Tray& tray) { return std::abs(tray.position - at.tray->position); })
        ->id;
}

} // namespace

Id neighbourOf(const Design& design, Id from, Direction direction)
{
    const Location at = locate(design, from);
    if (!at.group)
        return rackIds(design).value(0, Id::None);
    if (direction == Direction::Left || direction == Direction::Right)
        return sideways(design, at, direction == Direction::Right ? 1 : -1);

    QList<Id> column;
    const Block* block =
        at.block || at.group->blocks.isEmpty() ? at.block : &at.group->blocks.first();
    if (block) {
        const Rack& rack = at.rack ? *at.rack : block->racks.first();
        for (const Tray& tray : rack.trays)
            column.append(tray.id);
        column << rack.id << block->id;
    }
    if (design.site.groups.size() > 1 || at.group->powerLimitW || !at.group->name.isEmpty())
        column.append(at.group->id);
    return beside(column, from, direction == Direction::Up ? 1 : -1);
}

QList<Id> rangeBetween(const Design& design, Id anchor, Id focus)
{
    const Location a = locate(design, anchor);
    const Location b = locate(design, focus);
    if (!a.rack || !b.rack)
        return {focus};
    const QList<Id> all = rackIds(design);
    const auto [first, last] = std::minmax({all.indexOf(a.rack->id), all.indexOf(b.rack->id)});
    const QList<Id> racks = all.sliced(first, last - first + 1);
    if (!a.tray || !b.tray)
        return racks;

    const auto [low, high] = std::minmax({a.tray->position, b.tray->position});
    QList<Id> trays;
    for (const Location& at : traysIn(design, racks))
        if (at.tray->position >= low && at.tray->position <= high)
            trays.append(at.tray->id);
    return trays;
}

} // namespace rackwright::canvas
