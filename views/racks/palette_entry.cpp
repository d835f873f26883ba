#include "views/racks/palette_entry.h"

#include "core/design/edits/slots.h"

#include <QMimeData>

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

} // namespace rackwright
