#pragma once

#include "core/design/trace.h"

#include <stop_token>
#include <vector>

namespace rackwright {

/// What a trace finds in one cache of any size, which starts empty and evicts the block that was
/// used longest ago. A prompt hits as far as its leading blocks are all there, as in a simulation.
///
/// Such a cache holds a block exactly if fewer others than it has room for were used since, so one
/// pass gives every size: Mattson et al., "Evaluation techniques for storage hierarchies", 1970.
class TraceReuse {
public:
    /// After a stop request it is incomplete and must be dropped.
    explicit TraceReuse(const Trace& trace, const std::stop_token& stop = {});

    /// The share of all prompt tokens.
    double hitRate(double roomBlocks) const;
    /// The least room that finds all that can be found; 0 if nothing repeats.
    qint64 neededBlocks() const { return std::ssize(m_tokens) - 1; }

private:
    std::vector<qint64> m_tokens{0}; ///< found with so many blocks of room
    qint64 m_promptTokens = 0;
};

} // namespace rackwright
