#pragma once

#include "core/catalog/figure.h"
#include "core/catalog/hardware.h"
#include "core/catalog/model.h"
#include "core/catalog/money.h"
#include "core/catalog/profile.h"

#include <QMap>

namespace rackwright {

/// Everything that designs refer to by id. Copies are cheap: the maps are shared until changed.
struct Catalog {
    QMap<QString, Source> sources;
    QMap<QString, AcceleratorSpec> accelerators;
    QMap<QString, TraySpec> trays;
    QMap<QString, RackSpec> racks;
    QMap<QString, SystemSpec> systems;
    QMap<QString, EquipmentSpec> equipment;
    QMap<QString, ModelSpec> models;
    QMap<QString, SoftwareProfile> profiles;
    QMap<QString, PriceSpec> prices;
    QList<Quote> quotes; ///< a project's own, which take the place of those prices

    // The id must exist. Loading checks every reference, and edits add only what the catalog has.
    const AcceleratorSpec& accelerator(const QString& id) const { return entry(accelerators, id); }
    const TraySpec& tray(const QString& id) const { return entry(trays, id); }
    const RackSpec& rack(const QString& id) const { return entry(racks, id); }
    const SystemSpec& system(const QString& id) const { return entry(systems, id); }
    const ModelSpec& model(const QString& id) const { return entry(models, id); }

    bool operator==(const Catalog&) const = default;

private:
    template <typename Spec>
    static const Spec& entry(const QMap<QString, Spec>& entries, const QString& id)
    {
        const auto found = entries.constFind(id);
        if (found == entries.cend())
            qFatal("The catalog has no entry \"%s\"", qUtf8Printable(id));
        return *found;
    }
};

/// Whether a profile was fitted to the speed, or the power, of any chip of this one's family.
inline bool
isFamilyFitted(const Catalog& catalog, const AcceleratorSpec& chip,
               QStringList SoftwareProfile::* fittedOn = &SoftwareProfile::speedFittedOn)
{
    // A profile is fitted on its first family. The others only inherit it.
    return std::ranges::any_of(catalog.profiles, [&](const SoftwareProfile& each) {
        return each.families.value(0) == chip.family && !(each.*fittedOn).isEmpty();
    });
}

/// True if every speed on this accelerator is projected, whatever the model and the workload: it
/// is only announced, or no profile was fitted on its family.
inline bool isAlwaysProjected(const Catalog& catalog, const AcceleratorSpec& chip)
{
    return chip.projected || !isFamilyFitted(catalog, chip);
}

} // namespace rackwright
