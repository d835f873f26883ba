#pragma once

#include "core/catalog/catalog.h"
#include "core/formats/input_error.h"

namespace rackwright {

/// Of a figure that the entry's kind may lack.
inline double figureValue(const std::optional<Figure>& figure)
{
    return figure ? figure->value : 0;
}

/// Null unless the catalog has an entry of this kind with this id.
const EquipmentSpec* findEquipment(const Catalog& catalog, EquipmentKind kind, const QString& id);

/// Of the usual entries, the slowest and shortest that will do, or else the nearest to doing. Of
/// two that are alike, it is the user's own.
const EquipmentSpec& usualEquipment(const Catalog& catalog, EquipmentKind kind, double gbitPerS = 0,
                                    double reachM = 0);

/// An empty id asks for the usual one.
std::optional<InputError> checkEquipment(const Catalog& catalog, EquipmentKind kind,
                                         const QString& id, const QString& place);

} // namespace rackwright
