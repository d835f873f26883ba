#pragma once

#include "core/formats/whole_file.h"

#include <QJsonArray>
#include <QJsonValue>

#include <functional>

namespace rackwright {

/// Python writes NaN and Infinity without quotes, which is not JSON.
enum class NonFinite { Refused, AsText };

/// Parses JSON as editors save it: UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, and
/// any line ends. A key that an object repeats is refused, as either value might be the one meant.
Expected<QJsonValue, InputError> parseJson(const QByteArray& bytes,
                                           NonFinite nonFinite = NonFinite::Refused);

/// The error names the file. One above `mostBytes` is refused unread.
Expected<QJsonValue, InputError> readJsonFile(const QString& path, qint64 mostBytes = maxFileBytes);

template <typename Items, typename ToJson>
QJsonArray jsonArray(const Items& items, ToJson toJson)
{
    QJsonArray array;
    for (const auto& item : items)
        array.append(std::invoke(toJson, item));
    return array;
}

} // namespace rackwright
