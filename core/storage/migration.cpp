#include "core/storage/migration.h"

#include "core/calibration/own_profile.h"
#include "core/catalog/catalog_json.h"
#include "core/engine/step/profile_parameters.h"

#include <QJsonArray>

#include <algorithm>
#include <optional>
#include <utility>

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

// Profiles up to project format 4 lack the parameters of these two lists.

/// Mechanisms that the other parameters of such a fit stand in for, with the value that is "off".
constexpr std::pair<const char*, double> laterMechanisms[] = {
    {"flop_picojoules", 0},  {"fp8_attention_share", 1}, {"host_overlap", 0},
    {"batched_kv_share", 1}, {"index_score_bytes", 0},   {"index_us", 0}};
/// What no such fit could measure.
constexpr const char* borrowedParameters[] = {
    "fp4_energy_share", "pipeline_bubble", "host_read_efficiency", "remote_read_efficiency",
    "cache_request_us", "cache_block_us",  "cache_read_exposure",  "audio_window_ms"};

/// fingerprintOf() every profile that was shipped while files still held copies of them. A user's
/// fit can have the id of a shipped profile, so the id alone does not tell.
constexpr QLatin1StringView formerlyShipped(
    "ad89636144 3881ae1c88 719864a567 9e0e787a10 9666f3cf85 a27230ed47 f50d722d92 fbaaeb84b6 "
    "dafd1be620 e44e348b60 9502aec614 b98c07e078 99f9f5342d e6d03fe691 ba28d7bcda 12ca998ee9 "
    "062d86147d b8992b4be1 47a38712a7 b15f7e7c46 eeb9fe4882 fbbc4d4486 ea5a9eddb3 a01bac8f4f "
    "79e3061e7e 2b561c2527 ca7c876e39 1856bd1ce3 eef13e701e 5170d55984 d1ae50a1ef 449cac51f2 "
    "f1ad50e30a 03daeb4f33 e56d51a416 3935ed2a1f d59d2bb87f e55923d6a0 0608ad7961 1487c3b577 "
    "bba3fdbbbf 882bcba6a3 a8d4563176 3235e59110 a2fbfbe69e 37e75f3fcc f8025541b5 97ea04e939 "
    "c30ae67483 6948f05be6 d67951bcf2 a1e1280207 3ce8ec6c92 aca7fee276 6b23221331 184cc80606 "
    "e8ac2f3754 df37d34ab0 a49e5bec03 0bf38952cc 1be7d24aee e156a741ff 77eec7a1c0 dda91327fe "
    "4feb85769c a50e89ddab c619fef543 47eda1d177 521054b6c9 8eb28965f6 a3453559d2 8473093eca "
    "b4c3fbe87e 62110a4c05 c54fd273d0 039346a4e6 2920ebbb59 2f38e10358 189885bc0a 047de594a7 "
    "0efdf527dc 11c797e83a fe000cc5be 696dcf06ef 1195692cc3 fbca61c777 0c14934863 91776efde5 "
    "99f155d64d 7f2303ac4f 65202e8903 bafeb659cb 3dae2a3020 38b3a5d374 139fab4d40 e01048fdc9 "
    "95eba440a3 7f32d2a96c 6390e4b4c3 ");

QString fingerprintOf(const QJsonObject& profile)
{
    constexpr int digits = 12;
    constexpr int length = 10;
    QString text = profile["id"].toString();
    const QJsonObject parameters = profile["parameters"].toObject();
    for (const QString& name : parameters.keys())
        text += ' ' + name + '=' + QString::number(parameters[name].toDouble(), 'g', digits);
    return checksum(text.toUtf8()).first(length);
}

/// The present profile, if a copy of its predecessor was made the preferred one by hand, or given
/// further families.
std::optional<QJsonObject> withChoicesOf(const QJsonObject& copy, SoftwareProfile present)
{
    static const QStringList werePreferred{"ascend-cloudmatrix-infer", "blackwell-trtllm",
                                           "cdna3-vllm", "cdna4-atom", "hopper-trtllm"};
    static const QMap<QString, QString> successors{{"blackwell", "rubin"}, {"cdna4", "cdna5"}};
    const SoftwareProfile shipped = present;
    const QString own = present.id.section('-', 0, 0);
    for (const QString& family : copy["families"].toVariant().toStringList())
        if (family != own && family != successors.value(own) && !present.families.contains(family))
            present.families.append(family);
    if (copy["preferred"].toBool() && !werePreferred.contains(present.id))
        present.preferred = true;
    return present == shipped ? std::nullopt : std::optional(profileToJson(present));
}

void addIfMissing(QJsonObject& parameters, const char* name, const QJsonValue& value)
{
    if (!parameters.contains(QLatin1String(name)))
        parameters.insert(QLatin1String(name), value);
}

