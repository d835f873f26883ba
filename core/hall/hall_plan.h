#pragma once

#include "core/engine/placement/inventory.h"

// What a design puts into its hall, before anything has a place. Watts are peaks under the design's
// limits. docs/how-it-works/hall.md gives the rules.

namespace rackwright {

/// One rack of the design, or one kind of network rack or CDU.
struct CabinetLoad {
    CabinetKind kind = CabinetKind::Rack;
    Id rack = Id::None;
    double count = 0;
    int widthMm = 0;
    int depthMm = 0;
    double kg = 0;
    double watts = 0;
    double liquidW = 0;
    double airW = 0;
    std::array<int, roleTable.size()> accelerators{}; ///< by role
    bool caches = false;
    QList<int> ports; ///< by FabricPlan::groups
};

/// The racks of a block, as indexes of loads, by scale-up domain.
struct BlockLoads {
    int copies = 1;
    QList<QList<int>> domains;
};

struct Cooling {
    const EquipmentSpec* cdu = nullptr;
    double liquidW = 0;
    double airW = 0;
    double leastLPerMin = 0; ///< at the supply temperature
    double lPerMin = 0;
    double cdusByHeat = 0;
    double cdusByFlow = 0;
    double spareCdus = 0;

    double workingCdus() const { return std::max(cdusByHeat, cdusByFlow); }
    double cdus() const { return workingCdus() + spareCdus; }
    double cdusW() const;
    /// What the pumps draw ends in the coolant too.
    double waterW() const { return liquidW + cdusW(); }
};

/// It points to the catalog, which must outlive it.
struct HallPlan {
    const Catalog* catalog = nullptr;
    Hall hall;
    bool allowsThreeTiers = true;
    QList<CabinetLoad> loads;
    QList<BlockLoads> blocks;
    FabricPlan fabric;
    Cooling cooling;
    double racksW = 0;
    double fabricW = 0;
    int rowDepthMm = 0; ///< that of the deepest cabinet

    double itW() const { return racksW + fabricW; }
    double cabinets() const;
    double cabinets(CabinetKind kind) const;
    double networkRacks() const
    {
        return cabinets() - cabinets(CabinetKind::Rack) - cooling.cdus();
    }

    /// Over its place in the row and half of each aisle.
    double kgPerM2(const CabinetLoad& load) const;
    double heaviestKgPerM2() const;
};

HallPlan planHall(const Inventory& inventory);
HallPlan planHall(const Design& design, const Catalog& catalog);

/// A rack's figures for a hall. What neither its entries nor the shipped ones give is assumed.
struct RackBuild {
    Figure depthMm{1200};
    Figure kg{1000};
    Figure liquidPercent;
};

RackBuild buildOf(const Rack& rack, const Catalog& catalog);

} // namespace rackwright
