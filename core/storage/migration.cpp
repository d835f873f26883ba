#include "core/storage/migration.h"

#include <QJsonArray>

namespace rackwright {
namespace {

/// Up to project format 3 and lesson format 1, a failure or a recovery was in every copy of its
/// block. `owner` has a scenario; what is malformed is left for the reader to name.
QJsonValue withEventsInEveryCopy(const QJsonValue& owner)
{
    QJsonArray events = owner["scenario"]["events"].toArray();
    if (events.isEmpty())
        return owner;
    for (QJsonValueRef each : events) {
        QJsonObject event = each.toObject();
        const QString kind = event.value("kind").toString().trimmed().toLower();
        if ((kind == "fail" || kind == "recover") && !event.contains("copies")) {
            event["copies"] = "all";
            each = event;
        }
    }
    QJsonObject scenario = owner["scenario"].toObject();
    scenario["events"] = events;
    QJsonObject changed = owner.toObject();
    changed["scenario"] = scenario;
    return changed;
}

/// Version 0.1.0 read a parameter that a profile left out as switched off. Profiles that the
/// program writes name every parameter.
constexpr std::pair<const char*, double> omittedParameters[] = {
    {"attention_efficiency", 0.6},
    {"weight_bandwidth_efficiency", 0.8},
    {"all_reduce_efficiency", 0.65},
    {"network_collective_share", 1},
    {"fp4_surplus_share", 1},
    {"fp4_bandwidth_share", 1},
    {"widened_efficiency", 1},
    {"widened_bandwidth_share", 1},
    {"block_scaled_efficiency", 1},
    {"block_scaled_bandwidth_share", 1},
    {"matmul_tile_tokens", 0},
    {"expert_tile_tokens", 32},
    {"attention_tile_rows", 0},
    {"attention_ramp_tokens", 0},
    {"compute_ramp_width", 0},
    {"bandwidth_ramp_width", 0},
    {"popularity_variance", 0},
    {"prompt_routing_skew", 0},
    {"data_skew", 0},
    {"microbatch_sharing", 0},
    {"reduced_value_bytes", 2},
    {"all_reduce_ramp_mb", 0},
    {"quantise_us", 0},
    {"block_quantise_us", 0},
    {"all_reduce_us", 12},
    {"network_us", 0},
    {"prompt_token_us", 0},
    {"first_token_steps", 1},
    {"handover_steps", 0},
    {"polling_steps", 0},
    {"unmixed_share", 0},
    {"gather_steps", 8},
    {"reserved_output_share", 0.5},
    {"wave_gain", 2},
    {"compute_time_power", 0},
    {"power_knee", 4},
    {"dram_power_share", 1}};

} // namespace

QJsonValue migratedCatalog(const QJsonValue& catalog)
{
    QJsonArray profiles = catalog["profiles"].toArray();
    if (profiles.isEmpty())
        return catalog;
    for (QJsonValueRef each : profiles) {
        QJsonObject profile = each.toObject();
        const QJsonValue given = profile.value("parameters");
        if (!each.isObject() || !(given.isObject() || given.isUndefined() || given.isNull()))
            continue;
        QJsonObject parameters = given.toObject();
        for (const auto& [name, value] : omittedParameters)
            if (!parameters.contains(QLatin1String(name)))
                parameters.insert(QLatin1String(name), value);
        profile["parameters"] = parameters;
        each = profile;
    }
    QJsonObject changed = catalog.toObject();
    changed["profiles"] = profiles;
    return changed;
}

StoredProject migrated(StoredProject project)
{
    project.catalog = migratedCatalog(project.catalog);
    if (project.version < 4)
        for (QJsonValue& design : project.designs)
            design = withEventsInEveryCopy(design);
    project.version = fileVersion;
    return project;
}

QJsonObject migratedLesson(QJsonObject lesson)
{
    if (lesson.contains("catalog"))
        lesson["catalog"] = migratedCatalog(lesson.value("catalog"));
    QJsonArray cases = lesson.value("cases").toArray();
    if (lesson.value("version") != 1 || cases.isEmpty())
        return lesson;
    for (QJsonValueRef each : cases) {
        if (!each.isObject())
            continue;
        QJsonObject changed = withEventsInEveryCopy(each).toObject();
        if (changed.contains("design"))
            changed["design"] = withEventsInEveryCopy(changed.value("design"));
        each = changed;
    }
    lesson["cases"] = cases;
    return lesson;
}

} // namespace rackwright
