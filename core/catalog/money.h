#pragma once

#include "core/base/range.h"

#include <QList>
#include <QString>

#include <optional>

namespace rackwright {

class JsonFields;

enum class Currency { Usd, Cny };

/// An amount keeps the currency that it was typed in, so a new exchange rate does not change it.
struct Money {
    double amount = 0;
    Currency currency = Currency::Usd;

    bool operator==(const Money&) const = default;
};

/// A price as a seller states it, for every design of a project. It includes hosts, switches and
/// rack, and no electricity.
struct Quote {
    /// Where several apply to a tray, the first of these counts.
    enum class Unit { System, Server, Card };

    Unit unit = Unit::System;
    QString itemId; ///< of a system, a tray or an accelerator
    Money price;
    bool isMonthly = false; ///< a lease, for as long as the hardware lives

    bool operator==(const Quote&) const = default;
};

/// Null if there is none.
const Quote* findQuote(const QList<Quote>& quotes, Quote::Unit unit, const QString& itemId);

/// The currency is required: a price read in the wrong one is out by a factor of seven.
void describeMoney(JsonFields& fields, const char* key, std::optional<Money>& money, Range range);
/// Reading lays the file's over those that are there.
void describeQuotes(JsonFields& fields, QList<Quote>& quotes);

} // namespace rackwright
