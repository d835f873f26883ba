#include "core/traces/import/trace_text.h"

#include "core/formats/quantities.h"
#include "core/formats/tables/near_names.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

class TraceText {
    Q_DECLARE_TR_FUNCTIONS(TraceText)
};

QString count(qint64 number)
{
    return countText(static_cast<double>(number));
}

QString skipText(SkipCause cause)
{
    switch (cause) {
    case SkipCause::NoOutput:
        return TraceText::tr(
            "Rows skipped as failed requests, with no output: %1 (first in line %2).");
    case SkipCause::NoInput:
        return TraceText::tr("Rows skipped for an empty prompt: %1 (first in line %2).");
    case SkipCause::EmptyCell:
        return TraceText::tr("Rows skipped for a missing time or length: %1 (first in line %2).");
    case SkipCause::NotARequest:
        return TraceText::tr("Rows skipped as notes, units or totals: %1 (first in line %2).");
    }
    Q_UNREACHABLE();
}

} // namespace

QString formName(TraceForm form)
{
    switch (form) {
    case TraceForm::Azure: return "Azure";
    case TraceForm::BurstGpt: return "BurstGPT";
    case TraceForm::Mooncake: return "Mooncake";
    case TraceForm::Other: break;
    }
    return TraceText::tr("Other");
}

QString unitName(TimeUnit unit)
{
    switch (unit) {
    case TimeUnit::Seconds: return TraceText::tr("Seconds");
    case TimeUnit::Milliseconds: return TraceText::tr("Milliseconds");
    case TimeUnit::Microseconds: return TraceText::tr("Microseconds");
    case TimeUnit::Nanoseconds: return TraceText::tr("Nanoseconds");
    case TimeUnit::Days: return TraceText::tr("Days");
    }
    Q_UNREACHABLE();
}

QString dateOrderName(DateOrder order)
{
    switch (order) {
    case DateOrder::DayFirst: return TraceText::tr("Day, month, year");
    case DateOrder::MonthFirst: return TraceText::tr("Month, day, year");
    case DateOrder::YearFirst: return TraceText::tr("Year, month, day");
    }
    Q_UNREACHABLE();
}

QList<QStringList> statisticsRows(const TraceStatistics& statistics)
{
    const auto mean = [&](qint64 tokens) {
        return numberText(static_cast<double>(tokens) / static_cast<double>(statistics.requests));
    };
    QList<QStringList> rows{{TraceText::tr("Requests"), count(statistics.requests)},
                            {TraceText::tr("Duration"), secondsText(statistics.durationS)}};
    if (statistics.requestsPerS)
        rows.append({TraceText::tr("Mean rate"), requestRateText(*statistics.requestsPerS)});
    return rows + QList<QStringList>{
                      {TraceText::tr("Input tokens"), count(statistics.inputTokens)},
                      {TraceText::tr("Output tokens"), count(statistics.outputTokens)},
                      {TraceText::tr("Mean in / out"),
                       mean(statistics.inputTokens) + " / " + mean(statistics.outputTokens)},
                      {TraceText::tr("Longest in / out"),
                       count(statistics.longestInput) + " / " + count(statistics.longestOutput)},
                      {TraceText::tr("Reusable blocks"),
                       statistics.blocks > 0
                           ? TraceText::tr("%1 of %2")
                                 .arg(count(statistics.reusableBlocks), count(statistics.blocks))
                           : TraceText::tr("Not recorded")}};
}

QStringList importNotes(const ImportedTrace& imported)
{
    QStringList notes;
    for (const auto& [cause, rows] : imported.skipped.asKeyValueRange())
        notes.append(skipText(cause).arg(count(rows.count), QString::number(rows.firstLine)));
    if (imported.wasUnsorted)
        notes.append(TraceText::tr("The rows were not in order of time, and have been sorted."));
    if (imported.correctedUnit)
        notes.append(TraceText::tr("The times are Unix timestamps, and were read in this unit: %1.")
                         .arg(unitName(*imported.correctedUnit)));
    if (imported.assumedMilliseconds)
        notes.append(TraceText::tr(
            "The times were read as milliseconds, as in Mooncake's traces. If they are in another "
            "unit, choose it, or name it in the column as in time_s."));
    if (!imported.unreadColumns.isEmpty())
        notes.append(unreadColumnsText(imported.unreadColumns));
    return notes;
}

} // namespace rackwright
