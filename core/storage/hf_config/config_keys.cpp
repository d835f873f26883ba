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

ConfigKeys::ConfigKeys(QJsonObject object, QString prefix, const Family& family)
    : m_object(std::move(object)), m_prefix(std::move(prefix)), m_family(&family)
{
    skip(vocabulary().ignored);
    m_read.unite({family.ignored.begin(), family.ignored.end()});
}

void ConfigKeys::enter(const LayerType* type)
{
    m_layer = type;
    if (!type)
        return;
    skip(type->ignored);
    if (!type->caveat.isEmpty() && !m_caveats.contains(type->caveat))
        m_caveats.append(type->caveat);
}

QStringList ConfigKeys::namesOf(const QString& key) const
{
    const QStringList own = m_layer ? m_layer->spellings.value(key) : QStringList();
    // A linear layer's sizes are never those of the model's other attention.
    return !own.isEmpty() && m_layer->kind == LayerType::Kind::Linear
               ? own
               : own + m_family->namesOf(key);
}

QString ConfigKeys::spelling(const QString& key) const
{
    const QStringList names = namesOf(key);
    for (const QString& name : names)
        if (isGiven(m_object.value(name)))
            return name;
    for (const QString& name : names)
        if (m_object.contains(name))
            return name;
    return m_layer && m_layer->kind == LayerType::Kind::Linear ? names.first()
                                                               : m_family->namesOf(key).first();
}

void ConfigKeys::skip(const QStringList& keys)
{
    for (const QString& key : keys)
        for (const QString& name : namesOf(key))
            m_read.insert(name);
}

QJsonValue ConfigKeys::value(const QString& key)
{
    const QJsonValue json = peek(key);
    // Another spelling that disagrees stays unread, and so is reported.
    for (const QString& name : namesOf(key))
        if (m_object.value(name) == json)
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

int ConfigKeys::size(const QString& key, int most)
{
    return whole(spelling(key), value(key), 1, most);
}

int ConfigKeys::sizeOr(const QString& key, int fallback, int most)
{
    return has(key) ? size(key, most) : fallback;
}

int ConfigKeys::count(const QString& key, int most)
{
    return has(key) ? whole(spelling(key), value(key), 0, most) : 0;
}

bool ConfigKeys::flag(const QString& key, bool fallback)
{
    const QJsonValue json = value(key);
    if (isGiven(json) && !json.isBool())
        fail(ConfigCause::NotAFlag, spelling(key), {shownValue(json)});
    return json.toBool(fallback);
}

QString ConfigKeys::text(const QString& key)
{
    const QJsonValue json = value(key);
    if (isGiven(json) && !json.isString())
        fail(ConfigCause::NotText, spelling(key), {shownValue(json)});
    return json.toString();
}

QJsonArray ConfigKeys::list(const QString& key)
{
    const QJsonValue json = value(key);
    if (isGiven(json) && !json.isArray())
        fail(ConfigCause::NotAList, spelling(key), {shownValue(json)});
    return json.toArray();
}

QList<int> ConfigKeys::counts(const QString& key, int most)
{
    QList<int> numbers;
    for (const auto& json : list(key))
        numbers.append(whole(QString("%1[%2]").arg(key).arg(numbers.size()), json, 0, most));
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
