#include "core/traces/import/trace_rows.h"

#include "core/formats/quantities.h"
#include "core/traces/import/trace_causes.h"
#include "core/traces/import/trace_cells.h"
#include "core/traces/import/trace_clock.h"
#include "core/traces/import/trace_columns.h"
#include "core/traces/import/trace_turns.h"

#include <QHash>

#include <numeric>

namespace rackwright {
namespace {

constexpr int rowsBetweenChecks = 1 << 14;

/// The requests, by time.
std::vector<quint32> orderOf(const QList<TraceRequest>& requests)
{
    std::vector<quint32> order(requests.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](quint32 index) { return requests[index].atS; });
    return order;
}

Trace inOrder(const Trace& given, std::span<const quint32> order)
{
    Trace trace{.firstBlocks = given.firstBlocks.mid(0, 1), .blockTokens = given.blockTokens};
    trace.requests.reserve(given.requests.size());
    for (const quint32 index : order) {
        trace.requests.append(given.requests[index]);
        std::ranges::copy(given.blocksOf(index), std::back_inserter(trace.blocks));
        if (!trace.firstBlocks.isEmpty())
            trace.firstBlocks.append(static_cast<quint32>(trace.blocks.size()));
    }
    return trace;
}

/// As they first come, so that the order of a file's rows leaves no mark.
void renumber(QList<quint32>& blocks)
{
    std::vector<quint32> numbers(blocks.isEmpty() ? 0 : std::ranges::max(blocks) + 1); // from 1
    quint32 known = 0;
    for (quint32& block : blocks) {
        numbers[block] = numbers[block] > 0 ? numbers[block] : ++known;
        block = numbers[block] - 1;
    }
}

class RowReader {
public:
    RowReader(TraceTable& table, const TraceMapping& mapping, const ImportControl& control,
              double startNs)
        : m_table(table), m_mapping(mapping), m_control(control), m_startNs(startNs),
          m_time(mapping.time.isEmpty() ? -1 : find(mapping.time)), m_input(find(mapping.input)),
          m_output(find(mapping.output)), m_clock(mapping, formOf(table.columns())),
          m_turns(table, mapping.decimalMark)
    {
        constexpr int bailianBlockTokens = 16;
        const bool isBailian = formOf(table.columns()) == TraceForm::Bailian;
        m_imported.trace.blockTokens = mapping.blockTokens.value_or(
            table.blockTokens().value_or(isBailian ? bailianBlockTokens : Trace().blockTokens));
        findColumns();
    }

    double earliestNs() const { return m_earliestNs; }

    Expected<ImportedTrace, InputError> read()
    {
        for (qint64 row = 1; !m_error && m_table.next(); ++row) {
            if (m_table.columns().size() > m_columnCount)
                findColumns();
            readRow();
            if (row % rowsBetweenChecks != 0)
                continue;
            if (m_control.isStopped())
                return InputError{TraceCause::Cancelled};
            m_control.report(m_table.shareRead());
        }
        if (const std::optional<InputError> error = m_error ? m_error : m_table.error())
            return *error;
        return finish();
    }

private:
    qsizetype find(const QString& name)
    {
        const QStringList& columns = m_table.columns();
        const auto count = std::ranges::count(columns, columnKey(name), columnKey);
        if (count != 1 && !m_error)
            m_error = {count == 0 ? TraceCause::MissingColumn : TraceCause::RepeatedColumn, columns,
                       0, name};
        return std::ranges::find(columns, columnKey(name), columnKey) - columns.begin();
    }

    QStringList unreadColumns() const
    {
        QStringList unread;
        for (qsizetype column = 0; column < m_table.columns().size(); ++column)
            if (!QList{m_time, m_input, m_output, m_blocks}.contains(column) &&
                !m_turns.reads(column))
                unread.append(m_table.columns()[column]);
        return unread;
    }

