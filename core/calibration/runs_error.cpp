#include "core/calibration/runs_error.h"

#include <QCoreApplication>

namespace rackwright {
namespace {

class RunsErrors {
    Q_DECLARE_TR_FUNCTIONS(RunsErrors)
};

QString causeText(const RunsError& error)
{
    using enum RunsError::Code;
    const auto value = [&](int index) { return error.arguments.value(index); };
    switch (error.code) {
    case CannotRead:
        return RunsErrors::tr("The file cannot be read (%1). Check its name and permissions.")
            .arg(value(0));
    case TooLarge:
        return RunsErrors::tr("The file is larger than the limit of %1. Split it.").arg(value(0));
    case EmptyFile: return RunsErrors::tr("The file is empty. Save or copy it again.");
    case NotText: return RunsErrors::tr("This is not a text table. Save it as CSV in UTF-8.");
    case NoHeader:
        return RunsErrors::tr("No line names the columns. Add a header with accelerator, model and "
                              "the other columns of a table of runs.");
    case OpenQuote:
        return RunsErrors::tr("A quote opens here and never closes. Close or remove it.");
    case MissingColumn: return RunsErrors::tr("This column is missing. Add it to the header.");
    case RepeatedColumn: return RunsErrors::tr("This column appears twice. Remove one of the two.");
    case NearColumn:
        return RunsErrors::tr("This column is not known. Did you mean %1? If so, rename it and "
                              "check its unit. If not, give it a clearly different name.")
            .arg(value(0));
    case ExtraCells:
        return RunsErrors::tr("The row has %1 cells, but the header has %2. Put quotes around a "
                              "cell that holds the separator.")
            .arg(value(0), value(1));
    case Empty: return RunsErrors::tr("The cell is empty. Give it a value, or remove the row.");
    case NotANumber:
        return RunsErrors::tr("\"%1\" is not a number of this column's kind. Write it like 8192 or "
                              "0.5, without a unit.")
            .arg(value(0));
    case AmbiguousNumber:
        return RunsErrors::tr("The mark in \"%1\" could group thousands or begin decimals. Write "
                              "the number without grouping.")
            .arg(value(0));
    case OutOfRange:
        return RunsErrors::tr("%1 is out of range. Use a value from %2 to %3.")
            .arg(value(0), value(1), value(2));
    case UnknownChoice:
        return RunsErrors::tr("\"%1\" is not known here. Use one of: %2.")
            .arg(value(0),
                 value(1).replace('\n', RunsErrors::tr(", ", "between the items of a list")));
    case NoRuns: return RunsErrors::tr("The table has no rows below its header. Add a run.");
    case NothingToFit:
        return RunsErrors::tr("No run has both a sound measurement and a layout that can run. Use "
                              "predict to see the status and the warnings of each.");
    case TooManyRuns:
        return RunsErrors::
            tr("That makes more than the %1 runs that can be kept. Import fewer, or remove some.")
                .arg(value(0));
    case BadJson:
        return RunsErrors::tr("The JSON here is broken or cut short. Mend or remove this result, "
                              "or copy the file again.");
    case NotServeResult:
        return RunsErrors::tr("This JSON is not a result of vllm bench serve. Choose a file that "
                              "its --save-result option wrote, or a CSV table of runs.");
    case OtherBenchmark:
        return RunsErrors::tr("This is a result of vllm bench latency or throughput, which use no "
                              "server. Measure with vllm bench serve --save-result.");
    case RampedLoad:
        return RunsErrors::tr("The request rate rose during this run. Measure at one rate, without "
                              "--ramp-up-strategy.");
    case FailedRun:
        return RunsErrors::tr("Only %1 of %2 requests completed, so the figures do not describe "
                              "this load. Check the server's log and measure again.")
            .arg(value(0), value(1));
    case MissingField:
        return RunsErrors::tr("The field %1 is missing or empty. Add it, or measure again with "
                              "vllm bench serve --save-result.")
            .arg(value(0));
    case FieldNotANumber:
        return RunsErrors::tr("The field %1 holds \"%2\", which is not a number. Write it like "
                              "8192 or 0.5, without a unit.")
            .arg(value(0), value(1));
    case FieldOutOfRange:
        return RunsErrors::tr(
                   "The field %1 holds %2, which no run can have. Correct it, or measure again.")
            .arg(value(0), value(1));
    }
    Q_UNREACHABLE();
}

} // namespace

QString errorText(const RunsError& error, const QString& file)
{
    QStringList place{file};
    place.removeAll(QString());
    if (error.line > 0)
        place.append(RunsErrors::tr("line %1").arg(error.line));
    if (!error.column.isEmpty())
        place.append(RunsErrors::tr("column %1").arg(error.column));
    if (place.isEmpty())
        return causeText(error);
    return RunsErrors::tr("%1: %2").arg(
        place.join(RunsErrors::tr(", ", "between the parts of a place")), causeText(error));
}

} // namespace rackwright
