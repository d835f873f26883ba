#pragma once

#include "core/catalog/money.h"

#include <QList>
#include <QString>

#include <optional>

namespace rackwright {

enum class CostBasis {
    Hourly,  ///< an all-in rate, which already holds capital, housing, electricity and PUE
    Purchase ///< the purchase price over the lifetime, and electricity at the facility's meter
};

/// Takes the place of the catalog's price for one accelerator, or one memory or SSD tray. An
/// accelerator's price includes its share of hosts, switches and rack.
struct TypedPrice {
    QString itemId;
    std::optional<Money> purchase;
    std::optional<Money> hourly;

    bool operator==(const TypedPrice&) const = default;
};

/// What turns a design's hardware and watts into money. The defaults are assumptions.
struct Economics {
    CostBasis basis = CostBasis::Hourly;
    Currency currency = Currency::Usd; ///< of the results
    double cnyPerUsd = 7;
    double utilisation = 1; ///< share of the hours spent at the operating point; the rest is idle
    double lifetimeYears = 5;
    Money electricityPerKWh{0.1};
    QList<TypedPrice> prices; ///< at most one for each item

    bool operator==(const Economics&) const = default;
};

} // namespace rackwright
