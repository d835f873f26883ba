#include "core/studies/decision/text/decision_json.h"

#include "core/catalog/stored_names.h"
#include "core/design/lookup.h"
#include "core/formats/json_text.h"
#include "core/formats/tables/records.h"
#include "core/metrics/cost.h"
#include "core/metrics/metric.h"
#include "core/studies/compare/projected_marks.h"

namespace rackwright::decision {
namespace {

constexpr Choices<Criterion> criterionIds{{Criterion::Throughput, "throughput"},
                                          {Criterion::TokenCost, "cost_per_token"},
                                          {Criterion::LifeCost, "life_cost"}};

QJsonValue orNullText(const QString& text)
{
    return text.isEmpty() ? QJsonValue() : text;
}

QString plainName(const DecisionText& words, const Contender& it)
{
    return words.designOf(it).name;
}

/// That of the newest measurement behind any of its software.
QJsonValue softwareDate(const Contender& it, const Catalog& catalog)
{
    QString date;
    for (const ServiceResult& service : it.evaluation.services)
        for (const PoolResult& pool : service.pools)
            date = std::max(date, catalog.profiles.value(pool.profileId).date);
    return orNullText(date);
}

QJsonObject serviceJson(const DecisionText& words, const Contender& it, qsizetype index)
{
    const Catalog& catalog = words.decision().catalog;
    const Service& service = it.design().services[index];
    const ServiceResult& result = it.evaluation.services[index];
    const std::optional<OperatingPoint> point = it.merit ? result.point : std::nullopt;
    const auto figure = [&](auto member) {
        return point ? orNull((*point).*member) : QJsonValue();
    };
    const std::optional<double> speed =
        point.value_or(OperatingPoint()).tokensPerSPerUserAtPercentile;
    const TokenCosts costs = it.ledger ? it.ledger->services[index] : TokenCosts();
    const auto poolJson = [&](const PoolResult& pool) {
        const SoftwareProfile profile = catalog.profiles.value(pool.profileId);
        return QJsonObject{{"role", choiceName(pool.role, stored::roles)},
                           {"accelerator", pool.acceleratorId},
                           {"accelerators", pool.accelerators},
                           {"workers", pool.workers},
                           {"software", orNullText(profile.software)},
                           {"software_date", orNullText(profile.date)}};
    };
    return {{"name", serviceNames(words.decision().brief(), catalog).at(index)},
            {"model", service.modelId},
            {"takes_the_rest", words.decision().brief().needs[index].takesTheRest()},
            {"meets_targets", point && point->meetsTargets},
            {"users", figure(&OperatingPoint::people)},
            {"requests_per_s", figure(&OperatingPoint::requestsPerS)},
            {"input_tokens_per_s", figure(&OperatingPoint::inputTokensPerS)},
            {"output_tokens_per_s", figure(&OperatingPoint::outputTokensPerS)},
            {"accelerators", point ? acceleratorsOf(it, index) : QJsonValue()},
            {"power_w", figure(&OperatingPoint::drawnW)},
            {"ttft_percentile", qToUnderlying(service.targets.ttftPercentile)},
            {"ttft_at_percentile_s", figure(&OperatingPoint::ttftAtPercentileS)},
            {"speed_percentile", qToUnderlying(service.targets.speedPercentile)},
            {"tokens_per_s_per_user_at_percentile", orNull(speed)},
            {"tpot_at_percentile_ms", speed ? 1000 / *speed : QJsonValue()},
            {"cost_per_million_input_tokens", orNull(costs.input)},
            {"cost_per_million_cached_tokens", orNull(costs.cached)},
            {"cost_per_million_output_tokens", orNull(costs.output)},
            {"all_in_cost_per_million_tokens", orNull(costs.allIn)},
            {"pools", jsonArray(point ? result.pools : QList<PoolResult>(), poolJson)}};
}

QJsonObject shortfallJson(const Shortfall& it)
{
    return {
        {"limit", choiceName(it.kind, shortfallIds)},
        {"needed", it.kind <= Shortfall::Kind::Load ? it.needed : QJsonValue()},
        {"service", it.kind >= Shortfall::Kind::RackPower && it.kind <= Shortfall::Kind::CannotRun
                        ? it.service + 1
                        : QJsonValue()}};
}

QJsonObject contenderJson(const DecisionText& words, const Contender& it)
{
    const Catalog& catalog = words.decision().catalog;
    const Ledger ledger = it.ledger.value_or(Ledger());
    QJsonArray services;
    for (qsizetype index = 0; index < it.design().services.size(); ++index)
        services.append(serviceJson(words, it, index));
    QJsonArray years;
    for (const LedgerYear& year : ledger.years)
        years.append(QJsonObject{{"year", years.size() + 1},
                                 {"racks", year.racks},
                                 {"purchase", year.purchase},
                                 {"lease", year.lease},
                                 {"electricity", year.electricity},
                                 {"revenue", orNull(year.revenue)}});
    const auto remedyJson = [&](const Shortfall& each) {
        QJsonObject json = shortfallJson(each);
        json["message"] = words.remedy(it, each);
        return json;
    };
    const auto ifSized = [&](const QJsonValue& value) {
        return it.isSized() ? value : QJsonValue();
    };
    const TightestLimit tightest =
        it.isSized() ? tightestLimitOf(it, words.decision()) : TightestLimit();
    return {{"name", plainName(words, it)},
            {"tightest_limit", tightest.share == 0 ? QJsonValue()
                               : tightest.kind == Shortfall::Kind::Hall
                                   ? choiceName(tightest.ofHall, hallLimitIds)
                                   : choiceName(tightest.kind, shortfallIds)},
            {"tightest_limit_share", tightest.share > 0 ? tightest.share : QJsonValue()},
            {"system", orNullText(it.plan.systemId)},
            {"meets_brief", it.merit.has_value()},
            {"hardware", ifSized(orderText(it.design(), catalog))},
            {"racks", ifSized(rackCount(it.design()))},
            {"accelerators", ifSized(installedAccelerators(it.design(), catalog))},
            {"power_w", it.evaluation.runs() ? ifSized(it.evaluation.total->drawnW) : QJsonValue()},
            {"peak_power_w", ifSized(it.peakW)},
            {"purchase", orNull(it.purchase)},
            {"life_cost", it.ledger ? ledger.lifeCost() : QJsonValue()},
            {"merit", orNull(it.merit)},
            {"chance_best", it.chanceBest.value_or(0)},
            {"simulated", it.merit && it.plan.wasSimulated},
            {"projected", hasProjectedHardware(it.design(), catalog)},
            {"software_date", softwareDate(it, catalog)},
            {"margin_per_mw_year", orNull(ledger.marginPerMwYear)},
            {"payback_years", orNull(ledger.paybackYears)},
            {"services", services},
            {"years", years},
            {"shortfalls", jsonArray(it.plan.shortfalls, remedyJson)}};
}

} // namespace

QJsonObject decisionJson(const DecisionText& words)
{
    const Decision& decision = words.decision();
    const Catalog& catalog = decision.catalog;
    const auto contendersJson = [&](const QList<Contender>& all) {
        return jsonArray(all, [&](const Contender& it) { return contenderJson(words, it); });
    };
    const auto nameAt = [&](qsizetype index) {
        return index < decision.ranked() ? plainName(words, decision.contenders[index])
                                         : QJsonValue();
    };
    const auto lead = [](double margin) {
        return std::abs(margin) < Sway::walkover ? std::expm1(margin) : QJsonValue();
    };
    const auto outlineJson = [&](const Outline& it) {
        return QJsonObject{
            {"name", catalog.system(it.systemId).name.text()},
            {"system", it.systemId},
            {"racks", it.racks > 0 ? it.racks : QJsonValue()},
            {"peak_power_w", it.racks > 0 ? it.peakW : QJsonValue()},
            {"purchase", orNull(it.purchase)},
            {"merit", it.shortfall ? QJsonValue() : orNull(it.merit)},
            {"shortfall", it.shortfall ? shortfallJson(*it.shortfall) : QJsonValue()}};
    };
    const auto swayJson = [&](const Sway& it) {
        return QJsonObject{{"assumption", choiceName(it.kind, swayIds)},
                           {"label", words.assumption(it)},
                           {"value", it.value},
                           {"low", it.low},
                           {"high", it.high},
                           {"lead_if_low", lead(it.lowMargin)},
                           {"lead_if_high", lead(it.highMargin)},
                           {"runner_up_wins_at", orNull(it.breakEven)}};
    };
    const auto additionJson = [&](const Addition& it) {
        return QJsonObject{{"name", nameAt(it.with)},
                           {"base", nameAt(it.without)},
                           {"reference", it.neither ? nameAt(*it.neither) : QJsonValue()},
                           {"base_lead", it.neither
                                             ? lead(decision.marginOf(it.without, *it.neither))
                                             : QJsonValue()},
                           {"added_lead", lead(decision.marginOf(it.with, it.without))}};
    };
    const auto alternativeJson = [&](const Alternative& it) {
        return QJsonObject{{"service", it.service + 1},
                           {"model", it.modelId},
                           {"candidates", contendersJson(it.contenders)}};
    };
    return {{"question", words.question()},
            {"message", paragraphOf(QStringList(words.verdict()) + words.reasons())},
            {"recommended", nameAt(0)},
            {"runner_up", nameAt(1)},
            {"lead", decision.ranked() > 1 ? lead(decision.marginOf(0, 1)) : QJsonValue()},
            {"ranked_by", choiceName(criterionOf(decision.brief()), criterionIds)},
            {"currency", choiceName(decision.brief().economics.currency, stored::currencies)},
            {"date", decision.answer.date.toString(Qt::ISODate)},
            {"software_date", decision.ranked() > 0
                                  ? softwareDate(decision.contenders.first(), catalog)
                                  : QJsonValue()},
            {"risks", QJsonArray::fromStringList(words.risks())},
            {"candidates", contendersJson(decision.contenders)},
            {"estimates", jsonArray(decision.outlinesLeft(), outlineJson)},
            {"sensitivity", jsonArray(decision.answer.sways, swayJson)},
            {"additions", jsonArray(decision.additions, additionJson)},
            {"other_models", jsonArray(decision.alternatives, alternativeJson)}};
}

} // namespace rackwright::decision
