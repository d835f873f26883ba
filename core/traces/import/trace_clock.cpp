#include "core/traces/import/trace_clock.h"

#include "core/traces/import/trace_causes.h"
#include "core/traces/import/trace_cells.h"
#include "core/traces/import/trace_columns.h"

#include <QDateTime>
#include <QRegularExpression>

#include <cmath>
#include <numeric>

namespace rackwright {
namespace {

long double nanosecondsOf(TimeUnit unit)
{
    return std::array{1e9L, 1e6L, 1e3L, 1.0L, 86'400e9L}.at(qToUnderlying(unit));
}

/// The unit that makes the number a date from 2001 to 2099. The four spans do not overlap.
std::optional<TimeUnit> epochUnitOf(long double number)
{
    using enum TimeUnit;
    for (const TimeUnit unit : {Seconds, Milliseconds, Microseconds, Nanoseconds})
        if (const long double ns = number * nanosecondsOf(unit); ns >= 1e18L && ns < 4.1e18L)
            return unit;
    return std::nullopt;
}

/// What the last digit of "1.70016E+12" is worth: 1e7. Zero for a number with no exponent.
long double lastDigitOf(QByteArrayView cell)
{
    static const QRegularExpression form(R"(^\d(?:[.,](\d+))?[eE]\+?(\d{1,2})$)");
    const QRegularExpressionMatch match = form.match(QString::fromLatin1(cell));
    return match.hasMatch() ? std::pow(10.0L, match.captured(2).toInt() - match.capturedLength(1))
                            : 0;
}

/// "20231116181500" as "2023-11-16 18:15:00", with any milliseconds. Empty for any other cell.
QByteArray dateInDigits(QByteArrayView cell)
{
    if ((cell.size() != 14 && cell.size() != 17) || !cell.startsWith("20"))
        return {};
    const QDateTime date =
        QDateTime::fromString(QString::fromLatin1(cell.first(14)) + 'Z', "yyyyMMddHHmmsst");
    return date.isValid() ? date.toString("yyyy-MM-dd HH:mm:ss.").toLatin1().append(cell.sliced(14))
                          : QByteArray();
}

/// "15:46.7", or a date with only hours and minutes: what spreadsheets leave of a full time.
bool isCutTime(QByteArrayView cell)
{
    static const QRegularExpression form(
        R"(^\d\d:\d\d[.,]\d$|^[^:]*\d[ T]\d{1,2}:\d\d( ?[AP]M)?$)");
    return form.match(QString::fromLatin1(cell)).hasMatch();
}

} // namespace

TraceClock::TraceClock(const TraceMapping& mapping, TraceForm form)
    : m_mapping(mapping), m_form(form), m_namedUnit(unitInName(mapping.time))
{
    // Others have copied Mooncake's names for seconds, and for smaller blocks.
    m_isUnitByForm = !m_namedUnit && (form != TraceForm::Mooncake || !mapping.blockTokens ||
                                      mapping.blockTokens == Trace().blockTokens);
    if (m_isUnitByForm)
        m_namedUnit = unitOf(form);
}

Expected<double, InputCause> TraceClock::nanosecondsIn(QByteArrayView cell)
{
    const QByteArray spelledOut = m_mapping.timeUnit ? QByteArray() : dateInDigits(cell);
    if (!spelledOut.isEmpty())
        cell = spelledOut;
    Kind kind = Kind::Number;
    long double nanoseconds = 0;
    if (cell.contains(':')) {
        const auto date = dateIn(cell, m_mapping.dateOrder);
        if (!date)
            return isCutTime(cell) ? TraceCause::RoundedTimes : date.error();
        kind = date->hasZone ? Kind::ZonedDate : Kind::Date;
        nanoseconds = date->nanoseconds;
        m_isCalendar = true;

    } else if (m_first && m_first->first != Kind::Number && numberIn(cell, m_mapping.decimalMark)) {
        return TraceCause::MixedTimes;
    } else if (const auto number = numberInNanoseconds(cell)) {
        nanoseconds = *number;
    } else {
        return number.error();
    }
    if (!m_first)
        m_first = {kind, nanoseconds};
    if (kind != m_first->first)
        return TraceCause::MixedTimes;
    const auto since = static_cast<double>(nanoseconds - m_first->second);
    m_span = {std::min(m_span.min, since), std::max(m_span.max, since)};
    if (m_span.max - m_span.min > maxTraceS * 1e9)
        return TraceCause::TooLong;
    return since;
}

Expected<long double, InputCause> TraceClock::numberInNanoseconds(QByteArrayView cell)
{
    const auto number = numberIn(cell, m_mapping.decimalMark);
    if (!number)
        return number.error() == TraceCause::NotACount ? TraceCause::NotATime : number.error();
    const std::optional<TimeUnit> epochUnit = epochUnitOf(*number);
    if (!m_first) {
        m_epochUnit = epochUnit;
        m_isCalendar = epochUnit || m_mapping.timeUnit == TimeUnit::Days;
    }
    const std::optional<TimeUnit> unit = m_mapping.timeUnit ? m_mapping.timeUnit
                                         : m_epochUnit      ? m_epochUnit
                                                            : m_namedUnit;
    if (!unit)
        return TraceCause::UnknownTimeUnit;
    if (!m_mapping.timeUnit) {
        // Offsets from a start may grow into the span of dates, but do not leap into it.
        constexpr int leap = 1000;
        if (m_epochUnit ? epochUnit != m_epochUnit
                        : epochUnit && epochUnit != unit && *number > leap * m_largestNumber)
            return TraceCause::MixedEpochs;
        // The publishers' times are whole. A spreadsheet's dates are days since 1900, with a
        // fraction.
        constexpr Range spreadsheetDays{36'526, 73'050};
        const bool mayBeDays = m_form == TraceForm::BurstGpt && !m_first &&
                               spreadsheetDays.contains(static_cast<double>(*number));
        if (!m_epochUnit && m_isUnitByForm && (m_form == TraceForm::Mooncake || mayBeDays) &&
            *number != std::floor(*number))
            return TraceCause::UnknownTimeUnit;
    }
    m_largestNumber = std::max(m_largestNumber, *number);
    if ((cell.contains('E') || cell.contains('e')) &&
        lastDigitOf(cell) * nanosecondsOf(*unit) > 1e9L)
        ++m_coarseTimes;
    return std::round(*number * nanosecondsOf(*unit));
}

bool TraceClock::wereRounded(const QList<TraceRequest>& requests) const
{
    if (requests.size() > 1 && 2 * m_coarseTimes > requests.size())
        return true;
    // Saved once more, a rounded time has all its digits again, but lies on a grid with the others.
    constexpr qsizetype leastRequests = 10;
    constexpr qint64 coarseMs = 60'000;
    if (!m_isCalendar || requests.size() < leastRequests)
        return false;
    qint64 gridMs = 0;
    bool hasTies = false;
    for (qsizetype index = 1; index < requests.size() && (gridMs == 0 || gridMs >= coarseMs);
         ++index) {
        const qint64 gapMs = std::llround((requests[index].atS - requests[index - 1].atS) * 1000);
        hasTies = hasTies || gapMs == 0;
        gridMs = std::gcd(gridMs, gapMs);
    }
    return hasTies && gridMs >= coarseMs;
}

std::optional<TimeUnit> TraceClock::correctedUnit() const
{
    return !m_mapping.timeUnit && m_namedUnit && m_epochUnit != m_namedUnit ? m_epochUnit
                                                                            : std::nullopt;
}

} // namespace rackwright
