#include "app/cli/commands/commands.h"

#include "app/cli/arguments/design_operand.h"
#include "app/cli/arguments/text_table.h"
#include "app/cli/commands/evaluation_text.h"
#include "core/design/text/names.h"
#include "core/engine/evaluate.h"
#include "core/formats/quantities.h"
#include "core/metrics/output/evaluation_json.h"
#include "core/studies/power/budget_lines.h"
#include "core/studies/power/study_records.h"
#include "core/studies/power/study_text.h"

namespace rackwright::cli {
namespace {

struct Studies {
    PolicyStudy policies;
    QList<CapCurve> caps;
    LossStudy loss;
};

Expected<double, QString> lostShareOf(const QCommandLineParser& options)
{
    if (!options.isSet("lose"))
        return usualLostShare;
    QString typed = options.value("lose").trimmed();
    typed.chop(typed.endsWith('%') ? 1 : 0);
    // What is no number reads as 0, which is out of range too.
    const double share = typed.toDouble() / 100;
    if (lostShares.contains(share))
        return share;
    return Tr::tr("--lose takes a percentage from %1 to %2, not \"%3\".")
        .arg(countText(100 * lostShares.min), countText(100 * lostShares.max),
             options.value("lose"));
}

/// With the first service's latencies.
QString textOf(const Studies& studies, const ChosenDesign& chosen, const Evaluation& evaluation)
{
    const Design& design = chosen.design;
    const Catalog& catalog = chosen.catalog;
    const auto section = [](const QString& title, const QString& verdict, WordTable table) {
        for (QStringList& row : table)
            row.resize(table.constFirst().size());
        return textSection(title, verdict.isEmpty() ? table : rowsOf({verdict}) + table);
    };
    const PolicyStudy& policies = studies.policies;
    QString text =
        printable(designName(design, catalog)) + '\n' +
        printable(bindingText(design, catalog, evaluation)) + '\n' +
        Tr::tr("Confidence of power: %1.").arg(confidenceName(evaluation.powerConfidence)) + '\n';
    if (design.services.size() > 1)
        text += Tr::tr("Latencies are those of %1.")
                    .arg(printable(itemName(design, catalog, design.services.first().id))) +
                '\n';
    return text +
           section(Tr::tr("Static against dynamic"), policyVerdict(policies, catalog),
                   policyTable(policies, 0)) +
           section(Tr::tr("How many more trays fit?"), fitVerdict(policies, 0),
                   policies.fit ? fitTable(*policies.fit, design, 0) : WordTable()) +
           section(Tr::tr("The caps with the most tokens per watt"), {},
                   capTable(studies.caps, design)) +
           section(Tr::tr("Losing %1 of the power").arg(percentText(studies.loss.lostShare)),
                   lossVerdict(studies.loss), lossTable(studies.loss, design, 0));
}

QJsonObject jsonOf(const std::optional<Studies>& studies, const ChosenDesign& chosen,
                   const Evaluation& evaluation)
{
    const Design& design = chosen.design;
    const Catalog& catalog = chosen.catalog;
    const QJsonObject result = evaluationToJson(evaluation, design, catalog);
    QJsonObject json;
    for (const char* key : {"problems", "confidence", "power_confidence"})
        json.insert(key, result.value(key));
    for (const char* key : {"policies", "tray_fit", "caps", "loss"})
        json.insert(key, QJsonValue());
    if (!studies)
        return json;
    json["policies"] = recordsJson(policyRecords(studies->policies, 0));
    json["tray_fit"] = recordsJson(fitRecords(studies->policies, 0));
    json["caps"] = recordsJson(capRecords(studies->caps, design, 0));
    json["loss"] = QJsonObject{{"lost_share", studies->loss.lostShare},
                               {"allowed_power_w", studies->loss.allowedW},
                               {"message", lossVerdict(studies->loss)},
                               {"options", recordsJson(lossRecords(studies->loss, design, 0))}};
    return json;
}

} // namespace

CommandResult runPower(const Invocation& call)
{
    const auto lostShare = lostShareOf(call.options);
    if (!lostShare)
        return lostShare.error();
    const auto chosen = loadDesign(call);
    if (!chosen)
        return chosen.error();
    const Design& design = chosen->design;
    const Catalog& catalog = chosen->catalog;
    const Evaluation evaluation = evaluate(design, catalog);
    std::optional<Studies> studies;
    if (evaluation.runs())
        studies = {studyPolicies(design, catalog), studyCaps(design, catalog, evaluation),
                   studyLoss(design, catalog, evaluation, *lostShare)};

    if (call.options.isSet("json"))
        call.out << jsonText(jsonOf(studies, *chosen, evaluation));
    else if (studies)
        call.out << textOf(*studies, *chosen, evaluation);
    else
        call.out << evaluationText(evaluation, design, catalog);
    return studies ? Status::Done : Status::CannotRun;
}

} // namespace rackwright::cli
