#pragma once

#include "core/catalog/ranges.h"
#include "core/design/edits/edits.h"
#include "core/design/selection.h"

// The steps that edits are made of. Alone, one may leave a design breaking its rules.

namespace rackwright::tree {

// Writable access, which unshares only the lists on the way. Null for an id of another kind.
PowerGroup* group(Design& design, Id id);
Block* block(Design& design, Id id);
Rack* rack(Design& design, Id id);
Service* service(Design& design, Id id);

/// Calls `change(tray)` on each of the trays that `items` stands for.
template <typename Change>
void changeTrays(Design& design, const QList<Id>& items, Change&& change)
{
    const Design before = design;
    for (const Location& at : traysIn(before, items))
        change(design.site.groups[at.group - before.site.groups.constData()]
                   .blocks[at.block - at.group->blocks.constData()]
                   .racks[at.rack - at.block->racks.constData()]
                   .trays[at.tray - at.rack->trays.constData()]);
}

/// A block on its way into a design, with the domains of its racks.
struct Piece {
    Block block;
    QList<QList<Id>> domains;

    bool operator==(const Piece&) const = default;
};

/// The racks that `items` stands for, a piece for each block. Only a whole block keeps its id,
/// name and template.
QList<Piece> pieces(const Design& design, const QList<Id>& items);
/// The piece with new ids from `design`.
Piece renumbered(Design& design, Piece piece);
/// Puts the piece in as a block, or its racks into one.
std::optional<Refusal> insert(Design& design, const Catalog& catalog, Piece piece, RackPlace place);
/// The place just behind a block, or behind a rack in its block.
RackPlace placeAfter(const Design& design, Id blockOrRack);

void removeTrays(Design& design, const QList<Id>& trays);
/// Drops the blocks and domains that this leaves empty.
void removeRacks(Design& design, const QList<Id>& racks);
void leaveDomains(Design& design, const QList<Id>& racks);

/// Puts trays that are in no rack at `place`, which is for the first of them.
EditResult putTrays(Design design, const Catalog& catalog, const QList<Tray>& trays,
                    TrayPlace place);

/// The first of `racks` for which `edit(rack)` is not refused. If all are, the refusal is that of a
/// rack of the right type, or else `otherwise`.
template <typename Edit>
EditResult inFirstRack(const QList<Id>& racks, Refusal otherwise, Edit&& edit)
{
    for (const Id rack : racks) {
        EditResult result = edit(rack);
        if (result)
            return result;
        if (result.error().reason != Refusal::Reason::WrongRack)
            otherwise = result.error();
    }
    return otherwise;
}

std::optional<Refusal> checkRange(std::optional<double> value, Range range);
std::optional<Refusal> checkName(const QString& name);

} // namespace rackwright::tree
