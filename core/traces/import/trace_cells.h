#pragma once

#include "core/base/expected.h"
#include "core/traces/import/trace_import.h"

// The values in a trace's cells.

namespace rackwright {

/// Empty, or a word for that, such as "n/a".
bool isMissing(QByteArrayView cell);

/// Exact for 19 digits, as nanoseconds since 1970 have. With a null `decimalMark`, "1,234" is
/// AmbiguousNumber. What is no number is NotACount.
Expected<long double, InputCause> numberIn(QByteArrayView cell, QChar decimalMark);

struct DateAndTime {
    long double nanoseconds = 0; ///< since some fixed moment
    bool hasZone = false;        ///< without one it is read as UTC, which has no daylight saving
};

/// A date with a time of day, in digits or with an English month name. Qt's parsers would drop all
/// below a millisecond. Without an `order`, a date that needs one is AmbiguousDate.
Expected<DateAndTime, InputCause> dateIn(QByteArrayView cell, std::optional<DateOrder> order);

} // namespace rackwright
