#include "core/design/edits/clipping.h"

#include "core/base/mapped.h"
#include "core/design/edits/slots.h"
#include "core/design/edits/tree.h"
#include "core/formats/json_text.h"
#include "core/formats/tables/records.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMap>
#include <QSet>

#include <algorithm>

namespace rackwright {
namespace {

constexpr int formatVersion = 1;
/// Several times what the largest design comes to.
constexpr qsizetype maxBytes = 64'000'000;

QJsonObject trayJson(const Tray& tray)
{
    QJsonArray roles;
    for (const Assignment& each : tray.roles)
        roles.append(QJsonArray{static_cast<int>(each.role), static_cast<int>(each.service),
                                each.prefilling});
    return {{"spec", tray.specId},
            {"position", tray.position},
            {"roles", roles},
            {"cache", tray.cache},
            {"limit_w", orNull(tray.powerLimitW)}};
}

QJsonObject pieceJson(const tree::Piece& piece)
{
    QJsonArray racks;
    for (const Rack& rack : piece.block.racks) {
        const auto domain = std::ranges::find_if(
            piece.domains, [&](const QList<Id>& ids) { return ids.contains(rack.id); });
        racks.append(QJsonObject{{"spec", rack.specId},
                                 {"name", rack.name},
                                 {"limit_w", orNull(rack.powerLimitW)},
                                 {"feed_w", orNull(rack.feedW)},
                                 {"cooling_w", orNull(rack.coolingW)},
                                 {"spare_shelves", rack.spareShelves},
                                 {"domain", static_cast<int>(domain - piece.domains.begin())},
                                 {"trays", jsonArray(rack.trays, trayJson)}});
    }
    return {{"name", piece.block.name},
            {"system", piece.block.systemId},
            {"copies", piece.block.copies},
            {"racks", racks}};
}

/// Turns a clipping into values, and keeps the first fault that it meets.
class Reader {
public:
    Reader(const Design& design, const Catalog& catalog, const QJsonArray& services, Id fallback)
        : m_catalog(catalog), m_fallback(fallback)
    {
        for (const auto& value : services) {
            const QJsonObject source = value.toObject();
            const int id = source["id"].toInt();
            for (const Service& service : design.services)
                if (service.name == source["name"].toString() &&
                    service.modelId == source["model"].toString() &&
                    (!m_services.contains(id) || service.id == static_cast<Id>(id) ||
                     (service.id == fallback && m_services[id] != static_cast<Id>(id))))
                    m_services[id] = service.id;
        }
    }

    const std::optional<Refusal>& fault() const { return m_fault; }

    QList<Tray> trays(const QJsonValue& list)
    {
        return mapped(list.toArray(), [&](const auto& value) { return tray(value.toObject()); });
    }

    tree::Piece piece(const QJsonObject& json)
    {
        tree::Piece piece;
        Block& block = piece.block;
        block.name = name(json);
        block.copies = json["copies"].toInt();
        expect(ranges::copies.contains(block.copies));
        // The template gives a block only its default name, so it can do without.
        if (const QString system = json["system"].toString(); m_catalog.systems.contains(system))
            block.systemId = system;
        QMap<int, QList<Id>> domains;
        for (const auto& value : json["racks"].toArray()) {
            block.racks.append(rack(value.toObject()));
            block.racks.last().id = static_cast<Id>(block.racks.size());
            domains[value.toObject().value("domain").toInt()].append(block.racks.last().id);
        }
        expect(!block.racks.isEmpty());
        piece.domains = domains.values();
        return piece;
    }

private:
    bool expect(bool holds, const Refusal& otherwise = {Refusal::Reason::DamagedClipping})
    {
        if (!holds && !m_fault)
            m_fault = otherwise;
        return !m_fault;
    }

    QString name(const QJsonObject& json)
    {
        const QString text = json["name"].toString();
        expect(!tree::checkName(text));
        return text;
    }

    std::optional<double> limit(const QJsonValue& watts, Range range = ranges::powerLimitW)
    {
        if (watts.isNull() || watts.isUndefined() || !expect(range.contains(watts.toDouble())))
            return std::nullopt;
        return watts.toDouble();
    }

