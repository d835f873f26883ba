#include "core/traces/trace_columns.h"
#include "core/traces/trace_table.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

using Code = TraceError::Code;
using Cells = std::vector<QByteArrayView>;

/// The header is looked for among so many lines.
constexpr int headLines = 100;
/// A time and two lengths.
constexpr int leastValues = 3;

/// RFC 4180, but for spaces around a quoted cell; doubled quotes stay doubled. False if a quote is
/// still open at the end.
bool split(QByteArrayView text, char separator, Cells& cells)
{
    cells.clear();
    for (qsizetype start = 0, end = 0; start <= text.size(); start = end + 1) {
        end = start;
        while (end < text.size() && text[end] == ' ')
            ++end;
        const qsizetype first = end;
        while (end < text.size() && text[end] == '"') {
            end = text.indexOf('"', end + 1) + 1;
            if (end == 0)
                return false;
        }
        const bool isQuoted = end > first;
        end = std::find(text.begin() + end, text.end(), separator) - text.begin();
        const QByteArrayView cell = text.sliced(first, end - first).trimmed();
        cells.push_back(isQuoted && cell.endsWith('"') ? cell.sliced(1).chopped(1).trimmed()
                                                       : cell);
    }
    return true;
}

bool isEmpty(std::span<const QByteArrayView> cells)
{
    return std::ranges::all_of(cells, &QByteArrayView::isEmpty);
}

struct HeadRow {
    qint64 line = 0;
    QStringList cells;
    qsizetype values = 0; ///< cells that look like a number or a date
};

struct Head {
    char separator = ',';
    qint64 lastLine = 0; ///< before the rows
    QStringList names;
};

QList<HeadRow> headRows(const QList<QByteArray>& lines, char separator)
{
    static const QRegularExpression value(R"(^([A-Za-z]{3,9} )?[+-]?\.?\d[^;|\t]*$)",
                                          QRegularExpression::UseUnicodePropertiesOption);
    QList<HeadRow> rows;
    Cells cells;
    for (qsizetype index = 0; index < lines.size(); ++index)
        if (split(lines[index], separator, cells) && !isEmpty(cells)) {
            HeadRow& row = rows.emplace_back(HeadRow{index + 1});
            for (const QByteArrayView cell : cells)
                row.cells.append(shownCell(cell));
            row.values = row.cells.filter(value).size();
        }
    return rows;
}

/// Above the values may stand titles, a row of group names and a row of units. The header is the
/// row that names most of what a trace needs, and then the fullest.
std::optional<Head> headOf(const QList<HeadRow>& rows, char separator)
{
    const auto data =
        std::ranges::find_if(rows, [](const HeadRow& row) { return row.values >= leastValues; });
    const auto meritOf = [](const HeadRow& row) {
        const TraceMapping guess = mappingFor(row.cells);
        return std::pair(3 - QStringList{guess.time, guess.input, guess.output}.count(QString()),
                         row.cells.size() - row.cells.count(QString()) - row.values);
    };
    const auto header = std::ranges::max_element(rows.begin(), data, {}, meritOf);
    const qsizetype values = data == rows.end() ? 0 : data->values;
    if (header != data) {
        const auto [needed, words] = meritOf(*header);
        if ((needed >= 2 && words >= 2) || (values > 0 && words >= leastValues))
            return Head{separator, header->line, header->cells};
    }
    if (values == 0)
        return std::nullopt;
    return Head{separator, data->line - 1, QStringList(data->cells.size())};
}

class CsvTraceTable : public TraceTable {
public:
    CsvTraceTable(const QString& path, const Head& head)
        : TraceTable(path), m_separator(head.separator)
    {
        for (const QString& name : head.names)
            m_columns.append(name.isEmpty() ? QString::number(m_columns.size() + 1) : name);
        while (m_lines.number() < head.lastLine)
            m_header = m_lines.next().value_or(QByteArrayView()).toByteArray();
    }

    QChar decimalMark() const override { return m_separator == ',' ? QChar('.') : QChar(); }

    bool next() override
    {
        while (const std::optional<QByteArrayView> text = m_lines.next()) {
            m_line = m_lines.number();
            if (!split(*text, m_separator, m_cells) && !closeQuote(*text))
                return false;
            if (isEmpty(m_cells) || isRemark(m_cells.front()) || *text == m_header)
                continue;
            const auto columns = static_cast<size_t>(m_columns.size());
            if (m_cells.size() > columns && !isEmpty(std::span(m_cells).subspan(columns)))
                m_error = {Code::ExtraCells,
                           {QString::number(m_cells.size()), QString::number(columns)},
                           m_line};
            m_cells.resize(columns);
            return !m_error;
        }
        return false;
    }

    QByteArrayView cell(qsizetype column) override { return m_cells[column]; }

    bool seemsARow(QByteArrayView line) const override
    {
        return std::ranges::any_of(line, [](char byte) { return byte >= '0' && byte <= '9'; });
    }

private:
    /// Takes in the next lines, for a cell that has line breaks.
    bool closeQuote(QByteArrayView start)
    {
        constexpr int mostLines = 10'000;
        m_joined = start.toByteArray();
        while (m_lines.number() < m_line + mostLines && m_joined.size() <= maxLineBytes) {
            const std::optional<QByteArrayView> more = m_lines.next();
            if (!more)
                break;
            m_joined.append('\n').append(*more);
            if (more->contains('"') && split(m_joined, m_separator, m_cells))
                return true;
        }
        m_error = {Code::OpenQuote, {}, m_line};
        return false;
    }

    char m_separator;
    QByteArray m_header;
    QByteArray m_joined;
    Cells m_cells;
};

} // namespace

OpenTable openCsvTable(const QString& path)
{
    constexpr qsizetype mostHeadBytes = 1 << 20;
    TextLines text(path);
    QList<QByteArray> lines;
    for (qsizetype bytes = 0; lines.size() < headLines && bytes < mostHeadBytes;) {
        const std::optional<QByteArrayView> line = text.next();
        if (!line)
            break;
        bytes +=
            lines.emplace_back(line->first(std::min(line->size(), mostHeadBytes)).toByteArray())
                .size();
    }
    if (text.error())
        return *text.error();

    // Commas also stand inside numbers and lists, so any other separator that makes a table wins.
    for (const char separator : {'\t', ';', '|', ','})
        if (const std::optional<Head> head = headOf(headRows(lines, separator), separator))
            return {std::make_unique<CsvTraceTable>(path, *head)};
    return TraceError{Code::NoTable};
}

} // namespace rackwright
