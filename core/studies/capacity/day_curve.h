#pragma once

#include "core/base/expected.h"
#include "core/design/service.h"

#include <QStringList>

#include <array>

namespace rackwright {

using ByHour = std::array<double, hoursInDay>;

/// What a site has to serve.
struct Demand {
    LoadKind kind = LoadKind::Users; ///< Users or RequestRate
    double peak = 10'000;
    std::optional<ByHour> shares; ///< of the peak, from midnight on; absent if it is constant
    QStringList unreadColumns;    ///< of the file that it came from

    /// Users are rounded up. `share` must be above 0.
    Load loadAt(double share = 1) const;
    bool operator==(const Demand&) const = default;
};

/// An assumption, to start from: a sine wave from a quarter of the peak at 03:00 to all at 15:00.
ByHour usualDay();

/// Reads a CSV file with the columns `hour`, and `users` or `requests_per_s`, as
/// docs/reference/optimiser.md describes. The error names the file, the cause and the fix.
Expected<Demand, QString> readDayCurve(const QString& path);

} // namespace rackwright
