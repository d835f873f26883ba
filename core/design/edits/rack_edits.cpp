#include "core/design/edits/tree.h"

#include <QMap>
#include <QSet>

#include <algorithm>

namespace rackwright {
namespace {

/// Inserts a copy of `piece` with new ids, and selects its racks.
EditResult addPiece(Design design, const Catalog& catalog, tree::Piece piece, RackPlace place)
{
    piece = tree::renumbered(design, std::move(piece));
    if (const auto refusal = tree::insert(design, catalog, piece, place))
        return *refusal;
    return Edited{std::move(design), rackIds(piece.block)};
}

/// The first of `items`, from `id` on, that does not move; None if there is none.
template <typename Item, typename Moves>
Id firstStaying(const QList<Item>& items, Id id, Moves moves)
{
    const auto found =
        std::find_if_not(std::ranges::find(items, id, &Item::id), items.end(), moves);
    return found == items.end() ? Id::None : found->id;
}

bool decodes(const SystemSpec& system)
{
    for (const SystemRack& rack : system.racks)
        for (const SystemTray& tray : rack.trays)
            if (std::ranges::any_of(tray.roles, runsDecode))
                return true;
    return false;
}

bool decodes(const Design& design, Id service)
{
    bool found = false;
    forEachTray(design, [&](const Location& at) {
        for (const Assignment& assignment : at.tray->roles)
            found = found || (assignment.service == service && runsDecode(assignment.role));
    });
    return found;
}

} // namespace

EditResult addSystem(Design design, const Catalog& catalog, const QString& systemId, Id service,
                     RackPlace place)
{
    if (!catalog.systems.contains(systemId))
        return Refusal{Refusal::Reason::NotInCatalog, systemId};
    if (!findService(design, service))
        return Refusal{Refusal::Reason::NotFound};

    const bool mustDecode = !decodes(catalog.system(systemId)) && !decodes(design, service);
    tree::Piece piece{.block = {.systemId = systemId}};
    QMap<int, QList<Id>> domains;
    for (const SystemRack& model : catalog.system(systemId).racks) {
        Rack rack{.id = static_cast<Id>(piece.block.racks.size() + 1), .specId = model.rackId};
        for (const SystemTray& tray : model.trays) {
            QList<Assignment> roles;
            for (const Role role : tray.roles)
                roles.append(role == Role::Spare
                                 ? Assignment{}
                                 : Assignment{mustDecode ? Role::Both : role, service});
            rack.trays.append({Id::None, tray.trayId, tray.position, roles, tray.cache});
        }
        std::ranges::sort(rack.trays, {}, &Tray::position);
        domains[model.domain].append(rack.id);
        piece.block.racks.append(rack);
    }
    piece.domains = domains.values();
    return addPiece(std::move(design), catalog, piece, place);
}

EditResult setVendorRoles(Design design, const Catalog& catalog, const QList<Id>& items, Id service)
{
    QHash<Id, QList<Role>> roles;
    for (const Location& at : traysIn(design, items)) {
        const SystemSpec system = catalog.systems.value(at.block->systemId);
        if (system.racks.isEmpty() || at.tray->roles.isEmpty())
            continue;
        const qsizetype rack = (at.rack - at.block->racks.constData()) % system.racks.size();
        for (const SystemTray& tray : system.racks[rack].trays)
            if (tray.position == at.tray->position && tray.trayId == at.tray->specId)
                roles.insert(at.tray->id, tray.roles);
    }
    if (roles.isEmpty() || !findService(design, service))
        return Refusal{roles.isEmpty() ? Refusal::Reason::NotOfSystem : Refusal::Reason::NotFound};
    tree::changeTrays(design, roles.keys(), [&](Tray& tray) {
        for (qsizetype group = 0; group < tray.roles.size(); ++group) {
            const Role role = roles[tray.id][group];
            const Id owner = tray.roles[group].service;
            tray.roles[group] = role == Role::Spare
                                    ? Assignment{}
                                    : Assignment{role, owner == Id::None ? service : owner};
        }
    });
    return Edited{std::move(design)};
}

EditResult addRack(Design design, const Catalog& catalog, const QString& rackId, RackPlace place)
{
    if (!catalog.racks.contains(rackId))
        return Refusal{Refusal::Reason::NotInCatalog, rackId};
    const Rack rack{.specId = rackId};
    return addPiece(std::move(design), catalog, {{.racks = {rack}}, {{rack.id}}}, place);
}

EditResult moveRacks(Design design, const Catalog& catalog, const QList<Id>& items, RackPlace place)
{
    const Design before = design;
    const QList<Id> ids = rackIds(racksIn(before, items));
    if (ids.isEmpty())
        return Refusal{Refusal::Reason::NothingSelected};
    if (place.parent == Id::None)
        place.parent = before.site.groups.last().id;
    const Location parent = locate(before, place.parent);
    if (!parent.group || parent.rack)
        return Refusal{Refusal::Reason::NotFound};

    const QSet<Id> moving(ids.begin(), ids.end());
    const auto rackMoves = [&](const Rack& rack) { return moving.contains(rack.id); };
    const auto blockMoves = [&](const Block& block) {
        return std::ranges::all_of(block.racks, rackMoves);
    };
    place.before = parent.block ? firstStaying(parent.block->racks, place.before, rackMoves)
                                : firstStaying(parent.group->blocks, place.before, blockMoves);

    QList<Id> arriving = ids;
    if (parent.block) {
        // Racks that stay in their block only change order, and keep their domains.
        QList<Rack>& racks = tree::block(design, place.parent)->racks;
        racks.removeIf(rackMoves);
        for (const Rack& rack : parent.block->racks)
            if (rackMoves(rack))
                racks.insert(std::ranges::find(std::as_const(racks), place.before, &Rack::id),
                             rack);
        const QList<Id> own = rackIds(*parent.block);
        arriving.removeIf([&](Id id) { return own.contains(id); });
    }
    tree::removeRacks(design, arriving);
    for (const tree::Piece& piece : tree::pieces(before, arriving))
        if (const auto refusal = tree::insert(design, catalog, piece, place))
            return *refusal;

    // Blocks that only change order keep their domains too, so that no move is no change.
    const auto sameMembers = [&](const ScaleUpDomain& domain) {
        return domainOfRack(before, domain.racks.first())->racks == domain.racks;
    };
    if (std::ranges::all_of(std::as_const(design.network.domains), sameMembers))
        design.network = before.network;
    if (design.site == before.site && design.network == before.network)
        return Edited{before, items};
    return Edited{std::move(design), ids};
}

EditResult stepRacks(Design design, const Catalog& catalog, const QList<Id>& items,
                     Direction direction)
{
    const QList<Location> racks = racksIn(design, items);
    if (racks.isEmpty())
        return Refusal{Refusal::Reason::NothingSelected};
    const bool forward = direction == Direction::Right || direction == Direction::Down;
    const Location edge = forward ? racks.last() : racks.first();
    const qsizetype step = forward ? 1 : -1;
    const auto neighbour = [step](const auto& list, const auto* item) {
        const qsizetype index = item - list.constData() + step;
        return index >= 0 && index < list.size() ? &list[index] : nullptr;
    };
    const auto past = [&](Id parent, Id id) {
        return forward ? tree::placeAfter(design, id) : RackPlace{parent, id};
    };

    RackPlace place;
    const Design& current = design;
    if (std::ranges::count(racks, edge.block, &Location::block) < edge.block->racks.size()) {
        const Rack* rack = neighbour(edge.block->racks, edge.rack);
        place = rack ? past(edge.block->id, rack->id) : past(edge.group->id, edge.block->id);
    } else if (const Block* block = neighbour(edge.group->blocks, edge.block)) {
        place = past(edge.group->id, block->id);
    } else if (const PowerGroup* group = neighbour(current.site.groups, edge.group)) {
        place = {group->id,
                 forward && !group->blocks.isEmpty() ? group->blocks.first().id : Id::None};
    } else {
        return Refusal{Refusal::Reason::NoFurther};
    }
    return moveRacks(std::move(design), catalog, items, place);
}

EditResult removeItems(Design design, const QList<Id>& items)
{
    if (items.isEmpty())
        return Refusal{Refusal::Reason::NothingSelected};
    tree::removeRacks(design, rackIds(racksIn(design, items)));
    tree::removeTrays(design, items);
    for (const Id id : items)
        if (design.site.groups.size() > 1)
            design.site.groups.removeIf([id](const PowerGroup& group) { return group.id == id; });
    return Edited{std::move(design)};
}

EditResult duplicate(Design design, const Catalog& catalog, const QList<Id>& items)
{
    const Design before = design;
    QList<Id> made;
    const QList<tree::Piece> pieces = tree::pieces(before, items);
    for (const tree::Piece& piece : pieces) {
        const Id original =
            piece.block.id == Id::None ? piece.block.racks.last().id : piece.block.id;
        const RackPlace place = tree::placeAfter(design, original);
        const EditResult added = addPiece(std::move(design), catalog, piece, place);
        if (!added)
            return added;
        design = added->design;
        made += added->selection;
    }

    const QList<Id> wholeRacks = rackIds(racksIn(before, items));
    const QSet<Id> listed(items.begin(), items.end());
    for (const Location& at : racksAround(before, items)) {
        if (wholeRacks.contains(at.rack->id))
            continue;
        QList<Tray> trays = at.rack->trays;
        trays.removeIf([&](const Tray& tray) { return !listed.contains(tray.id); });
        for (Tray& tray : trays)
            tray.id = design.newId();
        const EditResult added = tree::putTrays(std::move(design), catalog, trays, {at.rack->id});
        if (!added)
            return added;
        design = added->design;
        made += added->selection;
    }
    if (made.isEmpty())
        return Refusal{Refusal::Reason::NothingSelected};
    return Edited{std::move(design), made};
}

} // namespace rackwright
