#include "core/formats/tables/csv_table.h"

#include "core/formats/tables/csv_row.h"
#include "core/formats/tables/near_names.h"
#include "core/formats/tables/table_causes.h"
#include "core/formats/text_decoding.h"

#include <QRegularExpression>

#include <cmath>

namespace rackwright {
namespace {

QString columnName(const QString& cell)
{
    return cell.toLower().replace('-', ' ').simplified().replace(' ', '_');
}

/// Those that begin in the lines from index `first` on. Rows of empty cells are left out.
Expected<QList<CsvRow>, InputError> rowsOf(std::span<const QByteArray> lines, char separator,
                                           size_t first)
{
    QList<CsvRow> rows;
    CsvSplitter splitter(separator);
    const auto nextLine = [&] {
        return first < lines.size() ? std::optional<QByteArrayView>(lines[first++]) : std::nullopt;
    };
    while (const std::optional<QByteArrayView> line = nextLine()) {
        CsvRow row{static_cast<int>(first)};
        if (!splitter.split(*line) && !splitter.closeQuote(*line, nextLine))
            return InputError{TableCause::OpenQuote, {}, row.line};
        for (const QByteArrayView cell : splitter.cells())
            row.cells.append(QString::fromUtf8(cell).replace("\"\"", "\"").trimmed());
        if (row.cells.count(QString()) < row.cells.size())
            rows.append(row);
    }
    return rows;
}

/// A cell settles the mark if it could not be read as grouped thousands.
QChar decimalMarkOf(const QList<CsvRow>& rows)
{
    const QRegularExpression decimal(
        R"(^[+-]?(?:0?([.,])\d+|[\d., ]*\d([.,])(?:\d{1,2}|\d{4,}))$)");
    for (const CsvRow& row : rows)
        for (const QString& cell : row.cells)
            if (const auto match = decimal.match(cell); match.hasMatch()) {
                const QChar mark = (match.captured(1) + match.captured(2)).front();
                if (cell.count(mark) == 1) // not a date
                    return mark;
            }
    return {};
}

Expected<CsvTable, InputError> tableOf(QList<CsvRow> rows)
{
    const CsvRow header = rows.takeFirst();
    CsvTable table{.headerLine = header.line};
    QList<qsizetype> named;
    for (qsizetype index = 0; index < header.cells.size(); ++index) {
        const QString name = columnName(header.cells[index]);
        if (name.isEmpty()) {
            if (std::ranges::any_of(
                    rows, [index](const CsvRow& row) { return !row.cells.value(index).isEmpty(); }))
                table.unnamed.append('#' + QString::number(index + 1));
            continue;
        }
        if (table.columns.contains(name))
            return InputError{TableCause::RepeatedColumn, {}, header.line, name};
        table.columns.append(name);
        named.append(index);
    }
    for (const CsvRow& row : rows) {
        // Three backquotes end a table that was copied from a chat or a wiki.
        if (row.cells == header.cells || row.cells == QStringList("```"))
            continue;
        if (!row.cells.mid(header.cells.size()).join(QString()).isEmpty())
            return InputError{
                TableCause::ExtraCells,
                {QString::number(row.cells.size()), QString::number(header.cells.size())},
                row.line};
        CsvRow& kept = table.rows.emplace_back(CsvRow{row.line});
        for (const qsizetype index : named)
            kept.cells.append(row.cells.value(index));
    }
    table.decimalMark = decimalMarkOf(table.rows);
    return table;
}

} // namespace

Expected<CsvTable, InputError> parseCsv(const QByteArray& bytes, const QString& keyColumn)
{
    std::optional<QString> text = decodedText(bytes, OtherEncoding::Gbk);
    if (!text || text->contains(QChar::Null))
        return InputError{TableCause::NotText};
    text->remove(QChar(0x1a)); // DOS's end of file
    if (QStringView(*text).trimmed().isEmpty())
        return InputError{TableCause::EmptyFile};

    constexpr int mostTitleLines = 100;
    std::optional<InputError> misspelt;
    const QByteArrayList split = text->toUtf8().split('\n');
    const std::span lines(split.constData(), split.size());
    for (int line = 1; line <= split.size(); ++line) {
        for (const char separator : csvSeparators) {
            const auto header = rowsOf(lines.first(line), separator, line - 1);
            if (!header || header->isEmpty() || header->first().cells.size() < 2)
                continue;
            if (const QStringList& cells = header->first().cells;
                std::ranges::count(cells, keyColumn, columnName) == 0) {
                if (const auto near = misspelt || line > mostTitleLines
                                          ? std::nullopt
                                          : findNearName(cells, {keyColumn}))
                    misspelt = {TableCause::NearColumn, {near->meant}, line, near->given};
                continue;
            }
            auto rows = rowsOf(lines, separator, line - 1);
            if (!rows)
                return rows.error();
            return tableOf(*std::move(rows));
        }
    }
    return misspelt.value_or(InputError{TableCause::NoHeader});
}

QString unguarded(const QString& cell)
{
    const bool guarded =
        cell.size() > 1 && cell[0] == '\'' && QStringView(u"=+-@").contains(cell[1]);
    return guarded ? cell.sliced(1) : cell;
}

QString unambiguousNumber(const QString& number)
{
    static const QRegularExpression likeThousands(R"(^-?[1-9]\d{0,2}\.\d{3}$)");
    return likeThousands.match(number).hasMatch() ? number + '0' : number;
}

bool isTotalsOrUnits(const CsvRow& row)
{
    static const QRegularExpression total(
        R"(^((grand |sub-?)?totals?|sum|mean|average|avg|median|合计|总计|小计|汇总|平均值?|均值)\s*[:：]?$)",
        QRegularExpression::CaseInsensitiveOption);
    return !row.cells.filter(total).isEmpty() ||
           std::ranges::all_of(row.cells, [](const QString& cell) {
               const auto number = parseNumber(cell, '.');
               return !number;
           });
}

Expected<double, InputCause> parseNumber(QString cell, QChar decimalMark)
{
    static const QRegularExpression grouped(
        R"(^[+-]?[1-9]\d{0,2}([., '’])\d{3}(?:\1\d{3})*(?:[.,]\d+)?$)");
    // Folds full-width digits and no-break spaces.
    cell = cell.normalized(QString::NormalizationForm_KC);
    if (const auto match = grouped.match(cell); match.hasMatch()) {
        const QChar mark = match.captured(1).front();
        const bool onlyMark =
            cell.count('.') + cell.count(',') == 1 && (mark == '.' || mark == ',');
        if (onlyMark && decimalMark.isNull())
            return TableCause::AmbiguousNumber;
        if (!onlyMark || mark != decimalMark)
            cell.remove(mark);
    }
    bool ok = false;
    const double value = cell.replace(',', '.').toDouble(&ok);
    if (!ok || !std::isfinite(value))
        return TableCause::NotANumber;
    return value;
}

} // namespace rackwright
