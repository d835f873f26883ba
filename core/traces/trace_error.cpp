#include "core/traces/trace_error.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

class TraceErrors {
    Q_DECLARE_TR_FUNCTIONS(TraceErrors)

public:
    static QString cause(const TraceError& error);
};

QString TraceErrors::cause(const TraceError& error)
{
    using enum TraceError::Code;
    const QStringList& all = error.arguments;
    const QString first = all.value(0);
    switch (error.code) {
    case CannotRead:
        return tr("The file cannot be read (%1). Check its name and permissions.").arg(first);
    case NotAFile: return tr("This is a folder or a device. Choose a CSV or JSONL file.");
    case EmptyFile: return tr("The file is empty. Export or copy it again.");
    case NotText:
        return tr("This is not plain text. Unpack an archive, and save a spreadsheet as CSV.");
    case TooLarge:
        return tr("The file takes %1, and the limit is %2. Cut the trace to a shorter period.")
            .arg(first, all.value(1));
    case TooManyRequests:
        return tr("A trace may have at most %1 requests. Cut it to a shorter period.").arg(first);
    case TooManyBlocks:
        return tr("A trace may have at most %1 prefix blocks. Cut it to a shorter period.")
            .arg(first);
    case LineTooLong: return tr("A line may take at most %1. Write one request a line.").arg(first);
    case NoTable:
        return tr("No table of requests was found. Each row needs a time, an input length and an "
                  "output length, separated by commas, semicolons, tabs or bars, or as JSON.");
    case OpenQuote: return tr("A quotation mark is never closed. Close or remove it.");
    case BadJson:
        return tr("This is not a valid JSON object. Mend or remove the line; JSON has no NaN, and "
                  "no comma after the last item.");
    case ExtraCells:
        return tr("The row has %1 cells, and the header %2. Put quotation marks around a cell that "
                  "holds the separator.")
            .arg(first, all.value(1));
    case CutShort:
        return tr("The JSON object never ends. Remove the line, or copy the file again if it was "
                  "cut short.");
    case NoRequests:
        return tr("No row is a request with a time and two lengths above 0 (rows skipped: %1). "
                  "Check the file's columns.")
            .arg(first);
    case RoundedTimes:
        return tr("Times such as \"%1\" have been rounded, as a spreadsheet does when it saves a "
                  "file, so the gaps between requests are lost. Use the original file, or show the "
                  "times with all their digits before you save.")
            .arg(first);
    case NoDuration:
        return tr("All %1 requests have the same time, so the trace has no duration and no rate. A "
                  "spreadsheet may have rounded the times. Use the original file, or choose "
                  "another column.")
            .arg(first);
    case NearColumn:
        return tr("This column is not known. Did you mean %1? Rename it, or choose the columns "
                  "yourself.")
            .arg(first);
    case MixedEpochs:
        return tr("The time \"%1\" does not fit the others: some look like dates counted from "
                  "1970, and some do not. Correct or remove the row, or choose the unit of time.")
            .arg(first);
    case Cancelled: return tr("The import was cancelled.");
    case UnknownColumns:
        return tr("The columns are not those of an Azure, BurstGPT or Mooncake trace. Choose the "
                  "time, the input tokens and the output tokens among: %1.")
            .arg(all.join(", "));
    case MissingColumn:
        return tr("There is no such column. Choose one of: %1.").arg(all.join(", "));
    case RepeatedColumn: return tr("Several columns have this name. Rename all but one.");
    case UnknownTimeUnit:
        return tr("The time \"%1\" has no unit. Choose the unit of time.").arg(first);
    case AmbiguousDate:
        return tr("The date \"%1\" can be read in several orders. Choose the order of dates.")
            .arg(first);
    case AmbiguousNumber:
        return tr("\"%1\" may have a decimal mark or a mark between thousands. Choose the decimal "
                  "mark.")
            .arg(first);
    case NotATime:
        return tr("\"%1\" is neither a number nor a date with a time to the second. Write it like "
                  "2024-01-31 18:15:46.5, or choose another column.")
            .arg(first);
    case MixedTimes:
        return tr("\"%1\" is not written like the first time. Give all as numbers, as dates with a "
                  "time zone, or as dates without one.")
            .arg(first);
    case NotACount:
        return tr("\"%1\" is not a whole number of tokens. Mend it, or choose another column.")
            .arg(first);
    case OutOfRange:
        return tr("%1 tokens are above the limit of %2. Remove the row, or choose another column.")
            .arg(first, all.value(1));
    case NotBlocks:
        return tr("\"%1\" is not a list of block ids. Choose another column, or none.").arg(first);
    case WrongBlockSize:
        return tr("%1 blocks of %2 tokens do not make a prompt of %3. Choose the trace's block "
                  "size, or no column of blocks.")
            .arg(all.value(1), all.value(2), all.value(3));
    case TooLong:
        return tr("With the time \"%1\", the trace spans over %2 days. Mend it, or choose another "
                  "unit of time.")
            .arg(first, all.value(1));
    }
    Q_UNREACHABLE();
}

} // namespace

QString errorText(const TraceError& error, const QString& file)
{
    QString place = file;
    if (error.line > 0)
        place = TraceErrors::tr("%1, line %2").arg(place, QString::number(error.line));
    if (!error.column.isEmpty())
        place = TraceErrors::tr("%1, column \"%2\"").arg(place, error.column);
    return TraceErrors::tr("%1: %2").arg(place, TraceErrors::cause(error));
}

} // namespace rackwright
