#pragma once

#include "core/base/expected.h"
#include "core/catalog/catalog.h"
#include "core/formats/input_error.h"
#include "core/formats/json_fields.h"

// Catalog entries one at a time, as JSON, in which an entry may also be unfinished.

namespace rackwright::library {

/// Each refers only to kinds before it.
enum class Kind { Source, Accelerator, Rack, Tray, System, Equipment, Model };

/// The catalog's lists.
inline constexpr Choices<Kind> listNames{
    {Kind::Source, "sources"}, {Kind::Accelerator, "accelerators"}, {Kind::Rack, "racks"},
    {Kind::Tray, "trays"},     {Kind::System, "systems"},           {Kind::Equipment, "equipment"},
    {Kind::Model, "models"}};

struct Key {
    Kind kind = Kind::Accelerator;
    QString id;

    bool operator==(const Key&) const = default;
};

struct Entry {
    Kind kind = Kind::Accelerator;
    QJsonObject json;

    Key key() const { return {kind, json["id"].toString()}; }
    /// In the current language; the id if it has none.
    QString name() const;
    bool operator==(const Entry&) const = default;
};

using Entries = QList<Entry>;

/// Calls `visit` with the member of Catalog that holds that kind.
template <typename Visit>
auto withList(Kind kind, Visit&& visit)
{
    switch (kind) {
    case Kind::Source: return visit(&Catalog::sources);
    case Kind::Accelerator: return visit(&Catalog::accelerators);
    case Kind::Rack: return visit(&Catalog::racks);
    case Kind::Tray: return visit(&Catalog::trays);
    case Kind::System: return visit(&Catalog::systems);
    case Kind::Equipment: return visit(&Catalog::equipment);
    case Kind::Model: break;
    }
    return visit(&Catalog::models);
}

bool has(const Catalog& catalog, const Key& key);
/// The catalog must have it.
Entry entryOf(const Catalog& catalog, const Key& key);
Entries entriesOf(const Catalog& catalog, Kind kind);
/// What it names directly.
QList<Key> referencesOf(const Entry& entry);
/// These, after all that they need of `catalog` and that `known` lacks.
Entries withNeeds(const Entries& entries, const Catalog& catalog, const Catalog& known);

/// In the form of a catalog.
QJsonObject listsOf(const Entries& entries);
/// Each replaces any entry of its id. All of the result is checked.
Expected<Catalog, InputError> withEntries(const Catalog& catalog, const Entries& entries);
/// With the entries of `more` that it lacks, but for systems that its own trays would break.
Catalog withMissingFrom(Catalog catalog, const Catalog& more);

} // namespace rackwright::library
