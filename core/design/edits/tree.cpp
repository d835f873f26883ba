#include "core/design/edits/tree.h"

#include "core/design/edits/slots.h"

#include <QHash>
#include <QSet>

#include <algorithm>

namespace rackwright::tree {
namespace {

template <typename Item>
qsizetype indexOf(const QList<Item>& items, Id id)
{
    return std::ranges::find(items, id, &Item::id) - items.begin();
}

template <typename Item>
Item* child(QList<Item>& items, Id id)
{
    const qsizetype index = indexOf(items, id);
    return index < items.size() ? &items[index] : nullptr;
}

template <typename Item>
Id idAfter(const QList<Item>& items, Id id)
{
    const qsizetype next = indexOf(items, id) + 1;
    return next < items.size() ? items[next].id : Id::None;
}

/// The scale-up fabrics that the catalog's systems stretch over several racks.
QSet<QString> multiRackFabrics(const Catalog& catalog)
{
    QSet<QString> fabrics;
    for (const SystemSpec& system : catalog.systems)
        for (const SystemRack& rack : system.racks)
            if (std::ranges::count(system.racks, rack.domain, &SystemRack::domain) > 1)
                for (const SystemTray& tray : rack.trays)
                    fabrics.insert(catalog.tray(tray.trayId).scaleUpFabric);
    fabrics.remove({});
    return fabrics;
}

/// A rack of `host` whose domain `newcomer` belongs in, or None.
Id domainMate(const Block& host, const Rack& newcomer, const Catalog& catalog)
{
    const QSet<QString> fabrics = multiRackFabrics(catalog);
    QSet<QString> own;
    for (const Tray& tray : newcomer.trays)
        own.insert(catalog.tray(tray.specId).scaleUpFabric);
    for (const Rack& rack : host.racks)
        for (const Tray& tray : rack.trays) {
            const TraySpec& spec = catalog.tray(tray.specId);
            if (fabrics.contains(spec.scaleUpFabric) &&
                (newcomer.trays.isEmpty() ? mounts(spec, catalog.rack(newcomer.specId))
                                          : own.contains(spec.scaleUpFabric)))
                return rack.id;
        }
    return Id::None;
}

} // namespace

PowerGroup* group(Design& design, Id id)
{
    return child(design.site.groups, id);
}

Block* block(Design& design, Id id)
{
    const Location at = locate(design, id);
    return at.block ? child(group(design, at.group->id)->blocks, id) : nullptr;
}

Rack* rack(Design& design, Id id)
{
    const Location at = locate(design, id);
    return at.rack ? child(block(design, at.block->id)->racks, id) : nullptr;
}

Service* service(Design& design, Id id)
{
    return child(design.services, id);
}

QList<Piece> pieces(const Design& design, const QList<Id>& items)
{
    QList<Piece> found;
    QHash<Id, qsizetype> pieceOfRack;
    const Block* source = nullptr;
    for (const Location& at : racksIn(design, items)) {
        if (std::exchange(source, at.block) != at.block)
            found.append({.block = {.copies = at.block->copies}});
        Block& part = found.last().block;
        part.racks.append(*at.rack);
        if (part.racks.size() == at.block->racks.size())
            part = *at.block;
        pieceOfRack.insert(at.rack->id, found.size() - 1);
    }
    for (const ScaleUpDomain& domain : design.network.domains) {
        QList<Id> racks = domain.racks;
        racks.removeIf([&](Id id) { return !pieceOfRack.contains(id); });
        if (!racks.isEmpty())
            found[pieceOfRack.value(racks.first())].domains.append(racks);
    }
    return found;
}

Piece renumbered(Design& design, Piece piece)
{
    piece.block.id = design.newId();
    QHash<Id, Id> newIds;
    for (Rack& rack : piece.block.racks) {
        const Id id = design.newId();
        newIds.insert(std::exchange(rack.id, id), id);
        for (Tray& tray : rack.trays)
            tray.id = design.newId();
    }
    for (QList<Id>& domain : piece.domains)
        for (Id& id : domain)
            id = newIds.value(id);
    return piece;
}

std::optional<Refusal> insert(Design& design, const Catalog& catalog, Piece piece, RackPlace place)
{
    qsizetype racks = piece.block.racks.size();
    forEachRack(design, [&](const Location&) { ++racks; });
    if (racks > ranges::maxRacks)
        return Refusal{.reason = Refusal::Reason::TooManyRacks, .high = ranges::maxRacks};

    if (place.parent == Id::None)
        place.parent = design.site.groups.constLast().id;
    Block* host = block(design, place.parent);
    PowerGroup* parent = group(design, place.parent);
    if (!host && !parent)
        return Refusal{Refusal::Reason::NotFound};

    for (const QList<Id>& domain : std::as_const(piece.domains)) {
        const Rack& first = piece.block.racks.at(indexOf(piece.block.racks, domain.first()));
        const Id mate = host ? domainMate(*host, first, catalog) : Id::None;
        if (const ScaleUpDomain* shared = domainOfRack(design, mate))
            child(design.network.domains, shared->id)->racks.append(domain);
        else
            design.network.domains.append({design.newId(), domain});
    }
    if (host) {
        qsizetype index = indexOf(host->racks, place.before);
        for (const Rack& rack : std::as_const(piece.block.racks))
            host->racks.insert(index++, rack);
    } else {
        if (piece.block.id == Id::None)
            piece.block.id = design.newId();
        parent->blocks.insert(indexOf(parent->blocks, place.before), piece.block);
    }
    return std::nullopt;
}

RackPlace placeAfter(const Design& design, Id blockOrRack)
{
    const Location at = locate(design, blockOrRack);
    if (at.rack)
        return {at.block->id, idAfter(at.block->racks, at.rack->id)};
    return {at.group->id, idAfter(at.group->blocks, at.block->id)};
}

void removeTrays(Design& design, const QList<Id>& trays)
{
    const QSet<Id> set(trays.begin(), trays.end());
    for (const Id id : rackIds(racksAround(design, trays)))
        rack(design, id)->trays.removeIf([&](const Tray& tray) { return set.contains(tray.id); });
}

void removeRacks(Design& design, const QList<Id>& racks)
{
    const QSet<Id> set(racks.begin(), racks.end());
    for (PowerGroup& group : design.site.groups) {
        for (Block& block : group.blocks)
            block.racks.removeIf([&](const Rack& rack) { return set.contains(rack.id); });
        group.blocks.removeIf([](const Block& block) { return block.racks.isEmpty(); });
    }
    leaveDomains(design, racks);
}

void leaveDomains(Design& design, const QList<Id>& racks)
{
    const QSet<Id> set(racks.begin(), racks.end());
    for (ScaleUpDomain& domain : design.network.domains)
        domain.racks.removeIf([&](Id id) { return set.contains(id); });
    design.network.domains.removeIf(
        [](const ScaleUpDomain& domain) { return domain.racks.isEmpty(); });
}

EditResult putTrays(Design design, const Catalog& catalog, const QList<Tray>& trays,
                    TrayPlace place)
{
    Rack* target = rack(design, place.rack);
    if (!target)
        return Refusal{Refusal::Reason::NotFound};
    const auto filled = place.unit ? placeOver(*target, catalog, trays, *place.unit, place.grip)
                                   : placeNear(*target, catalog, trays);
    if (!filled)
        return filled.error();
    *target = *filled;
    Edited edited{std::move(design)};
    for (const Tray& tray : trays)
        edited.selection.append(tray.id);
    return edited;
}

std::optional<Refusal> checkRange(std::optional<double> value, Range range)
{
    if (!value || range.contains(*value))
        return std::nullopt;
    return Refusal{.reason = Refusal::Reason::OutOfRange, .low = range.min, .high = range.max};
}

std::optional<Refusal> checkName(const QString& name)
{
    if (name.size() <= ranges::maxNameLength)
        return std::nullopt;
    return Refusal{.reason = Refusal::Reason::NameTooLong, .high = ranges::maxNameLength};
}

} // namespace rackwright::tree
