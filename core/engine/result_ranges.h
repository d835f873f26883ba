#pragma once

#include "core/engine/evaluation.h"
#include "core/plan/ranges.h"

namespace rackwright {

/// The 80% ranges of a point's figures, at its load. Absent where the figure or its error is
/// unknown.
struct PointRanges {
    std::optional<Range> ttftS;
    std::optional<Range> tokensPerSPerUser;
    std::optional<Range> inputTokensPerS;
    std::optional<Range> outputTokensPerS;
    std::optional<Range> tokensPerSPerW;
};

PointRanges rangesAround(const OperatingPoint& point, const std::optional<Bands>& bands,
                         EfficiencyBasis basis = {});

/// `wanted`, unless its tokens belong to a phase that runs elsewhere: then those that can be
/// counted.
EfficiencyBasis basisFor(Phases phases, EfficiencyBasis wanted = {});
/// The phases that the sums over a design's services cover.
Phases phasesOf(const QList<Service>& services);

} // namespace rackwright
