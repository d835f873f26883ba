#include "core/storage/user_catalog/new_entries.h"

#include "core/design/edits/edits.h"
#include "core/design/lookup.h"
#include "core/design/text/names.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <cmath>

namespace rackwright::library {
namespace {

QString freshId(QString stem)
{
    static const QRegularExpression earlier("-own-[0-9a-f]{6}$");
    return stem.remove(earlier).left(60) +
           QString::asprintf("-own-%06x", QRandomGenerator::global()->bounded(1 << 24));
}

/// Names are data, and so carry both languages whatever the program's is.
LocalText joined(const LocalText& first, const LocalText& between, const LocalText& last = {})
{
    const auto chinese = [](const LocalText& text) {
        return text.zh.isEmpty() ? text.en : text.zh;
    };
    return {(first.en + between.en + last.en).left(ranges::maxNameLength),
            (chinese(first) + chinese(between) + chinese(last)).left(ranges::maxNameLength)};
}

QString chipToReplace(const Catalog& catalog, const SystemSpec& system)
{
    QString any;
    QString decoding;
    for (const SystemRack& rack : system.racks)
        for (const SystemTray& tray : rack.trays)
            for (qsizetype group = 0; group < tray.roles.size(); ++group) {
                any = catalog.tray(tray.trayId).accelerators[group].acceleratorId;
                if (runsDecode(tray.roles[group]))
                    decoding = any;
            }
    return decoding.isEmpty() ? any : decoding;
}

} // namespace

Entry blankEntry(Kind kind)
{
    Entry entry{
        kind,
        {{"id", freshId(kind == Kind::Equipment ? "equipment"
                                                : choiceName(kind, listNames).chopped(1))}}};
    if (kind == Kind::Accelerator) {
        entry.json["family"] = entry.key().id;
        entry.json["projected"] = true;
    } else if (kind == Kind::Tray) {
        entry.json["kind"] = "compute";
        entry.json["accelerators"] = QJsonArray{QJsonObject()};
    } else if (kind == Kind::System) {
        entry.json["racks"] = QJsonArray{QJsonObject()};
    } else if (kind == Kind::Equipment) {
        entry.json["kind"] = "switch";
    } else if (kind == Kind::Model) {
        entry.json["attention"] = QJsonArray{QJsonObject{{"kind", "gqa"}}};
    }
    return entry;
}

Entry copyOf(const Entry& original)
{
    Entry copy = original;
    const QJsonValue name = original.json["name"];
    const LocalText was{name["en"].toString(), name["zh"].toString()};
    const LocalText now = joined(was, {" (copy)", "（副本）"});
    const LocalText note = joined({"Copied from ", "复制自 "}, was, {".", "。"});
    copy.json["id"] = freshId(original.key().id);
    copy.json["name"] = QJsonObject{{"en", now.en}, {"zh", now.zh}};
    copy.json["note"] = QJsonObject{{"en", note.en}, {"zh", note.zh}};
    // These speak of the original as a whole, and would not follow a change.
    copy.json.remove("rated_power_w");
    copy.json.remove("source");
    copy.json.remove("usual");
    return copy;
}

QJsonObject withUsableMemoryFollowing(const QJsonObject& before, QJsonObject after)
{
    const QJsonValue usable = before["driver_memory_mib"];
    const double was = before["memory_gb"]["value"].toDouble();
    const double now = after.value("memory_gb")["value"].toDouble();
    if (was > 0 && now > 0 && now != was && usable.isObject() &&
        (usable["grade"] != "user" || usable["note"].isObject()))
        after["driver_memory_mib"] =
            QJsonObject{{"value", std::round(usable["value"].toDouble() * now / was)},
                        {"grade", "user"},
                        {"note", QJsonObject{{"en", "Scaled with the marketed memory."},
                                             {"zh", "按标称显存的变化等比例调整。"}}}};
    return after;
}

Entry systemFrom(const Design& design, const Block& block, const Catalog& catalog)
{
    SystemSpec system{freshId("system"), {itemName(design, catalog, block.id)}};
    QList<const ScaleUpDomain*> domains;
    for (const Rack& rack : block.racks) {
        const ScaleUpDomain* domain = domainOfRack(design, rack.id);
        if (!domains.contains(domain))
            domains.append(domain);
        SystemRack& copy = system.racks.emplace_back(
            SystemRack{rack.specId, static_cast<int>(domains.indexOf(domain))});
        for (const Tray& tray : rack.trays) {
            copy.trays.append({tray.specId, tray.position, {}, tray.cache});
            for (const Assignment& each : tray.roles)
                copy.trays.last().roles.append(each.role);
        }
    }
    Catalog with = catalog;
    with.systems.insert(system.id, system);
    return entryOf(with, {Kind::System, system.id});
}

Entries systemWithChip(const Catalog& catalog, const QString& systemId, const QString& chipId)
{
    const LocalText chipName = catalog.accelerator(chipId).name;
    const LocalText in{" in ", " 版 "};
    SystemSpec system = catalog.system(systemId);
    const QString replaced = chipToReplace(catalog, system);
    Catalog with = catalog;
    QMap<QString, QString> copies;
    for (SystemRack& rack : system.racks)
        for (SystemTray& placed : rack.trays) {
            TraySpec tray = catalog.tray(placed.trayId);
            const auto group =
                std::ranges::find(tray.accelerators, replaced, &AcceleratorGroup::acceleratorId);
            if (group == tray.accelerators.end())
                continue;
            if (!copies.contains(placed.trayId)) {
                group->acceleratorId = chipId;
                tray.id = copies[placed.trayId] = freshId(tray.id);
                tray.name = joined(chipName, in, tray.name);
                tray.shortName = joined({QString::number(group->count)}, {" × "}, chipName);
                tray.note = {};
                with.trays.insert(tray.id, tray);
            }
            placed.trayId = copies[placed.trayId];
        }
    system = {freshId(systemId), joined(chipName, in, system.name), {}, system.racks};
    with.systems.insert(system.id, system);
    Entries entries;
    for (const QString& id : std::as_const(copies))
        entries.append(entryOf(with, {Kind::Tray, id}));
    return entries << entryOf(with, {Kind::System, system.id});
}

std::optional<Design> trialOf(const Catalog& catalog, const QString& systemId,
                              const Service& service)
{
    Design design = emptyDesign();
    Service& own = design.services.first();
    own.modelId = service.modelId;
    own.workload = service.workload;
    own.targets = service.targets;
    const EditResult placed = addSystem(design, catalog, systemId, own.id);
    return placed ? std::optional(placed->design) : std::nullopt;
}

} // namespace rackwright::library
