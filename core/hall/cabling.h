#pragma once

#include "core/hall/floor_plan.h"

namespace rackwright {

/// Like cables between two cabinets, or within one.
struct CableRun {
    /// That of the switches at its upper end.
    CabinetKind tier = CabinetKind::Leaves;
    int from = 0; ///< index in FloorPlan::cabinets
    int to = 0;
    double gbitPerS = 0;
    double count = 0;
    double lengthM = 0;
    const EquipmentSpec* cable = nullptr;
    // Null for copper.
    const EquipmentSpec* switchOptic = nullptr;
    const EquipmentSpec* nicOptic = nullptr; ///< only below the leaves

    /// How far its parts reach.
    double reachM() const;
};

/// Of the scale-out network, tier by tier.
QList<CableRun> cablesOf(const HallPlan& plan, const FloorPlan& floor);

struct EquipmentCount {
    const EquipmentSpec* spec = nullptr;
    double count = 0;
};

/// Switches, network racks, optics, cables and CDUs.
QList<EquipmentCount> equipmentOf(const HallPlan& plan, const QList<CableRun>& cables);

/// Those of a design that have a price. It lays the floor out only if a cable or an optic has one.
QList<EquipmentCount> pricedEquipmentOf(const Design& design, const Catalog& catalog);

} // namespace rackwright
