#include "core/calibration/csv_table.h"

#include "core/calibration/near_names.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <cmath>

namespace rackwright {
namespace {

using Code = RunsError::Code;

QString columnName(const QString& cell)
{
    return cell.toLower().replace('-', ' ').simplified().replace(' ', '_');
}

/// RFC 4180, but for spaces around a quoted cell. Rows of empty cells are left out.
Expected<QList<CsvRow>, RunsError> rowsOf(QStringView text, QChar separator, int line)
{
    QList<CsvRow> rows;
    CsvRow row{line};
    QString cell;
    bool quoted = false;
    for (qsizetype at = 0; at <= text.size(); ++at) {
        const QChar letter = at < text.size() ? text[at] : u'\n';
        line += letter == '\n' ? 1 : 0;
        if (quoted && letter == '"' && text.mid(at + 1).startsWith('"')) {
            cell += text[++at];
        } else if (letter == '"' && (quoted || QStringView(cell).trimmed().isEmpty())) {
            quoted = !quoted;
        } else if (quoted || (letter != separator && letter != '\n')) {
            cell += letter;
        } else {
            row.cells.append(std::exchange(cell, {}).trimmed());
            if (letter != '\n')
                continue;
            if (row.cells.count(QString()) < row.cells.size())
                rows.append(row);
            row = {line};
        }
    }
    if (quoted)
        return RunsError{Code::OpenQuote, {}, row.line};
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

Expected<CsvTable, RunsError> tableOf(QList<CsvRow> rows)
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
            return RunsError{Code::RepeatedColumn, {}, header.line, name};
        table.columns.append(name);
        named.append(index);
    }
    for (const CsvRow& row : rows) {
        // Three backquotes end a table that was copied from a chat or a wiki.
        if (row.cells == header.cells || row.cells == QStringList("```"))
            continue;
        if (!row.cells.mid(header.cells.size()).join(QString()).isEmpty())
            return RunsError{
                Code::ExtraCells,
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

std::optional<QString> decodedText(const QByteArray& bytes)
{
    QStringDecoder unicode(
        QStringConverter::encodingForData(bytes, u'{').value_or(QStringConverter::Utf8));
    QString text = unicode(bytes);
    if (unicode.hasError()) {
        // The cells that matter are ASCII, so a wrong guess can only garble ids and notes.
        QStringDecoder chinese("GB18030");
        text = chinese.isValid() ? QString(chinese(bytes)) : QString();
        if (text.isEmpty() || chinese.hasError() || text.contains(QChar::ReplacementCharacter))
            text = QString::fromLatin1(bytes);
    }
    if (text.contains(QChar::Null))
        return std::nullopt;
    return text.replace("\r\n", "\n").replace('\r', '\n').remove(QChar(0x1a));
}

Expected<CsvTable, RunsError> parseCsv(const QByteArray& bytes, const QString& keyColumn)
{
    const std::optional<QString> text = decodedText(bytes);
    if (!text)
        return RunsError{Code::NotText};
    if (QStringView(*text).trimmed().isEmpty())
        return RunsError{Code::EmptyFile};

    constexpr int mostTitleLines = 100;
    std::optional<RunsError> misspelt;
    int line = 1;
    for (const QStringView candidate : QStringView(*text).tokenize(u'\n')) {
        for (const QChar separator : QStringView(u",;\t|")) {
            const auto header = rowsOf(candidate, separator, line);
            if (!header || header->isEmpty() || header->first().cells.size() < 2)
                continue;
            if (const QStringList& cells = header->first().cells;
                std::ranges::count(cells, keyColumn, columnName) == 0) {
                if (const auto near = misspelt || line > mostTitleLines
                                          ? std::nullopt
                                          : findNearName(cells, {keyColumn}))
                    misspelt = {Code::NearColumn, {near->meant}, line, near->given};
                continue;
            }
            auto rows = rowsOf(QStringView(candidate.begin(), text->cend()), separator, line);
            if (!rows)
                return rows.error();
            return tableOf(*std::move(rows));
        }
        ++line;
    }
    return misspelt.value_or(RunsError{Code::NoHeader});
}

QString unguarded(const QString& cell)
{
    const bool guarded =
        cell.size() > 1 && cell[0] == '\'' && QStringView(u"=+-@").contains(cell[1]);
    return guarded ? cell.sliced(1) : cell;
}

Expected<double, Code> parseNumber(QString cell, QChar decimalMark)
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
            return Code::AmbiguousNumber;
        if (!onlyMark || mark != decimalMark)
            cell.remove(mark);
    }
    bool ok = false;
    const double value = cell.replace(',', '.').toDouble(&ok);
    if (!ok || !std::isfinite(value))
        return Code::NotANumber;
    return value;
}

} // namespace rackwright
