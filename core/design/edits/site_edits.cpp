#include "core/design/edits/tree.h"

#include <QSet>

namespace rackwright {

namespace {

template <typename Change>
EditResult changeRacks(Design design, const QList<Id>& items, Change change)
{
    if (items.isEmpty())
        return Refusal{Refusal::Reason::NothingSelected};
    const QList<Id> racks = rackIds(racksAround(design, items));
    if (racks.isEmpty())
        return Refusal{Refusal::Reason::NotFound};
    for (const Id rack : racks)
        change(*tree::rack(design, rack));
    return Edited{std::move(design)};
}

} // namespace

EditResult setPowerLimit(Design design, const QList<Id>& items, std::optional<double> watts)
{
    if (items.isEmpty())
        return Refusal{Refusal::Reason::NothingSelected};
    if (const auto refusal = tree::checkRange(watts, ranges::powerLimitW))
        return *refusal;

    QSet<Id> pending(items.begin(), items.end());
    const auto limit = [&](auto& item, bool implied = false) {
        if (pending.remove(item.id) || implied)
            item.powerLimitW = watts;
    };
    limit(design.site);
    for (PowerGroup& group : design.site.groups) {
        limit(group);
        for (Block& block : group.blocks) {
            const bool wholeBlock = pending.remove(block.id);
            for (Rack& rack : block.racks) {
                limit(rack, wholeBlock);
                // Read through const, so that racks with no such tray stay shared.
                for (qsizetype i = 0; i < rack.trays.size(); ++i)
                    if (pending.contains(rack.trays.at(i).id))
                        limit(rack.trays[i]);
            }
        }
    }
    if (!pending.isEmpty())
        return Refusal{Refusal::Reason::NotFound};
    return Edited{std::move(design)};
}

EditResult setRackLimit(Design design, const QList<Id>& items, LimitKind kind,
                        std::optional<double> watts)
{
    Q_ASSERT(kind == LimitKind::Feed || kind == LimitKind::Cooling);
    if (const auto refusal = tree::checkRange(watts, ranges::rackLimitW))
        return *refusal;
    return changeRacks(std::move(design), items, [&](Rack& rack) {
        (kind == LimitKind::Feed ? rack.feedW : rack.coolingW) = watts;
    });
}

EditResult setSpareShelves(Design design, const QList<Id>& items, int shelves)
{
    if (const auto refusal = tree::checkRange(shelves, ranges::spareShelves))
        return *refusal;
    return changeRacks(std::move(design), items, [&](Rack& rack) { rack.spareShelves = shelves; });
}

EditResult rename(Design design, Id id, const QString& name)
{
    const QString line = name.simplified();
    if (const auto refusal = tree::checkName(line))
        return *refusal;
    if (id == design.site.id)
        design.name = line;
    else if (Service* service = tree::service(design, id))
        service->name = line;
    else if (PowerGroup* group = tree::group(design, id))
        group->name = line;
    else if (Block* block = tree::block(design, id))
        block->name = line;
    else if (Rack* rack = tree::rack(design, id))
        rack->name = line;
    else
        return Refusal{Refusal::Reason::NotFound};
    return Edited{std::move(design)};
}

EditResult setCopies(Design design, Id id, int copies)
{
    const Block* block = locate(design, id).block;
    if (!block)
        return Refusal{Refusal::Reason::NotFound};
    if (const auto refusal = tree::checkRange(copies, ranges::copies))
        return *refusal;
    tree::block(design, block->id)->copies = copies;
    return Edited{std::move(design)};
}

EditResult splitCopy(Design design, Id id)
{
    const Block* block = locate(design, id).block;
    if (!block)
        return Refusal{Refusal::Reason::NotFound};
    if (block->copies == 1)
        return Refusal{Refusal::Reason::SingleCopy};

    const Id original = block->id;
    tree::Piece piece = tree::renumbered(design, tree::pieces(design, {original}).first());
    piece.block.copies = 1;
    --tree::block(design, original)->copies;
    // A new block joins no domain, which is all that insert() reads the catalog for.
    if (const auto refusal = tree::insert(design, {}, piece, tree::placeAfter(design, original)))
        return *refusal;
    return Edited{std::move(design), {piece.block.id}};
}

EditResult addPowerGroup(Design design)
{
    // More groups than there can be racks could never all be used.
    if (design.site.groups.size() >= ranges::maxRacks)
        return Refusal{.reason = Refusal::Reason::TooManyGroups, .high = ranges::maxRacks};
    const Id id = design.newId();
    design.site.groups.append({.id = id});
    return Edited{std::move(design), {id}};
}

EditResult moveToGroup(Design design, const QList<Id>& items, Id group)
{
    const Design before = design;
    if (!tree::group(design, group))
        return Refusal{Refusal::Reason::NotFound};
    const QList<Location> racks = racksAround(before, items);
    if (racks.isEmpty())
        return Refusal{Refusal::Reason::NothingSelected};
    for (const Location& at : racks) {
        const auto isBlock = [&](const Block& block) { return block.id == at.block->id; };
        if (at.group->id != group && tree::group(design, at.group->id)->blocks.removeIf(isBlock))
            tree::group(design, group)->blocks.append(*at.block);
    }
    return Edited{std::move(design)};
}

EditResult joinDomains(Design design, const QList<Id>& items)
{
    const QList<Location> racks = racksAround(design, items);
    if (racks.isEmpty())
        return Refusal{Refusal::Reason::NothingSelected};
    if (racks.first().block != racks.last().block)
        return Refusal{Refusal::Reason::DomainAcrossBlocks};

    const Id kept = domainOfRack(design, racks.first().rack->id)->id;
    QList<Id> joining;
    for (const Location& at : racks) {
        const ScaleUpDomain* domain = domainOfRack(design, at.rack->id);
        if (domain->id != kept && !joining.contains(at.rack->id))
            joining += domain->racks;
    }
    tree::leaveDomains(design, joining);
    for (ScaleUpDomain& domain : design.network.domains)
        if (domain.id == kept)
            domain.racks += joining;
    return Edited{std::move(design)};
}

EditResult splitDomains(Design design, const QList<Id>& items)
{
    const QList<Id> racks = rackIds(racksAround(design, items));
    if (racks.isEmpty())
        return Refusal{Refusal::Reason::NothingSelected};
    for (const Id rack : racks)
        if (domainOfRack(design, rack)->racks.size() > 1) {
            tree::leaveDomains(design, {rack});
            design.network.domains.append({design.newId(), {rack}});
        }
    return Edited{std::move(design)};
}

} // namespace rackwright
