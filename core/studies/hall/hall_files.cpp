#include "core/studies/hall/hall_files.h"

#include "core/base/mapped.h"
#include "core/catalog/stored_names.h"
#include "core/design/design_names.h"
#include "core/design/json/json_values.h"
#include "core/design/text/names.h"
#include "core/formats/tables/records.h"
#include "core/metrics/output/evaluation_json.h"
#include "core/studies/hall/hall_text.h"

#include <QJsonArray>

namespace rackwright {
namespace {

Record billRecord(const BillItem& line, const HallReport& report)
{
    return {{"kind", line.kind},
            {"item", line.id},
            {"name", line.name.text()},
            {"quantity", line.count},
            {"unit_price", orNull(line.unitPrice)},
            {"price", orNull(line.price())},
            {"currency", choiceName(report.design.economics.currency, stored::currencies)},
            {"grade", line.isIncluded  ? "included"
                      : line.unitPrice ? choiceName(line.grade, stored::grades)
                                       : "unknown"}};
}

Records billRecords(const HallReport& report)
{
    return mapped(report.bill, [&](const BillItem& line) { return billRecord(line, report); });
}

QJsonValue equipmentId(const EquipmentSpec* spec)
{
    return spec ? spec->id : QJsonValue();
}

QJsonValue failuresJson(const std::optional<FailureOutlook>& outlook)
{
    if (!outlook)
        return {};
    QJsonArray spares;
    for (const PoolSpares& pool : outlook->pools)
        spares.append(QJsonObject{{"service", orNull(pool.service)},
                                  {"role", choiceName(pool.role, stored::roles)},
                                  {"accelerator", pool.acceleratorId},
                                  {"workers", pool.workers},
                                  {"down_share", pool.downShare},
                                  {"spare_workers", pool.spareWorkers},
                                  {"spare_accelerators", pool.spareAccelerators}});
    return QJsonObject{{"per_year", outlook->failuresPerYear},
                       {"capacity_share", outlook->capacityShare},
                       {"held_share", outlook->heldShare},
                       {"pools", spares}};
}

} // namespace

QJsonObject hallJson(const HallReport& report)
{
    const HallPlan& plan = report.plan;
    const FabricPlan& fabric = plan.fabric;
    const Cooling& cooling = plan.cooling;
    const QSize sizeMm = report.floor ? report.floor->sizeMm : QSize();
    const auto onFloor = [&](double value) { return report.floor ? value : QJsonValue(); };
    QJsonArray unpriced;
    for (const BillItem& line : report.bill)
        if (line.isUnpriced())
            unpriced.append(line.id);
    const std::optional<FeedLoss>& loss = report.feedLoss;
    const HallText words(report);
    return {{"design", designName(report.design, report.catalog)},
            {"fits", report.fits()},
            {"message", words.verdict()},
            {"problems", problemsToJson(report.problems, report.design, report.catalog)},
            {"width_m", onFloor(sizeMm.width() / 1000.0)},
            {"depth_m", onFloor(sizeMm.height() / 1000.0)},
            {"rows", onFloor(report.floor ? report.floor->rows : 0)},
            {"racks", plan.cabinets(CabinetKind::Rack)},
            {"network_racks", plan.networkRacks()},
            {"floor_kg_per_m2", plan.heaviestKgPerM2()},
            {"it_power_w", plan.itW()},
            {"liquid_heat_w", cooling.liquidW},
            {"air_heat_w", cooling.airW},
            {"coolant_l_per_min", cooling.lPerMin},
            {"least_coolant_l_per_min", cooling.leastLPerMin},
            {"cdus", cooling.cdus()},
            {"cdus_by_heat", cooling.cdusByHeat},
            {"cdus_by_flow", cooling.cdusByFlow},
            {"cdu_power_w", cooling.cdusW()},
            {"switch", equipmentId(fabric.switchSpec)},
            {"tiers", fabric.tiers},
            {"planes", fabric.planes},
            {"ports", fabric.ports},
            {"leaf_switches", fabric.leaves},
            {"spine_switches", fabric.spines},
            {"core_switches", fabric.cores},
            {"network_power_w", plan.fabricW},
            {"cables", onFloor(report.cableCount())},
            {"longest_cable_m", onFloor(report.longestCableM())},
            {"feed_loss", loss ? QJsonObject{{"kept_share", loss->keptShare},
                                             {"meets_targets", loss->meetsTargets},
                                             {"rack_supply_w", orNull(loss->leastSupplyW)}}
                               : QJsonValue()},
            {"failures", failuresJson(report.failures)},
            {"bill", recordsJson(billRecords(report))},
            {"price", report.isFullyPriced() ? report.knownPrice() : QJsonValue()},
            {"known_price", report.knownPrice()},
            {"missing_prices", unpriced},
            {"assumptions", words.assumptions()}};
}

QString billCsv(const HallReport& report)
{
    const Sheet::Cell name = HallText(report).bill().rows.constLast().first();
    Record total = billRecord({"total", {}, {name.text}}, report);
    for (auto& [key, value] : total)
        if (key == "price" && report.knownPrice() > 0)
            value = report.knownPrice();
        else if (key == "quantity" || key == "grade")
            value = QJsonValue();
    return recordsCsv(billRecords(report) << total);
}

QString cablesCsv(const HallReport& report)
{
    const QStringList names = cabinetNames(report);
    const auto placeOf = [&](int cabinet) {
        return report.floor->placeOf(report.floor->cabinets[cabinet]);
    };
    return recordsCsv(mapped(report.cables, [&](const CableRun& run) {
        return Record{{"tier", choiceName(run.tier, stored::cabinetKinds)},
                      {"from", placeOf(run.from)},
                      {"from_name", names[run.from]},
                      {"to", placeOf(run.to)},
                      {"to_name", names[run.to]},
                      {"quantity", run.count},
                      {"length_m", run.lengthM},
                      {"gbit_per_s", run.gbitPerS},
                      {"cable", equipmentId(run.cable)},
                      {"switch_optic", equipmentId(run.switchOptic)},
                      {"nic_optic", equipmentId(run.nicOptic)}};
    }));
}

Expected<QByteArray, InputError> hallWorkbook(const HallReport& report)
{
    return workbookOf(HallText(report).workbook(), designName(report.design, report.catalog), {});
}

} // namespace rackwright
