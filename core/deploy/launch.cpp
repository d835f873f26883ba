#include "core/deploy/launch.h"

#include "core/base/mapped.h"
#include "core/deploy/facts.h"
#include "core/deploy/processes.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRegularExpression>

namespace rackwright::deploy {
namespace {

QString variable(const QString& name)
{
    return "${" + name + '}';
}

void insertAt(QJsonObject& object, const QStringList& path, const QJsonValue& value)
{
    QJsonObject inner = object.value(path.first()).toObject();
    if (path.size() > 1)
        insertAt(inner, path.sliced(1), value);
    object[path.first()] = path.size() > 1 ? QJsonValue(inner) : value;
}

class Launcher {
public:
    Launcher(const Plan& plan, const PlannedPool& pool, Node node) : m_facts(factsOf(plan, pool))
    {
        const bool isOperated = plan.target->isOperator();
        m_facts["config"] =
            (isOperated ? mountedConfigFolder + QString('/') : QString()) + pool.name + ".yaml";
        if (node == Node::Follower)
            m_facts["follower"] = true;
        if (!isOperated)
            m_variables = mapped(variablesOf(plan, pool, pool.processes.first()),
                                 &std::pair<QString, QString>::first)
                          << "address" << "interface";
        QStringList start = isOperated ? plan.engine->operatorCommand : plan.engine->command;
        if (m_facts.contains("nodes") && !plan.engine->mpiLauncher.isEmpty())
            start.prepend(plan.engine->mpiLauncher);
        m_launch.arguments.append(
            mapped(start, [this](const QString& word) { return wordOf(valueOf(word), false); }));
        for (const Rule& rule :
             plan.engine->rules + (isOperated ? plan.target->rules : QList<Rule>()))
            if (applies(rule))
                apply(rule);
        for (const QString& flag : std::as_const(m_order)) {
            Argument& argument = m_launch.arguments.emplace_back(Argument{{flag}});
            if (const QJsonValue value = m_flags.value(flag); !value.isNull())
                argument.append(wordOf(value, m_withVariables.contains(flag)));
        }
    }

    const Launch& launch() const { return m_launch; }

private:
    static QStringList namesIn(const QString& pattern)
    {
        static const QRegularExpression name(R"(\{(\w+)\})");
        QStringList names;
        for (const QRegularExpressionMatch& match : name.globalMatch(pattern))
            names.append(match.captured(1));
        return names;
    }

    bool hasVariables(const QString& pattern) const
    {
        return m_variables.contains(namesIn(pattern).value(0));
    }

    bool applies(const Rule& rule) const
    {
        const auto holds = [this](const QString& name) {
            return m_facts.contains(name) || m_variables.contains(name);
        };
        return std::ranges::all_of(rule.ifAll + namesIn(rule.value), holds) &&
               std::ranges::none_of(rule.unlessAny, holds) &&
               (rule.unlessAll.isEmpty() || !std::ranges::all_of(rule.unlessAll, holds));
    }

    /// A pattern is one fact, or variables, or a constant. That is a number or a flag if JSON says
    /// so.
    QJsonValue valueOf(QString pattern) const
    {
        if (hasVariables(pattern))
            return pattern.replace('{', "${");
        if (const QStringList names = namesIn(pattern); !names.isEmpty())
            return m_facts.value(names.first());
        const QJsonArray constant = QJsonDocument::fromJson('[' + pattern.toUtf8() + ']').array();
        return pattern.isEmpty() ? QJsonValue() : constant.isEmpty() ? pattern : constant.first();
    }

    Word wordOf(const QJsonValue& value, bool withVariables) const
    {
        if (!value.isObject())
            return {value.isDouble()
                        ? QString::number(value.toDouble(), 'f', QLocale::FloatingPointShortest)
                        : value.toVariant().toString(),
                    withVariables};
        QString text = QJsonDocument(value.toObject()).toJson(QJsonDocument::Compact);
        // Within JSON, the variables are ports.
        for (const QString& name : withVariables ? m_variables : QStringList())
            text.replace('"' + variable(name) + '"', variable(name));
        return {text, withVariables};
    }

    void apply(const Rule& rule)
    {
        if (!rule.refusal.en.isEmpty())
            m_launch.refusal = rule.refusal.text();
        if (!rule.omission.en.isEmpty())
            m_launch.notes.append(rule.omission.text());
        if (!rule.variable.isEmpty())
            m_launch.environment.append(
                {rule.variable, wordOf(valueOf(rule.value), hasVariables(rule.value))});
        if (rule.option.isEmpty())
            return;
        const QStringList path = rule.option.split('.');
        const bool isFlag = rule.option.startsWith("--");
        insertAt(isFlag ? m_flags : m_launch.config, path, valueOf(rule.value));
        if (isFlag && !m_order.contains(path.first()))
            m_order.append(path.first());
        if (hasVariables(rule.value))
            m_withVariables.append(path.first());
    }

    QJsonObject m_facts;
    QStringList m_variables;
    QJsonObject m_flags;
    QStringList m_order;
    QStringList m_withVariables;
    Launch m_launch;
};

} // namespace

Launch launchOf(const Plan& plan, const PlannedPool& pool, Node node)
{
    return Launcher(plan, pool, node).launch();
}

QStringList commandOf(const Plan& plan, const PlannedPool& pool, const Process& process)
{
    auto values = variablesOf(plan, pool, process);
    values.append({"address", process.host});
    QStringList words;
    for (const Argument& argument :
         launchOf(plan, pool, process.nodeRank == 0 ? Node::Head : Node::Follower).arguments)
        for (Word word : argument) {
            for (const auto& [name, value] : std::as_const(values))
                if (word.hasVariables)
                    word.text.replace(variable(name), value);
            words.append(word.text);
        }
    return words;
}

} // namespace rackwright::deploy
