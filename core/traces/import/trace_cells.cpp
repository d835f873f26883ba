#include "core/traces/import/trace_cells.h"

#include "core/formats/tables/csv_table.h"
#include "core/formats/tables/table_causes.h"
#include "core/traces/import/trace_causes.h"

#include <QDate>
#include <QLocale>
#include <QVarLengthArray>

#include <charconv>

namespace rackwright {
namespace {

bool isDigit(char byte)
{
    return byte >= '0' && byte <= '9';
}

/// Takes digits from the front of a cell.
class Digits {
public:
    explicit Digits(QByteArrayView cell) : m_rest(cell) {}

    QByteArrayView rest() const { return m_rest; }
    bool skip(QByteArrayView start)
    {
        const bool found = m_rest.size() >= start.size() &&
                           m_rest.first(start.size()).compare(start, Qt::CaseInsensitive) == 0;
        m_rest = m_rest.sliced(found ? start.size() : 0);
        return found;
    }
    /// Absent unless there are from 1 to `most`.
    std::optional<qint64> whole(qsizetype most)
    {
        qint64 value = 0;
        if (m_rest.isEmpty() || !isDigit(m_rest.front()))
            return std::nullopt;
        const auto [end, error] =
            std::from_chars(m_rest.begin(), m_rest.begin() + std::min(most, m_rest.size()), value);
        m_rest = m_rest.sliced(end - m_rest.begin());
        return error == std::errc() ? std::optional(value) : std::nullopt;
    }
    /// The digits after a decimal mark.
    long double fraction()
    {
        long double value = 0;
        long double scale = 1;
        for (; !m_rest.isEmpty() && isDigit(m_rest.front()); m_rest = m_rest.sliced(1)) {
            value = 10 * value + (m_rest.front() - '0');
            scale *= 10;
        }
        return value / scale;
    }

private:
    QByteArrayView m_rest;
};

int monthNamed(const QString& word)
{
    for (int month = 1; month <= 12 && word.size() >= 3; ++month)
        if (QLocale::c().monthName(month).startsWith(word, Qt::CaseInsensitive))
            return month;
    return 0;
}

struct DatePart {
    int value = 0;
    qsizetype digits = 0;
};

Expected<QDate, InputCause> dayIn(QByteArrayView text, std::optional<DateOrder> order)
{
    QVarLengthArray<DatePart, 3> parts;
    int month = 0;
    for (qsizetype at = 0, end = 0; at < text.size(); at = std::max(end, at + 1)) {
        const bool digits = isDigit(text[at]);
        for (end = at; end < text.size() &&
                       (digits ? isDigit(text[end]) : std::isalpha(static_cast<uchar>(text[end])));)
            ++end;
        if (digits)
            parts.append({text.sliced(at, end - at).toInt(), end - at});
        else if (end - at >= 3 && month == 0)
            month = monthNamed(QString::fromLatin1(text.sliced(at, end - at)));
    }
    const auto yearOf = [](DatePart part) { return part.value + (part.digits <= 2 ? 2000 : 0); };
    if (parts.size() != (month > 0 ? 2 : 3))
        return TraceCause::NotATime;
    const DatePart first = parts.front();
    const DatePart last = parts.back();
    if (first.digits == 4)
        return QDate(first.value, month > 0 ? month : parts[1].value, last.value);
    if (month > 0)
        return QDate(yearOf(last), month, first.value);
    if (!order)
        return TraceCause::AmbiguousDate;
    if (order == DateOrder::YearFirst)
        return QDate(yearOf(first), parts[1].value, last.value);
    return order == DateOrder::DayFirst ? QDate(yearOf(last), parts[1].value, first.value)
                                        : QDate(yearOf(last), first.value, parts[1].value);
}

/// Seconds east of UTC. Absent if no zone follows.
std::optional<qint64> zoneIn(Digits& text)
{
    const bool isNamed = text.skip("Z") || text.skip("UTC") || text.skip("GMT");
    const int sign = text.rest().startsWith('-') ? -1 : 1;
    if (!text.skip("+") && !text.skip("-"))
        return isNamed ? std::optional<qint64>(0) : std::nullopt;
    const qint64 hours = text.whole(2).value_or(0);
    text.skip(":");
    return sign * 60 * (60 * hours + text.whole(2).value_or(0));
}

} // namespace

bool isMissing(QByteArrayView cell)
{
    if (!cell.isEmpty() && isDigit(cell.front()))
        return false;
    return std::ranges::any_of(
        std::array{"", "-", "na", "n/a", "#n/a", "nan", "nat", "null", "none"},
        [&](const char* word) { return cell.compare(word, Qt::CaseInsensitive) == 0; });
}

Expected<long double, InputCause> numberIn(QByteArrayView cell, QChar decimalMark)
{
    constexpr int mostDigits = 19;
    Digits digits(cell);
    const std::optional<qint64> whole = digits.whole(mostDigits);
    if (whole && digits.rest().isEmpty())
        return static_cast<long double>(*whole);
    if (whole && (digits.skip(".") || digits.skip(","))) {
        const qsizetype places = digits.rest().size();
        const QChar mark = QLatin1Char(cell[cell.size() - places - 1]);
        const long double value = static_cast<long double>(*whole) + digits.fraction();
        const bool couldGroup = places == 3 && *whole > 0 && *whole < 1000;
        if (digits.rest().isEmpty() && (mark == decimalMark || !couldGroup)) {
            if (mark != decimalMark && !decimalMark.isNull())
                return TraceCause::NotACount;
            return value;
        }
    }
    if (cell.contains(':'))
        return TraceCause::NotACount;
    const auto number = parseNumber(QString::fromUtf8(cell), decimalMark);
    if (number)
        return static_cast<long double>(*number);
    return number.error() == TableCause::AmbiguousNumber ? TraceCause::AmbiguousNumber
                                                         : TraceCause::NotACount;
}

Expected<DateAndTime, InputCause> dateIn(QByteArrayView cell, std::optional<DateOrder> order)
{
    qsizetype clock = cell.indexOf(':');
    if (clock < 0)
        return TraceCause::NotATime;
    while (clock > 0 && isDigit(cell[clock - 1]))
        --clock;
    const auto day = dayIn(cell.first(clock), order);
    if (!day)
        return day.error();

    Digits text(cell.sliced(clock));
    qint64 hour = text.whole(2).value_or(-1);
    const qint64 minute = text.skip(":") ? text.whole(2).value_or(-1) : -1;
    // A spreadsheet that drops the seconds turns each minute's requests into one burst.
    const qint64 second = text.skip(":") ? text.whole(2).value_or(-1) : -1;
    const long double fraction = text.skip(".") || text.skip(",") ? text.fraction() : 0;
    text.skip(" ");
    if (const bool isLate = text.skip("PM"); (isLate || text.skip("AM")) && hour <= 12)
        hour = hour % 12 + (isLate ? 12 : 0);
    text.skip(" ");
    const std::optional<qint64> zoneS = zoneIn(text);
    if (!day->isValid() || !text.rest().isEmpty() || std::min({hour, minute, second}) < 0 ||
        hour > 23 || minute > 59 || second > 60)
        return TraceCause::NotATime;
    const qint64 seconds = ((QDate(2000, 1, 1).daysTo(*day) * 24 + hour) * 60 + minute) * 60 +
                           second - zoneS.value_or(0);
    return DateAndTime{static_cast<long double>(seconds) * 1e9L + std::round(fraction * 1e9L),
                       zoneS.has_value()};
}

} // namespace rackwright
