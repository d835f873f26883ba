#include "core/formats/quantities.h"

#include "core/formats/local_text.h"

#include <QRegularExpression>
#include <cmath>
#include <initializer_list>

namespace rackwright {
namespace {

QString scaledText(double value, std::initializer_list<const char*> units)
{
    const auto* unit = units.begin();
    for (; std::abs(value) >= 999.5 && unit + 1 != units.end(); ++unit)
        value /= 1000;
    return numberText(value) + ' ' + *unit;
}

} // namespace

QString numberText(double value)
{
    if (value == 0)
        return QStringLiteral("0");
    // Through text, so that 9.996 counts as 10.0 when the decimals are chosen.
    const double rounded = QString::number(value, 'e', 2).toDouble();
    const int exponent = static_cast<int>(std::floor(std::log10(std::abs(rounded)) + 1e-9));
    return QLocale().toString(rounded, 'f', std::max(0, 2 - exponent));
}

QString countText(double count)
{
    return QLocale().toString(count, 'f', 0);
}

QString largeNumberText(double value)
{
    const double size = std::abs(value);
    if (currentLanguage() != Language::Chinese || size < 99'950)
        return numberText(value);
    return size < 9995e4 ? numberText(value / 1e4) + " 万" : numberText(value / 1e8) + " 亿";
}

QString tpotText(double tokensPerS)
{
    return "TPOT " + secondsText(1 / tokensPerS);
}

std::optional<double> binaryLength(const QString& text)
{
    static const QRegularExpression form(R"(^(\d+(?:\.\d+)?) ?([km])$)",
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = form.match(text.trimmed());
    if (!match.hasMatch())
        return std::nullopt;
    return std::round(match.captured(1).toDouble() *
                      std::pow(1024, match.captured(2).toLower() == "k" ? 1 : 2));
}

QString wattsText(double watts)
{
    return scaledText(watts, {"W", "kW", "MW", "GW"});
}

QString secondsText(double seconds)
{
    return scaledText(seconds * 1000, {"ms", "s"});
}

QString bytesText(double bytes)
{
    return scaledText(bytes, {"B", "kB", "MB", "GB", "TB", "PB"});
}

QString acceleratorsText(double count)
{
    const int shown = static_cast<int>(std::min(count, 2e9));
    return Tr::tr("%Ln accelerator(s)", nullptr, shown);
}

QString percentText(double share)
{
    return QLocale().toString(share * 100, 'f', share > 0 && share < 0.0095 ? 1 : 0) + '%';
}

QString requestRateText(double requestsPerS)
{
    return Tr::tr("%1 req/s").arg(numberText(requestsPerS));
}

} // namespace rackwright