    /// Again whenever the table has gained a column. The rows before it have no blocks.
    void findColumns()
    {
        m_turns.findColumns();
        m_columnCount = m_table.columns().size();
        if (m_blocks >= 0)
            return;
        if (const QString name = m_mapping.blocks.value_or(*mappingFor(m_table.columns()).blocks);
            !name.isEmpty()) {
            m_blocks = find(name);
            m_imported.trace.firstBlocks.fill(0, m_imported.trace.requests.size() + 1);
        } else if (const auto near =
                       findNearName(unreadColumns(), {"hash_ids", "hashes", "block_hashes",
                                                      "block_ids", "prefix_hash_ids"});
                   near && !m_mapping.blocks && !m_error) {
            m_error = {TraceCause::NearColumn, {"hash_ids"}, 0, near->given};
        }
    }

    void fail(InputCause code, qsizetype column, const QStringList& more = {})
    {
        if (!m_error)
            m_error = m_table.errorIn(column, code, more);
    }

    void skip(SkipCause cause)
    {
        SkippedRows& rows = m_imported.skipped[cause];
        rows.firstLine = rows.count++ > 0 ? rows.firstLine : m_table.line();
        ++m_skipped;
    }

    void readRow()
    {
        const QByteArrayView time = m_time < 0 ? QByteArrayView() : m_table.cell(m_time);
        const QByteArrayView input = m_table.cell(m_input);
        const QByteArrayView output = m_table.cell(m_output);
        const bool hasTime = !isMissing(time);
        const bool hasInput = !isMissing(input);
        const bool hasOutput = !isMissing(output);
        m_lackedTime = m_lackedTime || !hasTime;
        if ((!hasTime && m_time >= 0 && !m_turns.followsATurn()) ||
            (!(hasInput && hasOutput) && !m_turns.isInConversation()))
            return skip(SkipCause::EmptyCell);
        if (hasTime && std::ranges::none_of(time, [](uchar byte) { return std::isdigit(byte); }) &&
            !numberIn(time, '.'))
            return skip(SkipCause::NotARequest);

        TraceRequest request{hasTime ? nanosecondsIn(time) : 0,
                             hasInput ? countIn(input, m_input) : 0,
                             hasOutput ? countIn(output, m_output) : 0};
        const int givenTokens = request.inputTokens;
        if (!m_error)
            m_error = m_turns.take(request, hasTime);
        if (m_error)
            return;
        if (!isInPart(request)) {
            ++m_imported.rowsLeftOut;
            return;
        }
        if (!hasInput || !hasOutput)
            return skip(SkipCause::EmptyCell);
        if (request.outputTokens == 0 || request.inputTokens == 0)
            return skip(request.outputTokens == 0 ? SkipCause::NoOutput : SkipCause::NoInput);
        add(request, givenTokens);
    }

    bool isInPart(const TraceRequest& request)
    {
        m_earliestNs = std::min(m_earliestNs, request.atS);
        m_latestNs = std::max(m_latestNs, request.atS);
        const TracePart& part = m_mapping.part;
        const double atS = (request.atS - m_startNs) / 1e9;
        if (part.hasWindow() && (atS < part.fromS || (part.untilS && atS >= *part.untilS)))
            return false;
        if (part.share == 1)
            return true;
        // By content, so that the order of the rows does not change the sample.
        std::optional<size_t> key = m_turns.conversation();
        if (!key && m_blocks >= 0)
            m_error = {TraceCause::SampleLosesReuse};
        if (!key) {
            const QByteArray cells = m_table.cell(m_time).toByteArray() + ' ' +
                                     QByteArray::number(request.inputTokens) + ' ' +
                                     QByteArray::number(request.outputTokens);
            key = std::hash<std::string_view>()({cells.begin(), cells.end()});
        }
        return static_cast<double>(*key) <
               part.share * static_cast<double>(std::numeric_limits<size_t>::max());
    }

    void add(const TraceRequest& request, int givenTokens)
    {
        Trace& trace = m_imported.trace;
        if (trace.requests.size() == m_control.maxRequests)
            m_error = {TraceCause::TooManyRequests,
                       {countText(static_cast<double>(m_control.maxRequests))}};
        m_turns.keep(trace.requests.size());
        trace.requests.append(request);
        if (m_blocks >= 0)
            addBlocks(request.inputTokens, givenTokens);
    }

