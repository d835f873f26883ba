#pragma once

#include "core/base/expected.h"

#include <QString>

#include <functional>

namespace rackwright::lesson {

/// The value of a name such as "before.ttft_s", or why there is no such name.
using Lookup = std::function<Expected<double, QString>(const QString& name)>;

/// Numbers and names, joined by + - * / and brackets, then < <= > >=, then "and". A condition is 1
/// or 0. What cannot be known is NaN, and fails every comparison.
Expected<double, QString> valueOf(const QString& expression, const Lookup& lookup);

} // namespace rackwright::lesson
