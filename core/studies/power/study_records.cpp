#include "core/studies/power/study_records.h"

#include "core/design/design_names.h"

#include <functional>

namespace rackwright {
namespace {

Record totalsOf(const std::optional<PowerFigures>& figures, const Design& design)
{
    const auto of = [&](auto member) {
        return figures ? QJsonValue(std::invoke(member, *figures)) : QJsonValue();
    };
    const QString tokens =
        countedTokens(design) == TokenBasis::Output ? "output_tokens_per_s" : "input_tokens_per_s";
    return {{tokens, of(&PowerFigures::tokensPerS)},
            {tokens + "_per_w", of(&PowerFigures::tokensPerSPerDrawnW)},
            {tokens + "_per_provisioned_w", of(&PowerFigures::tokensPerSPerProvisionedW)},
            {"power_w", of(&PowerFigures::drawnW)},
            {"provisioned_power_w", of(&PowerFigures::provisionedW)},
            {"stranded_power_w", of(&PowerFigures::strandedW)},
            {"lowest_clock", of(&PowerFigures::clock)}};
}

/// At the design's own load.
Record resultOf(const std::optional<PowerFigures>& figures, const Design& design, qsizetype service)
{
    const Latency latency = figures ? figures->services[service] : Latency();
    return totalsOf(figures, design) +
           Record{{"ttft_p50_s", orNull(latency.ttftS)},
                  {"tokens_per_s_per_user", orNull(latency.tokensPerSPerUser)},
                  {"meets_targets", figures ? QJsonValue(figures->meetsTargets) : QJsonValue()}};
}

Record likeLoadOf(const std::optional<PowerFigures>& figures, qsizetype service)
{
    const Latency latency = figures ? figures->services[service] : Latency();
    return {{"like_load_ttft_p50_s", orNull(latency.ttftS)},
            {"like_load_ttft_p99_s", orNull(latency.ttftP99S)},
            {"like_load_tokens_per_s_per_user", orNull(latency.tokensPerSPerUser)}};
}

QString wayOf(const LossOption& option)
{
    return option.kind == LossOption::Kind::OneRole    ? choiceName(option.role, stored::roles)
           : option.kind == LossOption::Kind::AllAlike ? "all"
                                                       : "dynamic";
}

} // namespace

Records policyRecords(const PolicyStudy& study, qsizetype service)
{
    Records records;
    for (const PolicyResult* result : {&study.underStatic, &study.underDynamic}) {
        const bool runs = result->figures.has_value();
        records.append(
            Record{{"policy", choiceName(result->design.site.policy, stored::powerPolicies)},
                   {"runs", runs},
                   {"trays", runs ? result->trays : QJsonValue()},
                   {"accelerators", runs ? result->accelerators : QJsonValue()}} +
            resultOf(result->figures, result->design, service) +
            likeLoadOf(result->atLikeLoad, service));
    }
    return records;
}

Records fitRecords(const PolicyStudy& study, qsizetype service)
{
    Records records;
    for (qsizetype index = 0; study.fit && index < study.fit->points.size(); ++index) {
        const FitPoint& point = study.fit->points[index];
        records.append(Record{{"trays", point.trays},
                              {"most_static", index == study.fit->mostStatic},
                              {"most_at_full_speed", index == study.fit->mostAtFullSpeed},
                              {"most_throughput", index == study.fit->mostThroughput}} +
                       totalsOf(point.figures, study.underDynamic.design) +
                       likeLoadOf(point.figures, service));
    }
    return records;
}

Records capRecords(const QList<CapCurve>& curves, const Design& design, qsizetype service)
{
    Records records;
    for (const CapCurve& curve : curves)
        for (qsizetype index = 0; index < curve.points.size(); ++index)
            records.append(
                Record{{"role",
                        curve.scope.role ? choiceName(*curve.scope.role, stored::roles) : "all"},
                       {"cap_w", curve.points[index].capW},
                       {"present", index == curve.present},
                       {"best", index == curve.best}} +
                resultOf(curve.points[index].figures, design, service));
    return records;
}

Records lossRecords(const LossStudy& study, const Design& design, qsizetype service)
{
    const std::optional<qsizetype> best = study.recommended();
    Records records;
    for (const LossOption& option : study.options) {
        const Site& site = option.design.site;
        const auto set = [&](std::optional<double> watts) {
            return option.figures ? orNull(watts) : QJsonValue();
        };
        records.append(Record{{"way", wayOf(option)},
                              {"possible", option.figures.has_value()},
                              {"recommended", records.size() == best},
                              {"most_lost_share", orNull(option.mostShare)},
                              {"prefill_cap_w", set(site.roleLimits.prefill.capW)},
                              {"decode_cap_w", set(site.roleLimits.decode.capW)},
                              {"both_cap_w", set(site.roleLimits.both.capW)},
                              {"power_budget_w", set(site.powerLimitW)},
                              {"throughput_kept",
                               option.figures ? study.keptShare(*option.figures) : QJsonValue()}} +
                       resultOf(option.figures, design, service));
    }
    return records;
}

} // namespace rackwright
