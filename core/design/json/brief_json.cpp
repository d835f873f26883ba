#include "core/design/json/brief_json.h"

#include "core/base/mapped.h"
#include "core/catalog/checks.h"
#include "core/catalog/design_causes.h"
#include "core/catalog/equipment.h"
#include "core/catalog/vendors.h"
#include "core/design/design_names.h"
#include "core/design/json/design_json.h"
#include "core/design/presets.h"

namespace rackwright {
namespace {

constexpr Choices<bool> rankings{{false, "throughput"}, {true, "cost"}};

void checkIds(JsonFields& fields, const char* key, const QStringList& ids, const QStringList& known)
{
    for (const QString& id : ids) {
        if (fields.reading() && !known.contains(id))
            fields.fail(key, FileCause::UnknownChoice, {id, known.join(", ")});
        if (fields.reading() && ids.count(id) > 1)
            fields.fail(key, FileCause::DuplicateId, {id});
    }
}

void readPreset(JsonFields& fields, Service& service)
{
    QString id;
    fields.text("preset", id);
    if (const Preset* preset = findPreset(id))
        service = withPreset({.services = {service}}, *preset).services.first();
    else if (!id.isEmpty())
        checkIds(fields, "preset", {id}, mapped(presets(), &Preset::id));
}

/// The short ways to write a load.
void readDemand(JsonFields& fields, Load& load)
{
    QStringList given;
    for (const char* key : {"load", "users", "requests_per_s"})
        if (fields.has(key))
            given.append(key);
    if (given.size() > 1)
        fields.fail(nullptr, DesignCause::OneOfTwo, given.first(2));
    fields.number("users", load.users, ranges::users);
    fields.number("requests_per_s", load.requestsPerS, ranges::requestsPerS);
    load.kind = fields.has("users")            ? LoadKind::Users
                : fields.has("requests_per_s") ? LoadKind::RequestRate
                                               : load.kind;
}

void describeSelling(JsonFields& fields, SellingPrices& prices)
{
    describeMoney(fields, "input", prices.input, ranges::tokenPrice);
    describeMoney(fields, "cached", prices.cached, ranges::tokenPrice);
    describeMoney(fields, "output", prices.output, ranges::tokenPrice);
}

void describeNeed(JsonFields& fields, StudyService& need, const Catalog& catalog)
{
    if (fields.reading())
        readPreset(fields, need.service);
    describeService(fields, need.service);
    if (fields.reading())
        readDemand(fields, need.service.load);
    if (!need.service.pinned.isEmpty())
        fields.fail(nullptr, FileCause::UnusedKey, {"pinned"});
    fields.number("growth", need.growth, ranges::growth);
    fields.numbers("day", need.day, {0, 1});
    if (!need.day.isEmpty() && need.day.size() != hoursInDay)
        fields.fail("day", DesignCause::HoursInDay);
    fields.object("selling", need.selling, describeSelling);
    fields.texts("other_models", need.otherModels);
    if (need.otherModels.size() > mostOtherModels)
        fields.fail("other_models", FileCause::TooManyEntries, {QString::number(mostOtherModels)});
    checkIds(fields, "model", {need.service.modelId}, catalog.models.keys());
    checkIds(fields, "other_models", need.otherModels, catalog.models.keys());
}

void describeLimits(JsonFields& fields, StudyBrief& brief, const Catalog& catalog)
{
    SiteLimits& limits = brief.limits;
    fields.number("power_limit_w", limits.powerW, ranges::powerLimitW);
    fields.number("rack_limit_w", limits.rackW, ranges::rackLimitW);
    fields.number("floor_positions", limits.positions, ranges::floorPositions);
    fields.number("accelerators", limits.accelerators, ranges::accelerators);
    describeMoney(fields, "purchase_limit", limits.purchase, ranges::purchaseLimit);
    fields.number("pue", brief.pue, ranges::pue);
    if (fields.reading() || limits.hall != Hall())
        fields.object("hall", limits.hall, describeHall);
    if (fields.reading() || limits.fabric != Fabric())
        fields.object("fabric", limits.fabric, describeFabric);
    // They place the racks of one design.
    limits.hall.moves.clear();
    for (const auto& [key, kind, id] :
         {std::tuple("hall", EquipmentKind::Cdu, limits.hall.cduId),
          std::tuple("fabric", EquipmentKind::Switch, limits.fabric.switchId)})
        if (const auto error = checkEquipment(catalog, kind, id, {}); error && fields.reading())
            fields.fail(key, error->cause, error->arguments);
}

void describeAllowed(JsonFields& fields, StudyBrief& brief, const Catalog& catalog)
{
    fields.texts("systems", brief.systems);
    fields.texts("vendors", brief.vendors);
    for (QString& id : brief.vendors)
        id = id.trimmed().toLower();
    checkIds(fields, "systems", brief.systems, catalog.systems.keys());
    checkIds(fields, "vendors", brief.vendors, mapped(vendors(), &Vendor::id));
    // Whoever names only systems means only those.
    const bool namesOnly = fields.has("systems") && !fields.has("status") && !fields.has("vendors");
    if (fields.isWord("none", "status", brief.statuses.isEmpty()) || namesOnly)
        brief.statuses.clear();
    else if (fields.reading() || !brief.statuses.isEmpty())
        fields.choices("status", brief.statuses, stored::statuses);
}

void describeOwnCandidate(JsonFields& fields, OwnCandidate& own)
{
    int number = own.design + 1;
    fields.number("design", number, {1, ranges::maxDesigns}, JsonFields::Required);
    own.design = number - 1;
    fields.flag("as_built", own.isAsBuilt);
}

} // namespace

void describeBrief(JsonFields& fields, StudyBrief& brief, const Catalog& catalog)
{
    fields.object("site", [&](JsonFields& site) { describeLimits(site, brief, catalog); });
    fields.list(
        "services", brief.needs,
        [&](JsonFields& each, StudyService& need) { describeNeed(each, need, catalog); },
        ranges::maxServices, JsonFields::Required);
    describeAllowed(fields, brief, catalog);
    fields.list("own", brief.own, describeOwnCandidate, ranges::maxDesigns);
    fields.choice("survive", brief.redundancy, stored::redundancies);
    fields.object("economics", brief.economics, describeEconomics);
    if (brief.economics.basis != CostBasis::Purchase)
        fields.fail("economics", FileCause::UnusedKey, {"basis"});
    if (!brief.economics.prices.isEmpty())
        fields.fail("economics", DesignCause::PricesAreQuotes);
    fields.number("years", brief.years, ranges::plannedYears);
    fields.choice("rank_by", brief.prefersCheapTokens, rankings);
}

QJsonObject briefToJson(StudyBrief brief)
{
    return JsonFields::write([&](JsonFields& fields) { describeBrief(fields, brief, {}); });
}

} // namespace rackwright
