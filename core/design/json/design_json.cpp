#include "core/design/json/design_json.h"

#include "core/catalog/design_causes.h"
#include "core/catalog/ranges.h"
#include "core/design/design_names.h"
#include "core/design/inputs/input.h"
#include "core/design/json/design_completion.h"
#include "core/formats/input_causes.h"

namespace rackwright {
namespace {

constexpr auto Required = JsonFields::Required;

constexpr Range idRange{1, 1e9};
constexpr std::array trafficKeys{"arrivals", "burst_factor", "burst_s", "lengths",
                                 "length_variation"};
constexpr int maxUnits = 100;

constexpr int maxListed = 100; ///< roles of a tray, and pinned layouts of a service

void describeId(JsonFields& fields, const char* key, Id& id)
{
    int number = static_cast<int>(id);
    if (fields.reading() || id != Id::None)
        fields.number(key, number, idRange);
    id = static_cast<Id>(number);
}

/// Most things have no limit, so none is written as no key.
void describeLimit(JsonFields& fields, std::optional<double>& watts)
{
    if (fields.reading() || watts)
        fields.number("power_limit_w", watts, ranges::powerLimitW);
}

template <typename Owner>
void describeOwner(JsonFields& fields, Owner& owner)
{
    describeInputs(fields, &owner);
}

void describeAssignment(JsonFields& fields, Assignment& assignment)
{
    fields.choice("role", assignment.role, stored::roles, Required);
    describeId(fields, "service", assignment.service);
    if (fields.reading() ? assignment.role == Role::Decode : assignment.prefilling > 0)
        fields.number("prefill_accelerators", assignment.prefilling, {0, ranges::workerRanks.max});
    if (assignment.role == Role::Spare && assignment.service != Id::None)
        fields.fail(nullptr, FileCause::UnusedKey, {"service"});
}

void describeTray(JsonFields& fields, Tray& tray)
{
    describeId(fields, "id", tray.id);
    fields.text("tray", tray.specId, Required);
    fields.number("position", tray.position, {1, maxUnits}, Required);
    fields.list("roles", tray.roles, describeAssignment, maxListed);
    if (fields.reading() || tray.cache)
        fields.flag("cache", tray.cache);
    describeLimit(fields, tray.powerLimitW);
}

void describeRack(JsonFields& fields, Rack& rack)
{
    describeId(fields, "id", rack.id);
    fields.text("rack", rack.specId, Required);
    fields.text("name", rack.name);
    describeLimit(fields, rack.powerLimitW);
    if (fields.reading() || rack.feedW)
        fields.number("feed_w", rack.feedW, ranges::rackLimitW);
    if (fields.reading() || rack.coolingW)
        fields.number("cooling_w", rack.coolingW, ranges::rackLimitW);
    if (fields.reading() || rack.spareShelves > 0)
        fields.number("spare_shelves", rack.spareShelves, ranges::spareShelves);
    fields.list("trays", rack.trays, describeTray, maxUnits);
}

void describeBlock(JsonFields& fields, Block& block)
{
    describeId(fields, "id", block.id);
    fields.text("name", block.name);
    fields.text("system", block.systemId);
    fields.number("copies", block.copies, ranges::copies);
    fields.list("racks", block.racks, describeRack, ranges::maxRacks, Required);
}

void describeGroup(JsonFields& fields, PowerGroup& group)
{
    describeId(fields, "id", group.id);
    fields.text("name", group.name);
    describeLimit(fields, group.powerLimitW);
    fields.list("blocks", group.blocks, describeBlock, ranges::maxRacks);
}

void describeRoleLimit(JsonFields& fields, RoleLimit& limit)
{
    fields.number("cap_w", limit.capW, ranges::acceleratorCapW);
    fields.number("share", limit.share, ranges::roleShare);
}

void describeRoleLimits(JsonFields& fields, RoleLimits& limits)
{
    fields.object("prefill", limits.prefill, describeRoleLimit);
    fields.object("decode", limits.decode, describeRoleLimit);
    fields.object("both", limits.both, describeRoleLimit);
}

void describeSite(JsonFields& fields, Site& site)
{
    describeId(fields, "id", site.id);
    describeInputs(fields, &site);
    fields.object("role_limits", site.roleLimits, describeRoleLimits);

    fields.list("groups", site.groups, describeGroup, ranges::maxRacks);
}

void describeDomain(JsonFields& fields, ScaleUpDomain& domain)
{
    describeId(fields, "id", domain.id);
    QList<int> racks;
    for (const Id rack : std::as_const(domain.racks))
        racks.append(static_cast<int>(rack));
    fields.numbers("racks", racks, idRange);
    domain.racks.clear();
    for (const int rack : std::as_const(racks))
        domain.racks.append(static_cast<Id>(rack));
}

void describeNetwork(JsonFields& fields, Network& network)
{
    fields.list("domains", network.domains, describeDomain, ranges::maxRacks);
    fields.object("fabric", network.fabric, describeFabric);
}

void describeObstacle(JsonFields& fields, Obstacle& obstacle)
{
    fields.number("x_m", obstacle.xM, ranges::hallPlaceM, Required);
    fields.number("y_m", obstacle.yM, ranges::hallPlaceM, Required);
    fields.number("width_m", obstacle.widthM, ranges::obstacleM, Required);
    fields.number("depth_m", obstacle.depthM, ranges::obstacleM, Required);
}

void describeMove(JsonFields& fields, FloorMove& move)
{
    fields.choice("kind", move.unit.kind, stored::cabinetKinds);
    describeId(fields, "rack", move.unit.rack);
    fields.number("index", move.unit.index, {0, ranges::maxCabinets});
    fields.number("row", move.row, {0, ranges::maxCabinets}, Required);
    fields.number("x_m", move.xM, ranges::hallPlaceM, Required);
}

void describeTargets(JsonFields& fields, Targets& targets)
{
    describeInputs(fields, &targets);
    if (!fields.reading())
        return;
    std::optional<double> tpotMs;
    fields.number("tpot_ms", tpotMs, ranges::tpotTargetMs);
    if (tpotMs && fields.has("tokens_per_s_per_user"))
        fields.fail(nullptr, DesignCause::OneOfTwo, {"tpot_ms", "tokens_per_s_per_user"});
    if (tpotMs)
        targets.tokensPerSPerUser = 1000 / *tpotMs;
}

void describeLoad(JsonFields& fields, Load& load)
{
    // A figure without a kind says which kind is meant; both figures leave it open.
    const bool users = fields.has("concurrency");
    const bool rate = fields.has("request_rate");
    if (users != rate)
        load.kind = users ? LoadKind::Users : LoadKind::RequestRate;
    if (users && rate && !fields.has("kind"))
        fields.fail(nullptr, FileCause::MissingKey, {"kind"});
    describeInputs(fields, &load);
}

/// Degrees that do not suit each other or the model are kept: the engine reports those, with a fix.
void describeLayout(JsonFields& fields, Layout& layout)
{
    fields.number("tensor", layout.tensor, ranges::parallelDegree);
    fields.number("pipeline", layout.pipeline, ranges::parallelDegree);
    fields.number("sequence", layout.sequence, ranges::parallelDegree);
    fields.number("data", layout.data, ranges::parallelDegree);
    fields.number("expert", layout.expert, ranges::parallelDegree);
    // In floating point: four degrees that are each in range can overflow an int.
    const double ranks = 1.0 * layout.tensor * layout.pipeline * layout.sequence * layout.data;
    if (!ranges::workerRanks.contains(ranks))
        fields.fail(nullptr, DesignCause::WorkerTooLarge,
                    {plainNumber(ranks), plainNumber(ranges::workerRanks.max)});
}

void describePinned(JsonFields& fields, PinnedLayout& pinned)
{
    fields.choice("role", pinned.role, stored::roles, Required);
    if (pinned.role == Role::Spare)
        fields.fail("role", FileCause::UnknownChoice, {"spare", "prefill, decode, both"});
    fields.text("accelerator", pinned.acceleratorId, Required);
    fields.object("layout", pinned.layout, describeLayout, Required);
    if (fields.reading() || pinned.workers)
        fields.number("workers", pinned.workers, ranges::parallelDegree);
}

void describeIncident(JsonFields& fields, Incident& incident)
{
    fields.choice("kind", incident.kind, stored::incidentKinds, Required);
    fields.number("at_s", incident.atS, ranges::incidentS, Required);
    describeId(fields, "item", incident.item);
    if (incident.hasCopies())
        fields.numberOr("all", "copies", incident.copies, ranges::copies);
    const bool isBudget = incident.kind == Incident::Kind::Budget;
    if (fields.reading() || isBudget || incident.budgetW != Incident().budgetW)
        fields.number("budget_w", incident.budgetW, ranges::powerLimitW,
                      isBudget ? Required : JsonFields::Optional);
}

void describeScenario(JsonFields& fields, Scenario& scenario)
{
    describeInputs(fields, &scenario);
    scenario.replaysTrace = fields.isWord(stored::traceArrivals, "arrivals", scenario.replaysTrace);
    fields.text("trace", scenario.traceId);
    describeId(fields, "trace_service", scenario.traceService);

    fields.list("events", scenario.incidents, describeIncident, ranges::maxIncidents);
}

/// In a scenario, the keys of a workload's traffic apply to every service.
void readTrafficOfAll(JsonFields& fields, Design& design)
{
    if (design.services.isEmpty())
        design.services.append(Service{});
    for (const char* key : std::span(trafficKeys).subspan(design.scenario.replaysTrace ? 1 : 0))
        for (Service& service : design.services)
            inputWithKey(key).describe(fields, inputWithKey(key), &service.workload);
}

void describeDesign(JsonFields& fields, Design& design)
{
    fields.text("name", design.name);
    fields.text("notes", design.notes, JsonFields::Optional, ranges::maxNotesLength);
    fields.object("site", design.site, describeSite);
    fields.object("network", design.network, describeNetwork);
    fields.list("services", design.services, describeService, ranges::maxServices);
    fields.object("economics", design.economics, describeEconomics);
    fields.object("scenario", [&](JsonFields& inner) {
        describeScenario(inner, design.scenario);
        if (inner.reading())
            readTrafficOfAll(inner, design);
    });
    if (fields.reading() || design.hall != Hall())
        fields.object("hall", design.hall, describeHall);
    fields.number("last_id", design.lastId, {0, idRange.max});
}

void describeRoleRun(JsonFields& fields, SystemOrder::RoleRun& run)
{
    fields.number("trays", run.trays, {1, ranges::maxRacks * maxUnits}, Required);
    fields.choice("role", run.role, stored::roles, Required);
    fields.text("accelerator", run.acceleratorId);
}

void describeOrder(JsonFields& fields, SystemOrder& order)
{
    fields.text("system", order.systemId, Required);
    fields.number("copies", order.copies, ranges::copies);
    describeId(fields, "service", order.service);
    fields.list("roles", order.roles, describeRoleRun, maxListed);
    bool cache = false;
    fields.flag("cache", cache);
    if (fields.has("cache"))
        order.cache = cache;
}

} // namespace

void describeService(JsonFields& fields, Service& service)
{
    describeId(fields, "id", service.id);
    fields.text("name", service.name);
    fields.text("model", service.modelId);
    describeInputs(fields, &service);
    fields.text("software", service.software);
    fields.object("workload", service.workload, describeOwner<Workload>);
    fields.object("targets", service.targets, describeTargets);
    fields.object("load", service.load, describeLoad);

    fields.object("techniques", service.techniques, describeOwner<Techniques>);
    fields.list("pinned", service.pinned, describePinned, maxListed);
}

void describeFabric(JsonFields& fields, Fabric& fabric)
{
    describeInputs(fields, &fabric);
    fields.text("switch", fabric.switchId);
}

void describeHall(JsonFields& fields, Hall& hall)
{
    describeInputs(fields, &hall);
    fields.text("cdu", hall.cduId);
    fields.list("obstacles", hall.obstacles, describeObstacle, ranges::maxObstacles);
    fields.list("moves", hall.moves, describeMove, ranges::maxCabinets);
}

void describeEconomics(JsonFields& fields, Economics& economics)
{
    describeInputs(fields, &economics);
    std::optional electricity = economics.electricityPerKWh;
    describeMoney(fields, "electricity_per_kwh", electricity, ranges::electricityPerKWh);
    economics.electricityPerKWh = *electricity;

    QStringList items;
    const auto describePrice = [&](JsonFields& inner, TypedPrice& price) {
        inner.text("item", price.itemId, Required);
        describeMoney(inner, "purchase", price.purchase, ranges::purchasePrice);
        describeMoney(inner, "hourly", price.hourly, ranges::hourlyPrice);
        if (items.contains(price.itemId))
            inner.fail("item", FileCause::DuplicateId, {price.itemId});
        items.append(price.itemId);
    };
    fields.list("prices", economics.prices, describePrice, ranges::maxPrices);
}

Expected<Design, InputError> designFromJson(const QJsonValue& json, const Catalog& catalog,
                                            const QString& place)
{
    Design design;
    QList<SystemOrder> orders;
    const auto describe = [&](JsonFields& fields) {
        describeDesign(fields, design);
        fields.list("systems", orders, describeOrder, ranges::maxRacks);
    };
    if (auto error = JsonFields::read(json, describe, place))
        return *error;
    if (auto error = completeDesign(design, std::move(orders), catalog)) {
        error->place.prepend(place);
        return *error;
    }
    return design;
}

QJsonObject designToJson(Design design)
{
    return JsonFields::write([&](JsonFields& fields) { describeDesign(fields, design); });
}

QJsonObject serviceToJson(Service service)
{
    return JsonFields::write([&](JsonFields& fields) { describeService(fields, service); });
}

QJsonObject scenarioToJson(Scenario scenario, Workload traffic)
{
    return JsonFields::write([&](JsonFields& fields) {
        for (const char* key : trafficKeys)
            inputWithKey(key).describe(fields, inputWithKey(key), &traffic);
        describeScenario(fields, scenario);
    });
}

QJsonObject layoutToJson(Layout layout)
{
    return JsonFields::write([&](JsonFields& fields) { describeLayout(fields, layout); });
}

Expected<Layout, InputError> layoutFromJson(const QJsonValue& json)
{
    Layout layout;
    if (auto error =
            JsonFields::read(json, [&](JsonFields& fields) { describeLayout(fields, layout); }))
        return *error;
    return layout;
}

} // namespace rackwright
