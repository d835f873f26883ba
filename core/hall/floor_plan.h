#pragma once

#include "core/hall/floor_grid.h"
#include "core/hall/hall_plan.h"

namespace rackwright {

struct PlacedUnit {
    FloorUnit key;
    QList<int> loads; ///< its cabinets from the left, as indexes in HallPlan::loads
    int widthMm = 0;
    int row = 0;
    int xMm = 0;
    bool isMoved = false;
    /// A moved one is in the way of something. For any other, the hall has no room.
    bool isMisplaced = false;

    RowSpan span() const { return {xMm, xMm + widthMm}; }
};

struct Cabinet {
    int unit = 0;   ///< index in FloorPlan::units
    int load = 0;   ///< index in HallPlan::loads
    int number = 0; ///< in its row, from 1
    QRect rect;     ///< in millimetres
};

struct FloorPlan {
    FloorGrid grid;
    QSize sizeMm;   ///< between the walls
    int rows = 0;   ///< that have a cabinet
    int endRow = 0; ///< after the last of those
    std::vector<PlacedUnit> units;
    std::vector<Cabinet> cabinets; ///< in the order of the units

    /// The hall, and whatever stands outside it.
    QRect boundsMm() const;
    /// "C12"
    QString placeOf(const Cabinet& cabinet) const;
    double misplaced(bool moved) const;
};

/// Absent for more than ranges::maxCabinets.
std::optional<FloorPlan> layOutFloor(const HallPlan& plan);

/// The length of all cabinets over that of all rows. The hall must have both its sides.
double rowShareOf(const HallPlan& plan);

/// The places of these units after a shift, which is cut short where they would leave the plan.
QList<FloorMove> shifted(const FloorPlan& floor, const QList<int>& units, int rows, int xMm);

/// Units that were moved to where these now stand go back to the automatic layout.
Hall withMoves(const FloorPlan& floor, const QList<FloorMove>& moves);

} // namespace rackwright
