#pragma once

#include "core/base/bad_input.h"
#include "core/base/expected.h"

#include <QJsonValue>

namespace rackwright {

/// Parses JSON as editors save it: UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, and
/// any line ends. A key that an object repeats is refused, as either value might be the one meant.
Expected<QJsonValue, InputError> parseJson(const QByteArray& bytes);

} // namespace rackwright
