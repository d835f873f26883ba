#include "core/metrics/output/power_json.h"

#include "core/design/design_names.h"
#include "core/design/json/json_values.h"
#include "core/design/text/names.h"
#include "core/formats/json_text.h"
#include "core/metrics/output/result_names.h"

namespace rackwright {
namespace {

QJsonObject splitJson(const PowerSplit& split, bool known)
{
    QJsonObject watts{{"accelerators", split.acceleratorsW},
                      {"hosts", split.hostsW},
                      {"switches", split.switchesW},
                      {"fabric", split.fabricW},
                      {"cooling", split.coolingW}};
    if (!known)
        blank(watts);
    return watts;
}

QJsonObject treeJson(const Evaluation& evaluation, const Design& design, const Catalog& catalog)
{
    const bool runs = evaluation.runs();
    const auto level = [&](Id id) {
        const PowerResult power = evaluation.power.value(id);
        return QJsonObject{
            {"id", orNull(id)},
            {"name", itemName(design, catalog, id)},
            {"provisioned_w", runs ? QJsonValue(power.provisionedW) : QJsonValue()},
            {"drawn_w", orNull(power.drawnW)},
            {"peak_w", power.peakW},
            {"stranded_w", orNull(power.strandedW())},
            {"limit_w", orNull(power.limitW)},
            {"limit_kind", power.limitW ? QJsonValue(storedName(power.limitKind)) : QJsonValue()},
            {"binding", power.binding},
            {"split_w", splitJson(power.split, runs)}};
    };
    QJsonArray groups;
    for (const PowerGroup& group : design.site.groups) {
        QJsonArray racks;
        for (const Block& block : group.blocks) {
            for (const Rack& rack : block.racks) {
                QJsonObject json = level(rack.id);
                json["copies"] = block.copies;
                json["copies_off"] = evaluation.offCopies.value(block.id);
                racks.append(json);
            }
        }
        QJsonObject json = level(group.id);
        json["racks"] = racks;
        groups.append(json);
    }
    QJsonObject site = level(design.site.id);
    site["groups"] = groups;
    return site;
}

QJsonObject roleJson(const RolePower& power, const Site& site)
{
    const RoleLimit limit =
        power.role == Role::Spare ? RoleLimit{} : site.roleLimits.of(power.role);
    return {{"role", choiceName(power.role, stored::roles)},
            {"accelerators", power.accelerators},
            {"drawn_w", power.drawnW},
            {"accelerators_w", power.acceleratorsW},
            {"cap_w", orNull(limit.capW)},
            {"share", orNull(limit.share)},
            {"share_w", orNull(power.shareW)}};
}

QJsonObject limitJson(const BindingLimit& limit)
{
    return {{"kind", storedName(limit.kind)},
            {"limit_w", limit.limitW},
            {"items", idsToJson(limit.items)},
            {"role", limit.role == Role::Spare ? QJsonValue()
                                               : QJsonValue(choiceName(limit.role, stored::roles))},
            {"clock", limit.clock},
            {"keeps_trays_off", limit.keepsTraysOff}};
}

} // namespace

void addPowerToJson(QJsonObject& json, const Evaluation& evaluation, const Design& design,
                    const Catalog& catalog)
{
    const Site& site = design.site;
    json["power_budget_w"] = orNull(site.powerLimitW);
    json["power_policy"] = choiceName(site.policy, stored::powerPolicies);
    json["accelerator_cap_w"] = orNull(site.acceleratorCapW);
    json["power_reserve"] = site.reserve;
    json["tray_reservation_w"] = orNull(site.trayReservationW);
    json["pue"] = site.pue;

    // Scripts add this split up to power_w, of which cooling is no part.
    QJsonObject split = splitJson(evaluation.powerSplit, evaluation.runs());
    json["cooling_power_w"] = split.take("cooling");
    json["power_split_w"] = split;
    json["power_tree"] = treeJson(evaluation, design, catalog);

    json["role_power"] = jsonArray(evaluation.rolePower,
                                   [&](const RolePower& power) { return roleJson(power, site); });
    json["binding_limits"] = jsonArray(evaluation.bindingLimits, limitJson);
}

} // namespace rackwright
