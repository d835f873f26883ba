#pragma once

#include "core/base/expected.h"
#include "core/design/design.h"

namespace rackwright::cli {

struct SetDesign {
    Design design;
    Catalog catalog;     ///< with the model of a config.json, if one was set
    QStringList notices; ///< what else a setting changed, or could not
    QStringList givenKeys;
};

/// Of KEY=VALUE.
QString keyOf(const QString& assignment);

/// The design with each KEY=VALUE of --set applied to all its services; or what is wrong with one.
/// The last value of a repeated key counts.
Expected<SetDesign, QString> applySettings(Design design, const Catalog& catalog,
                                           const QStringList& assignments);

struct UnusedKey {
    QString notice; ///< the key and the reason
    QString reason;

    bool operator==(const UnusedKey&) const = default;
};

/// Each of these keys that has no effect on the design, and why.
QList<UnusedKey> unusedKeys(const Design& design, const Catalog& catalog, QStringList keys,
                            bool simulates, const Trace* replayed = nullptr);

/// Where a key comes in the order in which keys are applied.
qsizetype rankOfSetting(const QString& key);

/// What is wrong with setting all these keys at once, if anything.
std::optional<QString> checkTogether(const QStringList& keys);

/// A row of key and meaning for each setting, in the current language.
QList<QStringList> settingsHelp();
/// The manual's page of all keys, as Markdown.
QString settingsReference();

} // namespace rackwright::cli
