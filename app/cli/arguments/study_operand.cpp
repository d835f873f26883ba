#include "app/cli/arguments/study_operand.h"

#include "app/cli/arguments/design_operand.h"
#include "core/base/mapped.h"
#include "core/design/text/names.h"
#include "core/studies/decision/text/decision_text.h"

namespace rackwright::cli {

Expected<ChosenStudy, QString> loadStudy(const Invocation& call)
{
    const QString& operand = call.operands.first();
    const auto project = loadProject(operand, call);
    if (!project)
        return project.error();
    const QList<Study>& all = project->studies;
    if (all.isEmpty())
        return Tr::tr("%1 holds no study. Add one in the window's Study view, write a brief as "
                      "JSON, or try example:hall-5mw.")
            .arg(operand);
    const QString name = call.options.value("study");
    if (!call.options.isSet("study") || operand == "example:" + name)
        return ChosenStudy{*project};
    const QStringList names = mapped(all, studyName);
    if (names.count(name) == 1)
        return ChosenStudy{*project, names.indexOf(name)};
    if (const int number = name.toInt(); number >= 1 && number <= all.size())
        return ChosenStudy{*project, number - 1};
    QStringList listed;
    for (const QString& each : names)
        listed.append(QString("%1 \"%2\"").arg(QString::number(listed.size() + 1), each));
    return Tr::tr("No single study is named \"%1\". Give --study a name or number: %2.")
        .arg(name, listed.join(", "));
}

Expected<decision::Decision, QString> decide(const ChosenStudy& chosen)
{
    using namespace decision;
    const Project& project = chosen.project;
    const StudyBrief& brief = chosen.study().brief;
    if (const std::optional<Gap> gap = gapIn(brief, project))
        return gapText(*gap);
    const Answer stored =
        answerFromJson(chosen.study().results, project.catalog).value_or(Answer());
    return stored.stamp == stampOf(brief, project) ? decisionOf(stored, project.catalog)
                                                   : decision::decide(brief, project, stored);
}

} // namespace rackwright::cli
