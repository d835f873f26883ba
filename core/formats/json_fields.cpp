#include "core/formats/json_fields.h"

#include "core/formats/json_text.h"

#include <QMap>

#include <algorithm>
#include <cmath>

namespace rackwright {
namespace {

constexpr int maxTexts = 1000;
constexpr int maxShownLength = 60;

QString shortened(const QString& text)
{
    return text.size() > maxShownLength ? text.left(maxShownLength) + "…" : text;
}

QString shown(const QJsonValue& value)
{
    switch (value.type()) {
    case QJsonValue::Bool: return value.toBool() ? "true" : "false";
    case QJsonValue::Double: return plainNumber(value.toDouble());
    case QJsonValue::String: return '"' + shortened(value.toString()) + '"';
    case QJsonValue::Array: return "[…]";
    case QJsonValue::Object: return "{…}";
    default: return "null";
    }
}

InputCause codeForType(QJsonValue::Type expected)
{
    switch (expected) {
    case QJsonValue::Bool: return FileCause::NotAFlag;
    case QJsonValue::Double: return FileCause::NotANumber;
    case QJsonValue::String: return FileCause::NotText;
    case QJsonValue::Array: return FileCause::NotAList;
    default: return FileCause::NotAnObject;
    }
}

} // namespace

QString plainNumber(double value)
{
    return QString::number(value, 'g', 15);
}

std::optional<InputError> JsonFields::read(const QJsonValue& json, const Describe& describe,
                                           const QString& place)
{
    std::optional<InputError> error;
    JsonFields root;
    root.m_error = &error;
    const QByteArray key = place.toUtf8();
    root.readChild(place.isEmpty() ? nullptr : key.constData(), -1, json, describe);
    return error;
}

QJsonObject JsonFields::write(const Describe& describe)
{
    JsonFields fields;
    describe(fields);
    return fields.m_object;
}

bool JsonFields::has(const char* key) const
{
    const QJsonValue value = m_object.value(QLatin1String(key));
    return reading() && !value.isUndefined() && !value.isNull();
}

void JsonFields::fail(const char* key, InputCause code, const QStringList& arguments)
{
    if (!reading() || *m_error)
        return;
    *m_error = InputError{code, arguments, place(key)};
    m_missedKey = code == FileCause::MissingKey;
}

QString JsonFields::place(const char* key) const
{
    QString path = m_parent ? m_parent->place(m_key) : QString();
    if (m_index >= 0)
        path += QString("[%1]").arg(m_index);
    if (key)
        path += (path.isEmpty() ? "" : ".") + QString::fromUtf8(key);
    return path;
}

bool JsonFields::checkType(const char* key, const QJsonValue& value, QJsonValue::Type type)
{
    if (value.type() != type)
        fail(key, codeForType(type), {shown(value)});
    return !*m_error;
}

bool JsonFields::checkNumber(const char* key, double value, Range range, bool whole)
{
    if (!range.contains(value))
        fail(key, FileCause::OutOfRange,
             {plainNumber(value), plainNumber(range.min), plainNumber(range.max)});
    else if (whole && value != std::floor(value))
        fail(key, FileCause::NotWhole, {plainNumber(value)});
    return !*m_error;
}

std::optional<QJsonValue> JsonFields::take(const char* key, QJsonValue::Type type, Need need)
{
    m_known.append(key);
    const QJsonValue value = m_object.value(QLatin1String(key));
    if (value.isUndefined() || value.isNull()) {
        if (need == Required)
            fail(nullptr, FileCause::MissingKey, {key});
        return std::nullopt;
    }
    return checkType(key, value, type) ? std::optional(value) : std::nullopt;
}

void JsonFields::text(const char* key, QString& value, Need need, int maxLength)
{
    if (!reading()) {
        if (!value.isEmpty())
            m_object.insert(QLatin1String(key), value);
    } else if (const auto json = take(key, QJsonValue::String, need)) {
        value = json->toString();
        if (value.size() > maxLength)
            fail(key, FileCause::TextTooLong, {QString::number(maxLength)});
        else if (value.isEmpty() && need == Required)
            fail(nullptr, FileCause::MissingKey, {key});
    }
}

void JsonFields::text(const char* key, LocalText& value, Need need)
{
    if (reading() && m_object.value(QLatin1String(key)).isString()) {
        text(key, value.en, need, ranges::maxNotesLength);
    } else if (reading() || value != LocalText{}) {
        const auto describe = [&](JsonFields& fields) {
            fields.text("en", value.en, need, ranges::maxNotesLength);
            fields.text("zh", value.zh, Optional, ranges::maxNotesLength);
        };
        object(key, describe, need);
    }
}

void JsonFields::texts(const char* key, QStringList& values, Need need)
{
    if (!reading()) {
        if (!values.isEmpty())
            m_object.insert(QLatin1String(key), QJsonArray::fromStringList(values));
    } else if (const auto json = take(key, QJsonValue::Array, need)) {
        const QJsonArray array = json->toArray();
        if (array.size() > maxTexts)
            return fail(key, FileCause::TooManyEntries, {QString::number(maxTexts)});
        if (array.isEmpty() && need == Required)
            return fail(key, FileCause::NoEntries);
        values.clear();
        for (const QJsonValue& item : array)
            if (checkType(key, item, QJsonValue::String))
                values.append(item.toString());
    }
}

void JsonFields::flag(const char* key, bool& value)
{
    if (!reading())
        m_object.insert(QLatin1String(key), value);
    else if (const auto json = take(key, QJsonValue::Bool, Optional))
        value = json->toBool();
}

void JsonFields::number(const char* key, double& value, Range range, Need need)
{
    if (!reading())
        m_object.insert(QLatin1String(key), value);
    else if (const auto json = take(key, QJsonValue::Double, need))
        if (checkNumber(key, json->toDouble(), range, false))
            value = json->toDouble();
}

void JsonFields::number(const char* key, int& value, Range range, Need need)
{
    if (!reading())
        m_object.insert(QLatin1String(key), value);
    else if (const auto json = take(key, QJsonValue::Double, need))
        if (checkNumber(key, json->toDouble(), range, true))
            value = json->toInt();
}

void JsonFields::number(const char* key, std::optional<double>& value, Range range)
{
    if (!reading())
        m_object.insert(QLatin1String(key), value ? QJsonValue(*value) : QJsonValue());
    else if (const auto json = take(key, QJsonValue::Double, Optional))
        value = checkNumber(key, json->toDouble(), range, false) ? json->toDouble() : range.min;
    else if (m_object.contains(QLatin1String(key)))
        value.reset();
}

void JsonFields::number(const char* key, std::optional<int>& value, Range range)
{
    std::optional<double> held = value;
    number(key, held, range);
    if (reading())
        value = held && checkNumber(key, *held, range, true)
                    ? std::optional(static_cast<int>(*held))
                    : std::nullopt;
}

void JsonFields::numbers(const char* key, QList<int>& values, Range range)
{
    if (!reading()) {
        QJsonArray array;
        for (const int value : std::as_const(values))
            array.append(value);
        m_object.insert(QLatin1String(key), array);
    } else if (const auto json = take(key, QJsonValue::Array, Required)) {
        const QJsonArray array = json->toArray();
        if (array.isEmpty())
            fail(key, FileCause::NoEntries);
        values.clear();
        for (const QJsonValue& item : array)
            if (checkType(key, item, QJsonValue::Double) &&
                checkNumber(key, item.toDouble(), range, true))
                values.append(item.toInt());
    }
}

void JsonFields::numbers(const char* key, QList<double>& values, Range range)
{
    if (!reading() && !values.isEmpty())
        m_object[QLatin1String(key)] = jsonArray(values, std::identity());
    const std::optional<QJsonValue> given =
        reading() ? take(key, QJsonValue::Array, Optional) : std::nullopt;
    if (!given)
        return;
    values.clear();
    for (const QJsonValue each : given->toArray())
        if (checkType(key, each, QJsonValue::Double) &&
            checkNumber(key, each.toDouble(), range, false))
            values.append(each.toDouble());
}

void JsonFields::whole(const char* key, QJsonObject& value)
{
    if (reading())
        value = unread(key).toObject();
    else if (!value.isEmpty())
        m_object[QLatin1String(key)] = value;
}

void JsonFields::numbers(const char* key, QMap<QString, double>& values)
{
    if (!reading()) {
        QJsonObject object;
        for (auto it = values.cbegin(); it != values.cend(); ++it)
            object.insert(it.key(), it.value());
        m_object.insert(QLatin1String(key), object);
    } else if (const auto json = take(key, QJsonValue::Object, Optional)) {
        const QJsonObject object = json->toObject();
        for (auto it = object.begin(); it != object.end(); ++it)
            if (checkType((key + ('.' + it.key().toUtf8())).constData(), *it, QJsonValue::Double))
                values.insert(it.key(), it->toDouble());
    }
}

void JsonFields::object(const char* key, const Describe& describe, Need need)
{
    if (!reading())
        m_object.insert(QLatin1String(key), write(describe));
    else if (const auto json = take(key, QJsonValue::Object, need))
        readChild(key, -1, *json, describe);
}

bool JsonFields::isWord(const char* word, const char* key, bool writesIt)
{
    const QString given = m_object.value(QLatin1String(key)).toString().trimmed();
    if (reading() ? given.compare(QLatin1String(word), Qt::CaseInsensitive) != 0 : !writesIt)
        return false;
    QString name = word;
    text(key, name);
    return true;
}

void JsonFields::numberOr(const char* word, const char* key, std::optional<int>& value, Range range)
{
    if (isWord(word, key, !value)) {
        value.reset();
        return;
    }
    int count = value.value_or(0);
    number(key, count, range);
    if (has(key))
        value = count;
}

QJsonValue JsonFields::unread(const char* key, Need need)
{
    return take(key, QJsonValue::Object, need).value_or(QJsonValue());
}

void JsonFields::objects(const char* key, qsizetype count, int maxCount, Need need,
                         const std::function<void(JsonFields&, qsizetype)>& describe)
{
    if (!reading()) {
        QJsonArray array;
        for (qsizetype index = 0; index < count; ++index)
            array.append(write([&](JsonFields& fields) { describe(fields, index); }));
        if (count > 0)
            m_object.insert(QLatin1String(key), array);
    } else if (const auto json = take(key, QJsonValue::Array, need)) {
        const QJsonArray array = json->toArray();
        if (array.size() > maxCount)
            fail(key, FileCause::TooManyEntries, {QString::number(maxCount)});
        if (array.isEmpty() && need == Required)
            fail(key, FileCause::NoEntries);
        for (qsizetype index = 0; index < array.size() && !*m_error; ++index)
            readChild(key, index, array[index],
                      [&](JsonFields& fields) { describe(fields, index); });
    }
}

void JsonFields::readChild(const char* key, qsizetype index, const QJsonValue& json,
                           const Describe& describe)
{
    JsonFields child;
    child.m_object = json.toObject();
    child.m_error = m_error;
    child.m_parent = this;
    child.m_key = key;
    child.m_index = index;
    if (!child.checkType(nullptr, json, QJsonValue::Object))
        return;
    describe(child);
    child.refuseUnknownKeys();
}

void JsonFields::refuseUnknownKeys()
{
    // A misspelt key is the likelier cause of a missing one, so it takes that error's place.
    if (*m_error && !m_missedKey)
        return;
    const auto isThere = [&](const char* key) { return m_object.contains(QLatin1String(key)); };
    if (std::ranges::count_if(m_known, isThere) == m_object.size())
        return;
    const QStringList known(m_known.begin(), m_known.end());
    for (const QString& key : m_object.keys()) {
        if (!known.contains(key)) {
            *m_error = {FileCause::UnknownKey, {shortened(key), known.join(", ")}, place(nullptr)};
            return;
        }
    }
}

} // namespace rackwright
