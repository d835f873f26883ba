#include "views/widgets/form/json_rows.h"

#include <QJsonArray>
#include <QJsonObject>

namespace rackwright {

Json member(const Json& object, const QString& key)
{
    return {object.value[key], [object, key](const QString& step, const QJsonValue& value) {
                QJsonObject changed = object.value.toObject();
                changed.insert(key, value);
                return object.set(step, changed);
            }};
}

Json item(const Json& array, qsizetype index)
{
    return {array.value[index], [array, index](const QString& step, const QJsonValue& value) {
                QJsonArray changed = array.value.toArray();
                if (index < changed.size())
                    changed.removeAt(index);
                if (!value.isUndefined())
                    changed.insert(std::min(index, changed.size()), value);
                return array.set(step, changed);
            }};
}

Objection append(const Json& array, const QJsonValue& value)
{
    return item(array, array.value.toArray().size()).set({}, value);
}

Bound<QString> asText(const Json& json)
{
    return {json.value.toString(), [set = json.set](const QString& step, const QString& text) {
                return set(step, text.isEmpty() ? QJsonValue(QJsonValue::Undefined) : text);
            }};
}

Bound<std::optional<double>> asNumber(const Json& json)
{
    return {json.value.isDouble() ? std::optional(json.value.toDouble()) : std::nullopt,
            [set = json.set](const QString& step, const std::optional<double>& number) {
                return set(step, number ? *number : QJsonValue(QJsonValue::Undefined));
            }};
}

Bound<bool> asFlag(const Json& json, bool byDefault)
{
    return {json.value.toBool(byDefault),
            [set = json.set](const QString& step, bool flag) { return set(step, flag); }};
}

} // namespace rackwright
