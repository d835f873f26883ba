#include "core/traces/import/trace_rows.h"

#include "core/formats/quantities.h"
#include "core/traces/import/trace_causes.h"
#include "core/traces/import/trace_cells.h"
#include "core/traces/import/trace_clock.h"
#include "core/traces/import/trace_columns.h"

#include <QHash>

#include <numeric>

namespace rackwright {
namespace {

constexpr int rowsBetweenChecks = 1 << 14;

/// By time, with the blocks numbered as they then first come, so that the order of a file's rows
/// leaves no mark.
Trace sorted(const Trace& given)
{
    std::vector<quint32> order(given.requests.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](quint32 index) { return given.requests[index].atS; });
    Trace trace{.firstBlocks = given.firstBlocks.mid(0, 1), .blockTokens = given.blockTokens};
    trace.requests.reserve(given.requests.size());
    std::vector<quint32> numbers(given.blocks.size()); // from 1
    quint32 known = 0;
    for (const quint32 index : order) {
        trace.requests.append(given.requests[index]);
        for (const quint32 block : given.blocksOf(index)) {
            numbers[block] = numbers[block] > 0 ? numbers[block] : ++known;
            trace.blocks.append(numbers[block] - 1);
        }
        if (!trace.firstBlocks.isEmpty())
            trace.firstBlocks.append(static_cast<quint32>(trace.blocks.size()));
    }
    return trace;
}

class RowReader {
public:
    RowReader(TraceTable& table, const TraceMapping& mapping, const ImportControl& control)
        : m_table(table), m_mapping(mapping), m_control(control), m_time(find(mapping.time)),
          m_input(find(mapping.input)), m_output(find(mapping.output)),
          m_clock(mapping, formOf(table.columns()))
    {
        m_imported.form = formOf(table.columns());
        m_imported.trace.blockTokens = mapping.blockTokens;
        findBlocks();
    }

    Expected<ImportedTrace, InputError> read()
    {
        for (qint64 row = 1; !m_error && m_table.next(); ++row) {
            if (m_table.columns().size() > m_columnCount)
                findBlocks();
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
            if (!QList{m_time, m_input, m_output, m_blocks}.contains(column))
                unread.append(m_table.columns()[column]);
        return unread;
    }

    /// Again whenever the table has gained a column. The rows before it have no blocks.
    void findBlocks()
    {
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
            m_error = {code, QStringList(shownCell(m_table.cell(column))) + more, m_table.line(),
                       m_table.columns()[column]};
    }

    void skip(SkipCause cause)
    {
        SkippedRows& rows = m_imported.skipped[cause];
        rows.firstLine = rows.count++ > 0 ? rows.firstLine : m_table.line();
        ++m_skipped;
    }

    void readRow()
    {
        const QByteArrayView time = m_table.cell(m_time);
        if (const QByteArrayView input = m_table.cell(m_input), output = m_table.cell(m_output);
            isMissing(time) || isMissing(input) || isMissing(output)) {
            skip(SkipCause::EmptyCell);
        } else if (std::ranges::none_of(time, [](uchar byte) { return std::isdigit(byte); }) &&
                   !numberIn(time, '.')) {
            skip(SkipCause::NotARequest);
        } else {
            add({nanosecondsIn(time), countIn(input, m_input), countIn(output, m_output)});
        }
    }

    void add(const TraceRequest& request)
    {
        Trace& trace = m_imported.trace;
        if (m_error)
            return;
        if (request.outputTokens == 0 || request.inputTokens == 0)
            return skip(request.outputTokens == 0 ? SkipCause::NoOutput : SkipCause::NoInput);
        if (trace.requests.size() == m_control.maxRequests)
            m_error = {TraceCause::TooManyRequests,
                       {countText(static_cast<double>(m_control.maxRequests))}};
        trace.requests.append(request);
        if (m_blocks >= 0)
            addBlocks(request.inputTokens);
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

    void addBlocks(int inputTokens)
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
        if (count > 0 && std::abs(count * trace.blockTokens - inputTokens) >= trace.blockTokens)
            fail(TraceCause::WrongBlockSize, m_blocks,
                 {countText(static_cast<double>(count)), countText(trace.blockTokens),
                  countText(inputTokens)});
        if (trace.blocks.size() > maxTraceBlocks)
            m_error = {TraceCause::TooManyBlocks, {countText(maxTraceBlocks)}};
        trace.firstBlocks.append(static_cast<quint32>(trace.blocks.size()));
    }

    /// Names are kept as 64-bit hashes: among the most that a trace may hold, one pair collides in
    /// a thousand files, and then counts as one block.
    quint32 numberOf(QByteArrayView name)
    {
        quint32& number = m_numbers[std::hash<std::string_view>()({name.begin(), name.end()})];
        number = number > 0 ? number : static_cast<quint32>(m_numbers.size());
        return number - 1;
    }

    Expected<ImportedTrace, InputError> finish()
    {
        Trace& trace = m_imported.trace;
        if (trace.requests.isEmpty())
            return InputError{TraceCause::NoRequests, {countText(static_cast<double>(m_skipped))}};
        if (trace.blocks.isEmpty())
            trace = {.requests = std::move(trace.requests)};
        m_imported.wasUnsorted = !std::ranges::is_sorted(trace.requests, {}, &TraceRequest::atS);
        if (m_imported.wasUnsorted)
            trace = sorted(trace);
        const double start = trace.requests.constFirst().atS;
        for (TraceRequest& request : trace.requests)
            request.atS = (request.atS - start) / 1e9;
        const QString& timeColumn = m_table.columns()[m_time];
        if (m_clock.wereRounded(trace.requests))
            return InputError{TraceCause::RoundedTimes, {m_firstTime}, 0, timeColumn};
        if (const qsizetype count = trace.requests.size();
            count > 1 && trace.requests.constLast().atS == 0)
            return InputError{
                TraceCause::NoDuration, {countText(static_cast<double>(count))}, 0, timeColumn};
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
    std::optional<InputError> m_error;
    qsizetype m_time;
    qsizetype m_input;
    qsizetype m_output;
    qsizetype m_blocks = -1;
    qsizetype m_columnCount = 0;
    TraceClock m_clock;
    QString m_firstTime;

    ImportedTrace m_imported; ///< with times in nanoseconds, until finish()
    qint64 m_skipped = 0;

    QHash<size_t, quint32> m_numbers; ///< from 1
};

} // namespace

Expected<ImportedTrace, InputError> readRequests(TraceTable& table, const TraceMapping& mapping,
                                                 const ImportControl& control)
{
    return RowReader(table, mapping, control).read();
}

} // namespace rackwright
