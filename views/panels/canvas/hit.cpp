#include "views/panels/canvas/hit.h"

#include "core/design/edits/slots.h"
#include "core/design/lookup.h"
#include "views/racks/kv_path.h"
#include "views/racks/power_bar.h"
#include "views/racks/runs.h"

namespace rackwright::canvas {
namespace {

using Part = Hit::Part;

Hit hitInRack(const Picture& picture, const RackBox& box, QPointF point)
{
    if (box.body.contains(point)) {
        const int unit = std::clamp(box.bay.unitAt(point.y()), 1, box.bay.units);
        const Tray* tray = trayAtUnit(box.rack, picture.catalog, unit);
        return {tray ? Part::Tray : Part::FreeUnit, {tray ? tray->id : box.rack.id}, &box, unit};
    }
    if (PowerBar(picture, box).isGrippedAt(point))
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
    if (layout.site && PowerBar(picture, *layout.site).isGrippedAt(point))
        return {Part::PowerBar, {layout.site->id}};
    for (const GroupBox& box : layout.groups) {
        if (!box.frame.contains(point))
            continue;
        if (PowerBar(picture, box).isGrippedAt(point))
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
                if (band.intersects(box.rectOf(tray, picture.catalog)))
                    ids.append(tray.id);
    }
    return ids;
}

QRectF rectOf(const Picture& picture, Id id)
{
    const Location at = locate(picture.design, id);
    return at.tray ? picture.layout.rack(at.rack->id)->rectOf(*at.tray, picture.catalog)
                   : picture.layout.placeOf(id).frame;
}

} // namespace rackwright::canvas