    int countIn(QByteArrayView cell, qsizetype column)
    {
        const auto number = numberIn(cell, m_mapping.decimalMark);
        if (!number || *number < 0 || *number != std::floor(*number))
            fail(number ? TraceCause::NotACount : number.error(), column);
        else if (*number > ranges::tokens.max)
            fail(TraceCause::OutOfRange, column, {countText(ranges::tokens.max)});
        return m_error ? 0 : static_cast<int>(*number);
    }

    double nanosecondsIn(QByteArrayView cell)
    {
        const auto since = m_clock.nanosecondsIn(cell);
        if (!since)
            fail(since.error(), m_time, {countText(maxTraceS / 86'400)});
        if (m_firstTime.isEmpty())
            m_firstTime = shownCell(cell);
        return since ? *since : 0;
    }

    /// `givenTokens` are fewer if the row gave only the new text of a turn.
    void addBlocks(int inputTokens, int givenTokens)
    {
        Trace& trace = m_imported.trace;
        const QByteArrayView cell = m_table.cell(m_blocks);
        const auto isGap = [](char byte) { return QByteArrayView(" ,;|[]()\"'").contains(byte); };
        for (const char* at = isMissing(cell) ? cell.end() : cell.begin(); at != cell.end();) {
            const char* end = std::find_if(at, cell.end(), isGap);
            const QByteArrayView name(at, end);
            if (name.contains('{'))
                fail(TraceCause::NotBlocks, m_blocks);
            if (!name.isEmpty())
                trace.blocks.append(numberOf(name));
            at = end == cell.end() ? end : end + 1;
        }
        // The last, partial block may be listed or not.
        const qsizetype count = trace.blocks.size() - trace.firstBlocks.constLast();
        const auto make = [&](int tokens) {
            return std::abs(count * trace.blockTokens - tokens) < trace.blockTokens;
        };
        // Behind a history, the blocks of the new text are no prefix.
        if (givenTokens < inputTokens && make(givenTokens))
            trace.blocks.resize(trace.firstBlocks.constLast());
        else if (count > 0 && !make(inputTokens))
            fail(TraceCause::WrongBlockSize, m_blocks,
                 {countText(static_cast<double>(count)), countText(trace.blockTokens),
                  countText(givenTokens)});
        if (trace.blocks.size() > maxTraceBlocks)
            m_error = {TraceCause::TooManyBlocks, {countText(maxTraceBlocks)}};
        trace.firstBlocks.append(static_cast<quint32>(trace.blocks.size()));
    }

    /// Names are kept as 64-bit hashes: among the most that a trace may hold, one pair collides in
    /// a thousand files, and then counts as one block.
    quint32 numberOf(QByteArrayView name)
    {
        quint32& number = m_numbers[std::hash<std::string_view>()({name.begin(), name.end()}) +
                                    m_table.blockScope()];
        number = number > 0 ? number : static_cast<quint32>(m_numbers.size());
        return number - 1;
    }

    /// Sorts the requests, links their turns and turns their times into seconds from the first.
    void arrange()
    {
        Trace& trace = m_imported.trace;
        if (trace.blocks.isEmpty())
            trace = {.requests = std::move(trace.requests)};
        const bool isSorted = std::ranges::is_sorted(trace.requests, {}, &TraceRequest::atS);
        if (!isSorted || m_turns.hasTurns()) {
            const std::vector<quint32> order = orderOf(trace.requests);
            trace = inOrder(trace, order);
            trace.turns = m_turns.turns(order);
            if (m_imported.form == TraceForm::Aiperf && m_turns.hasTurns()) {
                if (trace.blocks.isEmpty())
                    trace.blockTokens = m_mapping.blockTokens.value_or(historyBlockTokens(trace));
                if (!addHistoryBlocks(trace))
                    m_error = {TraceCause::TooManyBlocks, {countText(maxTraceBlocks)}};
            }
            renumber(trace.blocks);
        }
        m_imported.wasUnsorted =
            !isSorted && !m_turns.madeTimes() && m_imported.form != TraceForm::Weka;
        const double start = trace.requests.constFirst().atS;
        for (TraceRequest& request : trace.requests)
            request.atS = (request.atS - start) / 1e9;
    }

    std::optional<InputError> checkTimes() const
    {
        const Trace& trace = m_imported.trace;
        const QString timeColumn = m_table.columns().value(m_time);
        const double spanS = trace.requests.constLast().atS;
        if (spanS > maxTraceS)
            return InputError{TraceCause::LongPauses, {countText(maxTraceS / 86'400)}};
        if (m_clock.wereRounded(trace.requests))
            return InputError{TraceCause::RoundedTimes, {m_firstTime}, 0, timeColumn};
        // Conversations may all begin at once, if their pauses say how they go on.
        const bool isPaced =
            !trace.turns.isEmpty() && std::ranges::all_of(trace.turns, [](const TraceTurn& turn) {
                return turn.previous < 0 || turn.waitsForAnswer();
            });
        if (const qsizetype count = trace.requests.size(); count > 1 && spanS == 0 && !isPaced)
            return InputError{
                TraceCause::NoDuration, {countText(static_cast<double>(count))}, 0, timeColumn};
        return std::nullopt;
    }

    /// A slip in one of these names would cost a conversation its later turns.
    std::optional<InputError> checkTurnColumns() const
    {
        const QStringList unread = unreadColumns();
        QStringList missing{"session_id", "delay"};
        missing.removeIf([&](const QString& name) {
            return std::ranges::count(m_table.columns(), columnKey(name), columnKey) > 0;
        });
        if (m_imported.form == TraceForm::Aiperf)
            missing.append("context_mode");
        else if (m_imported.form != TraceForm::Mooncake || !m_lackedTime)
            return std::nullopt;
        if (const auto near = findNearName(unread, missing))
            return InputError{TraceCause::NearKey, {near->given, near->meant}};
        return std::nullopt;
    }

    Expected<ImportedTrace, InputError> finish()
    {
        Trace& trace = m_imported.trace;
        m_imported.form = formOf(m_table.columns());
        if (const auto error = checkTurnColumns())
            return *error;
        m_imported.part = m_mapping.part;
        if (trace.requests.isEmpty() && m_imported.rowsLeftOut > 0)
            return InputError{TraceCause::EmptyPart,
                              {secondsText((m_latestNs - m_earliestNs) / 1e9)}};
        if (trace.requests.isEmpty())
            return InputError{TraceCause::NoRequests, {countText(static_cast<double>(m_skipped))}};
        arrange();
        if (const auto error = m_error ? m_error : checkTimes())
            return *error;
        m_imported.assumedWholePrompts =
            m_turns.assumedWholePrompts() &&
            (m_imported.form == TraceForm::Aiperf ||
             (m_imported.form == TraceForm::Mooncake && trace.blocks.isEmpty()));
        m_imported.unreadColumns = unreadColumns();
        m_imported.assumedMilliseconds = m_imported.form == TraceForm::Mooncake &&
                                         trace.blocks.isEmpty() && m_clock.isUnitAssumed();
        m_imported.correctedUnit = m_clock.correctedUnit();
        trace.skippedRows = std::min(m_skipped, m_control.maxRequests);
        return std::move(m_imported);
    }

    TraceTable& m_table;
    const TraceMapping& m_mapping;
    const ImportControl& m_control;
    double m_startNs;
    double m_earliestNs = 0;
    double m_latestNs = 0;
    std::optional<InputError> m_error;
    qsizetype m_time;
    qsizetype m_input;
    qsizetype m_output;
    qsizetype m_blocks = -1;
    qsizetype m_columnCount = 0;
    TraceClock m_clock;
    TurnReader m_turns;
    QString m_firstTime;
    bool m_lackedTime = false;

    ImportedTrace m_imported; ///< with times in nanoseconds, until finish()
    qint64 m_skipped = 0;

    QHash<size_t, quint32> m_numbers; ///< from 1
};

} // namespace

Expected<ImportedTrace, InputError> readRequests(TraceTable& table, const TraceMapping& mapping,
                                                 const ImportControl& control, double& startNs)
{
    RowReader reader(table, mapping, control, startNs);
    auto read = reader.read();
    startNs = reader.earliestNs();
    return read;
}

} // namespace rackwright
