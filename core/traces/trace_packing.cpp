#include "core/traces/trace_packing.h"

#include "core/catalog/ranges.h"

#include <bit>
#include <cmath>

namespace rackwright {
namespace {

/// Ticks in a second. The index past the last stands for the bits of a double, which rise with it.
constexpr std::array ticksPerS{1.0, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9};

quint64 ticksOf(double seconds, quint64 clock)
{
    return clock < ticksPerS.size() ? std::llround(seconds * ticksPerS[clock])
                                    : std::bit_cast<quint64>(seconds);
}

double secondsOf(quint64 ticks, quint64 clock)
{
    return clock < ticksPerS.size() ? static_cast<double>(ticks) / ticksPerS[clock]
                                    : std::bit_cast<double>(ticks);
}

/// The coarsest that loses nothing.
template <typename Item>
quint64 clockOf(const QList<Item>& items, double Item::* time)
{
    quint64 clock = 0;
    const auto isExact = [&](double seconds) {
        return seconds < 0 || secondsOf(ticksOf(seconds, clock), clock) == seconds;
    };
    while (clock < ticksPerS.size() && !std::ranges::all_of(items, isExact, time))
        ++clock;
    return clock;
}

/// Unsigned LEB128.
void put(QByteArray& bytes, quint64 value)
{
    for (; value >= 0x80; value >>= 7)
        bytes.append(static_cast<char>(value | 0x80));
    bytes.append(static_cast<char>(value));
}

void putBlocks(QByteArray& bytes, std::span<const quint32> blocks)
{
    put(bytes, blocks.size());
    for (size_t start = 0, end = 0; start < blocks.size(); start = end) {
        while (++end < blocks.size() && blocks[end] == blocks[end - 1] + 1) {
        }
        put(bytes, blocks[start]);
        put(bytes, end - start);
    }
}

/// 0 stands for no previous turn, and for no pause.
void putTurns(QByteArray& bytes, const QList<TraceTurn>& turns)
{
    const quint64 clock = clockOf(turns, &TraceTurn::pauseS);
    put(bytes, clock);
    for (qsizetype index = 0; index < turns.size(); ++index) {
        const TraceTurn& turn = turns[index];
        put(bytes, turn.previous < 0 ? 0 : index - turn.previous);
        put(bytes, turn.pauseS < 0 ? 0 : ticksOf(std::abs(turn.pauseS), clock) + 1);
    }
}

class Reader {
public:
    explicit Reader(QByteArrayView bytes) : m_bytes(bytes) {}

    /// After a failure, every number is `least`.
    quint64 take(quint64 least, quint64 most)
    {
        quint64 value = 0;
        for (int shift = 0; m_isSound && shift < 63 && m_at < m_bytes.size(); shift += 7) {
            const auto byte = static_cast<quint8>(m_bytes[m_at++]);
            value |= quint64{byte & 0x7Fu} << shift;
            if (byte >= 0x80)
                continue;
            if (value >= least && value <= most)
                return value;
            break;
        }
        m_isSound = false;
        return least;
    }

    bool isSound() const { return m_isSound; }
    quint64 left() const { return m_bytes.size() - m_at; }

private:
    QByteArrayView m_bytes;
    qsizetype m_at = 0;
    bool m_isSound = true;
};

/// Numbered from 0, no block has a number as high as the count of all.
void takeBlocks(Reader& reader, quint64 allBlocks, Trace& trace)
{
    quint64 left = reader.take(0, allBlocks - trace.blocks.size());
    while (left > 0 && reader.isSound()) {
        const quint64 first = reader.take(0, allBlocks - 1);
        const quint64 length = reader.take(1, std::min(left, allBlocks - first));
        for (quint64 block = first; block < first + length; ++block)
            trace.blocks.append(static_cast<quint32>(block));
        left -= length;
    }
    trace.firstBlocks.append(static_cast<quint32>(trace.blocks.size()));
}

void takeTurns(Reader& reader, Trace& trace)
{
    const quint64 clock = reader.take(0, ticksPerS.size());
    const quint64 longest = ticksOf(maxTraceS, clock);
    for (qsizetype index = 0; index < trace.requests.size() && reader.isSound(); ++index) {
        const auto back = static_cast<int>(reader.take(0, index));
        const quint64 pause = reader.take(0, longest + 1);
        trace.turns.append({back == 0 ? -1 : static_cast<int>(index) - back,
                            pause == 0 ? -1 : secondsOf(pause - 1, clock)});
    }
}

} // namespace

QByteArray packedRequests(const Trace& trace)
{
    const quint64 clock = clockOf(trace.requests, &TraceRequest::atS);
    QByteArray bytes;
    put(bytes, trace.requests.size());
    put(bytes, trace.blocks.size());
    put(bytes, clock);
    quint64 last = 0;
    for (qsizetype index = 0; index < trace.requests.size(); ++index) {
        const TraceRequest& request = trace.requests[index];
        const quint64 ticks = ticksOf(request.atS, clock);
        put(bytes, ticks - std::exchange(last, ticks));
        put(bytes, request.inputTokens);
        put(bytes, request.outputTokens);
        if (!trace.blocks.isEmpty())
            putBlocks(bytes, trace.blocksOf(index));
    }
    if (!trace.turns.isEmpty())
        putTurns(bytes, trace.turns);
    return bytes;
}

std::optional<Trace> unpackedRequests(QByteArrayView bytes)
{
    constexpr auto mostTokens = static_cast<quint64>(ranges::tokens.max);
    Reader reader(bytes);
    const quint64 count = reader.take(
        1, std::min(reader.left(), static_cast<quint64>(ranges::simulatedRequests.max)));
    const quint64 blocks = reader.take(0, maxTraceBlocks);
    const quint64 clock = reader.take(0, ticksPerS.size());
    const quint64 lastTick = ticksOf(maxTraceS, clock);

    Trace trace;
    trace.requests.reserve(static_cast<qsizetype>(count));
    if (blocks > 0)
        trace.firstBlocks.append(0);
    quint64 ticks = 0;
    for (quint64 index = 0; index < count && reader.isSound(); ++index) {
        ticks += reader.take(0, index == 0 ? 0 : lastTick - ticks);
        trace.requests.append({secondsOf(ticks, clock),
                               static_cast<int>(reader.take(1, mostTokens)),
                               static_cast<int>(reader.take(1, mostTokens))});
        if (blocks > 0)
            takeBlocks(reader, blocks, trace);
    }
    if (reader.left() > 0)
        takeTurns(reader, trace);
    if (!reader.isSound() || reader.left() > 0 || std::cmp_not_equal(trace.blocks.size(), blocks))
        return std::nullopt;
    return trace;
}

} // namespace rackwright
