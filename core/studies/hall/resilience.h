#pragma once

#include "core/catalog/catalog.h"
#include "core/design/design.h"
#include "core/engine/results/evaluation.h"

#include <stop_token>

// What a design serves when a feed or hardware fails. Each function takes the design's own
// evaluation, which must run, and keeps its layouts. docs/how-it-works/hall.md gives the method.

namespace rackwright {

struct FeedLoss {
    /// Of the requests a second, for the service that keeps the least.
    double keptShare = 0;
    bool meetsTargets = false;
    std::optional<double> leastSupplyW; ///< of the racks that have power shelves
    bool hasOtherRacks = false;         ///< which are taken to run on
};

FeedLoss feedLossOf(const Design& design, const Catalog& catalog, const Evaluation& evaluation,
                    const std::stop_token& stop = {});

struct PoolSpares {
    Id service = Id::None;
    Role role = Role::Both;
    QString acceleratorId;
    double workers = 0;
    double downShare = 0; ///< of the time, for one worker
    double spareWorkers = 0;
    double spareAccelerators = 0;
};

struct FailureOutlook {
    double failuresPerYear = 0;
    /// The mean share of its workers that the worst pool has running.
    double capacityShare = 1;
    /// Of the year, for which the design as it is has the workers that its targets need.
    double heldShare = 0;
    QList<PoolSpares> pools; ///< with the spares that raise that to the hall's share
};

/// Absent if the design misses its targets even without a failure.
std::optional<FailureOutlook> failureOutlookOf(const Design& design, const Catalog& catalog,
                                               const Evaluation& evaluation,
                                               const std::stop_token& stop = {});

/// That no more than `most` of `count` are down, if each is by itself with this chance.
double chanceOfAtMost(double most, double count, double chance);

} // namespace rackwright
