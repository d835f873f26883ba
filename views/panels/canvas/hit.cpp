#include "views/panels/canvas/hit.h"

#include "core/design/edits/slots.h"
#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "views/racks/kv_path.h"
#include "views/racks/power_bar.h"
#include "views/racks/runs.h"
#include "views/racks/site_painter.h"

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

QString unitsText(int position, int height)
{
    return height == 1 ? QStringLiteral("U%1").arg(position)
                       : QStringLiteral("U%1–%2").arg(position).arg(position + height - 1);
}

QStringList trayLines(const Picture& picture, const QList<Id>& ids)
{
    const Tray& tray = *locate(picture.design, ids.first()).tray;
    const TraySpec& spec = picture.catalog.tray(tray.specId);
    const int count = static_cast<int>(ids.size());
    QStringList lines{spec.name.text() + " · " + unitsText(tray.position, count * spec.units())};
    for (const auto& [assignment, acceleratorId, each] : sharesOf(tray, spec)) {
        QString line = Tr::tr("%1 × %2: %3")
                           .arg(countText(count * each),
                                picture.catalog.accelerator(acceleratorId).name.text(),
                                roleName(assignment.role));
        if (picture.design.services.size() > 1 && assignment.role != Role::Spare)
            line += " · " + itemName(picture.design, picture.catalog, assignment.service);
        lines.append(line);
    }
    if (tray.cache)
        lines.append(Tr::tr("In the cache"));
    const PowerResult power = picture.evaluation.power.value(tray.id);
    const bool off = picture.evaluation.offTrays.contains(tray.id);
    // The trays of a callout share only the figure that they are coloured by.
    if (const auto share = levelOf(power, Colouring::Draw);
        share && !off && (count == 1 || picture.colouring == Colouring::Draw))
        lines.append(Tr::tr("A tray draws %1: %2 of its peak")
                         .arg(wattsText(power.drawnW.value_or(0)), percentText(*share)));
    else if (!power.drawnW && !off)
        lines.append(Tr::tr("Draw unknown"));
    if (!tray.roles.isEmpty() && !off &&
        (count == 1 || picture.colouring == Colouring::Utilisation))
        lines.append(power.utilisation
                         ? Tr::tr("Utilisation %1, clock %2")
                               .arg(percentText(*power.utilisation), percentText(power.clock))
                         : Tr::tr("Utilisation unknown"));
    if (tray.powerLimitW)
        lines.append(Tr::tr("Limited to %1 a tray").arg(wattsText(*tray.powerLimitW)));
    if (off)
        lines.append(Tr::tr("Off: there is not enough power for it."));
    else if (picture.evaluation.strandedTrays.contains(tray.id))
        lines.append(Tr::tr("Stranded: some of its accelerators are not part of any worker."));
    return lines;
}

QStringList linesFor(const Picture& picture, const Hit& hit)
{
    const auto name = [&] { return itemName(picture.design, picture.catalog, hit.ids.first()); };
    const auto bar = [&] { return powerBarOf(picture, hit.ids.first())->description(); };
    switch (hit.part) {
    case Hit::Part::Nothing: break;
    case Hit::Part::Group: return QStringList{name()} + bar();
    case Hit::Part::Block: {
        const int copies = locate(picture.design, hit.ids.first()).block->copies;
        if (copies == 1)
            return {name()};
        return {name(), Tr::tr("%1 copies. Rack figures are for one copy.").arg(countText(copies))};
    }
    case Hit::Part::Rack:
        return QStringList{name(), picture.catalog.rack(hit.box->rack.specId).name.text()} + bar()
               << Tr::tr("Drag the name to move the rack, also into another power group.");
    case Hit::Part::FreeUnit: return {name(), Tr::tr("%1 is free").arg(unitsText(hit.unit, 1))};
    case Hit::Part::Tray:
    case Hit::Part::Callout: return trayLines(picture, hit.ids);
    case Hit::Part::PowerBar:
        return QStringList{name()} + bar()
               << Tr::tr("Drag the handle to set a budget; to the far right for none.");
    case Hit::Part::Domain:
        if (const QString text = domainText(picture, *hit.domain); !text.isEmpty())
            return {text, Tr::tr("Its accelerators talk through its switch trays. Each "
                                 "missing switch tray takes a share of their bandwidth.")};
        break;
    case Hit::Part::KvPath: return kvPathOf(picture)->description;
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
    if (const auto path = kvPathOf(picture);
        path && picture.layer == Layer::None && path->labelRect.contains(point))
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

QString toolTipFor(const Picture& picture, const Hit& hit)
{
    QStringList lines = linesFor(picture, hit);
    if (lines.isEmpty())
        return {};
    for (QString& line : lines)
        line = line.toHtmlEscaped();
    lines.first() = "<b>" + lines.first() + "</b>";
    return "<p style='white-space:pre'>" + lines.join("<br>") + "</p>";
}

} // namespace rackwright::canvas
