#include "core/catalog/equipment.h"

#include "core/catalog/catalog_json.h"
#include "core/catalog/checks.h"

namespace rackwright {

const EquipmentSpec* findEquipment(const Catalog& catalog, EquipmentKind kind, const QString& id)
{
    const auto found = catalog.equipment.constFind(id);
    return found != catalog.equipment.cend() && found->kind == kind ? &*found : nullptr;
}

const EquipmentSpec& usualEquipment(const Catalog& catalog, EquipmentKind kind, double gbitPerS,
                                    double reachM)
{
    static const QMap<QString, EquipmentSpec> shipped = shippedCatalog().equipment;
    const auto rank = [&](const EquipmentSpec& spec) {
        const double reach = figureValue(spec.reachM);
        const double speed = figureValue(spec.gbitPerS);
        return std::tuple(std::max(0.0, reachM - reach), std::max(0.0, gbitPerS - speed), speed,
                          reach, shipped.contains(spec.id));
    };
    const EquipmentSpec* best = nullptr;
    // A file may have replaced every usual entry of a kind.
    for (const auto* entries : {&catalog.equipment, &shipped}) {
        for (const EquipmentSpec& spec : *entries)
            if (spec.kind == kind && spec.usual && (!best || rank(spec) < rank(*best)))
                best = &spec;
        if (best)
            return *best;
    }
    qFatal("The built-in catalog lacks a kind of equipment");
}

std::optional<InputError> checkEquipment(const Catalog& catalog, EquipmentKind kind,
                                         const QString& id, const QString& place)
{
    if (id.isEmpty())
        return std::nullopt;
    QMap<QString, EquipmentSpec> ofKind = catalog.equipment;
    ofKind.removeIf([kind](const auto& entry) { return entry.value().kind != kind; });
    return checkEntry(ofKind, id, place);
}

} // namespace rackwright
