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
    /// The spellings of one key, the usual one first.
    using Names = std::initializer_list<const char*>;
    static constexpr int maxWidth = 1'048'576;

    /// `prefix` says where the object lies in the file, such as "text_config.".
    ConfigKeys(QJsonObject object, QString prefix);

    /// Whether the key is there and not null. This does not count as reading it.
    bool has(Names names) const;
    /// Marks the keys as read.
    void skip(Names names);

    /// A whole number from 1 that must be given.
    int size(Names names, int most = maxWidth);
    /// The same, or `fallback` if the key is absent or null.
    int sizeOr(Names names, int fallback, int most = maxWidth);
    /// A whole number from 0, and 0 if the key is absent or null.
    int count(Names names, int most = maxWidth);
    bool flag(const char* name, bool fallback);
    QString text(Names names);
    QJsonArray list(const char* name);
    /// A list of whole numbers from 0.
    QList<int> counts(const char* name, int most);
    QJsonValue value(Names names);

    /// The keys that nothing has read, but for those that are null, false, 0 or empty.
    QStringList unread() const;

    /// `arguments` follow the key's name.
    void fail(InputCause code, const QString& key, const QStringList& arguments = {});
    void fail(InputError error);
    const std::optional<InputError>& error() const { return m_error; }

    void note(Caveat caveat, const QString& detail = {});
    const QStringList& caveats() const { return m_caveats; }

private:
    /// The first spelling that has a value; else the first that is there; else the usual one.
    QString spelling(Names names) const;
    int whole(const QString& key, const QJsonValue& json, int least, int most);

    QJsonObject m_object;
    QString m_prefix;
    QSet<QString> m_read;
    std::optional<InputError> m_error;
    QStringList m_caveats;
};

/// A value as JSON spells it, cut short for a message.
QString shownValue(const QJsonValue& json);

// The readers of a config's layers. Each needs ModelSpec::hidden and ::maxContextTokens.

constexpr int maxConfigLayers = 1024;

void readAttention(ConfigKeys& keys, const Family& family, int layers, ModelSpec& model);
void readFeedForward(ConfigKeys& keys, const Family& family, int layers, ModelSpec& model);

/// The format of a quantised checkpoint's weights; none, with a caveat, if it is not modelled.
/// `scheme` is a quantization_config, or the "quantization" of an hf_quant_config.json, or empty.
/// It sets the formats in `model`, whose layers must have been read.
std::optional<WeightFormat> readQuantisation(const QJsonObject& scheme, ConfigKeys& keys,
                                             ModelSpec& model);

/// Nemotron-H's layers, a letter each: M for Mamba-2, * for attention, - for dense, E for experts.
QString hybridPattern(ConfigKeys& keys, int layers);

/// Fails unless the list at `key`, of `entries`, has one for each layer.
void checkLayerCount(ConfigKeys& keys, const char* key, qsizetype entries, int layers);

} // namespace rackwright
