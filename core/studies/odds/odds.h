#pragma once

#include "core/metrics/metric.h"
#include "core/studies/odds/doubt.h"

// docs/how-it-works/compare.md gives the method, and how well its chances hold.

namespace rackwright {

/// A lead with this chance or more is marked as clear.
constexpr double clearChance = 0.9;

/// A positive figure with its errors.
struct Uncertain {
    double value = 1;
    ErrorSizes errors;
};

/// The errors of throughput, or of tokens per watt if the figure is `like` that, times the width of
/// its 80% range over that of the throughput. A cost adds those of prices. Absent if a range is
/// unknown.
std::optional<Uncertain> uncertainOf(const Estimate& estimate, const Doubt& doubt, Metric like);

/// For Doubt::ofPrices.
ErrorSizes priceErrors(const QMap<QString, double>& doubts);

/// That `a` is really the better.
double chanceAhead(const Uncertain& a, const Uncertain& b, bool isLessBetter);

/// The 80% range of a / b.
Range ratioRange(const Uncertain& a, const Uncertain& b);

/// That each is really the best. They add up to 1, and the same figures give the same chances.
QList<double> chancesOfBest(const QList<Uncertain>& figures, bool isLessBetter);

/// "93%". It never claims certainty either way.
QString chanceText(double chance);

} // namespace rackwright
