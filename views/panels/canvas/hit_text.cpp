#include "views/panels/canvas/hit.h"

#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "views/racks/kv_path.h"
#include "views/racks/power_bar.h"
#include "views/racks/site_painter.h"

namespace rackwright::canvas {
namespace {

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
    for (qsizetype i = 0; i < tray.roles.size(); ++i) {
        const AcceleratorGroup& group = spec.accelerators[i];
        QString line = Tr::tr("%1 × %2: %3")
                           .arg(countText(count * group.count),
                                picture.catalog.accelerator(group.acceleratorId).name.text(),
                                roleName(tray.roles[i].role));
        if (picture.design.services.size() > 1 && tray.roles[i].role != Role::Spare)
            line += " · " + itemName(picture.design, picture.catalog, tray.roles[i].service);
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
