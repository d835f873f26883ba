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

QString unknownChoice(const QString& word, const QStringList& known)
{
    return errorText({FileCause::UnknownChoice, {word, known.join(", ")}});
}

std::optional<double> OptionReader::number(const QString& name, Range range, Number kind)
{
    if (!m_options.isSet(name))
        return std::nullopt;
    const auto read = readNumber(m_options.value(name), kind, range);
    if (read)
        return *read;
    fail(name, read.error());
    return std::nullopt;
}

std::optional<int> OptionReader::whole(const QString& name, Range range)
{
    return std::optional<int>(number(name, range, Number::Whole));
}

int OptionReader::index(const QString& name, qsizetype count)
{
    return whole(name, {1, static_cast<double>(count)}).value_or(1) - 1;
}

std::optional<double> OptionReader::watts(const QString& name, double factor)
{
    const auto given =
        number(name, {ranges::powerLimitW.min / factor, ranges::powerLimitW.max / factor});
    return given ? std::optional(*given * factor) : std::nullopt;
}

QStringList OptionReader::list(const QString& name) const
{
    QStringList words = m_options.isSet(name) ? m_options.value(name).split(',') : QStringList();
    for (QString& word : words)
        word = word.trimmed();
    return words;
}

void OptionReader::fail(const QString& name, const std::optional<QString>& cause)
{
    if (cause && !m_error)
        m_error = Tr::tr("--%1 %2: %3").arg(name, m_options.value(name), *cause);
}

QString rangeWords(Range range)
{
    return Tr::tr("%1 to %2").arg(plainNumber(range.min), plainNumber(range.max));
}

Setting numberSetting(const QString& key, const QString& meaning, Number kind, Range range,
                      const std::function<void(Design&, std::optional<double>)>& set)
{
    const auto apply = [=](SetDesign& target, const QString& text) -> std::optional<QString> {
        const auto number = readNumber(text, kind, range);
        if (!number)
            return number.error();
        set(target.design, *number);
        return std::nullopt;
    };
    return {key, meaning, apply, rangeWords(range)};
}

} // namespace rackwright::cli
