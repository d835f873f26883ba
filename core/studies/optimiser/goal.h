#pragma once

#include "core/metrics/metric.h"

#include <functional>

// What a search looks for, and how it ranks what it finds.

namespace rackwright {

enum class Objective { Throughput, TokensPerWatt, Cost };

/// What a design gives and takes.
struct Yield {
    double tokensPerS = 0; ///< of countedTokens()
    double drawnW = 0;
    double idleW = 0;
    double reservedW = 0; ///< the peak, under the caps
    double claimedW = 0;  ///< as in Evaluation, or 0 in an estimate
};

/// `evaluation` must run.
Yield yieldOf(const Design& design, const Evaluation& evaluation);

/// It says that a service misses a target, is overloaded or has no power.
bool isMiss(const Problem& problem);
/// Whether the service at that index fails its targets. The design need not run.
bool isMissing(const Evaluation& evaluation, qsizetype service);
bool isOverloaded(const Evaluation& evaluation, Id service);

/// Each member decides only between designs that are equal in those before it.
struct Standing {
    qsizetype errors = 0; ///< other than overload
    bool isOverloaded = false;
    std::array<int, 3> missed{}; ///< services that miss a target, by priority
    /// The sum of the logarithms of the factors by which targets are missed.
    double shortfall = 0;
    double score = 0; ///< the logarithm of what is maximised

    bool meetsTargets() const { return errors == 0 && missed == std::array<int, 3>{}; }
    /// A strict order. Of two that miss, one is nearer only by a margin that can be seen.
    bool beats(const Standing& other) const;
    /// Counts a service that misses. Overload is worse than any late answer.
    void addMiss(Priority priority, double logFactor, bool overloaded);
};

struct Goal {
    /// What a yield is worth. Null if only its tokens count.
    std::function<double(const Yield&)> worth;
    /// Other states of a design that runs, in which it must hold its targets too. May be null.
    std::function<QList<Design>(const Design&, const Evaluation&)> ordeals;

    /// Designs are worth the users that they hold, whatever their tokens.
    bool countsUsers = false;

    /// The logarithm of the worth. Where request rates fix the tokens and nothing else counts, the
    /// fewest `users` in the system, which is the least time for a request.
    double scoreOf(const Design& design, const Yield& yield, double users) const;
    Standing standingOf(const Design& design, const Catalog& catalog,
                        const Evaluation& evaluation) const;
};

/// For designs with the hardware of `design`. Their cost differs only by electricity, so without
/// that, or without a price, the least cost for a token is the most throughput.
Goal goalFor(Objective objective, const Design& design, const Catalog& catalog);

} // namespace rackwright
