#include "core/studies/decision/entrant.h"

#include "core/catalog/catalog_json.h"
#include "core/catalog/vendors.h"
#include "core/design/edits/tree.h"
#include "core/design/json/design_json.h"
#include "core/engine/placement/inventory.h"
#include "core/hall/hall_limits.h"
#include "core/metrics/cost.h"
#include "core/metrics/metric.h"
#include "core/studies/capacity/portions.h"
#include "core/studies/optimiser/site_plan.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace rackwright::decision {
namespace {

bool isMadeBy(const SystemSpec& system, const QStringList& vendorIds, const Catalog& catalog)
{
    return std::ranges::any_of(vendors(), [&](const Vendor& vendor) {
        return vendorIds.contains(vendor.id) &&
               vendor.families.contains(chipsOf(system, catalog).first()->family);
    });
}

} // namespace

Criterion criterionOf(const StudyBrief& brief)
{
    return !brief.rest()              ? Criterion::LifeCost
           : brief.prefersCheapTokens ? Criterion::TokenCost
                                      : Criterion::Throughput;
}

QStringList allowedSystems(const StudyBrief& brief, const Catalog& catalog)
{
    QStringList ids = computeSystems(catalog);
    ids.removeIf([&](const QString& id) {
        const bool passes =
            brief.statuses.contains(availabilityOf(id, catalog).value_or(Availability()).status) &&
            (brief.vendors.isEmpty() || isMadeBy(catalog.system(id), brief.vendors, catalog));
        return !passes && !brief.systems.contains(id);
    });
    return ids;
}

StudyBrief inYear(StudyBrief brief, int year)
{
    // A power of the growth must not turn a whole number of users into one more.
    constexpr double rounding = 1e-6;
    for (StudyService& need : brief.needs) {
        const double factor = std::pow(1 + need.growth, year);
        Load& load = need.service.load;
        if (load.kind == LoadKind::Users)
            load.users = static_cast<int>(
                std::min(ranges::users.max, std::ceil(load.users * factor - rounding)));
        if (load.kind == LoadKind::RequestRate)
            load.requestsPerS = std::min(ranges::requestsPerS.max, load.requestsPerS * factor);
    }
    return brief;
}

int plannedYears(const StudyBrief& brief)
{
    const bool grows = std::ranges::any_of(brief.needs, [](const StudyService& need) {
        return need.growth > 0 && !need.takesTheRest();
    });
    return grows ? std::min(brief.years, qCeil(brief.economics.lifetimeYears)) : 1;
}

double demandOf(const Load& load)
{
    return load.kind == LoadKind::Users ? load.users : load.requestsPerS;
}

double servedBy(const OperatingPoint& point, const Load& asked)
{
    return asked.kind == LoadKind::Users ? point.people : point.requestsPerS;
}

Design siteFor(const StudyBrief& brief, const Entrant& entrant)
{
    Design site = emptyDesign();
    site.services.clear();
    for (const StudyService& need : brief.needs) {
        Service& service = site.services.emplace_back(need.service);
        service.id = site.newId();
        service.name.clear();
        if (!entrant.own)
            continue;
        // Precision and software belong with the hardware, unless the brief prescribes them.
        const QList<Service>& own = entrant.own->services;
        if (const Service like = own.value(site.services.size() - 1, own.first());
            like.modelId == service.modelId) {
            service.weights = service.weights ? service.weights : like.weights;
            service.kv = service.kv ? service.kv : like.kv;
            service.software = service.software.isEmpty() ? like.software : service.software;
            service.memoryShare = service.memoryShare ? service.memoryShare : like.memoryShare;
        }
    }
    site.hall = brief.limits.hall;
    site.network.fabric = brief.limits.fabric;
    if (entrant.own) {
        if (brief.limits.fabric == Fabric())
            site.network.fabric = entrant.own->network.fabric;
        site.site.acceleratorCapW = entrant.own->site.acceleratorCapW;
    }
    return site;
}

Design partFor(const StudyBrief& brief, const Entrant& entrant, qsizetype service,
               const Catalog& catalog)
{
    const Design vacant = withOnlyService(siteFor(brief, entrant), service);
    const Service& job = vacant.services.first();
    if (!entrant.own)
        return withSystem(vacant, catalog, entrant.systemId, brief.limits.rackW,
                          {.hosts = reuseOf(job.workload) > 0});
    Design part = withBlocksOf(vacant, smallestPart(*entrant.own), catalog);
    tree::changeTrays(part, rackIds(part),
                      [&](Tray& tray) { tray.roles.fill({Role::Both, job.id}); });
    return withRackLimit(part, brief.limits.rackW);
}

Design dressed(Design design, const StudyBrief& brief, const Entrant& entrant,
               const Catalog& catalog)
{
    design.site.pue = brief.pue;
    design.economics = brief.economics;
    const QSet<QString> installed = installedIds(design, catalog);
    for (const TypedPrice& price :
         entrant.own ? entrant.own->economics.prices : QList<TypedPrice>())
        if (price.purchase && installed.contains(price.itemId))
            design.economics.prices.append({price.itemId, price.purchase});
    for (qsizetype index = 0;
         index < design.services.size() && design.services.size() == brief.needs.size(); ++index)
        design.services[index].name = brief.needs[index].service.name;
    return design;
}

