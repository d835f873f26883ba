#pragma once

#include "core/base/expected.h"
#include "core/catalog/ranges.h"
#include "core/formats/quantity.h"

#include <QString>

namespace rackwright {

/// What a number field takes.
struct NumberRule {
    Range range; ///< of the stored value
    QString unit;
    Quantity quantity = Quantity::Plain;
    int exponent = 0; ///< stored = shown x 10^exponent: 3 for watts shown in kW, -2 for percent
    bool whole = false;
};

/// The stored value that `typed` means, or a sentence on why it is refused and what is allowed.
/// Nothing is rounded or clamped, and units shift the decimal point, so 74% is exactly 0.74.
Expected<double, QString> readNumber(const QString& typed, const NumberRule& rule);

/// `value` in the rule's unit, grouped, without the unit's symbol.
QString entryText(double value, const NumberRule& rule);

/// "Enter a whole number from 1 to 1,024."
QString allowedText(const NumberRule& rule);

} // namespace rackwright
