#pragma once

#include "core/design/study.h"
#include "core/metrics/cost.h"
#include "core/studies/odds/odds.h"
#include "core/studies/sweep/sweep.h"

// Designs side by side, on equal terms. docs/how-it-works/compare.md gives the rules.

namespace rackwright {

/// The figure that a normalisation makes equal, if any.
std::optional<Metric> equalised(Normalisation normalisation);

/// With that median speed as its target, and the most load that meets its targets.
Service atSpeed(Service service, double tokensPerSPerUser);

struct ComparisonQuestion {
    QList<Variant> designs; ///< from one to mostCompared
    Terms terms;

    bool operator==(const ComparisonQuestion&) const = default;
};

/// A design as the terms have changed it, with money in the baseline's currency.
struct ComparisonEntry {
    Design design;
    Catalog catalog;
    Evaluation evaluation;
    /// The copies of it that meet the normalisation: whole ones, unless they are few. Absent if
    /// what they should equal is unknown.
    std::optional<double> scale;
    Doubt doubt;

    bool meetsTargets() const { return evaluation.runs() && evaluation.total->meetsTargets; }
    bool runsButMisses() const { return evaluation.runs() && !meetsTargets(); }
    bool lacksPrice() const { return evaluation.runs() && !hardwarePerHour(design, catalog); }
};

struct Comparison {
    QList<ComparisonEntry> entries;
    Terms terms;
    /// That of the terms, unless the baseline gives nothing to scale to.
    Normalisation normalisation = Normalisation::AsBuilt;
    /// The hardware of each entry in the block, roles and settings that serve the most, scaled like
    /// it. Empty for a single design.
    QList<ComparisonEntry> atBest;
    bool isLettered = true; ///< or its entries go by their names alone

    /// With those as its entries.
    Comparison ofBest() const { return {atBest, terms, normalisation}; }

    const ComparisonEntry& baseline() const { return entries[terms.baseline]; }
    bool anyRuns() const;
    /// It meets its targets, and does not leave a phase to others that some design here runs.
    bool isRanked(qsizetype entry) const;
    /// Some of its hardware is priced at a rent, while another design's is all at costs of owning.
    bool isRentedAmongOwned(qsizetype entry) const;
    /// Some design has several services, whose tokens are not to be added up.
    bool isByService() const;
    /// Output tokens, unless no design makes any.
    TokenBasis countedTokens() const;
};

/// After a stop request the result is incomplete and must be dropped.
Comparison compareDesigns(const ComparisonQuestion& question, const JobControl& control = {});

/// What makes a comparison unfair. Terms::aligned fixes all before Services.
enum class Unlikeness { Model, Workload, Targets, Load, CostTerms, Services };

/// How a design's question differs from the baseline's.
QList<Unlikeness> unlikenessesOf(const ComparisonEntry& entry, const ComparisonEntry& baseline);
bool canBeAligned(const Comparison& comparison);

} // namespace rackwright
