#pragma once

#include "core/design/id.h"

#include <QList>
#include <QString>

#include <optional>

// The room that a design stands in. Places count from its top left corner, and rows run along its
// width. core/hall works out all that follows.

namespace rackwright {

/// What stands on the floor. The three in the middle are network racks, by their switches.
enum class CabinetKind { Rack, Leaves, Spines, Cores, Cdu };

/// What is moved as one: a copy of a scale-up domain, a network rack or a CDU.
struct FloorUnit {
    CabinetKind kind = CabinetKind::Rack;
    Id rack = Id::None; ///< the domain's first
    int index = 0;      ///< of the copy, or among its kind

    auto operator<=>(const FloorUnit&) const = default;
};

/// Where the user has put a unit.
struct FloorMove {
    FloorUnit unit;
    int row = 0;
    double xM = 0;

    bool operator==(const FloorMove&) const = default;
};

struct Obstacle {
    double xM = 0;
    double yM = 0;
    double widthM = 2;
    double depthM = 2;

    bool operator==(const Obstacle&) const = default;
};

enum class Feeds {
    Single,
    AAndB,   ///< each supplies half of a rack's power shelves
    NPlusOne ///< each shelf has its own
};

/// The defaults are assumptions. docs/how-it-works/hall.md gives the reason for each.
struct Hall {
    std::optional<double> widthM; ///< absent: as much as the racks need
    std::optional<double> depthM;
    double coldAisleM = 1.2;
    double hotAisleM = 1.2;
    double clearanceM = 1.5; ///< along the walls, and in cross aisles
    double rowLengthM = 15;  ///< between cross aisles
    std::optional<double> columnPitchM;
    double columnM = 0.6;
    double floorKgPerM2 = 1500;

    std::optional<double> powerW; ///< for IT and CDUs
    std::optional<double> liquidW;
    std::optional<double> airW;
    double supplyC = 40;
    std::optional<double> flowLPerMinPerKw = 1.5; ///< the least, whatever the temperature
    int spareCdus = 1;
    QString cduId; ///< empty for the usual one

    Feeds feeds = Feeds::AAndB;
    double failuresPer1000NodeDays = 3.8; ///< of nodes with 8 accelerators
    double repairH = 24;
    double heldShare = 0.99; ///< of the year, for which spares are to hold the targets

    QList<Obstacle> obstacles;
    QList<FloorMove> moves; ///< those of units that are gone have no effect

    /// Whether it holds only so much of any hardware.
    bool isBounded() const { return (widthM && depthM) || powerW || airW; }
    bool operator==(const Hall&) const = default;
};

} // namespace rackwright
