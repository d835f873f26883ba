#pragma once

#include "core/catalog/ranges.h"
#include "core/design/id.h"
#include "core/formats/tables/records.h"

#include <QJsonArray>
#include <QJsonObject>

#include <optional>

// In JSON output, what is not known is null.

namespace rackwright {

inline QJsonValue orNull(Id id)
{
    return id == Id::None ? QJsonValue() : QJsonValue(static_cast<int>(id));
}

inline QJsonValue orNull(std::optional<Range> range)
{
    return range ? QJsonObject{{"low", range->min}, {"high", range->max}} : QJsonValue();
}

inline QJsonArray idsToJson(const QList<Id>& ids)
{
    QJsonArray json;
    for (const Id id : ids)
        json.append(orNull(id));
    return json;
}

/// Keeps the keys, and makes every value null.
inline void blank(QJsonObject& object)
{
    for (QJsonValueRef value : object)
        value = QJsonValue();
}

} // namespace rackwright
