#include "core/traces/import/trace_columns.h"

#include <QRegularExpression>

namespace rackwright {
namespace {

struct KnownForm {
    TraceForm form;
    const char* input;
    const char* output;
    std::array<const char*, 2> marks{}; ///< further columns, which tell it from the forms below
    const char* time = "timestamp";
};

constexpr KnownForm knownForms[] = {
    {TraceForm::Azure, "ContextTokens", "GeneratedTokens"},
    {TraceForm::BurstGpt, "Request tokens", "Response tokens"},
    {TraceForm::Bailian, "input_length", "output_length", {"chat_id", "parent_chat_id"}},
    {TraceForm::Aiperf, "input_length", "output_length", {"session_id", "delay"}},
    {TraceForm::Aiperf, "input_length", "output_length", {"session_id", "context_mode"}},
    {TraceForm::Mooncake, "input_length", "output_length"},
    {TraceForm::Weka, "in", "out", {"request", "follows"}, "t"}};

QString named(const QStringList& columns, const QString& key)
{
    const auto found = std::ranges::find(columns, columnKey(key), columnKey);
    return found == columns.end() ? QString() : *found;
}

/// The first column that fits the first pattern which any fits.
QString guessed(const QStringList& columns, std::initializer_list<const char*> patterns)
{
    for (const char* pattern : patterns) {
        const QRegularExpression fits(pattern);
        for (const QString& column : columns)
            if (fits.match(columnKey(column)).hasMatch())
                return column;
    }
    return {};
}

QString guessedTime(const QStringList& columns)
{
    return guessed(columns, {"timestamp|arriv|时间", "^(ts|t)$|start|time|date"});
}

const KnownForm* knownForm(const QStringList& columns)
{
    QStringList keys;
    std::ranges::transform(columns, std::back_inserter(keys), columnKey);
    const auto has = [&](const char* name) { return !name || keys.contains(columnKey(name)); };
    const auto* found = std::ranges::find_if(knownForms, [&](const KnownForm& known) {
        if (!has(known.input) || !has(known.output) || !std::ranges::all_of(known.marks, has))
            return false;
        // AIPerf's conversations need no times, but a time under another name must not be lost.
        return has(known.time) ||
               (known.form == TraceForm::Aiperf && guessedTime(columns).isEmpty() &&
                !findNearName(columns, {known.time}));
    });
    return found == std::end(knownForms) ? nullptr : found;
}

} // namespace

QString columnKey(const QString& name)
{
    static const QRegularExpression gaps(R"([\s_-])");
    return name.normalized(QString::NormalizationForm_KC).toLower().remove(gaps);
}

TraceForm formOf(const QStringList& columns)
{
    const KnownForm* known = knownForm(columns);
    return known ? known->form : TraceForm::Other;
}

TraceMapping mappingFor(const QStringList& columns)
{
    TraceMapping mapping{.blocks = named(columns, "hashids")};
    if (const KnownForm* known = knownForm(columns)) {
        mapping.time = named(columns, known->time);
        mapping.input = named(columns, known->input);
        mapping.output = named(columns, known->output);
        return mapping;
    }
    mapping.time = guessedTime(columns);
    mapping.input = guessed(columns, {"(input|prompt|context|prefill|request).*(token|len)|输入",
                                      "^(input|prompt|in|isl)$"});
    mapping.output =
        guessed(columns, {"(output|completion|generat|decode|response).*(token|len)|输出",
                          "^(output|completion|out|osl)$"});
    mapping.timeUnit = unitInName(mapping.time);
    return mapping;
}

std::optional<NearName> nearFormColumn(const QStringList& columns)
{
    for (const KnownForm& known : knownForms) {
        if (known.marks.front())
            continue;
        QStringList missing{known.time, known.input, known.output};
        QStringList others = columns;
        missing.removeIf(
            [&](const QString& name) { return others.removeOne(named(columns, name)); });
        // A unit in the time's name is no slip, and renaming the column would lose it.
        others.removeIf([](const QString& name) { return unitInName(name).has_value(); });
        if (const auto near = findNearName(others, missing); near && missing.size() == 1)
            return near;
    }
    return std::nullopt;
}

std::optional<TimeUnit> unitInName(const QString& name)
{
    using enum TimeUnit;
    const std::pair<TimeUnit, const char*> spellings[] = {
        {Milliseconds, "ms|msec|millis|milliseconds|毫秒"},
        {Microseconds, "us|μs|usec|micros|microseconds|微秒"},
        {Nanoseconds, "ns|nsec|nanos|nanoseconds|纳秒"},
        {Seconds, "s|sec|secs|seconds|秒"}};
    const QString plain = name.normalized(QString::NormalizationForm_KC).toLower();
    for (const auto& [unit, words] : spellings)
        if (plain.contains(QRegularExpression(QString(R"((^|[\s_(\[/-])(%1)[)\]]?$)").arg(words))))
            return unit;
    return std::nullopt;
}

std::optional<TimeUnit> unitOf(TraceForm form)
{
    using enum TraceForm;
    if (form == BurstGpt || form == Weka || form == Bailian)
        return TimeUnit::Seconds;
    return form == Mooncake || form == Aiperf ? std::optional(TimeUnit::Milliseconds)
                                              : std::nullopt;
}

} // namespace rackwright
