#pragma once

#include "core/catalog/ranges.h"

#include <QList>
#include <QString>

// The arithmetic of one plot axis.

namespace rackwright {

enum class Scale { Linear, Log };

/// A range with round ends that holds `data`. A linear one starts at zero.
Range fittedRange(Range data, Scale scale);
/// `shown` for as long as it holds `data` and is not mostly empty, and the fitted range otherwise.
/// While a value is dragged it is then the curve that moves, not the axis.
Range steadyRange(Range shown, Range data, Scale scale);

/// A `factor` below 1 zooms in. The value at `anchor`, a share of the axis's length, stays put.
Range zoomed(Range range, Scale scale, double factor, double anchor);
/// Moves the range by a share of its length.
Range panned(Range range, Scale scale, double share);
/// Moves `range` inside `bounds`, and shortens it if it is longer.
Range confined(Range range, Range bounds, Scale scale);
/// The length of `range` as a share of that of `whole`.
double lengthShare(Range range, Range whole, Scale scale);

/// Round values inside the range, no more than about `most` of them.
QList<double> ticksOf(Range range, Scale scale, int most);
/// "0.1", "20", "1k", "2.5M"
QString tickText(double value);

} // namespace rackwright
