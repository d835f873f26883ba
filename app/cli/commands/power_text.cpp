#include "app/cli/commands/power_text.h"

#include "app/cli/arguments/command.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"

namespace rackwright::cli {
namespace {

constexpr int mostRackRows = 24;
constexpr int mostNames = 3;

QString kindName(LimitKind kind)
{
    switch (kind) {
    case LimitKind::Budget: return Tr::tr("budget");
    case LimitKind::Feed: return Tr::tr("feed");
    case LimitKind::Cooling: return Tr::tr("cooling");
    case LimitKind::Shelves: return Tr::tr("power shelves");
    case LimitKind::TrayReservation: return Tr::tr("tray reservation");
    case LimitKind::AcceleratorCap: return Tr::tr("accelerator cap");
    case LimitKind::RoleCap: return Tr::tr("role cap");
    case LimitKind::RoleShare: return Tr::tr("role share");
    }
    Q_UNREACHABLE();
}

QString bindingText(const BindingLimit& limit, const Design& design, const Catalog& catalog)
{
    QStringList names;
    if (limit.role != Role::Spare)
        names.append(roleName(limit.role));
    for (const Id id : limit.items.mid(0, mostNames))
        names.append(itemName(design, catalog, id));
    if (limit.items.size() > mostNames)
        names.append(Tr::tr("%1 more").arg(limit.items.size() - mostNames));
    QStringList parts{qualified(wattsText(limit.limitW), kindName(limit.kind))};
    if (!names.isEmpty())
        parts.append(names.join(Tr::tr(", ", "between clauses")));
    if (limit.keepsTraysOff)
        parts.append(Tr::tr("keeps trays off"));
    if (limit.clock < 1)
        parts.append(Tr::tr("clock down to %1").arg(percentText(limit.clock)));
    return parts.join(Tr::tr("; "));
}

QStringList levelRow(const QString& name, const PowerResult& power)
{
    const auto watts = [](std::optional<double> value) { return value ? wattsText(*value) : "-"; };
    QString limit = Tr::tr("none");
    if (power.limitW)
        limit = qualified(wattsText(*power.limitW), kindName(power.limitKind));
    return {name,
            wattsText(power.provisionedW),
            watts(power.drawnW),
            wattsText(power.peakW),
            watts(power.strandedW() ? std::optional(std::round(*power.strandedW())) : std::nullopt),
            power.binding ? Tr::tr("%1, binding").arg(limit) : limit};
}

} // namespace

Rows powerRows(const Evaluation& evaluation, const Design& design, const Catalog& catalog)
{
    const Site& site = design.site;
    const QString budget =
        site.powerLimitW ? exactText(*site.powerLimitW / 1000) + " kW" : Tr::tr("none");
    Rows rows{{Tr::tr("Site budget"), budget},
              {Tr::tr("Policy"),
               site.policy == PowerPolicy::Static ? Tr::tr("static") : Tr::tr("dynamic")}};
    if (site.reserve > 0)
        rows.append({Tr::tr("Reserve"), exactText(site.reserve * 100) + '%'});
    if (site.trayReservationW && site.policy == PowerPolicy::Static)
        rows.append({Tr::tr("Tray reservation"), exactText(*site.trayReservationW / 1000) + " kW"});
    if (site.acceleratorCapW)
        rows.append({Tr::tr("Accelerator cap"), exactText(*site.acceleratorCapW) + " W"});
    if (const auto& total = evaluation.total) {
        const PowerSplit& split = evaluation.powerSplit;
        const QString parts = Tr::tr("accelerators %1, hosts %2, switches %3, fabric %4")
                                  .arg(wattsText(split.acceleratorsW), wattsText(split.hostsW),
                                       wattsText(split.switchesW), wattsText(split.fabricW));
        rows += Rows{{Tr::tr("Drawn IT power"), qualified(wattsText(total->drawnW), parts)},
                     {Tr::tr("Provisioned"), wattsText(total->provisionedW)},
                     {Tr::tr("Facility"),
                      qualified(wattsText(total->facilityW),
                                Tr::tr("PUE %1; cooling %2")
                                    .arg(exactText(site.pue), wattsText(split.coolingW)))}};
    }
    for (const BindingLimit& limit : evaluation.bindingLimits)
        rows.append({Tr::tr("Binding limit"), bindingText(limit, design, catalog)});
    return rows;
}

Rows powerLevelRows(const Evaluation& evaluation, const Design& design, const Catalog& catalog)
{
    Rows rows{{Tr::tr("Level"), Tr::tr("Provisioned"), Tr::tr("Drawn"), Tr::tr("Peak"),
               Tr::tr("Stranded"), Tr::tr("Limit")},
              levelRow(Tr::tr("Site"), evaluation.power.value(design.site.id))};
    int racks = 0;
    for (const PowerGroup& group : design.site.groups) {
        rows.append(
            levelRow("  " + itemName(design, catalog, group.id), evaluation.power.value(group.id)));
        for (const Block& block : group.blocks) {
            for (const Rack& rack : block.racks) {
                if (++racks > mostRackRows)
                    continue;
                QString name = itemName(design, catalog, rack.id);
                const int on = block.copies - evaluation.offCopies.value(block.id);
                if (block.copies > 1)
                    name = qualified(name, Tr::tr("each; %1 of %2 copies on")
                                               .arg(countText(on), countText(block.copies)));
                rows.append(levelRow("    " + name, evaluation.power.value(rack.id)));
            }
        }
    }
    if (racks > mostRackRows)
        rows.append({Tr::tr("%1 racks are shown. --json has all %2.")
                         .arg(countText(mostRackRows), countText(racks))});
    return rows;
}

Rows rolePowerRows(const Evaluation& evaluation, const Site& site)
{
    Rows rows{{Tr::tr("Role"), Tr::tr("Accelerators"), Tr::tr("Drawn, with hosts"),
               Tr::tr("Role cap"), Tr::tr("Role share")}};
    for (const RolePower& power : evaluation.rolePower) {
        const RoleLimit limit =
            power.role == Role::Spare ? RoleLimit{} : site.roleLimits.of(power.role);
        rows.append({roleName(power.role), countText(power.accelerators), wattsText(power.drawnW),
                     limit.capW ? exactText(*limit.capW) + " W" : Tr::tr("none"),
                     limit.share && power.shareW
                         ? qualified(exactText(*limit.share * 100) + '%', wattsText(*power.shareW))
                         : Tr::tr("none")});
    }
    return rows;
}

} // namespace rackwright::cli
