#include "core/design/edits/edits.h"

#include "core/design/edits/tree.h"

namespace rackwright {

EditResult groupRacks(Design design, const Catalog& catalog, const QList<Id>& items)
{
    const QList<Id> racks = rackIds(racksAround(design, items));
    EditResult added = addPowerGroup(std::move(design));
    if (!added || racks.isEmpty())
        return added;
    EditResult moved = moveRacksToGroup(added->design, catalog, racks, added->selection.first());
    if (moved)
        moved->selection = added->selection;
    return moved;
}

EditResult moveRacksToGroup(Design design, const Catalog& catalog, const QList<Id>& items, Id group)
{
    if (!tree::group(design, group))
        return Refusal{Refusal::Reason::NotFound};
    QList<Location> racks = racksAround(design, items);
    if (racks.isEmpty())
        return Refusal{Refusal::Reason::NothingSelected};
    racks.removeIf([group](const Location& at) { return at.group->id == group; });
    const QList<Id> ids = rackIds(racks);
    if (ids.isEmpty())
        return Edited{std::move(design)};
    return moveRacks(std::move(design), catalog, ids, {group});
}

EditResult giveToService(Design design, const QList<Id>& items, Id service)
{
    if (items.isEmpty())
        return Refusal{Refusal::Reason::NothingSelected};
    if (!findService(design, service))
        return Refusal{Refusal::Reason::NotFound};
    bool found = false;
    tree::changeTrays(design, items, [&](Tray& tray) {
        const bool spare = std::ranges::all_of(
            tray.roles, [](const Assignment& each) { return each.role == Role::Spare; });
        for (Assignment& each : tray.roles) {
            found = true;
            if (spare || each.role != Role::Spare)
                each = {spare ? Role::Both : each.role, service, each.prefilling};
        }
    });
    if (!found)
        return Refusal{Refusal::Reason::NoAccelerators};
    return Edited{std::move(design)};
}

} // namespace rackwright
