#include "app/cli/commands/commands.h"

#include "app/cli/arguments/design_operand.h"
#include "app/cli/arguments/setting.h"
#include "app/cli/arguments/text_table.h"
#include "app/cli/commands/evaluation_text.h"
#include "core/design/text/names.h"
#include "core/engine/evaluate.h"
#include "core/metrics/output/evaluation_json.h"
#include "core/studies/cache/cache_text.h"
#include "core/traces/project_traces.h"

namespace rackwright::cli {
namespace {

QString textOf(const CacheStudy& study)
{
    QStringList verdicts{peopleVerdict(study), sizeVerdict(study)};
    verdicts.removeAll(QString());
    return textSection(Tr::tr("Cache size"),
                       rowsOf(verdicts) + sizeTable(study) + rowsOf({sizeAssumptions(study)})) +
           textSection(Tr::tr("Another cache tray, or another prefill tray?"),
                       rowsOf({optionVerdict(study)}) + optionTable(study) +
                           rowsOf({optionAssumptions(study)}));
}

QJsonValue peopleJson(const CacheStudy& study)
{
    const Record record = peopleRecord(study);
    return record.isEmpty() ? QJsonValue() : QJsonValue(recordsJson({record}).first());
}

} // namespace

CommandResult runCache(const Invocation& call)
{
    const auto chosen = loadDesign(call);
    if (!chosen)
        return chosen.error();
    const Design& design = chosen->design;
    const Catalog& catalog = chosen->catalog;
    OptionReader read(call.options);
    const int service = read.index("service", design.services.size());
    if (read.error())
        return *read.error();

    const Evaluation evaluation = evaluateWithoutCurves(design, catalog);
    const auto study = studyCache(design, catalog, service, traceOf(design, chosen->traces));
    const bool runs = study || (study.error() != NoCacheStudy::CannotRun && evaluation.runs());
    if (!study && runs)
        return absenceText(study.error());

    if (call.options.isSet("json"))
        call.out << jsonText(
            {{"problems", problemsToJson(evaluation.problems, design, catalog)},
             {"people", study ? peopleJson(*study) : QJsonValue()},
             {"sizes", study ? recordsJson(sizeRecords(*study)) : QJsonValue()},
             {"options", study ? recordsJson(optionRecords(*study)) : QJsonValue()},
             {"message", study ? optionVerdict(*study) : absenceText(study.error())}});
    else if (study)
        call.out << printable(designName(design, catalog)) << '\n' << textOf(*study);
    else
        call.out << evaluationText(evaluation, design, catalog);
    return study ? Status::Done : Status::CannotRun;
}

} // namespace rackwright::cli
