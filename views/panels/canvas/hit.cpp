#include "views/panels/canvas/hit.h"

#include "core/design/edits/slots.h"
#include "core/design/lookup.h"
#include "views/racks/kv_path.h"
#include "views/racks/power_bar.h"
#include "views/racks/runs.h"

namespace rackwright::canvas {
namespace {

using Part = Hit::Part;

QRectF trayRect(const RackBox& box, const Tray& tray, const Catalog& catalog)
{
    return box.bay.span(tray.position, catalog.tray(tray.specId).units());
}

Hit hitInRack(const Picture& picture, const RackBox& box, QPointF point)
{
    if (box.body.contains(point)) {
        const int unit = std::clamp(box.bay.unitAt(point.y()), 1, box.bay.units);
        const Tray* tray = trayAtUnit(box.rack, picture.catalog, unit);
        return {tray ? Part::Tray : Part::FreeUnit, {tray ? tray->id : box.rack.id}, &box, unit};
    }
    if (const PowerBar bar(picture, box); bar.isAdjustable() && bar.grip().contains(point))
        return {Part::PowerBar, {box.rack.id}, &box};
    if (box.title.contains(point))
        return {Part::Rack, {box.rack.id}, &box};
    if (!box.callouts.contains(point))
        return {};
    const QList<Run> runs = runsOf(picture, box);
    for (const Callout& callout : calloutsOf(box, runs))
        if (callout.rect.contains(point)) {
            const auto& groups = callout.run.spec->accelerators;
            const int line =
                static_cast<int>((point.y() - callout.rect.top()) / Callout::lineHeight);
            return {Part::Callout, callout.run.trays, &box, callout.run.first.position,
                    groups.size() > 1 ? groups.value(line).acceleratorId : QString()};
        }
    return {};
}

} // namespace

Hit hitAt(const Picture& picture, QPointF point)
{
    const SiteLayout& layout = picture.layout;
    if (const RackBox* box = layout.nearestRack(point))
        if (Hit hit = hitInRack(picture, *box, point); hit.part != Part::Nothing)
            return hit;
    for (const BlockBox& box : layout.blocks)
        if (box.title.contains(point))
            return {Part::Block, {box.id}};
    const auto onBar = [&](const GroupBox& box) {
        const PowerBar bar(picture, box);
        return bar.isAdjustable() && bar.grip().contains(point);
    };
    if (layout.site && onBar(*layout.site))
        return {Part::PowerBar, {layout.site->id}};
    for (const GroupBox& box : layout.groups) {
        if (!box.frame.contains(point))
            continue;
        if (onBar(box))
            return {Part::PowerBar, {box.id}};
        if (point.y() < box.powerBar.bottom() ||
            locate(picture.design, box.id).group->blocks.isEmpty())
            return {Part::Group, {box.id}};
    }
    if (const auto path = kvPathOf(picture); path && path->labelRect.contains(point))
        return {Part::KvPath};
    for (const DomainBox& box : layout.domains)
        if (box.label.contains(point))
            for (const ScaleUpDomain& domain : picture.design.network.domains)
                if (domain.id == box.id)
                    return {.part = Part::Domain, .ids = domain.racks, .domain = &box};
    return {};
}

QList<Id> itemsIn(const Picture& picture, const QRectF& band)
{
    QList<Id> ids;
    for (const RackBox& box : picture.layout.racks) {
        if (band.contains(box.body))
            ids.append(box.rack.id);
        else if (band.intersects(box.body))
            for (const Tray& tray : box.rack.trays)
                if (band.intersects(trayRect(box, tray, picture.catalog)))
                    ids.append(tray.id);
    }
    return ids;
}

QRectF rectOf(const Picture& picture, Id id)
{
    if (const Location at = locate(picture.design, id); at.rack) {
        const RackBox& box = *picture.layout.rack(at.rack->id);
        return at.tray ? trayRect(box, *at.tray, picture.catalog) : box.body;
    }
    for (const BlockBox& box : picture.layout.blocks)
        if (box.id == id)
            return box.frame;
    for (const GroupBox& box : picture.layout.groups)
        if (box.id == id)
            return box.frame;
    return {};
}

} // namespace rackwright::canvas
