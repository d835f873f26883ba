#pragma once

// Writing shell scripts and YAML, in which a user's text stays text.

#include "core/deploy/launch.h"

namespace rackwright::deploy {

struct File {
    QString name;
    QString text;
};

QString shellWord(const Word& word);
/// A line for each argument, joined by backslashes.
QString shellCommand(const QList<Argument>& arguments);
/// Plain words, with a line for each flag and its values.
QString shellCommand(const QStringList& words);

/// Which server the options were read from, and that nothing was launched.
QString provenanceText(const Plan& plan);

/// `body` runs in the script's own folder, and stops at the first error.
File scriptFile(const QString& name, const QString& purpose, const QString& body, const Plan& plan);
QString yamlText(const QJsonObject& document);
File yamlFile(const QString& name, const QJsonObject& document, const Plan& plan);

} // namespace rackwright::deploy
