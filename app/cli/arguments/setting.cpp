#include "app/cli/arguments/setting.h"

#include "core/formats/input_error.h"

#include <cmath>

namespace rackwright::cli {

std::optional<QString> readValue(const QJsonValue& value, const JsonFields::Describe& describe)
{
    auto error = JsonFields::read(QJsonObject{{"value", value}}, describe);
    if (!error)
        return std::nullopt;
    error->place.clear();
    return errorText(*error);
}

Expected<std::optional<double>, QString> readNumber(const QString& text, Number kind, Range range)
{
    if (kind == Number::RealOrNone && text.compare("none", Qt::CaseInsensitive) == 0)
        return std::optional<double>();
    bool parsed = false;
    double number = text.toDouble(&parsed);
    const auto describe = [&](JsonFields& fields) {
        int whole = 0;
        if (kind == Number::Whole)
            fields.number("value", whole, range);
        else
            fields.number("value", number, range);
    };
    const bool usable = parsed && std::isfinite(number);
    if (const auto error = readValue(usable ? QJsonValue(number) : QJsonValue(text), describe))
        return *error;
    return std::optional(number);
}

std::optional<QString> optionError(const QCommandLineParser& options, const QString& name,
                                   const std::optional<QString>& cause)
{
    if (!cause)
        return std::nullopt;
    return Cli::tr("--%1 %2: %3").arg(name, options.value(name), *cause);
}

Expected<std::optional<double>, QString> realOption(const QCommandLineParser& options,
                                                    const QString& name, Range range, Number kind)
{
    if (!options.isSet(name))
        return std::optional<double>();
    auto number = readNumber(options.value(name), kind, range);
    if (!number)
        return *optionError(options, name, number.error());
    return number;
}

Expected<std::optional<double>, QString> wattsOption(const QCommandLineParser& options,
                                                     const QString& name, double factor)
{
    const Range watts = ranges::powerLimitW;
    auto value = realOption(options, name, {watts.min / factor, watts.max / factor});
    if (value && *value)
        **value *= factor;
    return value;
}

Expected<std::optional<int>, QString> wholeOption(const QCommandLineParser& options,
                                                  const QString& name, Range range)
{
    const auto number = realOption(options, name, range, Number::Whole);
    if (!number)
        return number.error();
    return *number ? std::optional(static_cast<int>(**number)) : std::nullopt;
}

QString rangeWords(Range range)
{
    return Cli::tr("%1 to %2").arg(plainNumber(range.min), plainNumber(range.max));
}

Apply onDesign(Number kind, Range range, std::function<void(Design&, std::optional<double>)> set)
{
    return [=, set = std::move(set)](SetDesign& target,
                                     const QString& text) -> std::optional<QString> {
        const auto number = readNumber(text, kind, range);
        if (!number)
            return number.error();
        set(target.design, *number);
        return std::nullopt;
    };
}

} // namespace rackwright::cli
