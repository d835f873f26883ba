#include "core/formats/tables/csv_row.h"
#include "core/formats/tables/table_causes.h"
#include "core/traces/import/trace_causes.h"
#include "core/traces/import/trace_columns.h"
#include "core/traces/import/trace_table.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

/// The header is looked for among so many lines.
constexpr int headLines = 100;
/// A time and two lengths.
constexpr int leastValues = 3;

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
    CsvSplitter splitter(separator);
    for (qsizetype index = 0; index < lines.size(); ++index)
        if (splitter.split(lines[index]) && !splitter.isEmpty()) {
            HeadRow& row = rows.emplace_back(HeadRow{index + 1});
            for (const QByteArrayView cell : splitter.cells())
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
        : TraceTable(path), m_separator(head.separator), m_row(head.separator)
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
            if (!m_row.split(*text) &&
                !m_row.closeQuote(*text, [this] { return m_lines.next(); })) {
                m_error = {TableCause::OpenQuote, {}, m_line};
                return false;
            }
            const bool isOneLine = m_line == m_lines.number();
            if (m_row.isEmpty() || isRemark(m_row.cells().front()) ||
                (isOneLine && *text == m_header))
                continue;
            if (!m_row.isEmpty(m_columns.size()))
                m_error = {
                    TableCause::ExtraCells,
                    {QString::number(m_row.cells().size()), QString::number(m_columns.size())},
                    m_line};
            return !m_error;
        }
        return false;
    }

    QByteArrayView cell(qsizetype column) override
    {
        return column < std::ssize(m_row.cells()) ? m_row.cells()[column] : QByteArrayView();
    }

    bool seemsARow(QByteArrayView line) const override
    {
        return std::ranges::any_of(line, [](char byte) { return byte >= '0' && byte <= '9'; });
    }

private:
    char m_separator;
    CsvSplitter m_row;
    QByteArray m_header;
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

    for (const char separator : csvSeparators)
        if (const std::optional<Head> head = headOf(headRows(lines, separator), separator))
            return {std::make_unique<CsvTraceTable>(path, *head)};
    return InputError{TraceCause::NoTable};
}

} // namespace rackwright
