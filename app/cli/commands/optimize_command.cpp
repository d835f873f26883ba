#include "app/cli/commands/commands.h"

#include "app/cli/arguments/optimiser_options.h"
#include "app/cli/arguments/text_table.h"
#include "app/cli/commands/evaluation_text.h"
#include "core/design/text/names.h"
#include "core/engine/evaluate.h"
#include "core/formats/tables/near_names.h"
#include "core/metrics/output/evaluation_json.h"
#include "core/simulation/output/simulation_json.h"
#include "core/studies/capacity/confirmation.h"
#include "core/studies/capacity/tail_check.h"
#include "core/studies/text/candidate_text.h"
#include "core/studies/text/limits_text.h"
#include "core/studies/text/records.h"
#include "core/studies/text/shortlist_text.h"

namespace rackwright::cli {
namespace {

struct Answer {
    Question question = Question::Balance;
    Shortlist list;
    std::optional<Demand> day; ///< if it has a curve
};

Expected<Answer, QString> answerOf(Mode mode, const ChosenDesign& chosen, const Invocation& call)
{
    const QCommandLineParser& options = call.options;
    if (mode == Mode::Fill) {
        const auto question = fillQuestionOf(options, chosen);
        if (!question)
            return question.error();
        return Answer{Question::Fill, fillSite(chosen.design, chosen.catalog, *question)};
    }
    if (mode == Mode::Size) {
        const auto question = sizeQuestionOf(options, chosen);
        if (!question)
            return question.error();
        if (const QStringList& unread = question->demand.unreadColumns; !unread.isEmpty())
            printNotes({unreadColumnsText(unread)}, call.err);
        return Answer{Question::Size, sizeForDemand(chosen.design, chosen.catalog, *question),
                      question->demand.shares ? std::optional(question->demand) : std::nullopt};
    }
    const auto question = balanceOptionsOf(options);
    if (!question)
        return question.error();
    return Answer{Question::Balance, balance(chosen.design, chosen.catalog, *question)};
}

CommandResult printLimits(const ChosenDesign& chosen, const Invocation& call)
{
    const Design& design = chosen.design;
    const Catalog& catalog = chosen.catalog;
    const Evaluation evaluation = evaluate(design, catalog);
    const LimitStudy study = studyLimits(design, catalog, call.options.isSet("rebalance"));
    if (call.options.isSet("json")) {
        QJsonObject json = evaluationToJson(evaluation, design, catalog);
        json["message"] = study.measure ? limitsVerdict(study, design, catalog) : QJsonValue();
        json["limits"] = recordsJson(limitRecords(study));
        call.out << jsonText(json);
    } else if (study.measure) {
        WordTable table;
        for (const ResourceGain& each : study.gains)
            table.append({resourceName(each, catalog), gainText(each.gain), gainNote(each, study)});
        call.out << printable(designName(design, catalog)) << '\n'
                 << printable(limitsVerdict(study, design, catalog)) << '\n'
                 << textTable(table);
    } else {
        call.out << evaluationText(evaluation, design, catalog);
    }
    return study.measure ? Status::Done : Status::CannotRun;
}

/// `best` is evaluated afresh, as it would be once saved.
Status print(const Answer& answer, const ChosenDesign& best, const Invocation& call)
{
    const Design& design = best.design;
    const Catalog& catalog = best.catalog;
    const ShortlistText words(answer.list, answer.question, catalog);
    const Evaluation evaluation = evaluate(design, catalog);
    std::optional<DayPlan> day;
    if (answer.day && evaluation.runs())
        day = planDay(design, catalog, *answer.day);
    std::optional<TailCheck> check;
    if (call.options.isSet("check") && evaluation.runs())
        check = checkTail(design, catalog, best.traces, answer.list.redundancy);

    if (call.options.isSet("json")) {
        QJsonObject json = evaluationToJson(evaluation, design, catalog);
        json["message"] = words.verdict();
        json["ranked_by"] = specOf(answer.list.measure).id;
        json["evaluated"] = answer.list.evaluated;
        json["candidates"] = recordsJson(candidateRecords(answer.list, catalog));
        json["day"] = day ? recordsJson(dayRecords(*day, *answer.day)) : QJsonValue();
        json["p99_check"] =
            check ? simulationToJson(check->simulation, check->highest, check->design, catalog)
                  : QJsonValue();
        call.out << jsonText(json);
        return evaluation.runs() ? Status::Done : Status::CannotRun;
    }
    if (answer.question != Question::Balance)
        call.out << printable(Tr::tr("For one service: %1")
                                  .arg(jobText(design.services.first(), catalog)))
                 << '\n';
    call.out << printable(words.verdict()) << '\n';
    if (!evaluation.runs())
        return Status::CannotRun;
    const Candidate& first = answer.list.candidates.first();
    QStringList details = words.details(first);
    if (check)
        details.append(tailCheckText(*check, catalog));
    call.out << textSection(words.title(first), rowsOf(details)) << '\n'
             << textTable(words.table() + rowsOf({words.key()}));
    if (day)
        call.out << textSection(dayVerdict(*day), dayTable(*day, *answer.day));
    return Status::Done;
}

} // namespace

CommandResult runOptimize(const Invocation& call)
{
    const auto mode = modeOf(call.options);
    if (!mode)
        return mode.error();
    auto chosen = loadDesign(call);
    if (!chosen)
        return chosen.error();
    if (*mode == Mode::Limits)
        return printLimits(*chosen, call);
    auto answer = answerOf(*mode, *chosen, call);
    if (!answer)
        return answer.error();
    if (!call.options.isSet("unconfirmed"))
        answer->list = confirmed(answer->list, chosen->catalog);

    const QList<Candidate>& found = answer->list.candidates;
    chosen->design = found.isEmpty() ? vacantSite(chosen->design, 0) : found.first().design;
    if (call.options.isSet("output") && !found.isEmpty() && found.first().evaluation.runs())
        if (const auto error = saveDesign(*chosen, call))
            return *error;
    return print(*answer, *chosen, call);
}

} // namespace rackwright::cli
