#include "core/metrics/output/evaluation_json.h"

#include "core/design/design_names.h"
#include "core/design/json/design_json.h"
#include "core/design/json/json_values.h"
#include "core/design/text/names.h"
#include "core/engine/results/service_status.h"
#include "core/engine/text/problem_text.h"
#include "core/formats/json_text.h"
#include "core/metrics/metric.h"
#include "core/metrics/output/power_json.h"
#include "core/metrics/output/result_names.h"

namespace rackwright {
namespace {

constexpr Choices<CostUse> uses{{CostUse::Prefill, "prefill"},
                                {CostUse::Decode, "decode"},
                                {CostUse::Both, "both"},
                                {CostUse::Storage, "storage"},
                                {CostUse::Equipment, "equipment"},
                                {CostUse::Unused, "unused"},
                                {CostUse::ItElectricity, "it_electricity"},
                                {CostUse::CoolingElectricity, "cooling_electricity"}};

QJsonObject lineJson(const BillLine& line)
{
    const PricedItem& item = line.item;
    const Figure evidence =
        item.typed ? Figure{.grade = Grade::User} : item.catalogUsd.value_or(Figure{});
    return {{"item", item.id},
            {"count", item.count},
            {"unused", orNull(line.unused)},
            {"price", orNull(item.price)},
            {"grade",
             item.price ? QJsonValue(choiceName(evidence.grade, stored::grades)) : QJsonValue()},
            {"source", evidence.sourceId.isEmpty() ? QJsonValue() : QJsonValue(evidence.sourceId)},
            {"price_spread", item.spread},
            {"rent", item.isRent},
            {"per_hour", orNull(line.perHour)}};
}

QJsonValue splitJson(const Cost& cost)
{
    if (!cost.total.perHour)
        return {};
    QJsonObject json;
    for (const auto& [use, name] : uses) {
        const bool isElectricity =
            use == CostUse::ItElectricity || use == CostUse::CoolingElectricity;
        json[name] = isElectricity && !cost.total.electricityPerHour ? QJsonValue() : QJsonValue(0);
    }
    for (const CostPart& part : cost.split)
        json[choiceName(part.use, uses)] = part.perHour;
    return json;
}

QJsonObject bandwidthJson(const IdleBandwidth& pool)
{
    return {{"service", orNull(pool.service)},        {"accelerator", pool.acceleratorId},
            {"accelerators", pool.accelerators},      {"idle_share", pool.idleShare},
            {"idle_bytes_per_s", pool.idleBytesPerS}, {"per_hour_at_most", orNull(pool.perHour)}};
}

QJsonObject pointJson(const OperatingPoint& point, Phases phases)
{
    QJsonObject json{{"meets_targets", point.meetsTargets}};
    for (const MetricSpec& spec : metricTable())
        if (spec.ofPoint)
            json[QLatin1String(spec.key)] = orNull(spec.ofPoint(point, phases));
    return json;
}

QJsonValue rangesJson(const std::optional<OperatingPoint>& point, const std::optional<Bands>& bands,
                      Phases phases)
{
    if (!point || !bands)
        return {};
    QJsonObject json;
    for (const MetricSpec& spec : metricTable())
        if (spec.ofPoint && spec.listsRange())
            json[QLatin1String(spec.key)] = orNull(rangeOf(spec.metric, *point, phases, bands));
    return json;
}

QJsonArray stepsJson(const QList<StepExplanation>& steps)
{
    QJsonArray json;
    for (const StepExplanation& step : steps)
        json.append(QJsonObject{{"phase", choiceName(step.phase, stored::roles)},
                                {"requests", step.requests},
                                {"tokens", step.tokens},
                                {"weights_s", step.weightsS},
                                {"kv_s", step.kvS},
                                {"activations_s", step.activationsS},
                                {"compute_s", step.computeS},
                                {"communication_s", step.communicationS},
                                {"fixed_s", step.fixedS},
                                {"flops_per_byte", step.flopsPerByte},
                                {"achieved_flops_per_s", step.achievedFlopsPerS},
                                {"peak_flops_per_s", step.peakFlopsPerS},
                                {"peak_bytes_per_s", step.peakBytesPerS}});
    return json;
}

QJsonValue ttftSplitJson(const std::optional<TtftSplit>& split)
{
    if (!split)
        return {};
    return QJsonObject{{"queue", split->queueS},
                       {"cache_read", split->cacheReadS},
                       {"prefill", split->prefillS},
                       {"kv_transfer", split->transferS},
                       {"overhead", split->overheadS}};
}

/// The keys that the design and each service share.
QJsonObject figuresJson(const std::optional<OperatingPoint>& point, const ServiceResult& limiting,
                        Phases phases, Confidence confidence, Confidence powerConfidence)
{
    QJsonObject json = pointJson(point.value_or(OperatingPoint{}), phases);
    json["bottleneck"] = storedName(limiting.bottleneck);
    json["bottleneck_text"] = point ? bottleneckText(limiting) : QString();
    json["confidence"] = storedName(confidence);
    json["power_confidence"] = storedName(powerConfidence);
    if (!point) {
        blank(json);
        json["meets_targets"] = false;
    }
    return json;
}

QJsonObject poolJson(const PoolResult& pool)
{
    return {{"role", choiceName(pool.role, stored::roles)},
            {"accelerator", pool.acceleratorId},
            {"profile", pool.profileId},
            {"weights", choiceName(pool.weights, stored::weightFormats)},
            {"kv", choiceName(pool.kv, stored::kvFormats)},
            {"layout", layoutToJson(pool.layout)},
            {"redundant_experts", pool.redundantExperts},
            {"pinned", pool.pinned},
            {"spans_scale_out", pool.spansScaleOut},
            {"accelerators", pool.accelerators},
            {"workers", pool.workers},
            {"stranded", pool.stranded},
            {"weight_bytes_per_rank", pool.weightBytesPerRank},
            {"kv_room_bytes_per_rank", pool.kvRoomBytesPerRank},
            {"batch_per_worker", pool.batchPerWorker},
            {"max_batch_per_worker", pool.maxBatchPerWorker},
            {"utilisation", pool.utilisation},
            {"clock", pool.clock},
            {"watts_per_accelerator", pool.wattsPerAccelerator},
            {"kv_used_bytes_per_rank", pool.memory.kvUsedBytes},
            {"kv_free_bytes_per_rank", pool.memory.kvFreeBytes},
            {"reserved_bytes_per_rank", pool.memory.reservedBytes},
            {"compute_use", pool.computeUse},
            {"bandwidth_use", pool.bandwidthUse},
            {"steps", stepsJson(pool.steps)}};
}

QJsonValue transferJson(const std::optional<KvTransferResult>& transfer)
{
    if (!transfer)
        return {};
    return QJsonObject{{"scale_up_share", transfer->scaleUpShare},
                       {"bytes_per_request", transfer->bytesPerRequest},
                       {"bytes_per_s", transfer->bytesPerS},
                       {"latency_s", transfer->latencyS},
                       {"utilisation", transfer->utilisation}};
}

QJsonObject serviceJson(const ServiceResult& result, const Service& service, const QString& name)
{
    QJsonObject json = figuresJson(result.point, result, service.phases, result.confidence,
                                   result.powerConfidence);
    json["ranges"] = rangesJson(result.point, result.bands, service.phases);
    json["ttft_split_s"] = ttftSplitJson(result.ttftSplit);
    json["id"] = orNull(service.id);
    json["name"] = name;
    json["priority"] = choiceName(service.priority, stored::priorities);
    json["inputs"] = serviceToJson(service);
    json["cache_hit_rate"] = result.point ? QJsonValue(result.cacheHitRate) : QJsonValue();
    const auto [accelerator, host, ssd] = result.hitRateByTier;
    for (const auto& [key, rate] : {std::pair{"accelerator_hit_rate", accelerator},
                                    {"host_hit_rate", host},
                                    {"ssd_hit_rate", ssd}})
        json[key] = result.point ? QJsonValue(rate) : QJsonValue();
    json["kv_transfer"] = transferJson(result.kvTransfer);
    json["pools"] = jsonArray(result.pools, poolJson);
    json["curve"] = jsonArray(result.curve, [&](const OperatingPoint& point) {
        return pointJson(point, service.phases);
    });
    return json;
}

QJsonObject problemJson(const Problem& problem, const Design& design, const Catalog& catalog)
{
    QJsonObject json{
        {"code", storedName(problem.code)},
        {"severity", storedName(problem.severity)},
        {"message", problemText(problem, design, catalog)},
        {"fix", problem.fix ? QJsonValue(fixText(*problem.fix, catalog)) : QJsonValue()},
        {"service", orNull(problem.service)},
        {"input", problem.inputKey.isEmpty() ? QJsonValue() : problem.inputKey},
        {"items", idsToJson(problem.culprits)}};
    if ((problem.code == ProblemCode::WeightsDoNotFit ||
         problem.code == ProblemCode::RequestDoesNotFit) &&
        problem.values.size() > 4) {
        json["weight_bytes_per_rank"] = problem.values[3];
        json["kv_room_bytes_per_rank"] = problem.values[4];
    }
    return json;
}

} // namespace

QJsonObject costToJson(const CostFigures& figures)
{
    return {{"per_hour", orNull(figures.perHour)},
            {"hardware_per_hour", orNull(figures.hardwarePerHour)},
            {"electricity_per_hour", orNull(figures.electricityPerHour)},
            {"output_tokens_per_hour", orNull(figures.outputTokensPerHour)},
            {"per_million_output_tokens", orNull(figures.perMillionOutputTokens)},
            {"per_million_output_tokens_range", orNull(figures.perMillionOutputTokensRange)},
            {"per_million_input_tokens", orNull(figures.perMillionInputTokens)},
            {"it_joules_per_million_output_tokens", orNull(figures.itJoulesPerMillionOutputTokens)},
            {"facility_joules_per_million_output_tokens",
             orNull(figures.facilityJoulesPerMillionOutputTokens)}};
}

QJsonObject costToJson(const Cost& cost, const Economics& economics)
{
    const auto ifPurchased = [&](double value) {
        return economics.basis == CostBasis::Purchase ? QJsonValue(value) : QJsonValue();
    };
    QJsonObject json = costToJson(cost.total);
    json["basis"] = choiceName(economics.basis, stored::costBases);
    json["currency"] = choiceName(economics.currency, stored::currencies);
    json["cny_per_usd"] = economics.cnyPerUsd;
    json["utilisation"] = economics.utilisation;
    json["lifetime_years"] = ifPurchased(economics.lifetimeYears);
    json["electricity_per_kwh"] = ifPurchased(amountOf(economics.electricityPerKWh, economics));
    json["per_year"] = orNull(cost.perYear);
    json["purchase"] = orNull(cost.purchase);
    json["split_per_hour"] = splitJson(cost);

    QJsonArray items;
    QJsonArray missing;
    for (const BillLine& line : cost.bill) {
        items.append(lineJson(line));
        if (!line.item.price)
            missing.append(line.item.id);
    }
    json["items"] = items;
    json["missing_prices"] = missing;
    json["idle_bandwidth"] = jsonArray(cost.idleBandwidth, bandwidthJson);
    return json;
}

QJsonObject evaluationToJson(const Evaluation& evaluation, const Design& design,
                             const Catalog& catalog)
{
    const Phases phases = phasesOf(design.services);
    QJsonObject json = figuresJson(evaluation.total, evaluation.services.value(0), phases,
                                   evaluation.confidence, evaluation.powerConfidence);
    json["ranges"] = rangesJson(evaluation.total, evaluation.bands, phases);
    json["design"] = designName(design, catalog);
    json["runs"] = evaluation.runs();
    json["accelerators"] = evaluation.poweredAccelerators;
    addPowerToJson(json, evaluation, design, catalog);
    const Cost cost = costOf(design, catalog, evaluation);
    json["cost"] = costToJson(cost, design.economics);

    QJsonArray services;
    for (qsizetype index = 0; index < design.services.size(); ++index) {
        const Service& service = design.services[index];
        // A service's share of the power means nothing unless the whole design runs.
        const ServiceResult result =
            evaluation.runs() ? evaluation.services.value(index) : ServiceResult{};
        QJsonObject entry = serviceJson(result, service, itemName(design, catalog, service.id));
        entry["cost"] = costToJson(cost.services[index]);
        services.append(entry);
    }
    json["services"] = services;
    json["problems"] = problemsToJson(evaluation.problems, design, catalog);
    return json;
}

QJsonArray problemsToJson(const QList<Problem>& problems, const Design& design,
                          const Catalog& catalog)
{
    return jsonArray(problems,
                     [&](const Problem& problem) { return problemJson(problem, design, catalog); });
}

} // namespace rackwright
