#pragma once

#include "core/studies/odds/doubt.h"
#include "core/studies/optimiser/balance.h"

namespace rackwright {

/// A design with the catalog that it runs on, since a sweep may change either.
struct Variant {
    Design design;
    Catalog catalog;

    bool operator==(const Variant&) const = default;
};

/// Those in which designs are ranked, and their crossovers are narrowed down.
inline constexpr std::array rankedMetrics{Metric::Throughput, Metric::TokensPerWatt, Metric::Cost};

constexpr qsizetype mostSweptDesigns = 8;
constexpr qsizetype mostSweptValues = 100;
constexpr qsizetype mostSweptPoints = 5000; ///< designs x values x values

struct SweepAxis {
    enum class Kind {
        Real,
        Whole,
        Choice ///< the values only number the choices, and nothing lies between two
    };

    QString key;
    QList<double> values;
    Kind kind = Kind::Real;
    QStringList choices; ///< what the values of a Choice stand for
    /// False if the design cannot take the value.
    std::function<bool(Variant&, double)> apply;

    /// True for values that span a wide range, and so are best seen, and halved, by their ratios.
    bool isLogarithmic() const;
};

/// `count` round values from one end of `span` to the other: in equal ratios if it is wide.
QList<double> valuesOver(Range span, int count, bool whole);

struct SweepQuestion {
    QList<Variant> designs;
    SweepAxis x;
    std::optional<SweepAxis> y;
    std::optional<BalanceOptions> rebalance; ///< it leaves what is swept as it is
    bool setsYFirst = false;                 ///< because y would undo a part of x
};

/// One design at one point.
struct SweepCell {
    Variant variant;
    Evaluation evaluation; ///< without curves
    /// It only prefills, and its input tokens are not to be set against the others' output.
    bool countsOtherTokens = false;
    Doubt doubt; ///< empty unless designs are compared

    bool meetsTargets() const { return evaluation.runs() && evaluation.total->meetsTargets; }
    std::optional<Estimate> estimate(Metric measure) const
    {
        if (countsOtherTokens && measure != Metric::Ttft)
            return std::nullopt;
        return estimateOf(measure, variant.design, variant.catalog, evaluation);
    }
};

struct SweepPoint {
    double x = 0;
    std::optional<double> y;
    bool wasAsked = true;   ///< or added, to find where two lines cross
    QList<SweepCell> cells; ///< one for each design
};

/// For each x as it was given, every y. Without a y, the added points follow. After a stop request
/// the result is incomplete and must be dropped.
QList<SweepPoint> sweep(const SweepQuestion& question, const JobControl& control = {});

} // namespace rackwright