bool isSoldWhole(const Design& part, const Catalog& catalog)
{
    bool hasSwitch = false;
    forEachTray(part, [&](const Location& at) {
        hasSwitch = hasSwitch || catalog.tray(at.tray->specId).kind == TrayKind::Switch;
    });
    return hasSwitch;
}

Design withBusyBudgets(Design design, const Evaluation& evaluation)
{
    constexpr double stepW = 1000;
    const double busy = std::max(1.0, evaluation.claimedW / evaluation.total->drawnW);
    for (const Id id : rackIds(design)) {
        const PowerResult power = evaluation.power.value(id);
        const double budgetW = stepW * std::ceil(busy * power.drawnW.value_or(INFINITY) / stepW);
        if (power.utilisation > 0 && budgetW < power.provisionedW)
            tree::rack(design, id)->powerLimitW = budgetW;
    }
    return design;
}

double peakOf(Design design, const Catalog& catalog)
{
    design.site.powerLimitW.reset();
    return Inventory(design, catalog).provisionedW;
}

Footprint footprintOf(const Design& design, const Catalog& catalog)
{
    return {peakOf(design, catalog), floorPositions(design, catalog),
            hardwarePerHour(design, catalog).value_or(0) * design.economics.lifetimeYears *
                hoursPerYear,
            hasHallLimits(design.hall, design.network.fabric)
                ? tightestLimitOf(planHall(design, catalog)).share
                : 0,
            installedAccelerators(design, catalog)};
}

Footprint footprintEach(const Design& part, const Catalog& catalog)
{

    constexpr auto hall = qToUnderlying(Shortfall::Kind::Hall);
    const int copies = std::min(manyCopies, mostCopies(part));
    Footprint each = less({}, footprintOf(timesCopies(part, copies), catalog), -1.0 / copies);
    // Such as a rack that is too heavy, of which not even one fits.
    if (const double alone = footprintOf(part, catalog)[hall]; alone > 1)
        each[hall] = alone;
    return each;
}

bool hasHallLimits(const Hall& hall, const Fabric& fabric)
{
    return hall != Hall() || !fabric.allowsThreeTiers;
}

Footprint roomIn(const StudyBrief& brief)
{
    const SiteLimits& limits = brief.limits;
    return {limits.powerW.value_or(INFINITY), limits.positions.value_or(INFINITY),
            limits.purchase ? amountOf(*limits.purchase, brief.economics) : INFINITY, 1,
            limits.accelerators.value_or(INFINITY)};
}

double timesIn(const Footprint& each, const Footprint& room)
{
    double times = ranges::copies.max;
    for (size_t limit = 0; limit < each.size(); ++limit)
        if (each[limit] > 0)
            times = std::min(times, room[limit] / each[limit] * (1 + 1e-12));
    return std::max(0.0, times);
}

Footprint less(Footprint room, const Footprint& taken, double times)
{
    for (size_t limit = 0; limit < room.size(); ++limit)
        room[limit] -= times * taken[limit];
    return room;
}

QList<Shortfall> excessesOf(const Footprint& taken, const Footprint& room)
{
    QList<Shortfall> found;
    for (size_t limit = 0; limit < room.size(); ++limit)
        if (taken[limit] > room[limit] * (1 + 1e-9))
            found.append({static_cast<Shortfall::Kind>(limit), taken[limit]});
    std::ranges::stable_sort(found, std::greater{}, [&](const Shortfall& each) {
        return each.needed / room[qToUnderlying(each.kind)];
    });
    return found;
}

QString stampOf(QJsonArray inputs, Design design, const Catalog& catalog)
{
    Catalog used{.equipment = catalog.equipment, .profiles = catalog.profiles};
    for (EquipmentSpec& spec : used.equipment)
        spec.purchaseUsd.reset();
    for (const QString& id : installedIds(design, catalog)) {
        if (catalog.trays.contains(id))
            used.trays.insert(id, catalog.tray(id));
        if (catalog.accelerators.contains(id))
            used.accelerators.insert(id, catalog.accelerator(id));
    }
    forEachRack(design, [&](const Location& at) {
        used.racks.insert(at.rack->specId, catalog.rack(at.rack->specId));
    });
    for (const Service& service : std::as_const(design.services))
        used.models.insert(service.modelId, catalog.model(service.modelId));
    design.name.clear();
    design.notes.clear();
    inputs << designToJson(design) << catalogToJson(used) << QCoreApplication::applicationVersion();
    constexpr int bytes = 12;
    return QCryptographicHash::hash(QJsonDocument(inputs).toJson(QJsonDocument::Compact),
                                    QCryptographicHash::Sha256)
        .first(bytes)
        .toHex();
}

} // namespace rackwright::decision
