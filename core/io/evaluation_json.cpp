#include "core/io/evaluation_json.h"

#include "core/io/design_json.h"
#include "core/io/design_names.h"
#include "core/io/result_names.h"
#include "core/wording/names.h"
#include "core/wording/problem_text.h"

namespace rackwright {
namespace {

QJsonValue orNull(std::optional<double> value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

QJsonValue orNull(Id id)
{
    return id == Id::None ? QJsonValue() : QJsonValue(static_cast<int>(id));
}

void blank(QJsonObject& object)
{
    for (QJsonValueRef value : object)
        value = QJsonValue();
}

QJsonObject pointJson(const OperatingPoint& point)
{
    std::optional<double> tpotS;
    if (point.tokensPerSPerUser)
        tpotS = 1 / *point.tokensPerSPerUser;
    return {{"accelerators", point.accelerators},
            {"concurrency", point.concurrency},
            {"requests_per_s", point.requestsPerS},
            {"ttft_s", orNull(point.ttftS)},
            {"ttft_mean_s", orNull(point.ttftMeanS)},
            {"ttft_at_percentile_s", orNull(point.ttftAtPercentileS)},
            {"tpot_s", orNull(tpotS)},
            {"tokens_per_s_per_user", orNull(point.tokensPerSPerUser)},
            {"tokens_per_s_per_user_at_percentile", orNull(point.tokensPerSPerUserAtPercentile)},
            {"input_tokens_per_s", point.inputTokensPerS},
            {"output_tokens_per_s", point.outputTokensPerS},
            {"output_tokens_per_s_per_accelerator", point.outputTokensPerSPerAccelerator()},
            {"power_w", point.drawnW},
            {"provisioned_power_w", point.provisionedW},
            {"facility_power_w", point.facilityW},
            {"output_tokens_per_s_per_w", point.tokensPerSPerW()},
            {"meets_targets", point.meetsTargets}};
}

/// The keys that the design and each service share.
QJsonObject figuresJson(const std::optional<OperatingPoint>& point, const ServiceResult& limiting,
                        Confidence confidence, Confidence powerConfidence)
{
    QJsonObject json = pointJson(point.value_or(OperatingPoint{}));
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
            {"watts_per_accelerator", pool.wattsPerAccelerator}};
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
    QJsonObject json = figuresJson(result.point, result, result.confidence, result.powerConfidence);
    json["id"] = orNull(service.id);
    json["name"] = name;
    json["inputs"] = serviceToJson(service);
    json["cache_hit_rate"] = result.point ? QJsonValue(result.cacheHitRate) : QJsonValue();
    json["kv_transfer"] = transferJson(result.kvTransfer);
    QJsonArray pools;
    for (const PoolResult& pool : result.pools)
        pools.append(poolJson(pool));
    json["pools"] = pools;
    QJsonArray curve;
    for (const OperatingPoint& point : result.curve)
        curve.append(pointJson(point));
    json["curve"] = curve;
    return json;
}

QJsonObject problemJson(const Problem& problem, const Design& design, const Catalog& catalog)
{
    QJsonArray items;
    for (const Id id : problem.culprits)
        items.append(orNull(id));
    return {{"code", storedName(problem.code)},
            {"severity", storedName(problem.severity)},
            {"message", problemText(problem, design, catalog)},
            {"fix", problem.fix ? QJsonValue(fixText(*problem.fix, catalog)) : QJsonValue()},
            {"service", orNull(problem.service)},
            {"items", items}};
}

} // namespace

QJsonObject evaluationToJson(const Evaluation& evaluation, const Design& design,
                             const Catalog& catalog)
{
    QJsonObject json = figuresJson(evaluation.total, evaluation.services.value(0),
                                   evaluation.confidence, evaluation.powerConfidence);
    json["design"] = designName(design, catalog);
    json["runs"] = evaluation.runs();
    json["accelerators"] = evaluation.poweredAccelerators;
    json["power_budget_w"] = orNull(design.site.powerLimitW);
    json["power_policy"] = choiceName(design.site.policy, stored::powerPolicies);
    json["accelerator_cap_w"] = orNull(design.site.acceleratorCapW);

    const PowerSplit& split = evaluation.powerSplit;
    QJsonObject watts{{"accelerators", split.acceleratorsW},
                      {"hosts", split.hostsW},
                      {"switches", split.switchesW},
                      {"fabric", split.fabricW}};
    if (!evaluation.runs())
        blank(watts);
    json["power_split_w"] = watts;

    QJsonArray services;
    for (qsizetype index = 0; index < design.services.size(); ++index) {
        const Service& service = design.services[index];
        // A service's share of the power means nothing unless the whole design runs.
        const ServiceResult result =
            evaluation.runs() ? evaluation.services.value(index) : ServiceResult{};
        services.append(serviceJson(result, service, itemName(design, catalog, service.id)));
    }
    json["services"] = services;

    QJsonArray problems;
    for (const Problem& problem : evaluation.problems)
        problems.append(problemJson(problem, design, catalog));
    json["problems"] = problems;
    return json;
}

} // namespace rackwright
