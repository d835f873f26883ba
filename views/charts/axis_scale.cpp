#include "views/charts/axis_scale.h"

#include <QLocale>

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

namespace rackwright {
namespace {

/// Keeps a value that is round but for floating-point error on its own side of a comparison.
constexpr double slack = 1e-9;
constexpr std::array oneTwoFive{1.0, 2.0, 5.0};

/// On both scales, equal lengths of an axis are equal differences of these positions.
Range toPositions(Range range, Scale scale)
{
    return scale == Scale::Log ? Range{std::log10(range.min), std::log10(range.max)} : range;
}

Range toValues(Range range, Scale scale)
{
    return scale == Scale::Log ? Range{std::pow(10, range.min), std::pow(10, range.max)} : range;
}

double length(Range range)
{
    return range.max - range.min;
}

double roundUp(double value, std::span<const double> mantissas)
{
    const double decade = std::pow(10, std::floor(std::log10(value)));
    for (const double mantissa : mantissas)
        if (mantissa * decade >= value * (1 - slack))
            return mantissa * decade;
    return 10 * decade;
}

QList<double> linearTicks(Range range, int most)
{
    const double step = roundUp(length(range) / most, oneTwoFive);
    QList<double> ticks;
    const double first = std::ceil(range.min / step - slack);
    for (int index = 0; (first + index) * step <= range.max + step * slack; ++index)
        ticks.append((first + index) * step);
    return ticks;
}

QList<double> logTicks(Range range, std::span<const double> mantissas, int decadesPerTick)
{
    const Range decades = toPositions(range, Scale::Log);
    const Range wide{range.min * (1 - slack), range.max * (1 + slack)};
    QList<double> ticks;
    for (int decade = static_cast<int>(std::floor(decades.min)); decade <= decades.max + 1;
         ++decade)
        for (const double mantissa : mantissas)
            if (const double tick = mantissa * std::pow(10, decade);
                decade % decadesPerTick == 0 && wide.contains(tick))
                ticks.append(tick);
    return ticks;
}

} // namespace

Range fittedRange(Range data, Scale scale)
{
    if (scale == Scale::Linear) {
        constexpr std::array ends{1.0, 1.5, 2.0, 3.0, 4.0, 6.0, 8.0};
        return {0, data.max > 0 ? roundUp(data.max * 1.05, ends) : 1};
    }
    // The reciprocals of 1, 2 and 5 have the same mantissas, so this rounds the low end down.
    const double low = 1 / roundUp(1 / data.min, oneTwoFive);
    return {low, roundUp(std::max(data.max * 1.1, low * 10), oneTwoFive)};
}

Range steadyRange(Range shown, Range data, Scale scale)
{
    const Range fitted = fittedRange(data, scale);
    const bool holds = data.min >= shown.min * (1 - slack) && data.max <= shown.max;
    const double leastFilled = scale == Scale::Log ? 0.6 : 0.45;
    return holds && lengthShare(fitted, shown, scale) >= leastFilled ? shown : fitted;
}

Range zoomed(Range range, Scale scale, double factor, double anchor)
{
    const Range at = toPositions(range, scale);
    const double fixed = at.min + anchor * length(at);
    return toValues({fixed + (at.min - fixed) * factor, fixed + (at.max - fixed) * factor}, scale);
}

Range panned(Range range, Scale scale, double share)
{
    const Range at = toPositions(range, scale);
    return toValues({at.min + share * length(at), at.max + share * length(at)}, scale);
}

Range confined(Range range, Range bounds, Scale scale)
{
    const Range at = toPositions(range, scale);
    const Range limits = toPositions(bounds, scale);
    if (length(at) >= length(limits) * (1 - slack))
        return bounds;
    const double low = std::clamp(at.min, limits.min, limits.max - length(at));
    return toValues({low, low + length(at)}, scale);
}

double lengthShare(Range range, Range whole, Scale scale)
{
    return length(toPositions(range, scale)) / length(toPositions(whole, scale));
}

QList<double> ticksOf(Range range, Scale scale, int most)
{
    most = std::max(most, 3);
    const double decades = scale == Scale::Log ? length(toPositions(range, scale)) : 0;
    if (decades < 1 - slack)
        return linearTicks(range, scale == Scale::Log ? std::max(3, most * 2 / 3) : most);
    if (decades * 3 <= most)
        return logTicks(range, oneTwoFive, 1);
    if (decades * 2 <= most || decades < 2)
        return logTicks(range, std::array{1.0, 3.0}, 1);
    return logTicks(range, std::array{1.0}, static_cast<int>(std::ceil(decades / most)));
}

QString tickText(double value)
{
    constexpr std::array suffixes{"", "k", "M", "G", "T"};
    size_t index = 0;
    for (; value >= 1000 * (1 - slack) && index + 1 < suffixes.size(); ++index)
        value /= 1000;
    // Through text, which drops floating-point error such as that of 3 x 0.1, and a zero's sign.
    const double rounded = std::abs(QString::number(value, 'g', 9).toDouble());
    return QLocale().toString(rounded, 'f', QLocale::FloatingPointShortest) + suffixes[index];
}

} // namespace rackwright
