#include "core/studies/text/records.h"

#include "core/design/design_names.h"
#include "core/metrics/output/evaluation_json.h"
#include "core/metrics/output/result_names.h"
#include "core/metrics/text/metric_text.h"
#include "core/studies/sweep/sweep_findings.h"
#include "core/studies/text/candidate_text.h"

namespace rackwright {
namespace {

/// Under the names, and with the values, that `evaluate` gives them.
Record figuresOf(const Design& design, const Catalog& catalog, const Evaluation& evaluation)
{
    const QJsonObject json = evaluationToJson(evaluation, design, catalog);
    Record record{{"status", evaluation.runs() ? QString("ok")
                             : evaluation.problems.isEmpty()
                                 ? QString("value_refused")
                                 : storedName(evaluation.problems.first().code)}};
    for (const char* key :
         {"accelerators", "concurrency", "requests_per_s", "ttft_s", "tokens_per_s_per_user",
          "input_tokens_per_s", "output_tokens_per_s", "power_w", "output_tokens_per_s_per_w",
          "meets_targets", "bottleneck", "confidence", "power_confidence"})
        record.append({key, json[key]});
    for (const QString key : {"output_tokens_per_s", "output_tokens_per_s_per_w"}) {
        for (const char* end : {"low", "high"})
            record.append({key + '_' + end, json["ranges"][key].isObject()
                                                ? json["ranges"][key][end]
                                                : QJsonValue()});
    }
    const auto cost = estimateOf(Metric::Cost, design, catalog, evaluation);
    record.append({"cost_per_million_tokens", cost ? cost->value : QJsonValue()});
    record.append({"currency", choiceName(design.economics.currency, stored::currencies)});
    record.append({"racks", rackCount(design)});
    for (const Role role : workingRoles) {
        const auto found = std::ranges::find(evaluation.rolePower, role, &RolePower::role);
        const double count = found == evaluation.rolePower.end() ? 0 : found->accelerators;
        record.append({choiceName(role, stored::roles) + "_accelerators",
                       evaluation.runs() ? count : QJsonValue()});
    }
    record.append({"layouts", layoutsText(evaluation)});
    record.append({"draft_tokens", design.services.first().techniques.draftTokens});
    for (const Role role : workingRoles)
        record.append({choiceName(role, stored::roles) + "_cap_w",
                       orNull(design.site.roleLimits.of(role).capW)});
    return record;
}

/// The last column of a table in which some design has conversations.
std::pair<QString, QJsonValue> peopleCell(const Evaluation& evaluation)
{
    return {"people", evaluation.runs() ? evaluation.total->people : QJsonValue()};
}

bool converses(const SweepPoint& point)
{
    return std::ranges::any_of(point.cells, [](const SweepCell& cell) {
        return usersMetric(cell.variant.design) == Metric::People;
    });
}

std::pair<QString, QJsonValue> inputOf(const SweepAxis& axis, double value)
{
    if (axis.kind == SweepAxis::Kind::Choice)
        return {axis.key, axis.choices.value(std::lround(value))};
    return {axis.key, value};
}

QString standingAt(const SweepPoint& point, qsizetype design, Metric measure)
{
    const std::optional<Winner> winner = winnerAt(point, measure);
    if (!winner || (winner->design != design && !winner->ties.contains(design)))
        return {};
    return winner->design == design ? "best" : "tie";
}

QString measureId(Metric measure)
{
    return specOf(measure).id;
}

} // namespace

Records candidateRecords(const Shortlist& list, const Catalog& catalog)
{
    const QList<qsizetype> fastest = list.front(Metric::Throughput, catalog);
    const QList<qsizetype> leanest = list.front(Metric::TokensPerWatt, catalog);
    Records records;
    for (const Candidate& each : list.candidates) {
        const qsizetype index = records.size();
        records.append(Record{{"rank", index + 1},
                              {"hardware", hardwareText(each.design, catalog)},
                              {"holds", each.standing.meetsTargets()},
                              {"ties_with_best", each.tiesWithBest},
                              {"is_start", each.isStart},
                              {"on_throughput_front", fastest.contains(index)},
                              {"on_tokens_per_watt_front", leanest.contains(index)},
                              {"tokens_per_s_per_user_target",
                               orNull(each.design.services.first().targets.tokensPerSPerUser)}} +
                       figuresOf(each.design, catalog, each.evaluation));
        if (usersMetric(each.design) == Metric::People)
            records.last().append(peopleCell(each.evaluation));
        records.last() +=
            Record{{"chance_best", orNull(each.chanceBest)},
                   {"confirmed", each.heldShare ? *each.heldShare == 1 : QJsonValue()},
                   {"simulated_load_share", orNull(each.heldShare)},
                   {"variant_of", each.variantOf ? *each.variantOf + 1 : QJsonValue()}};
    }
    return records;
}

Records dayRecords(const DayPlan& plan, const Demand& demand)
{
    Records records;
    for (const HourPlan& hour : plan.hours) {
        Record record{{"hour", records.size()},
                      {demand.kind == LoadKind::Users ? "users" : "requests_per_s", hour.load}};
        for (const Role role : workingRoles) {
            const auto crew = std::ranges::find(hour.crews, role, &Crew::role);
            record.append({choiceName(role, stored::roles) + "_workers",
                           crew == hour.crews.end() ? 0 : crew->workers});
        }
        records.append(record + Record{{"accelerators", acceleratorsIn(hour.crews)},
                                       {"meets_targets", hour.holds}});
    }
    return records;
}

Records limitRecords(const LimitStudy& study)
{
    constexpr std::array ids{"compute",   "memory_bandwidth", "memory", "scale_up",
                             "scale_out", "cache_read",       "power"};
    Records records;
    for (const ResourceGain& each : study.gains)
        records.append(
            {{"resource", ids[qToUnderlying(each.resource)]},
             {"accelerator", each.acceleratorId.isEmpty() ? QJsonValue() : each.acceleratorId},
             {"measure", measureId(*study.measure)},
             {"gain", each.gain},
             {"rearranges", each.rearranges}});
    return records;
}

Records sweepRecords(const SweepQuestion& question, const QList<SweepPoint>& points,
                     const QStringList& names)
{
    const bool hasPeople = std::ranges::any_of(points, converses);
    Records records;
    for (const SweepPoint& point : points)
        for (qsizetype design = 0; point.wasAsked && design < point.cells.size(); ++design) {
            const SweepCell& cell = point.cells[design];
            Record record{inputOf(question.x, point.x)};
            if (point.y)
                record.append(inputOf(*question.y, *point.y));
            record.append({"design", names[design]});
            // An input that is also a figure has one column.
            for (const auto& figure :
                 figuresOf(cell.variant.design, cell.variant.catalog, cell.evaluation))
                if (std::ranges::count(record, figure.first, &Record::value_type::first) == 0)
                    record.append(figure);
            for (const Metric measure : rankedMetrics)
                record.append(
                    {measureId(measure) + "_standing", standingAt(point, design, measure)});
            const std::optional<BreakEven> even = breakEvenOf(cell, point.cells.first());
            records.append(record + Record{{"break_even_price_ratio",
                                            even ? even->priceRatio : QJsonValue()}});
            if (hasPeople)
                records.last().append(peopleCell(cell.evaluation));
        }
    return records;
}

Records crossoverRecords(const SweepQuestion& question, const QList<SweepPoint>& points,
                         const QStringList& names)
{
    Records records;
    for (const Metric measure : rankedMetrics)
        for (const Crossover& each : crossoversOf(question.x, points, measure))
            records.append({{"measure", measureId(measure)},
                            {"overtaker", names[each.overtaker]},
                            {"overtaken", names[each.overtaken]},
                            {"at", each.x},
                            {"after", each.between.min},
                            {"before", each.between.max},
                            {"clear_from", orNull(each.clearFromX)}});
    return records;
}

} // namespace rackwright
