#include "core/calibration/runs/run_cells.h"

#include "core/formats/input_causes.h"
#include "core/formats/tables/table_causes.h"

#include <QDate>
#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace rackwright {
namespace {

/// From the forms that spreadsheets rewrite a date in. Empty if it is none of them, or could be
/// either of two days, as 1/2/2026 could. A month alone stays a month.
QString isoDate(const QString& cell)
{
    if (cell.isEmpty() || QDate::fromString(cell, "yyyy-MM").isValid())
        return cell;
    static const QRegularExpression time(R"([ t]\d+:\d.*$)");
    const QString day = QString(cell).remove(time);
    if (const QDate iso = QDate::fromString(day, Qt::ISODate); iso.isValid())
        return iso.toString(Qt::ISODate);
    // Spreadsheets count days from the end of 1899.
    constexpr Range serialDays{40'000, 80'000};
    if (serialDays.contains(day.toInt()))
        return QDate(1899, 12, 30).addDays(day.toInt()).toString(Qt::ISODate);
    QSet<QString> readings;
    for (const char* form : {"yyyy/M/d", "yyyy-M-d", "yyyy.M.d", "yyyy年M月d日", "d.M.yyyy",
                             "d/M/yyyy", "M/d/yyyy", "d MMM yyyy", "MMM d, yyyy"})
        readings.insert(QDate::fromString(day, QString(form)).toString(Qt::ISODate));
    readings.remove({});
    return readings.size() == 1 ? *readings.cbegin() : QString();
}

} // namespace

QString RunCells::asTyped(const QString& column)
{
    static const QStringList blanks{"", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null"};
    const QString cell = unguarded(m_row.cells.value(m_table.columns.indexOf(column)));
    if (blanks.contains(cell.normalized(QString::NormalizationForm_KC), Qt::CaseInsensitive))
        return {};
    return m_record[column] = cell;
}

QString RunCells::text(const QString& column)
{
    const QString cell = asTyped(column).normalized(QString::NormalizationForm_KC).toLower();
    return cell.isEmpty() ? cell : m_record[column] = cell;
}

QString RunCells::required(const QString& column)
{
    const QString cell = text(column);
    if (cell.isEmpty())
        fail(m_table.columns.contains(column) ? TableCause::Empty : TableCause::MissingColumn,
             column);
    return cell;
}

QString RunCells::choice(const QString& column, const QStringList& choices, const QString& fallback)
{
    if (text(column).isEmpty() && !fallback.isEmpty())
        return fallback;
    const QString cell = required(column);
    for (const QString& each : choices)
        if (each.toLower() == cell)
            return each;
    fail(FileCause::UnknownChoice, column, {cell, choices.join(", ")});
    return choices.first();
}

std::optional<double> RunCells::number(const QString& column, Range range)
{
    const QString cell = text(column);
    if (cell.isEmpty())
        return std::nullopt;
    const bool isPercent = range.max <= 1 && cell.endsWith('%');
    auto value = parseNumber(isPercent ? cell.chopped(1).trimmed() : cell, m_table.decimalMark);
    // 1.875 is not a thousand and more where the column holds no such number.
    if (!value && value.error() == TableCause::AmbiguousNumber)
        if (const auto small = parseNumber(cell, cell.contains('.') ? '.' : ',');
            small && 1000 * *small > range.max)
            value = small;
    if (value && isPercent)
        *value /= 100;
    if (value && range.contains(*value)) {
        m_record[column] = exactCell(*value);
        return *value;
    }
    fail(value ? FileCause::OutOfRange : value.error(), column,
         {cell, QString::number(range.min), QString::number(range.max)});
    return std::nullopt;
}

bool RunCells::isAboveZero(const QString& column)
{
    const QString cell = m_row.cells.value(m_table.columns.indexOf(column));
    const auto value = parseNumber(cell, m_table.decimalMark);
    if (value && *value > 0)
        m_record[column] = exactCell(*value);
    return value && *value > 0;
}

bool RunCells::flag(const QString& column, bool fallback)
{
    // Spreadsheets turn some answers into TRUE and FALSE.
    const QString cell = text(column);
    if (QStringList{"true", "1", "y", "是"}.contains(cell))
        return true;
    if (QStringList{"false", "0", "n", "否"}.contains(cell))
        return false;
    return choice(column, {"yes", "no"}, fallback ? "yes" : "no") == "yes";
}

QString RunCells::date(const QString& column)
{
    const QString iso = isoDate(text(column));
    return iso.isEmpty() ? iso : m_record[column] = iso;
}

int RunCells::whole(const QString& column, Range range, std::optional<int> fallback)
{
    if (!fallback)
        required(column);
    const double value = number(column, range).value_or(fallback.value_or(1));
    if (value != std::floor(value))
        fail(TableCause::NotANumber, column, {text(column)});
    return static_cast<int>(value);
}

void RunCells::fail(InputCause code, const QString& column, const QStringList& arguments)
{
    if (!m_error)
        m_error = {code, arguments, code == TableCause::MissingColumn ? 0 : m_row.line, column};
}

} // namespace rackwright
