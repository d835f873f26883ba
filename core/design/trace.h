#pragma once

#include <QList>
#include <QString>

#include <span>

namespace rackwright {

struct TraceRequest {
    double atS = 0;
    int inputTokens = 1;
    int outputTokens = 1;

    bool operator==(const TraceRequest&) const = default;
};

/// A request's place in a conversation.
struct TraceTurn {
    int previous = -1; ///< the earlier request that it goes on from; -1 if it begins a conversation
    /// It is sent this long after the answer to that one, whatever its own time. Negative if the
    /// trace does not say: it is then sent at its own time.
    double pauseS = -1;

    bool waitsForAnswer() const { return previous >= 0 && pauseS >= 0; }
    bool operator==(const TraceTurn&) const = default;
};

/// Recorded requests. Its lists are shared until changed, so a copy costs nothing.
struct Trace {
    QString name;
    QList<TraceRequest> requests; ///< never empty; by rising time, from 0; no length below 1
    qint64 skippedRows = 0;       ///< of the file that it came from

    /// Prompts that begin with equal blocks share a prefix. Blocks are numbered from 0.
    QList<quint32> blocks;
    /// Where each request's blocks start, and then the end of the last. Empty if none is recorded.
    QList<quint32> firstBlocks;
    int blockTokens = 512;

    QList<TraceTurn> turns; ///< one for each request, or none if no conversation is recorded

    std::span<const quint32> blocksOf(qsizetype request) const
    {
        if (firstBlocks.isEmpty())
            return {};
        return {blocks.constData() + firstBlocks[request],
                blocks.constData() + firstBlocks[request + 1]};
    }
    bool operator==(const Trace&) const = default;
};

constexpr qint64 maxTraceBlocks = 200'000'000;
constexpr double maxTraceS = 1000 * 86'400;

} // namespace rackwright
