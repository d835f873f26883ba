#pragma once

#include "core/catalog/model.h"
#include "core/formats/input_error.h"
#include "core/storage/hf_config/caveats.h"
#include "core/storage/hf_config/families.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QSet>

namespace rackwright {

/// The keys of a text model's config. It remembers which of them were read, so that none that
/// matters goes unnoticed, and keeps the first error. After an error every size is still at least
/// its least allowed value, so readers can carry on without checking.
class ConfigKeys {
public:
    static constexpr int maxWidth = 1'048'576;

    /// `prefix` says where the object lies in the file, such as "text_config.". The family must
    /// outlive it. A key stands for all the names that it goes by.
    ConfigKeys(QJsonObject object, QString prefix, const Family& family);

    const Family& family() const { return *m_family; }
    /// From here on, keys are those of such a layer; or with none, of the model.
    void enter(const LayerType* type);

    /// Whether the key is there and not null. This does not count as reading it.
    bool has(const QString& key) const { return !peek(key).isUndefined() && !peek(key).isNull(); }
    QJsonValue peek(const QString& key) const { return m_object.value(spelling(key)); }
    /// The first name that has a value; else the first that is there; else the usual one.
    QString spelling(const QString& key) const;
    /// Marks the keys as read.
    void skip(const QStringList& keys);

    /// A whole number from 1 that must be given.
    int size(const QString& key, int most = maxWidth);
    /// The same, or `fallback` if the key is absent or null.
    int sizeOr(const QString& key, int fallback, int most = maxWidth);
    /// A whole number from 0, and 0 if the key is absent or null.
    int count(const QString& key, int most = maxWidth);
    bool flag(const QString& key, bool fallback);
    QString text(const QString& key);
    QJsonArray list(const QString& key);
    /// A list of whole numbers from 0.
    QList<int> counts(const QString& key, int most);
    QJsonValue value(const QString& key);

    /// The keys that nothing has read, but for those that are null, false, 0 or empty.
    QStringList unread() const;

    /// `arguments` follow the key's name.
    void fail(InputCause code, const QString& key, const QStringList& arguments = {});
    void fail(InputError error);
    const std::optional<InputError>& error() const { return m_error; }

    void note(Caveat caveat, const QString& detail = {});
    const QStringList& caveats() const { return m_caveats; }

private:
    QStringList namesOf(const QString& key) const;
    int whole(const QString& key, const QJsonValue& json, int least, int most);

    QJsonObject m_object;
    QString m_prefix;
    const Family* m_family;
    const LayerType* m_layer = nullptr;
    QSet<QString> m_read;
    std::optional<InputError> m_error;
    QStringList m_caveats;
};

/// A value as JSON spells it, cut short for a message.
QString shownValue(const QJsonValue& json);

} // namespace rackwright
