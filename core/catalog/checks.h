#pragma once

#include "core/catalog/catalog.h"
#include "core/formats/input_causes.h"

#include <optional>

// The rules that hold between entries. catalog_json.h checks each entry by itself.

namespace rackwright {

/// An error that lists the known ids, if `id` is not among `entries`.
template <typename Spec>
std::optional<InputError> checkEntry(const QMap<QString, Spec>& entries, const QString& id,
                                     const QString& place)
{
    if (entries.contains(id))
        return std::nullopt;
    return InputError{FileCause::UnknownChoice, {id, entries.keys().join(", ")}, place};
}

/// Whether the trays exist, fit the rack and each other, and have the roles that they can take.
/// `place` is the rack's.
std::optional<InputError> checkRack(const SystemRack& rack, const Catalog& catalog,
                                    const QString& place);
std::optional<InputError> checkSystem(const SystemSpec& system, const Catalog& catalog);
/// Whether `id` names something that has a price of its own: an accelerator, or a memory or SSD
/// tray.
std::optional<InputError> checkPricedItem(const QString& id, const Catalog& catalog,
                                          const QString& place);
std::optional<InputError> checkCatalog(const Catalog& catalog);

} // namespace rackwright
