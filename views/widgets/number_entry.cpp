#include "views/widgets/number_entry.h"

#include "core/formats/local_text.h"

#include <QHash>
#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <limits>
#include <optional>

namespace rackwright {
namespace {

/// Undoes what a Chinese input method makes of digits and signs. Unicode's own compatibility
/// mapping would go too far: it reads a squared ten as 102.
QString halfWidth(QString text)
{
    for (QChar& character : text) {
        const char16_t code = character.unicode();
        if (code >= u'！' && code <= u'～')
            character = QChar(code - u'！' + u'!');
        else if (code == u'。')
            character = u'.';
        else if (code == u'−')
            character = u'-';
    }
    return text.simplified();
}

/// The power of ten that takes a number followed by `suffix` to the stored value.
std::optional<int> exponentOf(QString suffix, const NumberRule& rule)
{
    static const QHash<QString, int> myriads{{"万", 4}, {"亿", 8}};
    static const QHash<QString, int> counts{{"k", 3}, {"m", 6}, {"b", 9}, {"万", 4}, {"亿", 8}};
    static const QHash<QString, int> watts{{"w", 0},  {"kw", 3},   {"mw", 6},  {"gw", 9},
                                           {"瓦", 0}, {"千瓦", 3}, {"兆瓦", 6}};
    static const QHash<QString, int> seconds{{"s", 0},   {"ms", -3}, {"us", -6},   {"µs", -6},
                                             {"μs", -6}, {"秒", 0},  {"毫秒", -3}, {"微秒", -6}};
    if (suffix.isEmpty() || suffix == rule.unit.toLower())
        return rule.exponent;
    const auto among = [&](const QHash<QString, int>& known, int shift) -> std::optional<int> {
        if (!known.contains(suffix))
            return std::nullopt;
        return known.value(suffix) + shift;
    };
    switch (rule.quantity) {
    case Quantity::Plain:
    case Quantity::Speed: break;
    case Quantity::Count: return among(counts, rule.exponent);
    case Quantity::Length: return among(myriads, rule.exponent);
    case Quantity::Watts: return among(watts, 0);
    case Quantity::Seconds: return among(seconds, 0);
    case Quantity::Microseconds: return among(seconds, 6);
    }
    return std::nullopt;
}

/// Through text, because multiplying by a power of ten can land on a neighbouring double.
double shifted(const QString& digits, int exponent)
{
    bool representable = false;
    const double value = (digits + 'e' + QString::number(exponent)).toDouble(&representable);
    return representable ? value : std::numeric_limits<double>::quiet_NaN();
}

QString quoted(const QString& typed)
{
    constexpr int longest = 20;
    return typed.size() > longest ? typed.left(longest) + "…" : typed;
}

std::optional<int> exponentOfSeconds(const QString& suffix)
{
    return suffix.isEmpty() ? std::nullopt : exponentOf(suffix, {.quantity = Quantity::Seconds});
}

} // namespace

Expected<double, QString> readNumber(const QString& typed, const NumberRule& rule)
{
    static const QRegularExpression pattern(
        R"(^([+-]?)((?:[1-9]\d{0,2}(?:[, ]\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:e([+-]?\d{1,4}))? ?(\D*)$)");
    static const QRegularExpression strayComma(R"(^[+-]?[\d.]*(,[\d.]*)+\D*$)");
    static const QRegularExpression separators("[, ]");

    const QString text = halfWidth(typed).toLower();
    const QString shown = quoted(typed.simplified());
    const auto refuse = [&](const QString& reason) {
        return Tr::tr("%1 %2", "two sentences").arg(reason, allowedText(rule));
    };
    if (text.isEmpty())
        return refuse(Tr::tr("This cannot be empty."));

    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch() && strayComma.match(text).hasMatch())
        return refuse(Tr::tr("A comma groups thousands; for decimals, use a point."));

