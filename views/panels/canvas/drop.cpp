#include "views/panels/canvas/drop.h"

#include "core/design/selection.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "views/racks/elevation.h"
#include "views/racks/thumbnail.h"
#include "views/theme/colors.h"
#include "views/theme/ink.h"

#include <QPainter>

#include <algorithm>

namespace rackwright::canvas {
namespace {

/// How near to a rack's text a tray may be dropped and still go into that rack.
constexpr double rackReachPx = 12;

const RackBox* rackUnder(const Picture& picture, QPointF point)
{
    const RackBox* box = picture.layout.nearestRack(point);
    return box && distance(box->cell, point) <= rackReachPx ? box : nullptr;
}

/// Over the elevation the unit under the cursor; over the rack's text, any free one.
TrayPlace trayPlace(const RackBox& box, QPointF point, int grip)
{
    if (!box.body.adjusted(-6, 0, 6, 0).contains(point))
        return {box.rack.id};
    return {box.rack.id, std::clamp(box.bay.unitAt(point.y()), 1, box.bay.units), grip};
}

Drop trayDrop(const Picture& picture, const RackBox& box, TrayPlace place, int height, Drop drop)
{
    drop.rack = box.rack.id;
    if (drop.result) {
        const Tray& tray = *locate(drop.result->design, drop.result->selection.first()).tray;
        drop.hint = QStringLiteral("%1 · U%2")
                        .arg(itemName(picture.design, picture.catalog, box.rack.id),
                             QString::number(tray.position));
    } else {
        drop.hint = refusalText(drop.result.error(), picture.catalog);
        drop.ghost = place.unit ? box.bay.span(*place.unit - place.grip, height) : box.body;
    }
    return drop;
}

struct Gap {
    RackPlace place;
    QLineF caret;
    bool joins = false;
};

/// Inside a block, the gap between two of its racks; anywhere else, that between two blocks.
Gap gapAt(const Picture& picture, QPointF point, bool mayJoin)
{
    const SiteLayout& layout = picture.layout;
    const auto edge = [](const QRectF& rect, bool right, double off) {
        const double x = right ? rect.right() + off : rect.left() - off;
        return QLineF(x, rect.top(), x, rect.bottom());
    };
    const auto group = std::ranges::min_element(
        layout.groups, {}, [&](const GroupBox& box) { return distance(box.frame, point); });
    const BlockBox* block = nullptr;
    for (const BlockBox& box : layout.blocks)
        if ((layout.groups.isEmpty() || box.group == group->id) &&
            (!block || distance(box.frame, point) < distance(block->frame, point)))
            block = &box;
    if (!block)
        return layout.groups.isEmpty()
                   ? Gap{}
                   : Gap{{group->id}, edge(group->frame.adjusted(0, 30, 0, -12), false, -12)};

    // A lone rack fills its block, whose outer quarters then stand for the gaps beside it.
    const double rim = block->racks == 1 ? block->frame.width() / 4 : 0;
    if (mayJoin && block->frame.adjusted(rim, 0, -rim, 0).contains(point)) {
        const RackBox* first = &layout.racks[block->firstRack];
        const RackBox* end = first + block->racks;
        const RackBox* box = std::ranges::min_element(
            first, end, {}, [&](const RackBox& each) { return distance(each.cell, point); });
        const bool after = point.x() > box->body.center().x();
        const RackBox* before = box + after;
        return {{block->id, before == end ? Id::None : before->rack.id},
                edge(box->cell, after, 4),
                true};
    }
    const bool after = point.x() > block->frame.center().x();
    const BlockBox* before = block + after;
    const bool last =
        before == layout.blocks.constData() + layout.blocks.size() || before->group != block->group;
    return {{block->group, last ? Id::None : before->id}, edge(block->frame, after, 5)};
}

Drop rackDrop(const Picture& picture, const Gap& gap, QPointF point, Drop drop)
{
    if (!drop.result) {
        drop.hint = refusalText(drop.result.error(), picture.catalog);
        return drop;
    }
    const QString parent = itemName(picture.design, picture.catalog, gap.place.parent);
    drop.hint = gap.joins                         ? Tr::tr("Into the block %1").arg(parent)
                : picture.layout.groups.isEmpty() ? Tr::tr("As a block of its own")
                                                  : Tr::tr("Into %1").arg(parent);
    if (const PowerGroup* group = locate(picture.design, gap.place.parent).group)
        drop.group = group->id;
    drop.caret = gap.caret;

    QSizeF size(0, 0);
    for (const Location& at : racksAround(drop.result->design, drop.result->selection)) {
        const QSizeF rack = sizeMm(picture.catalog.rack(at.rack->specId));
        size = {size.width() + rack.width() * 1.15, std::max(size.height(), rack.height())};
    }
    size *= picture.layout.arrangement.pxPerMm;
    drop.ghost = {QPointF(), size.boundedTo({520, gap.caret.isNull() ? 260 : gap.caret.length()})};
    drop.ghost.moveCenter(gap.caret.isNull() ? point : gap.caret.center());
    if (!gap.caret.isNull() && point.x() > gap.caret.x1())
        drop.ghost.moveLeft(gap.caret.x1() + 4);
    else if (!gap.caret.isNull())
        drop.ghost.moveRight(gap.caret.x1() - 4);
    return drop;
}

} // namespace

Drop dropEntry(const Picture& picture, const PaletteEntry& entry, QPointF point)
{
    const Catalog& catalog = picture.catalog;
    const QString label = Tr::tr("Add %1").arg(entryName(entry, catalog));
    const bool tray = entry.kind == PaletteEntry::Kind::Tray;
    if (const RackBox* box = tray ? rackUnder(picture, point) : nullptr) {
        const int height = catalog.trays.contains(entry.id) ? catalog.tray(entry.id).units() : 1;
        const TrayPlace place = trayPlace(*box, point, (height - 1) / 2);
        return trayDrop(
            picture, *box, place, height,
            {label, addTray(picture.design, catalog, entry.id, picture.service, place)});
    }
    const Gap gap = gapAt(picture, point, entry.kind == PaletteEntry::Kind::Rack);
    Drop drop =
        rackDrop(picture, gap, point,
                 {label, addAsRacks(picture.design, catalog, entry, picture.service, gap.place)});
    if (tray && drop.result)
        drop.hint = Tr::tr("In a new rack");
    return drop;
}

Drop dropTrays(const Picture& picture, const QList<Id>& trays, int grip, QPointF point)
{
    const Tray* held = locate(picture.design, trays.first()).tray;
    const RackBox* box = rackUnder(picture, point);
    if (!box || !held)
        return {.hint = Tr::tr("Trays go into a rack.")};
    const int count = static_cast<int>(trays.size());
    const TrayPlace place = trayPlace(*box, point, grip);
    return trayDrop(picture, *box, place, picture.catalog.tray(held->specId).units(),
                    {Tr::tr("Move %n tray(s)", nullptr, count),
                     moveTrays(picture.design, picture.catalog, trays, place)});
}

Drop dropRacks(const Picture& picture, const QList<Id>& items, QPointF point)
{
    const QList<Id> racks = rackIds(racksIn(picture.design, items));
    const int count = static_cast<int>(racks.size());
    // Blocks are only put in order. It takes a drag of the racks themselves to merge them, and one
    // within their group: aiming at another group must not merge them by accident.
    Gap gap = gapAt(picture, point, picture.layout.rack(items.first()) != nullptr);
    if (gap.joins && locate(picture.design, gap.place.parent).group !=
                         locate(picture.design, items.first()).group)
        gap = gapAt(picture, point, false);
    Drop drop = rackDrop(picture, gap, point,
                         {Tr::tr("Move %n rack(s)", nullptr, count),
                          moveRacks(picture.design, picture.catalog, items, gap.place)});
    if (drop.result)
        drop.hint =
            (QStringList{drop.hint} + effectsOfMove(picture.design, drop.result->design, racks))
                .join('\n');
    return drop;
}

QStringList effectsOfMove(const Design& before, const Design& after, const QList<Id>& racks)
{
    QStringList effects;
    for (const Id id : racks) {
        const Location from = locate(before, id);
        const Location to = locate(after, id);
        if (from.block->copies != to.block->copies)
            effects.append(Tr::tr("Its copies change from %1 to %2.")
                               .arg(countText(from.block->copies), countText(to.block->copies)));
        else if (from.block->copies > 1 &&
                 (from.group->id != to.group->id || from.block->id != to.block->id))
            effects.append(Tr::tr("All %1 copies move. To move one, split it off first.")
                               .arg(countText(from.block->copies)));
        if (from.block->id != to.block->id && locate(after, from.block->id).block)
            effects.append(Tr::tr("It leaves its block."));
        if (domainOfRack(after, id)->racks.size() < domainOfRack(before, id)->racks.size())
            effects.append(Tr::tr("Its scale-up domain is split."));
    }
    effects.removeDuplicates();
    return effects;
}

void paintDrop(QPainter& painter, const Picture& picture, const Drop& drop)
{
    if (!drop.result) {
        if (!drop.ghost.isEmpty())
            fillRounded(painter, drop.ghost.adjusted(-3, -1, 3, 2), 2,
                        withAlpha(colors::error, 150), colors::error);
        return;
    }
    const Design& design = drop.result->design;
    painter.save();
    if (const RackBox* box = picture.layout.rack(drop.rack)) {
        QList<Tray> trays = locate(design, drop.rack).rack->trays;
        trays.removeIf([&](const Tray& tray) { return !drop.result->selection.contains(tray.id); });
        for (const Run& run : runsOf(trays, picture.catalog, {})) {
            painter.setOpacity(0.85);
            paintRun(painter, box->bay, run, design);
            painter.setOpacity(1);
            const QRectF rect = run.rect(box->bay).adjusted(-3, -1, 3, 2);
            fillRounded(painter, rect, 2, Qt::transparent, colors::panel);
            fillRounded(painter, rect.adjusted(-1, -1, 1, 1), 3, Qt::transparent, colors::good);
        }
    } else {
        if (const QRectF frame = picture.layout.placeOf(drop.group).frame; !frame.isEmpty()) {
            if (locate(picture.design, drop.group).group->blocks.isEmpty())
                painter.fillRect(frame.adjusted(10, 30, -10, -12), colors::window);
            fillRounded(painter, frame, 10, withAlpha(colors::accent, 22), colors::accent);
        }
        Design arriving;
        Block& block = arriving.site.groups.emplace_back().blocks.emplace_back();
        for (const Location& at : racksAround(design, drop.result->selection))
            block.racks.append(*at.rack);
        fillRounded(painter, drop.ghost, 4, withAlpha(colors::accentTint, 225));
        painter.setOpacity(0.6);
        paintThumbnail(painter, drop.ghost, arriving, picture.catalog);
        painter.setOpacity(1);
        painter.setPen(QPen(colors::accent, 3, Qt::SolidLine, Qt::RoundCap));
        if (!drop.caret.isNull())
            painter.drawLine(drop.caret);
    }
    painter.restore();
}

} // namespace rackwright::canvas
