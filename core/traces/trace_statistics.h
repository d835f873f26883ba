#pragma once

#include "core/design/trace.h"

#include <optional>

namespace rackwright {

struct TraceStatistics {
    qint64 requests = 0;
    double durationS = 0;               ///< from the first arrival to the last
    std::optional<double> requestsPerS; ///< absent if all come at once
    qint64 inputTokens = 0;
    qint64 outputTokens = 0;
    int longestInput = 0;
    int longestOutput = 0;
    qint64 blocks = 0; ///< 0 if the trace records none: its reuse is then unknown
    /// Those seen before: the hits of a cache without bounds.
    qint64 reusableBlocks = 0;
    int blockTokens = 0;
    qint64 conversations = 0;           ///< 0 if the trace records none
    std::optional<double> medianPauseS; ///< of the turns that wait for an answer

    bool operator==(const TraceStatistics&) const = default;
};

/// Linear in the requests and the blocks.
TraceStatistics statisticsOf(const Trace& trace);

/// `times` over, at the same mean rate. No round shares a prefix or a conversation with another, so
/// that the reuse stays the same too.
Trace repeated(const Trace& trace, int times);

} // namespace rackwright
