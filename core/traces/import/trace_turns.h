#pragma once

#include "core/traces/import/trace_import.h"
#include "core/traces/import/trace_table.h"

#include <QHash>

#include <span>
#include <vector>

namespace rackwright {

/// Follows the conversations in a table's rows: those with one session_id in turn, or each from
/// the request that it names. Times are in nanoseconds.
class TurnReader {
public:
    TurnReader(TraceTable& table, QChar decimalMark) : m_table(table), m_decimalMark(decimalMark) {}

    /// Again whenever the table has gained a column.
    void findColumns();
    bool reads(qsizetype column) const;

    // About the table's current row.
    bool isInConversation();
    /// Whether it can do without a time, as it follows a turn that has one.
    bool followsATurn();
    /// Gives the request its conversation's history, and a time if it has none. A row that is then
    /// skipped still passes its pause and its text on to the next turn.
    std::optional<InputError> take(TraceRequest& request, bool hasTime);
    /// A hash of the conversation of the row that was last taken, if it is in one.
    std::optional<size_t> conversation() const
    {
        return m_thread ? std::optional(m_thread->root) : std::nullopt;
    }
    /// The row that was last taken becomes this request.
    void keep(qsizetype request);

    bool hasTurns() const { return !m_links.empty(); }
    /// Whether later turns were listed by conversation, with no time of their own.
    bool madeTimes() const { return m_madeTimes; }
    /// Whether a later turn with its own time was read as a whole prompt, with nothing to say so.
    bool assumedWholePrompts() const { return m_assumedWholePrompts; }
    /// `order` lists the requests by time. Empty if no row was in a conversation.
    QList<TraceTurn> turns(std::span<const quint32> order);

private:
    enum class Context { Unsaid, NewText, WholePrompt };

    /// A conversation up to one of its rows.
    struct Thread {
        size_t root = 0; ///< the key of its first row
        int number = -1;
        int request = -1; ///< the last that was kept
        double atNs = 0;
        double skippedPauseS = 0;
        qint64 history = 0;
        Context context = Context::Unsaid;
    };
    struct Link {
        TraceTurn turn;
        int session = -1;
        size_t laterParent = 0; ///< the key of one that had not been read yet
    };

    QByteArrayView cell(qsizetype column);
    size_t keyIn(qsizetype column);
    std::optional<InputError> readPause();
    std::optional<InputError> addHistory(TraceRequest& request, bool hasTime);

    TraceTable& m_table;
    QChar m_decimalMark;
    qsizetype m_id = -1; ///< of the request if there is a column of parents, else of its session
    qsizetype m_parent = -1;
    qsizetype m_pause = -1;
    qsizetype m_mode = -1;
    double m_pausesPerS = 1;
    bool m_isAiperf = false;

    QHash<size_t, Thread> m_threads;
    Thread* m_thread = nullptr; ///< of the row that was last taken
    Link m_link;                ///< likewise
    std::vector<Link> m_links;
    bool m_madeTimes = false;
    bool m_assumedWholePrompts = false;
};

/// Gives blocks to the requests that have none, so that each turn shares the full blocks of the
/// prompt before it. False if they would be too many. The numbers of the blocks may have gaps.
bool addHistoryBlocks(Trace& trace);

/// The finest block size, from 16 to 512 tokens, that keeps such blocks to a few million.
int historyBlockTokens(const Trace& trace);

} // namespace rackwright
