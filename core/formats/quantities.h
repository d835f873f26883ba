#pragma once

#include <QLocale>
#include <QString>

// Figures as people read them: about three significant digits, grouped, with a fitting unit.

namespace rackwright {

/// Decides what may follow a typed number, besides the field's own unit.
enum class Quantity {
    Plain,
    Count,       ///< k, M, B and the Chinese myriads
    Length,      ///< myriads only: "8k" tokens means 8,000 to some people and 8,192 to others
    Watts,       ///< W to GW
    Seconds,     ///< stored in seconds
    Microseconds ///< stored in microseconds
};

/// An input, with every digit that was typed.
inline QString exactText(double value)
{
    return QLocale().toString(value, 'g', 12);
}

QString numberText(double value);       ///< "0.412", "23.5", "61,400"
QString countText(double count);        ///< every digit: "131,072"
QString wattsText(double watts);        ///< "690 W", "132 kW", "1.20 MW"
QString secondsText(double seconds);    ///< "49.4 ms", "1.25 s"
QString bytesText(double bytes);        ///< decimal: "70.3 kB", "335 GB"
QString acceleratorsText(double count); ///< "72 accelerators"
QString percentText(double share);      ///< 0.807 gives "81%"

QString requestRateText(double requestsPerS);

} // namespace rackwright
