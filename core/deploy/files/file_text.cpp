#include "core/deploy/files/file_text.h"

#include "core/base/mapped.h"

#include <QJsonArray>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

namespace rackwright::deploy {
namespace {

void emitJson(YAML::Emitter& out, const QJsonValue& value)
{
    if (value.isObject()) {
        const QJsonObject object = value.toObject();
        out << YAML::BeginMap;
        for (auto each = object.begin(); each != object.end(); ++each) {
            out << YAML::Key << each.key().toStdString() << YAML::Value;
            emitJson(out, each.value());
        }
        out << YAML::EndMap;
    } else if (value.isArray()) {
        out << YAML::BeginSeq;
        for (const auto& item : value.toArray())
            emitJson(out, item);
        out << YAML::EndSeq;
    } else if (value.isString()) {
        // Unquoted, "8" would be a number and "no" a flag.
        out << (value.toString().contains('\n') ? YAML::Literal : YAML::DoubleQuoted)
            << value.toString().toStdString();
    } else if (value.isBool()) {
        out << value.toBool();
    } else {
        out << QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest).toStdString();
    }
}

} // namespace

QString shellWord(const Word& word)
{
    static const QRegularExpression plain(
        QRegularExpression::anchoredPattern("[A-Za-z0-9_./:=@%+,-]+"));
    QString text = word.text;
    if (word.hasVariables)
        return '"' + text.replace('"', "\\\"") + '"';
    if (text.contains(plain))
        return text;
    // In single quotes, shellcheck would take these for slips.
    static const QRegularExpression special(R"([$`\\'])");
    if (!text.contains(special))
        return '\'' + text + '\'';
    static const QRegularExpression escaped(R"(([$`\\"]))");
    return '"' + text.replace(escaped, R"(\\1)") + '"';
}

QString shellCommand(const QList<Argument>& arguments)
{
    return mapped(arguments,
                  [](const Argument& argument) { return mapped(argument, shellWord).join(' '); })
               .join(" \\\n    ") +
           '\n';
}

QString shellCommand(const QStringList& words)
{
    QList<Argument> arguments(1);
    for (const QString& word : words)
        (word.startsWith("--") ? arguments.emplace_back() : arguments.last()).append({word});
    return shellCommand(arguments);
}

QString provenanceText(const Plan& plan)
{
    QStringList servers{plan.target->name + ' ' + plan.target->version,
                        plan.engine->name + ' ' + plan.engine->version};
    servers.removeDuplicates();
    return Tr::tr("Written for %1. The options were checked against that version's lists, but "
                  "nothing was launched.")
        .arg(servers.join(Tr::tr(" and ")));
}

File scriptFile(const QString& name, const QString& purpose, const QString& body, const Plan& plan)
{
    return {name, "#!/usr/bin/env bash\n# " + purpose + "\n# " + provenanceText(plan) +
                      "\nset -euo pipefail\ncd \"$(dirname \"$0\")\"\n\n" + body};
}

QString yamlText(const QJsonObject& document)
{
    YAML::Emitter out;
    emitJson(out, document);
    return QString::fromUtf8(out.c_str()) + '\n';
}

File yamlFile(const QString& name, const QJsonObject& document, const Plan& plan)
{
    return {name, "# " + provenanceText(plan) + '\n' + yamlText(document)};
}

} // namespace rackwright::deploy