    Tray tray(const QJsonObject& json)
    {
        Tray tray{.specId = json["spec"].toString(),
                  .position = json["position"].toInt(),
                  .powerLimitW = limit(json["limit_w"])};
        if (!expect(m_catalog.trays.contains(tray.specId),
                    {Refusal::Reason::NotInCatalog, tray.specId}))
            return tray;
        const TraySpec& spec = m_catalog.tray(tray.specId);
        tray.cache = json["cache"].toBool() && spec.storageGB;
        for (const auto& value : json["roles"].toArray()) {
            const QJsonArray pair = value.toArray();
            const int role = pair.at(0).toInt(-1);
            expect(role >= 0 && role <= static_cast<int>(Role::Both));
            tray.roles.append(role <= 0
                                  ? Assignment{}
                                  : Assignment{static_cast<Role>(role),
                                               m_services.value(pair.at(1).toInt(), m_fallback),
                                               pair.at(2).toInt()});
            const Assignment& added = tray.roles.last();
            expect(added.prefilling == 0 ||
                   (added.role == Role::Decode && added.prefilling > 0 &&
                    added.prefilling < spec.accelerators.value(tray.roles.size() - 1).count));
        }
        expect(tray.roles.size() == spec.accelerators.size());
        return tray;
    }

    Rack rack(const QJsonObject& json)
    {
        Rack rack{.specId = json["spec"].toString(),
                  .name = name(json),
                  .powerLimitW = limit(json["limit_w"]),
                  .feedW = limit(json["feed_w"], ranges::rackLimitW),
                  .coolingW = limit(json["cooling_w"], ranges::rackLimitW),
                  .spareShelves = json["spare_shelves"].toInt()};
        expect(ranges::spareShelves.contains(rack.spareShelves));
        const QList<Tray> content = trays(json["trays"]);
        if (!expect(m_catalog.racks.contains(rack.specId),
                    {Refusal::Reason::NotInCatalog, rack.specId}))
            return rack;
        const auto filled = placeExactly(rack, m_catalog, content);
        if (filled)
            return *filled;
        m_fault = filled.error();
        return rack;
    }

    const Catalog& m_catalog;
    Id m_fallback;
    QMap<int, Id> m_services;
    std::optional<Refusal> m_fault;
};

} // namespace

QByteArray clip(const Design& design, const QList<Id>& items)
{
    QJsonArray blocks;
    QSet<Id> wholeRacks;
    for (const tree::Piece& piece : tree::pieces(design, items)) {
        blocks.append(pieceJson(piece));
        for (const Rack& rack : piece.block.racks)
            wholeRacks.insert(rack.id);
    }
    QJsonArray trays;
    QSet<Id> served;
    for (const Location& at : traysIn(design, items)) {
        if (!wholeRacks.contains(at.rack->id))
            trays.append(trayJson(*at.tray));
        for (const Assignment& assignment : at.tray->roles)
            served.insert(assignment.service);
    }
    if (blocks.isEmpty() && trays.isEmpty())
        return {};
    QJsonArray services;
    for (const Service& service : design.services)
        if (served.contains(service.id))
            services.append(QJsonObject{{"id", static_cast<int>(service.id)},
                                        {"name", service.name},
                                        {"model", service.modelId}});
    const QJsonObject root{
        {"version", formatVersion}, {"services", services}, {"blocks", blocks}, {"trays", trays}};
    return QJsonDocument(root).toJson(QJsonDocument::Compact);
}

EditResult paste(Design design, const Catalog& catalog, const QByteArray& clipping, Id service,
                 Id target)
{
    if (!findService(design, service))
        return Refusal{Refusal::Reason::NotFound};
    const QJsonObject root =
        clipping.size() > maxBytes ? QJsonObject() : QJsonDocument::fromJson(clipping).object();
    if (root["version"].toInt() != formatVersion)
        return Refusal{Refusal::Reason::DamagedClipping};

    const Design before = design;
    const Location at = locate(before, target);
    const RackPlace place = at.block   ? tree::placeAfter(before, at.block->id)
                            : at.group ? RackPlace{at.group->id}
                                       : RackPlace{};
    Reader reader(before, catalog, root["services"].toArray(), service);
    QList<Id> made;
    for (const auto& value : root["blocks"].toArray()) {
        const tree::Piece piece = tree::renumbered(design, reader.piece(value.toObject()));
        if (reader.fault())
            return *reader.fault();
        if (const auto refusal = tree::insert(design, catalog, piece, place))
            return *refusal;
        made += rackIds(piece.block);
    }

    QList<Tray> trays = reader.trays(root["trays"]);
    if (reader.fault())
        return *reader.fault();
    if (trays.isEmpty() && made.isEmpty())
        return Refusal{Refusal::Reason::DamagedClipping};
    if (trays.isEmpty())
        return Edited{std::move(design), made};

    for (Tray& tray : trays)
        tray.id = design.newId();
    const auto putInto = [&](Id rack) { return tree::putTrays(design, catalog, trays, {rack}); };
    EditResult result =
        at.rack ? putInto(at.rack->id)
                : tree::inFirstRack(rackIds(design),
                                    {Refusal::Reason::NoRack, trays.first().specId}, putInto);
    if (result)
        result->selection += made;
    return result;
}

} // namespace rackwright
