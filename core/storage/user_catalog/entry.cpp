#include "core/storage/user_catalog/entry.h"

#include "core/catalog/catalog_json.h"
#include "core/catalog/checks.h"

namespace rackwright::library {
namespace {

void collectReferences(const QJsonValue& json, QList<Key>& keys)
{
    for (const auto& item : json.toArray())
        collectReferences(item, keys);
    const QJsonObject object = json.toObject();
    for (const auto& member : object)
        collectReferences(member, keys);
    for (const auto& [kind, name] : {std::pair{Kind::Source, "source"},
                                     {Kind::Accelerator, "accelerator"},
                                     {Kind::Rack, "rack"},
                                     {Kind::Tray, "tray"}})
        if (const Key key{kind, object[name].toString()}; !key.id.isEmpty() && !keys.contains(key))
            keys.append(key);
}

/// `part` is completed with the trays, by whose heights a system's are stacked.
Entries written(Catalog part, Kind kind, const Catalog& whole)
{
    if (kind == Kind::System)
        part.trays = whole.trays;
    Entries entries;
    for (const auto& json : catalogToJson(part).value(choiceName(kind, listNames)).toArray())
        entries.append({kind, json.toObject()});
    return entries;
}

} // namespace

QString Entry::name() const
{
    const QJsonValue name = json["name"];
    const QString text =
        LocalText{name.toString(name["en"].toString()), name["zh"].toString()}.text();
    return text.isEmpty() ? key().id : text;
}

bool has(const Catalog& catalog, const Key& key)
{
    return withList(key.kind, [&](auto list) { return (catalog.*list).contains(key.id); });
}

Entry entryOf(const Catalog& catalog, const Key& key)
{
    Catalog part;
    withList(key.kind, [&](auto list) { (part.*list)[key.id] = (catalog.*list)[key.id]; });
    return written(part, key.kind, catalog).constFirst();
}

Entries entriesOf(const Catalog& catalog, Kind kind)
{
    Catalog part;
    withList(kind, [&](auto list) { part.*list = catalog.*list; });
    return written(part, kind, catalog);
}

QList<Key> referencesOf(const Entry& entry)
{
    QList<Key> keys;
    collectReferences(entry.json, keys);
    return keys;
}

Entries withNeeds(const Entries& entries, const Catalog& catalog, const Catalog& known)
{
    Entries all = entries;
    for (qsizetype index = 0; index < all.size(); ++index)
        for (const Key& key : referencesOf(all.at(index)))
            if (has(catalog, key) && !has(known, key) &&
                std::ranges::count(all, key, &Entry::key) == 0)
                all.append(entryOf(catalog, key));
    std::ranges::stable_sort(all, {}, &Entry::kind);
    return all;
}

QJsonObject listsOf(const Entries& entries)
{
    QJsonObject lists;
    for (const auto& [kind, name] : listNames) {
        QJsonArray list;
        for (const Entry& entry : entries)
            if (entry.kind == kind)
                list.append(entry.json);
        if (!list.isEmpty())
            lists[name] = list;
    }
    return lists;
}

Expected<Catalog, InputError> withEntries(const Catalog& catalog, const Entries& entries)
{
    auto changed = catalogFromJson(listsOf(entries), catalog, "catalog");
    if (const auto error = changed ? checkCatalog(*changed) : std::nullopt)
        return *error;
    return changed;
}

Catalog withMissingFrom(Catalog catalog, const Catalog& more)
{
    for (const auto& [kind, name] : listNames)
        withList(kind, [&](auto list) {
            for (const auto& spec : more.*list) {
                if ((catalog.*list).contains(spec.id))
                    continue;
                if constexpr (std::is_same_v<decltype(spec), const SystemSpec&>)
                    if (checkSystem(spec, catalog))
                        continue;
                (catalog.*list).insert(spec.id, spec);
            }
        });
    return catalog;
}

} // namespace rackwright::library
