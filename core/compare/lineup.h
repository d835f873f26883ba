#pragma once

#include "core/optimiser/sweep.h"

// Designs side by side, on equal terms. docs/compare.md gives the rules.

namespace rackwright {

constexpr qsizetype mostCompared = 8;

/// What each design is scaled to have as much of as the baseline.
enum class Footing { AsBuilt, DrawnPower, ProvisionedPower, Cost, Accelerators };

constexpr bool isInWatts(Footing footing)
{
    return footing == Footing::DrawnPower || footing == Footing::ProvisionedPower;
}

struct Terms {
    qsizetype baseline = 0;
    Footing footing = Footing::AsBuilt;
    std::optional<double> tokensPerSPerUser; ///< for atSpeed()
    bool aligned = false; ///< the baseline's terms of cost, and its jobs if it has as many
    bool rebalanced = false;
    /// Only with a footing in watts: what all are scaled to, the baseline too.
    std::optional<double> powerW;

    bool operator==(const Terms&) const = default;
};

/// With that median speed as its target, and the most load that meets its targets.
Service atSpeed(Service service, double tokensPerSPerUser);

struct LineupQuestion {
    QList<Variant> designs; ///< from one to mostCompared
    Terms terms;

    bool operator==(const LineupQuestion&) const = default;
};

/// A design as the terms have changed it, with money in the baseline's currency.
struct Entrant {
    Design design;
    Catalog catalog;
    Evaluation evaluation;
    /// The copies of it that meet the footing. Absent if what they should equal is unknown.
    std::optional<double> scale;

    bool meetsTargets() const { return evaluation.runs() && evaluation.total->meetsTargets; }
};

struct Lineup {
    QList<Entrant> entrants;
    Terms terms;
    /// That of the terms, unless the baseline gives nothing to scale to.
    Footing footing = Footing::AsBuilt;
    /// The entrants whose roles hold them well below what their hardware can do.
    QList<qsizetype> unbalanced;

    const Entrant& baseline() const { return entrants[terms.baseline]; }
    bool anyRuns() const;
    /// It meets its targets, and does not leave a phase to others that some design here runs.
    bool isRanked(qsizetype entrant) const;
    /// Some of its hardware is priced at a rent, while another design's is all at costs of owning.
    bool isRentedAmongOwned(qsizetype entrant) const;
    /// Output tokens, unless no design makes any.
    TokenBasis countedTokens() const;
};

/// After a stop request the result is incomplete and must be dropped.
Lineup lineUp(const LineupQuestion& question, const JobControl& control = {});

/// What makes a comparison unfair. Terms::aligned mends all before Services.
enum class Unlikeness { Model, Workload, Targets, Load, CostTerms, Services };

/// How a design's question differs from the baseline's.
QList<Unlikeness> unlikenessesOf(const Entrant& entrant, const Entrant& baseline);
bool canBeAligned(const Lineup& lineup);

} // namespace rackwright
