#include "core/storage/hf_config/config_keys.h"

#include "core/storage/hf_config/config_causes.h"

#include <QJsonDocument>

#include <cmath>

namespace rackwright {
namespace {

constexpr int maxShownLength = 60;

bool isGiven(const QJsonValue& json)
{
    return !json.isUndefined() && !json.isNull();
}

bool switchesNothingOn(const QJsonValue& json)
{
    return json.isNull() || json == false || json == 0 || json == QString("") ||
           json == QJsonArray() || json == QJsonObject();
}

} // namespace

ConfigKeys::ConfigKeys(QJsonObject object, QString prefix)
    : m_object(std::move(object)), m_prefix(std::move(prefix))
{
}

QString ConfigKeys::spelling(Names names) const
{
    for (const char* name : names)
        if (isGiven(m_object.value(QLatin1String(name))))
            return name;
    for (const char* name : names)
        if (m_object.contains(QLatin1String(name)))
            return name;
    return *names.begin();
}

bool ConfigKeys::has(Names names) const
{
    return isGiven(m_object.value(spelling(names)));
}

void ConfigKeys::skip(Names names)
{
    for (const char* name : names)
        m_read.insert(name);
}

QJsonValue ConfigKeys::value(Names names)
{
    const QJsonValue json = m_object.value(spelling(names));
    // Another spelling that disagrees stays unread, and so is reported.
    for (const char* name : names)
        if (m_object.value(QLatin1String(name)) == json)
            m_read.insert(name);
    return json;
}

int ConfigKeys::whole(const QString& key, const QJsonValue& json, int least, int most)
{
    const double number = json.toDouble();
    if (json.isUndefined())
        fail(ConfigCause::MissingKey, key);
    else if (json.isNull())
        fail(ConfigCause::NullValue, key);
    else if (!json.isDouble() || number != std::floor(number))
        fail(ConfigCause::NotACount, key, {shownValue(json)});
    else if (number < least || number > most)
        fail(ConfigCause::OutOfRange, key,
             {shownValue(json), QString::number(least), QString::number(most)});
    else
        return static_cast<int>(number);
    return least;
}

int ConfigKeys::size(Names names, int most)
{
    return whole(spelling(names), value(names), 1, most);
}

int ConfigKeys::sizeOr(Names names, int fallback, int most)
{
    return has(names) ? size(names, most) : fallback;
}

int ConfigKeys::count(Names names, int most)
{
    return has(names) ? whole(spelling(names), value(names), 0, most) : 0;
}

bool ConfigKeys::flag(const char* name, bool fallback)
{
    const QJsonValue json = value({name});
    if (isGiven(json) && !json.isBool())
        fail(ConfigCause::NotAFlag, name, {shownValue(json)});
    return json.toBool(fallback);
}

QString ConfigKeys::text(Names names)
{
    const QJsonValue json = value(names);
    if (isGiven(json) && !json.isString())
        fail(ConfigCause::NotText, spelling(names), {shownValue(json)});
    return json.toString();
}

QJsonArray ConfigKeys::list(const char* name)
{
    const QJsonValue json = value({name});
    if (isGiven(json) && !json.isArray())
        fail(ConfigCause::NotAList, name, {shownValue(json)});
    return json.toArray();
}

QList<int> ConfigKeys::counts(const char* name, int most)
{
    QList<int> numbers;
    for (const auto& json : list(name))
        numbers.append(whole(QString("%1[%2]").arg(name).arg(numbers.size()), json, 0, most));
    return numbers;
}

QStringList ConfigKeys::unread() const
{
    QStringList keys = m_object.keys();
    keys.removeIf([this](const QString& key) {
        return m_read.contains(key) || switchesNothingOn(m_object.value(key));
    });
    return keys;
}

void ConfigKeys::fail(InputCause code, const QString& key, const QStringList& arguments)
{
    fail({code, QStringList(m_prefix + key.left(maxShownLength)) + arguments});
}

void ConfigKeys::fail(InputError error)
{
    if (!m_error)
        m_error = std::move(error);
}

void ConfigKeys::note(Caveat caveat, const QString& detail)
{
    constexpr int maxDetailLength = 400;
    const QString stored = storedCaveat(
        caveat, detail.size() > maxDetailLength ? detail.left(maxDetailLength) + "…" : detail);
    if (!m_caveats.contains(stored))
        m_caveats.append(stored);
}

QString shownValue(const QJsonValue& json)
{
    const QString list = QJsonDocument(QJsonArray{json}).toJson(QJsonDocument::Compact);
    const QString text = list.mid(1, list.size() - 2);
    return text.size() > maxShownLength ? text.left(maxShownLength) + "…" : text;
}

} // namespace rackwright
