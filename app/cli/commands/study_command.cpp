#include "app/cli/arguments/design_operand.h"
#include "app/cli/arguments/study_operand.h"
#include "app/cli/arguments/text_table.h"
#include "app/cli/commands/commands.h"
#include "core/base/mapped.h"
#include "core/catalog/catalog_json.h"
#include "core/design/text/names.h"
#include "core/studies/decision/text/decision_json.h"

namespace rackwright::cli {
namespace {

QString decisionText(const decision::DecisionText& words)
{
    const decision::Decision& decided = words.decision();
    const auto labelled = [](const decision::DecisionText::Labelled& rows) {
        return mapped(rows, [](const auto& row) { return QStringList{row.first, row.second}; });
    };
    QString text = printable(words.question()) + '\n' + textTable(labelled(words.terms())) +
                   textSection(words.verdict(),
                               rowsOf(words.reasons() + words.runnerUp() + words.additions()));
    const auto add = [&](const Sheet& sheet) {
        text += sheet.rows.isEmpty() ? QString() : textSection(sheet.title, sheet.words());
    };
    if (decided.ranked() > 0)
        text +=
            textTable(labelled(words.services(decided.contenders.first()))) +
            textSection(Tr::tr("What could go wrong"), rowsOf(words.risks() << words.software()));
    add(words.ranking());
    if (decided.ranked() > 0)
        add(words.years(decided.contenders.first()));
    for (const Sheet& sheet :
         {words.tokenCosts(), words.returns(), words.sways(), words.alternatives()})
        add(sheet);
    return text;
}

std::optional<QString> saveStudy(ChosenStudy chosen, const decision::DecisionText& words,
                                 const Invocation& call)
{
    const decision::Decision& decided = words.decision();
    chosen.project.studies[chosen.index].results = decision::answerToJson(decided.answer);
    const QList<Design> found =
        mapped(decided.contenders.first(decided.ranked()),
               [&](const decision::Contender& it) { return words.designOf(it); });
    return saveExtract(
        extractStudy(chosen.project, chosen.index, found, shippedCatalog()), chosen.study().name,
        Tr::tr("%1 holds only this study and its candidates. The following was left out."), call);
}

} // namespace

CommandResult runStudy(const Invocation& call)
{
    const auto chosen = loadStudy(call);
    if (!chosen)
        return chosen.error();
    const auto decided = decide(*chosen);
    if (!decided)
        return decided.error();
    const decision::DecisionText words(*decided);
    if (call.options.isSet("output"))
        if (const auto error = saveStudy(*chosen, words, call))
            return *error;
    if (chosen->project.studies.size() > 1 && !call.options.isSet("study"))
        printNotes({Tr::tr("The first study was answered. Choose another with --study.")},
                   call.err);
    QJsonObject json = decision::decisionJson(words);
    json["name"] = studyName(chosen->study());
    call.out << (call.options.isSet("json") ? jsonText(json) : decisionText(words));
    return decided->ranked() > 0 ? Status::Done : Status::CannotRun;
}

} // namespace rackwright::cli
