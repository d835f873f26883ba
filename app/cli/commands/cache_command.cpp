#include "app/cli/commands/cache_command.h"

#include "app/cli/arguments/design_operand.h"
#include "app/cli/arguments/setting.h"
#include "app/cli/arguments/text_table.h"
#include "app/cli/commands/evaluation_text.h"
#include "core/design/text/names.h"
#include "core/engine/evaluate.h"
#include "core/metrics/output/evaluation_json.h"
#include "core/studies/cache/cache_text.h"
#include "core/traces/project_traces.h"

#include <QJsonDocument>

namespace rackwright::cli {
namespace {

QString textOf(const CacheStudy& study)
{
    const auto section = [](const QString& title, const QString& verdict, const WordTable& table,
                            const QString& assumptions) {
        return '\n' + title + '\n' + textTable({{verdict}}) + textTable(table) +
               textTable({{assumptions}});
    };
    return section(Cli::tr("Cache size"), sizeVerdict(study), sizeTable(study),
                   sizeAssumptions(study)) +
           section(Cli::tr("Another cache tray, or another prefill tray?"), optionVerdict(study),
                   optionTable(study), optionAssumptions(study));
}

} // namespace

CommandResult runCache(const Invocation& call)
{
    const auto chosen = loadDesign(call.operands.first(), call);
    if (!chosen)
        return chosen.error();
    const Design& design = chosen->design;
    const Catalog& catalog = chosen->catalog;
    const auto number =
        wholeOption(call.options, "service", {1, static_cast<double>(design.services.size())});
    if (!number)
        return number.error();

    const Evaluation evaluation = evaluateWithoutCurves(design, catalog);
    const auto study =
        studyCache(design, catalog, number->value_or(1) - 1, traceOf(design, chosen->traces));
    const bool runs = study || (study.error() != NoCacheStudy::CannotRun && evaluation.runs());
    if (!study && runs)
        return absenceText(study.error());

    if (call.options.isSet("json"))
        call.out << QJsonDocument(
                        {{"problems", problemsToJson(evaluation.problems, design, catalog)},
                         {"sizes", study ? recordsJson(sizeRecords(*study)) : QJsonValue()},
                         {"options", study ? recordsJson(optionRecords(*study)) : QJsonValue()},
                         {"message", study ? optionVerdict(*study) : absenceText(study.error())}})
                        .toJson();
    else if (study)
        call.out << printable(designName(design, catalog)) << '\n' << textOf(*study);
    else
        call.out << evaluationText(evaluation, design, catalog);
    return study ? Status::Done : Status::CannotRun;
}

} // namespace rackwright::cli
