#pragma once

#include "core/catalog/ranges.h"
#include "core/design/design.h"
#include "core/engine/results/evaluation.h"

#include <array>

// The figures of a result. JSON, CSV, comparisons, sweeps, lessons and the manual take them from
// the table in metric_table.cpp.
namespace rackwright {

/// In the order of the table.
enum class Metric {
    Users,
    RequestRate,
    Ttft,
    MeanTtft,
    TtftAtPercentile,
    Tpot,
    Speed,
    SpeedAtPercentile,
    InputThroughput,
    OutputThroughput,
    PoweredAccelerators,
    InputPerAccelerator,
    OutputPerAccelerator,
    DrawnPower,
    ProvisionedPower,
    FacilityPower,
    OutputPerDrawnWatt,
    AllPerDrawnWatt,
    OutputPerProvisionedWatt,
    AllPerProvisionedWatt,
    OutputPerFacilityWatt,
    AllPerFacilityWatt,
    People,
    TimedOut,
    Audio,
    Throughput,
    PerAccelerator,
    TokensPerWatt,
    Cost,
    CostPerHour,
    Accelerators,
    Racks
};

/// A design that runs, with its result.
struct Evaluated {
    const Design& design;
    const Catalog& catalog;
    const Evaluation& evaluation;

    /// Of countedTokens().
    double tokensPerS() const;
};

struct MetricSpec {
    enum class Format { Number, Count, Seconds, Watts, Money };
    /// Which of the engine's measured errors gives the 80% range. Outputs list no range for the
    /// last four, which count in comparisons and searches.
    enum class Uncertainty {
        None,
        OfTtft,
        OfSpeed,
        OfThroughput,
        OfEfficiency,
        OfRequests,
        OfDraw,
        OfCost,
        OfSize
    };
    /// In English. The second is for input tokens, if it differs.
    using Words = std::array<const char*, 2>;

    Metric metric;
    const char* key;              ///< in JSON, comparisons and lessons; %1 is "output" or "input"
    const char* column = nullptr; ///< in a curve's CSV, if it is not the key; empty for none
    const char* id = nullptr;     ///< if sweeps and searches can rank by it
    const char* label = "";
    const char* heading = nullptr; ///< if the label is too long for a narrow column
    Words unit{};                  ///< after a figure in a sentence
    Words qualifier{};             ///< under the label in a comparison
    Format format = Format::Number;
    bool isLessBetter = false;
    Uncertainty uncertainty = Uncertainty::None;
    bool isTotal = false;      ///< it grows with the number of copies
    bool countsTokens = false; ///< those of countedTokens()
    int comparedAt = 0;        ///< its row in a comparison, from 1; 0 for none
    /// One of the two is set. They give nothing for a figure that is unknown, or that belongs to a
    /// phase that runs elsewhere.
    std::optional<double> (*ofPoint)(const OperatingPoint&, Phases) = nullptr;
    std::optional<double> (*ofDesign)(const Evaluated&) = nullptr;

    QString keyFor(TokenBasis tokens = TokenBasis::Output) const;
    QString csvColumn() const { return column ? column : key; }
    bool listsRange() const
    {
        return uncertainty > Uncertainty::None && uncertainty < Uncertainty::OfRequests;
    }
};

std::span<const MetricSpec> metricTable();
inline const MetricSpec& specOf(Metric metric)
{
    return metricTable()[qToUnderlying(metric)];
}
/// The rows of a comparison, from the top.
QList<Metric> comparedMetrics();
std::optional<Metric> metricWithId(const QString& id);
Metric efficiencyMetric(EfficiencyBasis basis);

// In the current language.
QString metricName(Metric metric);
QString metricHeading(Metric metric);
QString metricWords(const MetricSpec::Words& words, TokenBasis tokens);

/// The 80% range of a point's figure at its load. Absent if the figure or its error is unknown.
std::optional<Range> rangeOf(Metric metric, const OperatingPoint& point, Phases phases,
                             const std::optional<Bands>& bands);

/// A figure with its 80% range, if that is known.
struct Estimate {
    /// Figures that are this near differ only by the solvers' tolerance.
    static constexpr double sameWithin = 1e-6;

    double value = 0;
    std::optional<Range> range;

    bool isExact() const { return range && range->min == range->max; }
};

/// Latencies are the first service's. Absent if the design does not run or lacks the figure.
std::optional<Estimate> estimateOf(Metric metric, const Design& design, const Catalog& catalog,
                                   const Evaluation& evaluation);

bool hasFixedRates(const Design& design);
/// That of the work done at the design's own load. What arrives at a fixed rate is not in doubt.
Band throughputBandOf(const Design& design, const Bands& bands);
double rackCount(const Design& design);
double installedAccelerators(const Design& design, const Catalog& catalog);

inline constexpr std::array headlineMetrics{Metric::Ttft,       Metric::Speed,
                                            Metric::Throughput, Metric::TokensPerWatt,
                                            Metric::Users,      Metric::DrawnPower};

} // namespace rackwright
