#include "core/simulation/output/simulation_json.h"

#include "core/design/json/design_json.h"
#include "core/design/text/names.h"
#include "core/metrics/output/evaluation_json.h"
#include "core/metrics/output/result_names.h"
#include "core/simulation/output/simulation_csv.h"
#include "core/simulation/output/simulation_text.h"

namespace rackwright {
namespace {

void addTimes(QJsonObject& json, const QString& name, const std::optional<Distribution>& times)
{
    for (const double share : tablePercentiles)
        json[QString("%1_p%2_s").arg(name).arg(share * 100)] =
            times ? times->at(share) : QJsonValue();
    json[name + "_mean_s"] = times ? times->mean : QJsonValue();
}

QJsonObject summaryJson(const SimulatedService& summary, bool decodes)
{
    const auto [accelerator, host, ssd] = summary.hitRateByTier;
    QJsonObject json{{"arrived", summary.arrived},
                     {"finished", summary.finished},
                     {"rejected", summary.rejected},
                     {"unfinished", summary.unfinished},
                     {"timed_out", summary.timedOut},
                     {"people", orNull(summary.people)},
                     {"preemptions", summary.preemptions},
                     {"interrupted", summary.interrupted},
                     {"share_within_targets", orNull(summary.shareWithinTargets)},
                     {"holds_p99", summary.shareWithinTargets ? summary.holdsP99 : QJsonValue()},
                     {"meets_targets", summary.meetsTargets},
                     {"overloaded", summary.overloaded},
                     {"out_of_service", summary.outOfService},
                     {"saturated_link",
                      summary.saturatedLink ? storedName(*summary.saturatedLink) : QJsonValue()},
                     {"concurrency", orNull(summary.users)},
                     {"arrivals_per_s", summary.arrivalsPerS},
                     {"requests_per_s", summary.requestsPerS},
                     {"output_tokens_per_s", decodes ? summary.outputTokensPerS : QJsonValue()},
                     {"cache_hit_rate", summary.cacheHitRate},
                     {"accelerator_hit_rate", accelerator},
                     {"host_hit_rate", host},
                     {"ssd_hit_rate", ssd}};
    addTimes(json, "ttft", summary.ttft);
    addTimes(json, "tpot", summary.tpot);
    addTimes(json, "end_to_end", summary.endToEnd);
    return json;
}

} // namespace

QJsonObject simulationToJson(const Simulation& simulation,
                             const std::optional<HighestRate>& highest, const Design& design,
                             const Catalog& catalog)
{
    const auto highestOf = [&](std::optional<qsizetype> service) {
        return highest ? requestsPerSOf(*highest, service) : QJsonValue();
    };
    QJsonArray services;
    for (qsizetype index = 0; index < simulation.services.size(); ++index) {
        QJsonObject own = summaryJson(simulation.services[index], decodes(design, index));
        own["id"] = static_cast<int>(design.services[index].id);
        own["name"] = itemName(design, catalog, design.services[index].id);
        own["highest_requests_per_s"] = highestOf(index);
        services.append(own);
    }
    QJsonArray recoveries;
    for (const Recovery& recovery : simulation.recoveries)
        recoveries.append(QJsonObject{{"at_s", recovery.atS},
                                      {"loading_s", recovery.loadingS},
                                      {"from_cache", recovery.fromCache}});

    QJsonObject json =
        summaryJson(simulation.total.value_or(SimulatedService()), decodes(design, {}));
    json["power_w"] = simulation.powerW;
    json["peak_power_w"] = simulation.peakPowerW;
    json["over_limit_s"] = simulation.overLimitS;
    json["duration_s"] = simulation.durationS;
    json["warm_up_s"] = simulation.warmUpS;
    json["site_parts"] = simulation.siteParts;
    json["skipped_events"] = simulation.skippedIncidents;
    json["highest_requests_per_s"] = highestOf({});
    json["highest_load_scale"] = highest ? highest->loadScale : QJsonValue();
    json["confidence"] = storedName(simulation.confidence);
    json["power_confidence"] = storedName(simulation.powerConfidence);
    if (!simulation.ran())
        for (QJsonValueRef value : json)
            value = QJsonValue();

    json["services"] = services;
    json["recoveries"] = recoveries;
    json["timeline"] = recordsJson(timelineRecords(simulation, design, {}));
    json["scenario"] = scenarioToJson(design.scenario, design.services.first().workload);
    json["problems"] = problemsToJson(simulation.problems, design, catalog);
    return json;
}

} // namespace rackwright
