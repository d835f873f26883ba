#pragma once

#include "core/catalog/figure.h"

#include <optional>

namespace rackwright {

/// What one accelerator costs with its share of hosts, switches and rack, or one memory or SSD
/// tray. An absent price is unknown.
struct PriceSpec {
    QString id; ///< of the accelerator or tray
    std::optional<Figure> purchaseUsd;
    std::optional<Figure> hourlyUsd; ///< all in: capital, housing and electricity
    bool hourlyIsRent = false;       ///< what a provider charges, and not a cost of owning

    bool operator==(const PriceSpec&) const = default;
};

} // namespace rackwright
