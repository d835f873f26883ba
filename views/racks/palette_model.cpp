#include "views/racks/palette_model.h"

#include "core/catalog/catalog.h"
#include "core/catalog/catalog_json.h"
#include "core/design/edits/slots.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "views/theme/plain_text.h"

#include <QMimeData>

#include <algorithm>

namespace rackwright {
namespace {

using Kind = PaletteEntry::Kind;

constexpr char paletteMimeType[] = "application/x-rackwright-catalog-entry";

QByteArray prefixOf(Kind kind)
{
    return kind == Kind::System ? "system:" : kind == Kind::Rack ? "rack:" : "tray:";
}

template <typename Spec>
QString nameIn(const QMap<QString, Spec>& entries, const QString& id)
{
    const auto found = entries.constFind(id);
    return found == entries.cend() ? id : found->name.text();
}

using Kind = PaletteEntry::Kind;

QString bothLanguages(const LocalText& text)
{
    return ' ' + text.en + ' ' + text.zh;
}

// Words to search by. They are not translated, since both languages are searched at once.
const QMap<TrayKind, QString> kindWords{
    {TrayKind::Compute, " compute tray server gpu 计算托盘 服务器"},
    {TrayKind::Switch, " switch tray 交换托盘"},
    {TrayKind::PowerShelf, " power shelf 电源框"},
    {TrayKind::Memory, " memory tray cache 内存托盘 缓存"},
    {TrayKind::Ssd, " ssd tray storage cache 存储托盘 缓存"},
    {TrayKind::Management, " management 管理"}};

} // namespace

QMimeData* toMimeData(const PaletteEntry& entry)
{
    auto* data = new QMimeData;
    data->setData(paletteMimeType, prefixOf(entry.kind) + entry.id.toUtf8());
    return data;
}

std::optional<PaletteEntry> paletteEntryOf(const QMimeData* data)
{
    const QByteArray bytes = data ? data->data(paletteMimeType) : QByteArray();
    for (const Kind kind : {Kind::System, Kind::Rack, Kind::Tray})
        if (const QByteArray prefix = prefixOf(kind); bytes.startsWith(prefix))
            return PaletteEntry{kind, QString::fromUtf8(bytes.sliced(prefix.size()))};
    return std::nullopt;
}

QString entryName(const PaletteEntry& entry, const Catalog& catalog)
{
    return entry.kind == Kind::System ? nameIn(catalog.systems, entry.id)
           : entry.kind == Kind::Rack ? nameIn(catalog.racks, entry.id)
                                      : nameIn(catalog.trays, entry.id);
}

EditResult addAsRacks(const Design& design, const Catalog& catalog, const PaletteEntry& entry,
                      Id service, RackPlace place)
{
    if (entry.kind == Kind::System)
        return addSystem(design, catalog, entry.id, service, place);
    if (entry.kind == Kind::Rack)
        return addRack(design, catalog, entry.id, place);
    if (!catalog.trays.contains(entry.id))
        return Refusal{Refusal::Reason::NotInCatalog, entry.id};
    const QString rackId = rackFor(catalog, entry.id);
    if (rackId.isEmpty())
        return Refusal{Refusal::Reason::NoRack, entry.id};
    const EditResult rack = addRack(design, catalog, rackId, place);
    return rack ? addTray(rack->design, catalog, entry.id, service, {rack->selection.first()})
                : rack;
}

void PaletteModel::setCatalog(const Catalog& catalog)
{
    if (catalog == m_catalog)
        return;
    m_catalog = catalog;
    rebuild();
}

void PaletteModel::setSearch(const QString& text)
{
    m_words = text.simplified().split(' ', Qt::SkipEmptyParts);
    rebuild();
}

void PaletteModel::describeAccelerators(Row& row,
                                        const QList<std::pair<QString, int>>& counts) const
{
    QStringList parts;
    for (const auto& [id, count] : counts) {
        const AcceleratorSpec& accelerator = m_catalog.accelerator(id);
        parts.append(QStringLiteral("%1 × %2").arg(countText(count), accelerator.name.text()));
        row.projected = row.projected || isAlwaysProjected(m_catalog, accelerator);
        row.keywords += ' ' + id + bothLanguages(accelerator.name);
    }
    row.description = parts.join(" + ");
}

PaletteModel::Row PaletteModel::systemRow(const SystemSpec& system) const
{
    Row row{.entry = PaletteEntry{Kind::System, system.id},
            .name = system.name.text(),
            .note = system.note.text(),
            .status = availabilityTag(system.id, m_catalog),
            .keywords = system.id + bothLanguages(system.name) + " system 系统"};
    if (const QString status = availabilityText(system.id, m_catalog); !status.isEmpty())
        row.note = (tr("Status: %1.").arg(status) + '\n' + row.note).trimmed();
    QMap<QString, int> counts;
    for (const SystemRack& rack : system.racks)
        for (const SystemTray& tray : rack.trays)
            for (const AcceleratorGroup& group : m_catalog.tray(tray.trayId).accelerators)
                counts[group.acceleratorId] += group.count;
    describeAccelerators(row, {counts.keyValueBegin(), counts.keyValueEnd()});
    if (const int racks = static_cast<int>(system.racks.size()); racks > 1)
        row.description += " · " + tr("%n rack(s)", nullptr, racks);
    return row;
}

PaletteModel::Row PaletteModel::rackRow(const RackSpec& rack) const
{
    const QString height = countText(rack.units());
    return {.entry = PaletteEntry{Kind::Rack, rack.id},
            .name = rack.name.text(),
            .description = rack.needsPowerShelves ? tr("%1U · needs power shelves").arg(height)
                                                  : tr("%1U · needs no shelves").arg(height),
            .note = rack.note.text(),
            .keywords = rack.id + bothLanguages(rack.name) + " empty rack 空机柜"};
}

PaletteModel::Row PaletteModel::trayRow(const TraySpec& tray) const
{
    Row row{.entry = PaletteEntry{Kind::Tray, tray.id},
            .name = tray.name.text(),
            .note = tray.note.text(),
            .keywords = tray.id + bothLanguages(tray.name) + kindWords[tray.kind]};
    QList<std::pair<QString, int>> counts;
    for (const AcceleratorGroup& group : tray.accelerators)
        counts.append({group.acceleratorId, group.count});
    describeAccelerators(row, counts);
    if (tray.supplyW)
        row.description = tr("supplies %1").arg(wattsText(tray.supplyW->value));
    else if (tray.switchTraysPerDomain)
        row.description = tr("%1 make a full set").arg(countText(tray.switchTraysPerDomain->value));
    else if (counts.isEmpty() && tray.storageGB)
        row.description = tr("%1 of cache").arg(bytesText(tray.storageGB->value * 1e9));
    else if (counts.isEmpty())
        row.description = tr("up to %1").arg(wattsText(tray.peakW.value));
    row.description.prepend(QStringLiteral("%1U · ").arg(tray.units()));
    return row;
}

void PaletteModel::rebuild()
{
    const auto isOwn = [shipped = shippedCatalog()](const Row& row) {
        const auto& [kind, id] = row.entry.value();
        return !(kind == Kind::System ? shipped.systems.contains(id)
                 : kind == Kind::Rack ? shipped.racks.contains(id)
                                      : shipped.trays.contains(id));
    };
    QList<Row> rows;
    QList<Row> own;
    const auto addSection = [&](const QString& heading, QList<Row> section) {
        section.removeIf([&](const Row& row) {
            return !std::ranges::all_of(m_words, [&](const QString& word) {
                return row.keywords.contains(word, Qt::CaseInsensitive);
            });
        });
        std::ranges::copy_if(section, std::back_inserter(own), isOwn);
        section.removeIf(isOwn);
        if (!section.isEmpty())
            rows << Row{.name = heading} << section;
    };
    const auto traysOf = [&](std::initializer_list<TrayKind> kinds) {
        QList<Row> section;
        for (const TrayKind kind : kinds)
            for (const TraySpec& tray : std::as_const(m_catalog.trays))
                if (tray.kind == kind)
                    section.append(trayRow(tray));
        return section;
    };

    // Rack-scale systems, whose accelerators share switch trays, come before racks of servers.
    constexpr int mostInAServer = 16;
    QList<Row> rackScale;
    QList<Row> others;
    for (const SystemSpec& system : std::as_const(m_catalog.systems)) {
        const bool servers = std::ranges::any_of(system.racks, [&](const SystemRack& rack) {
            return std::ranges::any_of(rack.trays, [&](const SystemTray& tray) {
                const TraySpec& spec = m_catalog.tray(tray.trayId);
                return spec.kind == TrayKind::Compute && spec.scaleUpFabric.isEmpty() &&
                       spec.accelerators.first().count <= mostInAServer &&
                       !m_catalog.racks[rack.rackId].needsPowerShelves;
            });
        });
        (servers ? others : rackScale).append(systemRow(system));
    }
    addSection(tr("Rack-scale systems"), rackScale);
    addSection(tr("Racks of servers"), others);
    QList<Row> racks;
    for (const RackSpec& rack : std::as_const(m_catalog.racks))
        racks.append(rackRow(rack));
    addSection(tr("Empty racks"), racks);
    addSection(tr("Compute trays and servers"), traysOf({TrayKind::Compute}));
    addSection(tr("Cache trays"), traysOf({TrayKind::Memory, TrayKind::Ssd}));
    addSection(tr("Switches and power"),
               traysOf({TrayKind::Switch, TrayKind::PowerShelf, TrayKind::Management}));

    if (!own.isEmpty())
        rows = QList{Row{.name = tr("Own hardware")}} + own + rows;

    beginResetModel();
    m_rows = rows;
    endResetModel();
}

std::optional<PaletteEntry> PaletteModel::entry(const QModelIndex& index) const
{
    return index.isValid() ? m_rows[index.row()].entry : std::nullopt;
}

QModelIndex PaletteModel::indexOf(const PaletteEntry& entry) const
{
    const auto found = std::ranges::find(m_rows, std::optional(entry), &Row::entry);
    return index(static_cast<int>(found - m_rows.begin()));
}

int PaletteModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant PaletteModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Row& row = m_rows[index.row()];
    switch (role) {
    case Qt::DisplayRole: return row.name;
    case Qt::AccessibleDescriptionRole:
    case DescriptionRole: return row.description;
    case ProjectedRole: return row.projected;
    case StatusRole: return row.status;
    case Qt::ToolTipRole: {
        if (!row.entry)
            return {};
        QStringList lines{row.name + '\n' + row.description, row.note};
        if (row.projected)
            lines.append(
                tr("Projected: the engine is not fitted to any measurement of this hardware."));
        lines.removeAll(QString());
        return plainToolTip(lines.join("\n\n"));
    }
    default: return {};
    }
}

Qt::ItemFlags PaletteModel::flags(const QModelIndex& index) const
{
    return entry(index) ? Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled
                        : Qt::NoItemFlags;
}

} // namespace rackwright
