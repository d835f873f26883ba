#pragma once

#include "core/optimiser/failures.h"
#include "core/optimiser/service_search.h"
#include "core/plan/ranges.h"

// The answer to a question that has designs for answers.

namespace rackwright {

/// What designs are compared by.
enum class Measure { Throughput, PerAccelerator, TokensPerWatt, Cost, Ttft, Speed, Racks };

/// A figure with its 80% range, if that is known.
struct Estimate {
    /// Figures that are this near differ only by the solvers' tolerance.
    static constexpr double sameWithin = 1e-6;

    double value = 0;
    std::optional<Range> range;

    /// A lead is a tie unless both ranges are known and apart.
    bool tiesWith(const Estimate& other) const
    {
        return !range || !other.range ||
               (range->min <= other.range->max * (1 + sameWithin) &&
                other.range->min <= range->max * (1 + sameWithin));
    }
    bool isExact() const { return range && range->min == range->max; }
};

/// That of the work done at the design's own load. What arrives at a fixed rate is not in doubt.
Band throughputBandOf(const Design& design, const Bands& bands);

/// Tokens are those of countedTokens(), and cost is for a million of them. Latencies are the first
/// service's. Absent if the design does not run or does not have the figure.
std::optional<Estimate> estimateOf(Measure measure, const Design& design, const Catalog& catalog,
                                   const Evaluation& evaluation);
bool isLessBetter(Measure measure);
Measure measureOf(Objective objective);
double rackCount(const Design& design);

/// Round speed targets above what the first service gets, at which to look for the rest of the
/// front. None unless it meets its targets at the most load that does.
QList<double> higherSpeeds(const Trial& best);

struct Candidate : Trial {
    bool isStart = false;
    /// It is the best for a higher speed target, which its design has in place of the one asked
    /// for.
    bool isFaster = false;
    bool tiesWithBest = false;
    /// Of an overloaded design, which has no figures: with all the load that it takes.
    Evaluation flatOut;

    /// What says which roles it has and what limits them.
    const Evaluation& described() const { return flatOut.runs() ? flatOut : evaluation; }
};

struct Shortlist {
    /// The best first. If that misses the targets, all do, and it is the nearest.
    QList<Candidate> candidates;
    Measure measure = Measure::Throughput;
    int evaluated = 0;
    bool lacksPrices = false; ///< cost was asked for, and throughput stands in for it
    bool weighsWatts = false; ///< they count in the ranking
    Redundancy redundancy = Redundancy::None; ///< which those that meet the targets have

    /// Marks the ties with the first candidate, and runs the overloaded ones flat out.
    void annotate(const Catalog& catalog);
    /// The indexes of those that meet their targets, and that no other such beats both in `height`
    /// and in tokens/s per user. By rising speed.
    QList<qsizetype> front(Measure height, const Catalog& catalog) const;
};

} // namespace rackwright
