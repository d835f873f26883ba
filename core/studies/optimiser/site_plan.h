#pragma once

#include "core/design/design.h"
#include "core/engine/results/evaluation.h"

// Builds new sites out of catalog systems, for the job of an existing design.

namespace rackwright {

/// Floor space is counted in positions for a rack of this width.
constexpr double positionWidthMm = 600;

/// What the building allows, and what may be bought.
struct Purchase {
    qsizetype service = 0; ///< index of the one service that the site runs
    std::optional<double> rackLimitW;
    QStringList systems; ///< ids in the catalog

    bool operator==(const Purchase&) const = default;
};

/// One for each group of accelerators in each tray.
QList<const AcceleratorSpec*> chipsOf(const SystemSpec& system, const Catalog& catalog);
/// Those that have accelerators.
QStringList computeSystems(const Catalog& catalog);
/// True if it has just the trays of the system that it came from, once or several times.
bool isAsSold(const Block& block, const Catalog& catalog);
bool isProjected(const SystemSpec& system, const Catalog& catalog);

/// The design without its other services, whose trays become spare.
Design withOnlyService(Design design, qsizetype service);
/// Nor its hardware, nor what was set for that: limits, caps of roles, pins and incidents. Its
/// load is the most that it can take.
Design vacantSite(const Design& design, qsizetype service);

/// What a design keeps reused prefixes in, beyond its accelerators.
struct CacheHardware {
    struct Trays {
        QString specId;
        QString rackId; ///< the kind of rack that holds them
        double perAccelerator = 0;
    };
    bool hosts = false; ///< the host memory of its compute trays
    QList<Trays> trays; ///< of memory or SSDs
};

/// Without trays if the service reuses nothing.
CacheHardware cacheHardwareOf(const Design& design, const Catalog& catalog, qsizetype service);

/// `site` is vacant. The system must be in the catalog. Cache trays go where its racks have room,
/// and otherwise into racks of their own.
Design withSystem(const Design& site, const Catalog& catalog, const QString& systemId,
                  std::optional<double> rackLimitW, const CacheHardware& cache);

Design withRackLimit(Design design, std::optional<double> limitW);
/// Multiplies the copies of every block.
Design timesCopies(Design design, int factor);
/// With the power per port that so many of it would have in one network, unless it has its own.
Design withPortWattsOf(Design design, const Catalog& catalog, double copies);
/// The most that timesCopies() may be given.
int mostCopies(const Design& design);
/// Every block holds its racks so many times, so that roles and workers can be dealt out over them.
Design withLargerBlocks(Design design, int factor);

/// With the blocks of `other`, which has the same service.
Design withBlocksOf(Design design, const Design& other, const Catalog& catalog);
/// Nor the racks and scale-up domains that this leaves without the accelerators that they had.
Design withoutTrays(const Design& design, const QList<Id>& trays);

/// What need not be bought: trays that are off, and with `alsoIdle` those that are in no worker.
QList<Id> unusedTrays(const Design& design, const Evaluation& evaluation, bool alsoIdle);

double floorPositions(const Design& design, const Catalog& catalog);

} // namespace rackwright