QJsonObject withOmittedParameters(QJsonObject profile)
{
    QJsonObject parameters = profile.value("parameters").toObject();
    for (const auto& [name, value] : omittedParameters)
        addIfMissing(parameters, name, value);
    profile["parameters"] = parameters;
    return profile;
}

/// Goes by the parameters, since a file of profiles has no version and a design may state none.
QJsonObject withLaterParameters(QJsonObject profile)
{
    QJsonObject parameters = profile.value("parameters").toObject();
    const bool isOld = !parameters.take("reused_token_cost").isUndefined() ||
                       std::ranges::none_of(laterMechanisms, [&](const auto& mechanism) {
                           return parameters.contains(QLatin1String(mechanism.first));
                       });
    for (const auto& [name, value] : laterMechanisms)
        addIfMissing(parameters, name, value);
    addIfMissing(parameters, "network_reduce_share", parameters.value("network_collective_share"));
    const ProfileParameters shipped = shippedParameters(profile.value("families")[0].toString(),
                                                        profile.value("software").toString());
    for (const Parameter& parameter : parameterTable())
        if (std::count(std::begin(borrowedParameters), std::end(borrowedParameters),
                       QLatin1String(parameter.name)) > 0)
            addIfMissing(parameters, parameter.name, shipped.*parameter.member);
    profile["parameters"] = parameters;
    if (isOld)
        profile["needs_refit"] = true;
    return profile;
}

/// Memory was two parameters, which no fit moved. A value that was typed in their place is kept.
QJsonObject withServerRules(QJsonObject profile)
{
    QJsonObject parameters = profile.value("parameters").toObject();
    QJsonObject server = profile.value("server").toObject();
    if (const QJsonValue share = parameters.take("usable_memory_share");
        !share.isUndefined() && share != 0.92) {
        server["memory_base"] = "all";
        server["memory_share"] = share;
    }
    if (const QJsonValue runtime = parameters.take("runtime_gb");
        !runtime.isUndefined() && runtime != 4)
        server["runtime_gb"] = runtime;
    profile["parameters"] = parameters;
    if (!server.isEmpty())
        profile["server"] = server;
    return profile;
}

struct MigratedCatalog {
    QJsonValue json;
    bool profilesGaveWay = false;
};

/// Copies of earlier shipped profiles give way to those in `present`. What is malformed is left
/// for the reader to name.
MigratedCatalog migratedCatalog(const QJsonValue& catalog,
                                const QMap<QString, SoftwareProfile>& present)
{
    const QJsonArray given = catalog["profiles"].toArray();
    if (given.isEmpty())
        return {catalog};
    QJsonArray profiles;
    bool gaveWay = false;
    for (const QJsonValue each : given) {
        const QJsonValue parameters = each["parameters"];
        if (!each.isObject() ||
            !(parameters.isObject() || parameters.isUndefined() || parameters.isNull())) {
            profiles.append(each);
            continue;
        }
        const QJsonObject profile = withOmittedParameters(each.toObject());
        const auto successor = present.constFind(profile["id"].toString());
        if (successor == present.cend() || !formerlyShipped.contains(fingerprintOf(profile))) {
            profiles.append(withServerRules(withLaterParameters(profile)));
            continue;
        }
        gaveWay = true;
        if (const auto chosen = withChoicesOf(profile, *successor))
            profiles.append(*chosen);
    }
    QJsonObject changed = catalog.toObject();
    changed["profiles"] = profiles;
    return {changed, gaveWay};
}

/// Returns whether any profile gave way.
bool migrateCatalogOf(QJsonObject& lesson)
{
    if (!lesson.contains("catalog"))
        return false;
    const auto [json, gaveWay] =
        migratedCatalog(lesson.value("catalog"), shippedCatalog().profiles);
    lesson["catalog"] = json;
    return gaveWay;
}

} // namespace

QJsonValue migratedProfiles(const QJsonValue& file)
{
    return migratedCatalog(file, {}).json;
}

MigratedProject migrated(StoredProject project)
{
    auto [catalog, gaveWay] = migratedCatalog(project.catalog, shippedCatalog().profiles);
    project.catalog = catalog;
    for (QJsonValue& each : project.lessons) {
        QJsonObject lesson = each.toObject();
        gaveWay |= migrateCatalogOf(lesson);
        each = lesson;
    }
    if (project.version < 4)
        for (QJsonValue& design : project.designs)
            design = withEventsInEveryCopy(design);
    project.version = fileVersion;
    return {project, gaveWay};
}

QJsonObject withMigratedCatalog(QJsonObject lesson)
{
    migrateCatalogOf(lesson);
    return lesson;
}

QJsonObject migratedLesson(QJsonObject lesson)
{
    migrateCatalogOf(lesson);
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