    const QString digits = match.captured(1) + match.captured(2).remove(separators);
    const QString suffix = match.captured(4);
    const std::optional<double> length =
        rule.quantity == Quantity::Length ? binaryLength(digits + suffix) : std::nullopt;
    const std::optional<int> ofTime =
        rule.quantity == Quantity::Speed ? exponentOfSeconds(suffix) : std::nullopt;
    const std::optional<int> exponent = length && match.captured(3).isEmpty() ? 0
                                        : ofTime                              ? ofTime
                                                 : exponentOf(suffix, rule);
    if (!match.hasMatch())
        return refuse(Tr::tr("“%1” is not a number.").arg(shown));
    if (!exponent)
        return refuse(Tr::tr("This field does not take the unit in “%1”.").arg(shown));

    double value = length.value_or(shifted(digits, match.captured(3).toInt() + *exponent));
    if (ofTime)
        value = QString::number(1 / value, 'g', 6).toDouble();
    if (value < 0 && rule.range.min >= 0)
        return refuse(Tr::tr("This cannot be negative."));
    if (!rule.range.contains(value))
        return refuse(Tr::tr("%1 is out of range.").arg(shown));
    if (rule.whole && value != std::floor(value))
        return refuse(Tr::tr("%1 is not a whole number.").arg(shown));
    return value == 0 ? 0.0 : value; // not -0
}

QString entryText(double value, const NumberRule& rule)
{
    // Fifteen digits give back any decimal that was typed, and hide the noise of arithmetic.
    const QStringList parts = QString::number(value, 'e', 14).split('e');
    const double shown = shifted(parts.first(), parts.last().toInt() - rule.exponent);
    return QLocale().toString(shown, 'f', QLocale::FloatingPointShortest);
}

QString readingText(const QString& typed, std::optional<double> value, const NumberRule& rule)
{
    if (value && rule.quantity == Quantity::Speed)
        return Tr::tr("That is a TPOT of %1.").arg(secondsText(1 / *value));
    return value && rule.quantity == Quantity::Length && binaryLength(halfWidth(typed)) == value
               ? Tr::tr("%1 is read as %2 tokens.").arg(typed.trimmed(), countText(*value))
               : QString();
}

QString allowedText(const NumberRule& rule)
{
    const QString space = rule.unit.isEmpty() || rule.unit == "%" ? "" : " ";
    const QString sentence = rule.whole ? Tr::tr("Enter a whole number from %1 to %2.")
                                        : Tr::tr("Enter a number from %1 to %2.");
    return sentence.arg(entryText(rule.range.min, rule),
                        entryText(rule.range.max, rule) + space + rule.unit);
}

NumberBox::NumberBox(const char* name, NumberRule rule, double value) : m_rule(std::move(rule))
{
    setObjectName(name);
    setAlignment(Qt::AlignRight);
    setAcceptDrops(false);
    setValue(value);
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (isModified())
            commit();
    });
}

void NumberBox::setValue(double value)
{
    m_value = value;
    m_isEmpty = false;
    setText(entryText(value, m_rule));
}

void NumberBox::makeOptional()
{
    m_isOptional = m_isEmpty = true;
    setText({});
}

std::optional<double> NumberBox::optionalValue() const
{
    return m_isEmpty ? std::nullopt : std::optional(m_value);
}

bool NumberBox::commit()
{
    const std::optional<double> before = optionalValue();
    const bool empties = m_isOptional && text().trimmed().isEmpty();
    const auto read = readNumber(text(), m_rule);
    if (empties || (!read && !before))
        makeOptional();
    else
        setValue(read ? *read : m_value);
    emit refusalChanged(read || empties ? QString() : read.error());
    if (optionalValue() != before)
        emit valueChanged();
    return read || empties;
}

NumberRule budgetRule()
{
    return {ranges::powerLimitW, "kW", Quantity::Watts, 3};
}

} // namespace rackwright
