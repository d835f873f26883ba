#include "core/design/edits/slots.h"

#include <algorithm>

namespace rackwright {
namespace {

std::optional<Refusal> obstacle(const Rack& rack, const Catalog& catalog, const Tray& tray)
{
    const TraySpec& spec = catalog.tray(tray.specId);
    const RackSpec& rackSpec = catalog.rack(rack.specId);
    if (!mounts(spec, rackSpec))
        return Refusal{Refusal::Reason::WrongRack, tray.specId, rack.specId};
    if (tray.position < 1 || tray.position > rackSpec.units() - spec.units() + 1)
        return Refusal{Refusal::Reason::OutsideRack};
    for (const Tray& other : rack.trays) {
        if (other.position >= tray.position + spec.units())
            break;
        if (other.position + catalog.tray(other.specId).units() > tray.position)
            return Refusal{Refusal::Reason::Occupied, tray.specId, other.specId,
                           static_cast<double>(std::max(other.position, tray.position))};
    }
    return std::nullopt;
}

void insert(Rack& rack, const Tray& tray)
{
    const auto above =
        std::ranges::upper_bound(std::as_const(rack.trays), tray.position, {}, &Tray::position);
    rack.trays.insert(above, tray);
}

std::optional<Tray> nearestFree(const Rack& rack, const Catalog& catalog, Tray tray)
{
    const int units = catalog.rack(rack.specId).units();
    const int wanted = std::clamp(tray.position, 1, units);
    for (int distance = 0; distance < units; ++distance)
        for (const int position : {wanted + distance, wanted - distance}) {
            tray.position = position;
            if (!obstacle(rack, catalog, tray))
                return tray;
        }
    return std::nullopt;
}

} // namespace

bool mounts(const TraySpec& tray, const RackSpec& rack)
{
    return tray.mounts.contains(rack.mount);
}

QString rackFor(const Catalog& catalog, const QString& trayId)
{
    for (const SystemSpec& system : catalog.systems)
        for (const SystemRack& rack : system.racks)
            if (std::ranges::count(rack.trays, trayId, &SystemTray::trayId) > 0)
                return rack.rackId;
    for (const RackSpec& rack : catalog.racks)
        if (mounts(catalog.tray(trayId), rack))
            return rack.id;
    return {};
}

const Tray* trayAtUnit(const Rack& rack, const Catalog& catalog, int unit)
{
    auto tray = std::ranges::upper_bound(rack.trays, unit, {}, &Tray::position);
    if (tray == rack.trays.begin())
        return nullptr;
    --tray;
    return unit < tray->position + catalog.tray(tray->specId).units() ? &*tray : nullptr;
}

Expected<Rack, Refusal> placeExactly(Rack rack, const Catalog& catalog, const QList<Tray>& trays)
{
    for (const Tray& tray : trays) {
        if (const auto refusal = obstacle(rack, catalog, tray))
            return *refusal;
        insert(rack, tray);
    }
    return rack;
}

Expected<Rack, Refusal> placeOver(const Rack& rack, const Catalog& catalog, QList<Tray> trays,
                                  int unit, int grip)
{
    const int height = catalog.tray(trays.first().specId).units();
    grip = std::clamp(grip, 0, height - 1);
    const auto holdAt = [&](int held) {
        const int shift = unit - held - trays.first().position;
        for (Tray& tray : trays)
            tray.position += shift;
        return placeExactly(rack, catalog, trays);
    };

    const auto asHeld = holdAt(grip);
    if (asHeld)
        return asHeld;
    for (int distance = 1; distance < height; ++distance)
        for (const int held : {grip + distance, grip - distance})
            if (held >= 0 && held < height)
                if (auto slid = holdAt(held))
                    return slid;

    // Pointing at another slot is no remedy if the trays fit nowhere in this rack.
    const auto anywhere = placeNear(rack, catalog, trays);
    return anywhere ? asHeld : anywhere;
}

Expected<Rack, Refusal> placeNear(Rack rack, const Catalog& catalog, const QList<Tray>& trays)
{
    QList<Tray> displaced;
    for (const Tray& tray : trays) {
        const auto refusal = obstacle(rack, catalog, tray);
        if (!refusal)
            insert(rack, tray);
        else if (refusal->reason == Refusal::Reason::WrongRack)
            return *refusal;
        else
            displaced.append(tray);
    }
    for (const Tray& tray : std::as_const(displaced)) {
        const auto moved = nearestFree(rack, catalog, tray);
        if (!moved)
            return Refusal{Refusal::Reason::NoRoom, tray.specId};
        insert(rack, *moved);
    }
    return rack;
}

} // namespace rackwright
