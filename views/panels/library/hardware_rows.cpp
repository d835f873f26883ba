#include "core/catalog/figures.h"
#include "core/catalog/stored_names.h"
#include "core/design/text/names.h"
#include "core/storage/user_catalog/new_entries.h"
#include "views/panels/library/entry_form.h"

namespace rackwright::library {
namespace {

constexpr Range units{1, 100};

/// The first, while the entry has none.
template <typename Enum>
Enum kindIn(const QJsonValue& entry, Choices<Enum> kinds)
{
    for (const auto& [kind, name] : kinds)
        if (entry["kind"] == name)
            return kind;
    return kinds.begin()->first;
}

TrayKind kindOf(const QJsonValue& tray)
{
    return kindIn(tray, stored::trayKinds);
}

/// With the keys that its kind has no use for removed.
QJsonObject trayOfKind(QJsonObject tray, const QString& kind)
{
    tray["kind"] = kind;
    for (const auto& [key, wanted] : keysByKind(kindOf(tray)))
        if (!wanted)
            tray.remove(key);
    if (kindOf(tray) != TrayKind::Compute)
        tray.remove("link");
    if (kindOf(tray) != TrayKind::Compute && kindOf(tray) != TrayKind::Switch)
        tray.remove("scale_up_fabric");
    return tray;
}

/// With as many roles as that tray takes.
QJsonObject runOfTray(QJsonObject run, const TraySpec& tray)
{
    const QJsonArray old = run.value("roles").toArray();
    QJsonArray roles;
    while (roles.size() < tray.accelerators.size())
        roles.append(old.at(roles.size()).toString("both"));
    run["tray"] = tray.id;
    run["roles"] = roles;
    run["cache"] = tray.storageGB && (run.value("cache").toBool() || tray.accelerators.isEmpty());
    return run;
}

int firstFreeUnitAbove(const QJsonValue& runs, const Catalog& catalog)
{
    int unit = 1;
    for (const auto& each : runs.toArray()) {
        const QJsonObject run = each.toObject();
        unit = std::max(unit, run["position"].toInt() +
                                  run["count"].toInt(1) *
                                      catalog.trays.value(run["tray"].toString()).units());
    }
    return unit;
}

} // namespace

void EntryForm::describeAccelerator(const Part& entry)
{
    inSection(entry, "figures", tr("Figures, dense and for one package"), [this](const Part& part) {
        const auto set = [old = part.json](const QString& step, const QJsonValue& chip) {
            return old.set(step, withUsableMemoryFollowing(old.value.toObject(), chip.toObject()));
        };
        figures<AcceleratorSpec>({part.form, {part.json.value, set}, part.path});
    });
    inSection(entry, "software", tr("Software"), [this](const Part& part) {
        QMap<QString, QString> families{{m_id, tr("None of these")}};
        for (const AcceleratorSpec& chip : m_catalog.accelerators)
            if (!families.contains(chip.family))
                families.insert(chip.family, chip.name.text());
        choice(part, "family",
               {tr("Runs like"), tr("It takes the software profiles of that chip's family. With "
                                    "figures of your own, its results are projected.")},
               {families.keyValueBegin(), families.keyValueEnd()});
        count(part, "ranks",
              {tr("Dies addressed apart"), tr("Software sees each die as one device.")}, {1, 16},
              "1");
        part.form.add<NameField>(
            "memory_type", {{tr("Kind of memory"), tr("Such as HBM3e. Only pictures show it.")},
                            asText(part["memory_type"])});
        part.form.add<NameField>(
            "link_name", {{tr("Name of its link"), tr("Such as NVLink. Only pictures show it.")},
                          asText(part["link_name"])});
        flag(part, "microscaled_fp4", {tr("Its FP4 is MXFP4, not NVFP4")});
        flag(part, "projected", {tr("Known only from announcements")});
    });
}

void EntryForm::describeRack(const Part& entry)
{
    inSection(entry, "figures", tr("Figures"), [this](const Part& part) {
        figures<RackSpec>(part);
        Options<QString> options = mounts();
        options.removeIf([this](const auto& each) { return each.first == m_id; });
        choice(part, "mount", {tr("Takes the trays of")},
               options << std::pair(m_id, tr("No other rack")));
        flag(part, "needs_power_shelves",
             {tr("Needs power shelves"),
              tr("The rack is then limited to what its shelves supply.")});
    });
}

void EntryForm::describeTray(const Part& entry)
{
    const TrayKind kind = kindOf(entry.json.value);
    inSection(entry, "figures", tr("Figures, without the accelerators"), [&](const Part& part) {
        const QStringList names{tr("Compute tray or server"),
                                tr("Switch tray"),
                                tr("Power shelf"),
                                tr("Memory tray"),
                                tr("SSD tray"),
                                tr("Other")};
        Options<QString> kinds;
        for (const auto& [each, name] : stored::trayKinds)
            kinds.append({name, names[qToUnderlying(each)]});
        choice(part, "kind", {tr("Kind")}, kinds,
               {{part["kind"].value.toString(),
                 [json = part.json](const QString& step, const QString& chosen) {
                     return json.set(step, trayOfKind(json.value.toObject(), chosen));
                 }}});
        const Json label = part["short_name"];
        part.form.add<NameField>(
            "short_name", {{tr("Label"), tr("The label shown on the tray in a rack.")},
                           {label.value.toString(label.value["en"].toString()), asText(label).set},
                           tr("Its name")});
        QHash<QString, QString> labels;
        for (const FigureEntry& each : figuresOf(
                 TraySpec{.kind = kind, .storageGB = Figure(), .storageReadGBPerS = Figure()}))
            labels.insert(each.key, each.label);
        figures<TraySpec>(part, keysByKind(kind), labels);
        if (kind == TrayKind::Compute)
            part.form.add<NameField>("cpu_name",
                                     {{tr("Name of its CPUs")}, asText(part["cpu_name"])});
        if (kind != TrayKind::Switch)
            return;
        m_labels["scale_up_fabric"] = tr("Fabric");
        part.form.add<NameField>(
            "fabric", {{tr("Fabric"), tr("It joins the compute trays that name the same fabric.")},
                       asText(part["scale_up_fabric"]),
                       tr("Required")});
    });
    if (kind == TrayKind::Compute)
        inSection(entry, "chips", tr("Accelerators"),
                  [this](const Part& part) { describeChips(part); });
    m_labels["mounts"] = tr("Fits these racks");
    inSection(entry, "mounts", m_labels["mounts"],
              [this](const Part& part) { describeMounts(part); });
}

void EntryForm::describeChips(const Part& tray)
{
    m_labels["accelerators"] = tr("Accelerators");
    forEachItem(tray, "accelerators", tr("Add a kind of accelerator"),
                tr("Remove these accelerators"), QJsonObject(), [this](const Part& group) {
                    choice(group, "accelerator", {tr("Accelerator")}, namesOf(Kind::Accelerator));
                    count(group, "count", {tr("How many")}, {1, 256});
                    figures<AcceleratorGroup>(group);
                });
    QMap<QString, QString> fabrics{{{}, tr("None")}};
    for (const TraySpec& each : m_catalog.trays)
        if (each.kind == TrayKind::Switch && !fabrics.contains(each.scaleUpFabric))
            fabrics.insert(each.scaleUpFabric, each.name.text());
    choice(tray, "scale_up_fabric",
           {tr("Switch trays"), tr("The switch trays that connect it to other trays.")},
           {fabrics.keyValueBegin(), fabrics.keyValueEnd()});
    choice(tray, "link",
           {tr("Link inside"), tr("What connects its accelerators without switch trays.")},
           {{"none", tr("None")},
            {"switched", tr("A switch")},
            {"mesh", tr("A mesh")},
            {"torus", tr("A torus")}},
           {{tray["link"].value.toString("none"), asText(tray["link"]).set}});
}

void EntryForm::describeMounts(const Part& tray)
{
    const Json list = tray["mounts"];
    for (const auto& [mount, name] : mounts()) {
        const qsizetype index = list.value.toArray().toVariantList().indexOf(mount);
        const auto set = [list, index, its = mount](const QString& step, bool fits) {
            return fits ? append(list, its) : item(list, index).set(step, QJsonValue::Undefined);
        };
        tray.form.add<CheckField>("mount." + mount, {{name}, {index >= 0, set}});
    }
}

void EntryForm::describeSystem(const Part& entry)
{
    m_labels["racks"] = tr("Racks");
    inSection(entry, "racks", tr("Racks"), [this](const Part& part) {
        forEachItem(part, "racks", tr("Add other racks"), tr("Remove these racks"), QJsonObject(),
                    [this](const Part& rack) {
                        choice(rack, "rack", {tr("Rack")}, namesOf(Kind::Rack));
                        count(rack, "count", {tr("Racks like this")}, {1, 256}, "1");
                        count(rack, "domain",
                              {tr("Domain number"), tr("Racks with the same number share their "
                                                       "switch trays, as one scale-up domain.")},
                              {0, 256}, "0");
                        forEachItem(rack, "trays", tr("Add trays"), tr("Remove these trays"),
                                    QJsonObject{{"position", firstFreeUnitAbove(rack["trays"].value,
                                                                                m_catalog)}},
                                    [this](const Part& run) { describeTrayRun(run); });
                    });
    });
    inSection(entry, "figures", tr("For reference"),
              [this](const Part& part) { figures<SystemSpec>(part); });
}

void EntryForm::describeEquipment(const Part& entry)
{
    inSection(entry, "figures", tr("Figures"), [this](const Part& part) {
        const QStringList names{tr("Network switch"),
                                tr("Optical module"),
                                tr("Copper cable"),
                                tr("Fibre cable"),
                                tr("Coolant distribution unit (CDU)"),
                                tr("Network rack")};
        Options<QString> kinds;
        for (const auto& [each, name] : stored::equipmentKinds)
            kinds.append({name, names[qToUnderlying(each)]});
        const auto setKind = [json = part.json](const QString& step, const QString& chosen) {
            QJsonObject changed = json.value.toObject();
            changed["kind"] = chosen;
            for (const auto& [key, wanted] : keysByKind(kindIn(changed, stored::equipmentKinds)))
                if (!wanted)
                    changed.remove(key);
            return json.set(step, changed);
        };
        choice(part, "kind", {tr("Kind")}, kinds, {{part["kind"].value.toString(), setKind}});
        figures<EquipmentSpec>(part, keysByKind(kindIn(part.json.value, stored::equipmentKinds)));
        flag(part, "usual",
             {tr("May be chosen automatically"),
              tr("It then takes the place of a built-in entry of the same speed and reach, in "
                 "every design that names none.")});
    });
}

void EntryForm::describeTrayRun(const Part& run)
{
    const QString id = run["tray"].value.toString();
    choice(run, "tray", {tr("Tray")}, namesOf(Kind::Tray),
           {{id, [json = run.json, trays = m_catalog.trays](const QString& step,
                                                            const QString& chosen) {
                 return json.set(step, runOfTray(json.value.toObject(), trays.value(chosen)));
             }}});
    count(run, "count", {tr("How many")}, units, "1");
    count(run, "position", {tr("From unit"), tr("They are stacked upwards. The lowest is 1.")},
          units);
    const TraySpec tray = m_catalog.trays.value(id);
    Options<QString> roles;
    for (const auto& [role, name] : stored::roles)
        roles.append({name, roleName(role)});
    for (qsizetype group = 0; group < tray.accelerators.size(); ++group)
        run.form.choice(run.keyOf("role") + QString::number(group + 1),
                        {m_catalog.accelerator(tray.accelerators[group].acceleratorId).name.text()},
                        roles, asText(item(run["roles"], group)));
    if (tray.storageGB)
        flag(run, "cache", {tr("In the cache")});
}

} // namespace rackwright::library
