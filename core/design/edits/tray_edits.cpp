#include "core/design/edits/slots.h"
#include "core/design/edits/tree.h"

#include <algorithm>

namespace rackwright {
namespace {

/// The tray of this spec that is nearest to `unit`, or null.
const Tray* nearestLike(const Rack& rack, const QString& specId, int unit)
{
    const Tray* nearest = nullptr;
    for (const Tray& tray : rack.trays)
        if (tray.specId == specId &&
            (!nearest || std::abs(tray.position - unit) < std::abs(nearest->position - unit)))
            nearest = &tray;
    return nearest;
}

/// Where a system has such a tray in such a rack, so that a rack built tray by tray comes out
/// like the real one.
std::optional<int> customaryPosition(const Rack& rack, const Catalog& catalog, const Tray& tray)
{
    // Servers stack with no gaps instead, or the last one that the rack can hold would not fit.
    if (const TraySpec& spec = catalog.tray(tray.specId);
        spec.kind == TrayKind::Compute && spec.units() > 1)
        return std::nullopt;
    for (const SystemSpec& system : catalog.systems)
        for (const SystemRack& model : system.racks)
            for (const SystemTray& like : model.trays)
                if (model.rackId == rack.specId && like.trayId == tray.specId &&
                    !trayAtUnit(rack, catalog, like.position))
                    return like.position;
    return std::nullopt;
}

/// Shifts the trays, which are all in one rack, to the next position where they fit.
std::optional<Rack> shifted(Rack rack, const Catalog& catalog, const QList<Id>& ids, int step)
{
    QList<Tray> moving = rack.trays;
    moving.removeIf([&](const Tray& tray) { return !ids.contains(tray.id); });
    rack.trays.removeIf([&](const Tray& tray) { return ids.contains(tray.id); });
    for (int tries = catalog.rack(rack.specId).units(); tries > 0; --tries) {
        for (Tray& tray : moving)
            tray.position += step;
        if (const auto placed = placeExactly(rack, catalog, moving))
            return *placed;
    }
    return std::nullopt;
}

} // namespace

EditResult addTray(Design design, const Catalog& catalog, const QString& trayId, Id service,
                   TrayPlace place)
{
    if (!catalog.trays.contains(trayId))
        return Refusal{Refusal::Reason::NotInCatalog, trayId};
    if (place.rack == Id::None)
        return tree::inFirstRack(rackIds(design), {Refusal::Reason::NoRack, trayId}, [&](Id rack) {
            return addTray(design, catalog, trayId, service, {rack});
        });
    const Rack* rack = locate(design, place.rack).rack;
    const TraySpec& spec = catalog.tray(trayId);
    if (!rack || (!spec.accelerators.isEmpty() && !findService(design, service)))
        return Refusal{Refusal::Reason::NotFound};

    Tray tray{.id = design.newId(), .specId = trayId};
    const auto wanted = place.unit ? place.unit : customaryPosition(*rack, catalog, tray);
    const Tray* like = nearestLike(*rack, trayId, wanted.value_or(1));
    tray.position = wanted.value_or(like ? like->position : 1);
    tray.roles =
        like ? like->roles : QList<Assignment>(spec.accelerators.size(), {Role::Both, service});
    tray.cache =
        spec.kind == TrayKind::Memory || spec.kind == TrayKind::Ssd || (like && like->cache);
    return tree::putTrays(std::move(design), catalog, {tray}, place);
}

EditResult moveTrays(Design design, const Catalog& catalog, const QList<Id>& trays, TrayPlace place)
{
    const QList<Location> sources = traysIn(design, trays);
    if (sources.isEmpty())
        return Refusal{Refusal::Reason::NothingSelected};

    const bool closeUp = place.unit && sources.first().rack != sources.last().rack;
    QList<Tray> moving;
    int next = 1;
    for (const Location& at : sources) {
        Tray tray = *at.tray;
        if (closeUp)
            tray.position = std::exchange(next, next + catalog.tray(tray.specId).units());
        moving.insert(tray.id == trays.first() ? 0 : moving.size(), tray);
    }
    tree::removeTrays(design, trayIds(sources));
    return tree::putTrays(std::move(design), catalog, moving, place);
}

EditResult stepTrays(Design design, const Catalog& catalog, const QList<Id>& trays,
                     Direction direction)
{
    const QList<Id> ids = trayIds(traysIn(design, trays));
    if (ids.isEmpty())
        return Refusal{Refusal::Reason::NothingSelected};
    const QList<Id> sources = rackIds(racksAround(design, ids));

    if (direction == Direction::Left || direction == Direction::Right) {
        QList<Id> racks = rackIds(design);
        if (direction == Direction::Left)
            std::ranges::reverse(racks);
        racks = racks.sliced(
            std::max(racks.indexOf(sources.first()), racks.indexOf(sources.last())) + 1);
        if (racks.isEmpty())
            return Refusal{Refusal::Reason::NoFurther};
        const auto moveTo = [&](Id rack) { return moveTrays(design, catalog, ids, {rack}); };
        const EditResult next = moveTo(racks.takeFirst());
        return next ? next : tree::inFirstRack(racks, next.error(), moveTo);
    }

    for (const Id id : sources) {
        Rack* rack = tree::rack(design, id);
        const auto moved = shifted(*rack, catalog, ids, direction == Direction::Up ? 1 : -1);
        if (!moved)
            return Refusal{Refusal::Reason::NoFurther};
        *rack = *moved;
    }
    return Edited{std::move(design), trays};
}

EditResult setRole(Design design, const Catalog& catalog, const QList<Id>& items, Role role,
                   Id service, const QString& acceleratorId)
{
    if (items.isEmpty())
        return Refusal{Refusal::Reason::NothingSelected};
    if (role != Role::Spare && !findService(design, service))
        return Refusal{Refusal::Reason::NotFound};

    bool found = false;
    tree::changeTrays(design, items, [&](Tray& tray) {
        const QList<AcceleratorGroup>& groups = catalog.tray(tray.specId).accelerators;
        for (qsizetype i = 0; i < groups.size(); ++i)
            if (acceleratorId.isEmpty() || groups[i].acceleratorId == acceleratorId) {
                tray.roles[i] = {role, role == Role::Spare ? Id::None : service};
                found = true;
            }
    });
    if (!found)
        return Refusal{Refusal::Reason::NoAccelerators};
    return Edited{std::move(design)};
}

Assignment splitAssignment(int prefilling, int count, Id service)
{
    return prefilling >= count ? Assignment{Role::Prefill, service}
                               : Assignment{Role::Decode, service, std::max(0, prefilling)};
}

EditResult splitRoles(Design design, const Catalog& catalog, const QList<Id>& items, int prefilling,
                      Id service, const QString& acceleratorId)
{
    EditResult result =
        setRole(std::move(design), catalog, items, Role::Decode, service, acceleratorId);
    if (result)
        tree::changeTrays(result->design, items, [&](Tray& tray) {
            const QList<AcceleratorGroup>& groups = catalog.tray(tray.specId).accelerators;
            for (qsizetype i = 0; i < groups.size(); ++i)
                if (groups[i].acceleratorId == acceleratorId)
                    tray.roles[i] = splitAssignment(prefilling, groups[i].count, service);
        });
    return result;
}

EditResult setCache(Design design, const Catalog& catalog, const QList<Id>& items, bool cache)
{
    if (items.isEmpty())
        return Refusal{Refusal::Reason::NothingSelected};
    bool found = false;
    tree::changeTrays(design, items, [&](Tray& tray) {
        if (catalog.tray(tray.specId).storageGB) {
            tray.cache = cache;
            found = true;
        }
    });
    if (!found)
        return Refusal{Refusal::Reason::NoStorage};
    return Edited{std::move(design)};
}

EditResult addService(Design design, Id like)
{
    const Service* model = findService(design, like);
    if (!model)
        return Refusal{Refusal::Reason::NotFound};
    if (design.services.size() >= ranges::maxServices)
        return Refusal{.reason = Refusal::Reason::TooManyServices, .high = ranges::maxServices};
    Service service = *model;
    service.id = design.newId();
    service.name.clear();
    service.pinned.clear();
    design.services.append(service);
    return Edited{std::move(design)};
}

EditResult removeService(Design design, Id service)
{
    if (!findService(design, service))
        return Refusal{Refusal::Reason::NotFound};
    if (design.services.size() == 1)
        return Refusal{Refusal::Reason::LastService};
    design.services.removeIf([&](const Service& each) { return each.id == service; });
    tree::changeTrays(design, rackIds(design), [&](Tray& tray) {
        for (Assignment& assignment : tray.roles)
            if (assignment.service == service)
                assignment = {};
    });
    return Edited{std::move(design)};
}

} // namespace rackwright
