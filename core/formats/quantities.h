#pragma once

#include <QLocale>
#include <QString>
#include <optional>

// Figures as people read them: about three significant digits, grouped, with a fitting unit.

namespace rackwright {

/// Decides what may follow a typed number, besides the field's own unit.
enum class Quantity {
    Plain,
    Count,       ///< k, M, B and the Chinese myriads
    Length,      ///< the myriads, and K and M as in context lengths: 8K is 8,192
    Speed,       ///< tokens/s, or the time for a token in seconds or milliseconds
    Watts,       ///< W to GW
    Seconds,     ///< stored in seconds
    Microseconds ///< stored in microseconds
};

/// An input, with every digit that was typed.
inline QString exactText(double value)
{
    return QLocale().toString(value, 'g', 12);
}

QString numberText(double value); ///< "0.412", "23.5", "61,400"
QString countText(double count);  ///< every digit: "131,072"
/// As numberText(), but in Chinese with 万 and 亿.
QString largeNumberText(double value);
QString wattsText(double watts);        ///< "690 W", "132 kW", "1.20 MW"
QString secondsText(double seconds);    ///< "49.4 ms", "1.25 s"
QString bytesText(double bytes);        ///< decimal: "70.3 kB", "335 GB"
QString acceleratorsText(double count); ///< "72 accelerators"
QString percentText(double share);      ///< 0.807 gives "81%"

QString tpotText(double tokensPerS); ///< "TPOT 50.0 ms"
/// The tokens that "8K" or "1m" stand for. Absent for any other text.
std::optional<double> binaryLength(const QString& text);
QString requestRateText(double requestsPerS);

} // namespace rackwright
