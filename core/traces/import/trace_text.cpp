#include "core/traces/import/trace_text.h"

#include "core/formats/local_text.h"
#include "core/formats/quantities.h"
#include "core/formats/tables/near_names.h"

namespace rackwright {
namespace {

QString count(qint64 number)
{
    return countText(static_cast<double>(number));
}

QString skipText(SkipCause cause)
{
    switch (cause) {
    case SkipCause::NoOutput:
        return Tr::tr("Rows skipped as failed requests, with no output: %1 (first in line %2).");
    case SkipCause::NoInput:
        return Tr::tr("Rows skipped for an empty prompt: %1 (first in line %2).");
    case SkipCause::EmptyCell:
        return Tr::tr("Rows skipped for a missing time or length: %1 (first in line %2).");
    case SkipCause::NotARequest:
        return Tr::tr("Rows skipped as notes, units or totals: %1 (first in line %2).");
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
    case TraceForm::Aiperf: return "AIPerf";
    case TraceForm::Weka: return "Weka";
    case TraceForm::Bailian: return "Bailian";
    case TraceForm::Other: break;
    }
    return Tr::tr("Other");
}

QString unitName(TimeUnit unit)
{
    switch (unit) {
    case TimeUnit::Seconds: return Tr::tr("Seconds");
    case TimeUnit::Milliseconds: return Tr::tr("Milliseconds");
    case TimeUnit::Microseconds: return Tr::tr("Microseconds");
    case TimeUnit::Nanoseconds: return Tr::tr("Nanoseconds");
    case TimeUnit::Days: return Tr::tr("Days");
    }
    Q_UNREACHABLE();
}

QString dateOrderName(DateOrder order)
{
    switch (order) {
    case DateOrder::DayFirst: return Tr::tr("Day, month, year");
    case DateOrder::MonthFirst: return Tr::tr("Month, day, year");
    case DateOrder::YearFirst: return Tr::tr("Year, month, day");
    }
    Q_UNREACHABLE();
}

QList<QStringList> statisticsRows(const TraceStatistics& statistics)
{
    const auto mean = [&](qint64 tokens) {
        return numberText(static_cast<double>(tokens) / static_cast<double>(statistics.requests));
    };
    QList<QStringList> rows{{Tr::tr("Requests"), count(statistics.requests)}};
    if (statistics.conversations > 0)
        rows.append({Tr::tr("Conversations"), count(statistics.conversations)});
    if (statistics.medianPauseS)
        rows.append({Tr::tr("Median pause"), secondsText(*statistics.medianPauseS)});
    rows.append({Tr::tr("Duration"), secondsText(statistics.durationS)});
    if (statistics.requestsPerS)
        rows.append({Tr::tr("Mean rate"), requestRateText(*statistics.requestsPerS)});
    return rows + QList<QStringList>{
                      {Tr::tr("Input tokens"), count(statistics.inputTokens)},
                      {Tr::tr("Output tokens"), count(statistics.outputTokens)},
                      {Tr::tr("Mean in / out"),
                       mean(statistics.inputTokens) + " / " + mean(statistics.outputTokens)},
                      {Tr::tr("Longest in / out"),
                       count(statistics.longestInput) + " / " + count(statistics.longestOutput)},
                      {Tr::tr("Reusable blocks"),
                       statistics.blocks > 0
                           ? Tr::tr("%1 of %2")
                                 .arg(count(statistics.reusableBlocks), count(statistics.blocks))
                           : Tr::tr("Not recorded")}};
}

QStringList importNotes(const ImportedTrace& imported)
{
    QStringList notes;
    for (const auto& [cause, rows] : imported.skipped.asKeyValueRange())
        notes.append(skipText(cause).arg(count(rows.count), QString::number(rows.firstLine)));
    if (imported.rowsLeftOut > 0)
        notes.append(
            Tr::tr("Rows outside the window or the sample: %1.").arg(count(imported.rowsLeftOut)));
    if (const double share = imported.part.share; share < 1)
        notes.append(Tr::tr("The sample carries about %1% of the load. Scale the load by %2 to "
                            "simulate all of it.")
                         .arg(numberText(100 * share), numberText(1 / share)));
    if (imported.wasUnsorted)
        notes.append(Tr::tr("The rows were not in order of time, and have been sorted."));
    if (imported.correctedUnit)
        notes.append(Tr::tr("The times are Unix timestamps, and were read in this unit: %1.")
                         .arg(unitName(*imported.correctedUnit)));
    if (imported.assumedMilliseconds)
        notes.append(Tr::tr(
            "The times were read as milliseconds, as in Mooncake's traces. If they are in another "
            "unit, choose it, or name it in the column as in time_s."));
    if (imported.assumedWholePrompts)
        notes.append(
            Tr::tr("Later turns have their own times, so their inputs were read as whole prompts. "
                   "If they are only the new text, set context_mode to deltas_without_responses."));
    if (!imported.unreadColumns.isEmpty())
        notes.append(unreadColumnsText(imported.unreadColumns));
    return notes;
}

} // namespace rackwright
