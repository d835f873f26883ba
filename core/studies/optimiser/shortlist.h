#pragma once

#include "core/catalog/ranges.h"
#include "core/studies/optimiser/failures.h"
#include "core/studies/optimiser/service_search.h"

// The answer to a question that has designs for answers.

namespace rackwright {

Metric metricOf(Objective objective);

/// Round speed targets above what the first service gets, at which to look for the rest of the
/// front. None unless it meets its targets at the most load that does.
QList<double> higherSpeeds(const Trial& best);

struct Candidate : Trial {
    bool isStart = false;
    /// It is the best for a higher speed target, which its design has in place of the one asked
    /// for.
    bool isFaster = false;
    bool tiesWithBest = false; ///< the best is ahead of it with less than clearChance
    std::optional<double> chanceBest;
    /// The share of its load that met the targets in simulation. Absent if it was not simulated.
    std::optional<double> heldShare;
    std::optional<qsizetype> variantOf; ///< the better candidate that has the same systems
    std::optional<Design> origin;       ///< the hardware that sizing repeated
    /// Of an overloaded design, which has no figures: with all the load that it takes.
    Evaluation flatOut;

    /// What says which roles it has and what limits them.
    const Evaluation& described() const { return flatOut.runs() ? flatOut : evaluation; }
};

struct Shortlist {
    /// The best first. If that misses the targets, all do, and it is the nearest.
    QList<Candidate> candidates;
    Metric measure = Metric::Throughput;
    int evaluated = 0;
    bool foldsVariants = false;
    bool lacksPrices = false; ///< cost was asked for, and throughput stands in for it
    bool weighsWatts = false; ///< they count in the ranking
    Redundancy redundancy = Redundancy::None; ///< which those that meet the targets have

    /// Puts the best of each choice of systems before the variants, and runs the overloaded
    /// candidates flat out.
    void annotate(const Catalog& catalog);
    /// Among those that meet the targets that were asked for.
    void addOdds(const Catalog& catalog);

    /// The indexes of all, each variant after its best.
    QList<qsizetype> grouped() const;

    /// The indexes of those that meet their targets, and that no other such beats both in `height`
    /// and in tokens/s per user. By rising speed.
    QList<qsizetype> front(Metric height, const Catalog& catalog) const;
};

} // namespace rackwright
