#pragma once

#include "views/widgets/form/row.h"

#include <QJsonValue>

#include <optional>

namespace rackwright {

// Form fields on the parts of a JSON value. An empty field removes its key.

using Json = Bound<QJsonValue>;

Json member(const Json& object, const QString& key);
/// Setting it to Undefined removes it.
Json item(const Json& array, qsizetype index);
Objection append(const Json& array, const QJsonValue& value);

Bound<QString> asText(const Json& json);
Bound<std::optional<double>> asNumber(const Json& json);
Bound<bool> asFlag(const Json& json, bool byDefault);

} // namespace rackwright
