#pragma once

#include "core/studies/sweep/sweep.h"

// What the points of a sweep say. Only designs that meet their targets are compared.

namespace rackwright {

/// Where one design overtakes another as x rises. Designs are indexes in SweepPoint::cells.
struct Crossover {
    qsizetype overtaker = 0;
    qsizetype overtaken = 0;
    double x = 0; ///< interpolated
    double value = 0;
    Range between; ///< the two points on either side
    /// From this point on the overtaker is ahead with at least clearChance. Absent if it never is.
    std::optional<double> clearFromX;
};

/// By rising x.
QList<const SweepPoint*> byRisingX(const QList<SweepPoint>& points);
/// For a sweep of one input, by rising x. Lines that only touch do not cross.
QList<Crossover> crossoversOf(const SweepAxis& axis, const QList<SweepPoint>& points,
                              Metric measure);

/// A design's figure over the first design's. Absent unless both meet their targets and have it.
std::optional<double> ratioToFirst(const SweepPoint& point, qsizetype design, Metric measure);

struct Winner {
    qsizetype design = 0;
    QList<qsizetype> ties; ///< those that it is ahead of with less than clearChance
    /// Its figure over the runner-up's, or the inverse where less is better.
    std::optional<double> lead;
};

/// Absent if no design meets its targets and has the figure.
std::optional<Winner> winnerAt(const SweepPoint& point, Metric measure);

/// For a design that adds one kind of accelerator to a baseline of one other kind.
struct BreakEven {
    QString addedId;
    QString baseId;
    /// The price of an added one over that of a base one, at which a token costs the same in both
    /// designs. It needs no price to be known. At 0 or less, no price is low enough.
    double priceRatio = 0;
};

/// Of the hardware's price alone.
std::optional<BreakEven> breakEvenOf(const SweepCell& cell, const SweepCell& baseline);

} // namespace rackwright
