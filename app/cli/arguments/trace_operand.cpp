#include "app/cli/arguments/trace_operand.h"

#include "app/cli/arguments/setting.h"
#include "app/cli/arguments/text_table.h"
#include "core/design/scenario_edits.h"
#include "core/formats/packed/unpacked.h"
#include "core/traces/import/trace_causes.h"
#include "core/traces/import/trace_text.h"
#include "core/traces/project_traces.h"

#include <QRegularExpression>

namespace rackwright::cli {
namespace {

const Choices<TimeUnit> timeUnits{{TimeUnit::Seconds, "s"},
                                  {TimeUnit::Milliseconds, "ms"},
                                  {TimeUnit::Microseconds, "us"},
                                  {TimeUnit::Nanoseconds, "ns"},
                                  {TimeUnit::Days, "days"}};
const Choices<DateOrder> dateOrders{
    {DateOrder::DayFirst, "dmy"}, {DateOrder::MonthFirst, "mdy"}, {DateOrder::YearFirst, "ymd"}};
const Choices<QChar> decimalMarks{{u'.', "point"}, {u',', "comma"}};

/// "90", "90s", "15min", "2h" or "1.5d".
std::optional<double> secondsIn(const QString& text)
{
    static const QRegularExpression form(R"(^(\d+(?:\.\d+)?)\s*(s?|m|min|h|d)$)");
    const QRegularExpressionMatch match = form.match(text.trimmed().toLower());
    const QMap<QString, double> units{{"m", 60}, {"min", 60}, {"h", 3600}, {"d", 86'400}};
    if (!match.hasMatch())
        return std::nullopt;
    return match.captured(1).toDouble() * units.value(match.captured(2), 1);
}

TracePart partOf(OptionReader& read)
{
    TracePart part{.share = read.number("sample", {0.001, 100}).value_or(100) / 100};
    if (const QStringList ends = read.list("window"); !ends.isEmpty()) {
        const std::optional<double> fromS = secondsIn(ends.first());
        part.fromS = fromS.value_or(0);
        part.untilS = secondsIn(ends.value(1));
        if (ends.size() != 2 || !fromS || !(part.untilS > fromS))
            read.fail("window", Tr::tr("Give a start and a later end, such as 0,2h or 1d,25h."));
    }
    return part;
}

Expected<TraceMapping, QString> mappingOf(const QCommandLineParser& options)
{
    OptionReader read(options);
    TraceMapping mapping;
    if (const QStringList names = read.list("columns"); !names.isEmpty()) {
        if (names.size() < 3 || names.size() > 4 || names.first(3).contains(QString()))
            return Tr::tr("--columns takes three or four names: TIME,INPUT,OUTPUT[,BLOCKS].");
        mapping = {names[0], names[1], names[2], names.value(3)};
    }
    read.choice("time-unit", mapping.timeUnit, timeUnits);
    read.choice("date-order", mapping.dateOrder, dateOrders);
    read.choice("decimal-mark", mapping.decimalMark, decimalMarks);
    mapping.blockTokens = read.whole("block-tokens", ranges::tokens);
    mapping.part = partOf(read);
    return read.orError(mapping);
}

QString optionFor(InputCause cause)
{
    const auto isAnyOf = [&](const QList<InputCause>& causes) { return causes.contains(cause); };
    if (isAnyOf({TraceCause::UnknownColumns, TraceCause::MissingColumn, TraceCause::NearColumn,
                 TraceCause::NotBlocks}))
        return "--columns TIME,INPUT,OUTPUT[,BLOCKS]";
    if (isAnyOf({TraceCause::UnknownTimeUnit, TraceCause::MixedEpochs, TraceCause::TooLong}))
        return "--time-unit s|ms|us|ns|days";
    if (cause == TraceCause::TooManyRequests)
        return "--window FROM,TO | --sample PERCENT";
    if (isAnyOf({TraceCause::TooManyBlocks, TraceCause::SampleLosesReuse}))
        return "--window FROM,TO";
    return cause == TraceCause::AmbiguousDate     ? "--date-order dmy|mdy|ymd"
           : cause == TraceCause::AmbiguousNumber ? "--decimal-mark point|comma"
           : cause == TraceCause::WrongBlockSize  ? "--block-tokens N"
                                                  : "";
}

} // namespace

QList<Option> traceOptions()
{
    return {
        {{"columns"},
         "T,I,O[,B]",
         Tr::tr("A trace's columns of time, input tokens, output tokens and prefix blocks.")},
        {{"time-unit"}, "s|ms|us|ns|days", Tr::tr("The unit of a trace's times.")},
        {{"date-order"}, "dmy|mdy|ymd", Tr::tr("The order of a trace's dates.")},
        {{"decimal-mark"}, "point|comma", Tr::tr("The decimal mark of a trace's numbers.")},
        {{"block-tokens"},
         "N",
         Tr::tr("The tokens in a trace's prefix block. Default: its format's, or 512.")},
        {{"window"}, "FROM,TO", Tr::tr("Read only this time after a trace's start, such as 0,2h.")},
        {{"sample"}, "PERCENT", Tr::tr("Read only this share of a trace's conversations.")}};
}

QStringList traceOptionNames()
{
    QStringList names;
    for (const Option& option : traceOptions())
        names += option.names;
    return names;
}

Expected<ImportedTrace, QString> loadTrace(const QString& path, const QCommandLineParser& options)
{
    const auto file = rereadable(path, maxTraceBytes);
    if (!file)
        return errorText(file.error(), path);

    const auto mapping = mappingOf(options);
    if (!mapping)
        return mapping.error();
    auto imported = importTrace(file->path, *mapping);
    if (imported)
        return *std::move(imported);
    const QString text = errorText(imported.error(), path);
    const QString option = optionFor(imported.error().cause);
    return option.isEmpty() ? text : Tr::tr("%1 Use %2").arg(text, option);
}

std::optional<QString> applyTrace(ChosenDesign& chosen, const Invocation& call)
{
    if (!call.options.isSet("trace")) {
        for (const QString& name : traceOptionNames())
            if (call.options.isSet(name))
                return Tr::tr("--%1 says how to read a trace. Give one with --trace.").arg(name);
        return std::nullopt;
    }
    const auto imported = loadTrace(call.options.value("trace"), call.options);
    if (!imported)
        return imported.error();
    printNotes(importNotes(*imported), call.err);
    const QString id = traceIdOf(imported->trace);
    chosen.traces.insert(id, imported->trace);
    chosen.design.scenario = replaying(chosen.design.scenario, id);
    return std::nullopt;
}

} // namespace rackwright::cli
