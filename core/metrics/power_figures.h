#pragma once

#include "core/design/design.h"
#include "core/engine/results/evaluation.h"

// What the power studies compare.

namespace rackwright {

/// A figure is absent where OperatingPoint has none, and for a service that is overloaded or does
/// not run.
struct Latency {
    std::optional<double> ttftS; ///< median
    std::optional<double> ttftP99S;
    std::optional<double> tokensPerSPerUser; ///< median

    bool operator==(const Latency&) const = default;
};

/// A whole design that runs.
struct PowerFigures {
    double tokensPerS = 0; ///< of countedTokens()
    double drawnW = 0;
    double provisionedW = 0;
    double clock = 1; ///< the lowest
    bool meetsTargets = false;
    QList<Latency> services; ///< in the order of Design::services

    double strandedW() const { return std::max(0.0, provisionedW - drawnW); }
    double tokensPerSPerDrawnW() const { return tokensPerS / drawnW; }
    double tokensPerSPerProvisionedW() const { return tokensPerS / provisionedW; }
    bool operator==(const PowerFigures&) const = default;
};

/// Output tokens, unless every service only prefills and so has none.
TokenBasis countedTokens(const Design& design);
double countedTokensPerS(const Design& design, const OperatingPoint& point);

/// Absent if the design cannot run. They have no p99.
std::optional<PowerFigures> figuresOf(const Design& design, const Evaluation& evaluation);

} // namespace rackwright
