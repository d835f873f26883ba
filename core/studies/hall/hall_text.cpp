#include "core/studies/hall/hall_text.h"

#include "core/catalog/equipment.h"
#include "core/catalog/figures.h"
#include "core/design/inputs/input.h"
#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/engine/text/problem_text.h"
#include "core/formats/local_text.h"
#include "core/formats/quantities.h"
#include "core/metrics/text/cost_text.h"

namespace rackwright {
namespace {

QString metresText(int lengthMm)
{
    return QLocale().toString(lengthMm / 1000.0, 'f', 1);
}

/// It never rounds up to 100%.
QString yearShareText(double share)
{
    const int digits = share < 0.999 ? 1 : 3;
    const double scale = std::pow(10, digits);
    return exactText(std::floor(100 * share * scale + 1e-6) / scale) + '%';
}

QString namesList(const QStringList& names)
{
    return names.join(Tr::tr(", ", "between the names in a list"));
}

/// For phrases that may hold commas.
QString phrasesList(const QStringList& phrases)
{
    return phrases.join(HallText::tr("; "));
}

bool isGuess(const Figure& figure)
{
    return figure.grade == Grade::Assumed || figure.grade == Grade::Unverified;
}

} // namespace

QString hallLimitName(HallLimit limit)
{
    const QStringList names{
        HallText::tr("the hall's floor space"),  HallText::tr("the floor's rating"),
        HallText::tr("the hall's power supply"), HallText::tr("the hall's liquid cooling"),
        HallText::tr("the hall's air cooling"),  HallText::tr("the size of the network")};
    return names[qToUnderlying(limit)];
}

QString cabinetName(const FloorUnit& unit, const CabinetLoad& load, const Design& design,
                    const Catalog& catalog)
{
    if (unit.kind == CabinetKind::Rack) {
        const QString name = itemName(design, catalog, load.rack);
        return load.count > 1
                   ? HallText::tr("%1, copy %2").arg(name, QString::number(unit.index + 1))
                   : name;
    }
    const QStringList names{HallText::tr("Leaf rack %1"), HallText::tr("Spine rack %1"),
                            HallText::tr("Core rack %1"), "CDU %1"};
    return names[qToUnderlying(unit.kind) - 1].arg(unit.index + 1);
}

QString HallText::title(Topic topic)
{
    const QStringList titles{tr("Floor"), tr("Power and cooling"), tr("Feeds"),
                             Tr::tr("Scale-out fabric"), tr("Failures")};
    return titles[qToUnderlying(topic)];
}

QString HallText::scope()
{
    return tr("This is a planning estimate. It does no airflow simulation or structural check.");
}

QString HallText::verdict() const
{
    if (!m_report.fits())
        return tr("The design does not fit the hall.");
    const Hall& hall = m_plan.hall;
    if (hall.isBounded() || hall.liquidW) {
        HallUse use = tightestLimitOf(m_plan);
        if (const double load = m_plan.heaviestKgPerM2() / hall.floorKgPerM2;
            load > use.share && hall.floorKgPerM2 != Hall().floorKgPerM2)
            use = {HallLimit::Weight, load};
        return tr("The design fits the hall. The tightest limit is %1, of which it takes %2.")
            .arg(hallLimitName(use.limit), percentText(use.share));
    }
    if (!m_report.floor)
        return tr("The design needs %1 of power.")
            .arg(wattsText(m_plan.itW() + m_plan.cooling.cdusW()));
    const QSize sizeMm = m_report.floor->sizeMm;
    return tr("The design needs a hall of %1 × %2 m, with %3 of power.")
        .arg(metresText(sizeMm.width()), metresText(sizeMm.height()),
             wattsText(m_plan.itW() + m_plan.cooling.cdusW()));
}

HallText::Facts HallText::floorFacts() const
{
    Facts facts;
    if (const std::optional<FloorPlan>& floor = m_report.floor)
        facts = {{tr("Size"), metresText(floor->sizeMm.width()) + " × " +
                                  metresText(floor->sizeMm.height()) + " m"},
                 {tr("Rows"), countText(floor->rows)}};
    facts.append({tr("Racks"), countText(m_plan.cabinets(CabinetKind::Rack))});
    facts.append({tr("With network and CDUs"), countText(m_plan.cabinets())});
    facts.append(
        {tr("Highest floor load"), countText(std::ceil(m_plan.heaviestKgPerM2())) + " kg/m²"});
    return facts;
}

HallText::Facts HallText::coolingFacts() const
{
    const Cooling& cooling = m_plan.cooling;
    Facts facts{{tr("IT power to plan for"), wattsText(m_plan.itW())},
                {tr("Heat to liquid"), wattsText(cooling.liquidW)},
                {tr("Heat to air"), wattsText(cooling.airW)}};
    if (cooling.liquidW > 0)
        facts += Facts{{tr("Coolant flow"), countText(std::ceil(cooling.lPerMin)) + " L/min"},
                       {tr("Least flow at %1 °C").arg(exactText(m_plan.hall.supplyC)),
                        countText(std::ceil(cooling.leastLPerMin)) + " L/min"},
                       {tr("CDUs, with spares"), countText(cooling.cdus())},
                       {tr("Power of the CDUs"), wattsText(cooling.cdusW())},
                       {tr("Heat to facility water"), wattsText(cooling.waterW())}};
    return facts;
}

HallText::Facts HallText::networkFacts() const
{
    const FabricPlan& fabric = m_plan.fabric;
    if (!fabric.switchSpec)
        return {};
    Facts facts;
    for (const auto& [label, count] :
         {std::pair(tr("NIC ports"), fabric.ports), std::pair(tr("Leaf switches"), fabric.leaves),
          std::pair(tr("Spine switches"), fabric.spines),
          std::pair(tr("Core switches"), fabric.cores),
          std::pair(tr("Network racks"), m_plan.networkRacks()),
          std::pair(tr("Cables"), m_report.cableCount())})
        if (count > 0)
            facts.append({label, countText(count)});
    if (m_report.floor)
        facts.append({tr("Longest cable"), countText(m_report.longestCableM()) + " m"});
    facts.append({tr("Power"),
                  tr("%1 (%2 a port)")
                      .arg(wattsText(m_plan.fabricW), wattsText(m_plan.fabricW / fabric.ports))});
    return facts;
}

HallText::Facts HallText::failureFacts() const
{
    if (!m_report.failures)
        return {};
    const FailureOutlook& outlook = *m_report.failures;
    return {{tr("Failures a year"), numberText(outlook.failuresPerYear)},
            {tr("Capacity to expect"), yearShareText(outlook.capacityShare)},
            {tr("Targets held without spares"), yearShareText(outlook.heldShare)}};
}

HallText::Facts HallText::facts(Topic topic) const
{
    switch (topic) {
    case Topic::Floor: return floorFacts();
    case Topic::Cooling: return coolingFacts();
    case Topic::Network: return networkFacts();
    case Topic::Failures: return failureFacts();
    case Topic::Feeds: break;
    }
    return {};
}

QString HallText::feedFinding() const
{
    if (m_plan.hall.feeds == Feeds::Single)
        return tr("With one feed, nothing runs when it is lost.");
    if (!m_report.feedLoss)
        return tr("The design cannot run, so the loss of a feed was not tried.");
    const FeedLoss& loss = *m_report.feedLoss;
    if (!loss.leastSupplyW)
        return tr("These racks have no power shelves. They run on when a feed is lost, if their "
                  "own supplies are redundant.");
    const QString kept = yearShareText(loss.keptShare + 1e-4 > 1 ? 1 : loss.keptShare);
    return paragraphOf(
        {(m_plan.hall.feeds == Feeds::AAndB
              ? tr("When feed A or B is lost, the shelves of a rack supply %1.")
              : tr("When one feed of each rack is lost, its shelves supply %1."))
             .arg(wattsText(*loss.leastSupplyW)),
         loss.keptShare == 0
             ? tr("A service then stops.")
             : (loss.meetsTargets
                    ? tr("The design then serves %1 of its load, within the targets.")
                    : tr("The design then serves %1 of its load, and misses its targets."))
                   .arg(kept),
         loss.hasOtherRacks ? tr("Racks without shelves are taken to run on.") : QString()});
}

QString HallText::networkFinding() const
{
    const FabricPlan& fabric = m_plan.fabric;
    if (!fabric.switchSpec)
        return tr("One tray needs no scale-out network.");
    const QString name = fabric.switchSpec->name.text();
    return paragraphOf(
        {fabric.tiers == 1 ? tr("One %1 joins all the ports of a plane.").arg(name)
                           : tr("The network uses the %1. It is rail-optimised, in %2 tiers, with "
                                "an oversubscription of %3 : 1.")
                                 .arg(name, countText(fabric.tiers),
                                      exactText(m_report.design.network.fabric.oversubscription)),
         fabric.planes > 1 ? tr("It has %1 separate planes.").arg(fabric.planes) : QString(),
         m_report.design.network.fabric.wattsPerPort
             ? tr("Its own switches and optics would draw %1, but the design's power per port "
                  "counts.")
                   .arg(wattsText(fabric.watts))
             : QString()});
}

QString HallText::failureFinding() const
{
    if (!m_report.failures)
        return tr("The design does not meet its targets even without a failure, so no spares are "
                  "counted.");
    const Design& design = m_report.design;
    QStringList spares;
    double price = 0;
    for (const PoolSpares& pool : m_report.failures->pools) {
        if (pool.spareWorkers == 0)
            continue;
        const QString role =
            design.services.size() > 1
                ? itemName(design, m_report.catalog, pool.service) + " · " + roleName(pool.role)
                : roleName(pool.role);
        spares << tr("%1 for %2 (%3 × %4 in all)")
                      .arg(countText(pool.spareWorkers), role, countText(pool.spareAccelerators),
                           m_report.catalog.accelerator(pool.acceleratorId).name.text());
        const auto line = std::ranges::find_if(m_report.bill, [&](const BillItem& each) {
            return each.id == pool.acceleratorId && !each.isIncluded;
        });
        price += pool.spareAccelerators * line->unitPrice.value_or(NAN);
    }
    const QString share = yearShareText(m_plan.hall.heldShare);
    if (spares.isEmpty())
        return tr("The design holds its targets for %1 of the year without spares.").arg(share);
    return paragraphOf(
        {tr("To hold the targets at this load for %1 of the year, add spare workers: %2.")
             .arg(share, namesList(spares)),
         std::isnan(price) ? QString()
                           : tr("Their accelerators cost %1, before rounding up to whole systems.")
                                 .arg(sumText(price, design.economics.currency)),
         tr("The hall and the bill count them only once you add them.")});
}

QString HallText::finding(Topic topic) const
{
    const Cooling& cooling = m_plan.cooling;
    switch (topic) {
    case Topic::Feeds: return feedFinding();
    case Topic::Network: return networkFinding();
    case Topic::Failures: return failureFinding();
    case Topic::Cooling:
        return cooling.liquidW > 0
                   ? tr("The heat needs %2 × %1, and the flow needs %3.")
                         .arg(cooling.cdu->name.text(), countText(cooling.cdusByHeat),
                              countText(cooling.cdusByFlow))
                   : QString();
    case Topic::Floor: break;
    }
    return m_report.floor ? QString()
                          : problemText({.code = ProblemCode::TooManyCabinets,
                                         .values = {m_plan.cabinets(), ranges::maxCabinets}},
                                        m_report.design, m_report.catalog);
}

QString HallText::assumptions() const
{
    const Catalog& catalog = m_report.catalog;
    QStringList inputs;
    for (const Input& input : inputTable())
        if (const InputValue value =
                input.isOf<Hall>() ? input.valueIn(m_report.design, 0) : std::nullopt;
            value && value == input.defaultValue &&
            (m_plan.hall.columnPitchM || &input != &inputWithKey("column_m")))
            inputs << Tr::tr("%1: %2").arg(input.label(), input.valueText(value));
    QStringList entries;
    forEachRack(m_report.design, [&](const Location& at) {
        const RackBuild build = buildOf(*at.rack, catalog);
        if (isGuess(build.depthMm) || isGuess(build.kg) ||
            (build.liquidPercent.value > 0 && isGuess(build.liquidPercent)))
            entries << catalog.rack(at.rack->specId).name.text();
    });
    for (const EquipmentCount& each : equipmentOf(m_plan, m_report.cables))
        if (std::ranges::any_of(figuresOf(*each.spec), isGuess, &FigureEntry::figure))
            entries << each.spec->name.text();
    entries.removeDuplicates();
    return paragraphOf(
        {inputs.isEmpty() ? QString()
                          : tr("These inputs are assumed: %1.").arg(phrasesList(inputs)),
         entries.isEmpty() ? QString()
                           : tr("Some figures of these parts are assumed or unverified: %1.")
                                 .arg(phrasesList(entries))});
}

Sheet HallText::bill() const
{
    const Currency currency = m_report.design.economics.currency;
    const QString unit = currency == Currency::Usd ? "USD" : "CNY";
    Sheet sheet{Tr::tr("Bill of materials"),
                {{tr("Part")},
                 {tr("Quantity"), {}, true},
                 {tr("Unit price"), unit, true},
                 {tr("Price"), unit, true},
                 {tr("Grade of the price")}}};
    for (const BillItem& line : m_report.bill) {
        const auto money = [&](std::optional<double> amount) {
            return Sheet::Cell{line.isIncluded ? tr("included") : moneyText(amount, currency),
                               amount};
        };
        sheet.rows.append({{line.kind == "accelerator"
                                ? tr("%1, with its share of trays and racks").arg(line.name.text())
                                : line.name.text()},
                           {countText(line.count), line.count},
                           money(line.unitPrice),
                           money(line.price()),
                           {line.unitPrice ? gradeName(line.grade) : QString()}});
    }
    const bool isKnown = std::ranges::any_of(
        m_report.bill, [](const BillItem& line) { return line.unitPrice.has_value(); });
    const std::optional<double> sum = isKnown ? std::optional(m_report.knownPrice()) : std::nullopt;
    sheet.rows.append({{m_report.isFullyPriced() ? tr("Total") : tr("Total of the known prices")},
                       {},
                       {},
                       {moneyText(sum, currency), sum},
                       {}});
    return sheet;
}

QString HallText::total() const
{
    const QString sum = sumText(m_report.knownPrice(), m_report.design.economics.currency);
    return m_report.isFullyPriced()    ? sum
           : m_report.knownPrice() > 0 ? tr("at least %1").arg(sum)
                                       : moneyText({}, {});
}

QString HallText::unpriced() const
{
    QStringList names;
    for (const BillItem& line : m_report.bill)
        if (line.isUnpriced())
            names << line.name.text();
    return paragraphOf(
        {names.isEmpty()
             ? QString()
             : tr("No price is known for these parts, so the total leaves them out: %1.")
                   .arg(phrasesList(names)),
         m_report.floor ? QString()
                        : tr("Without a floor, the cables and optics are not counted.")});
}

Sheet HallText::cables() const
{
    Sheet sheet{tr("Cables"),
                {{tr("From")},
                 {tr("Cabinet")},
                 {tr("To")},
                 {tr("Cabinet")},
                 {tr("Quantity"), {}, true},
                 {tr("Length"), "m", true},
                 {tr("Speed"), "Gbit/s", true},
                 {tr("Cable")},
                 {tr("Optics in the switch")},
                 {tr("Optics in the NIC")}}};
    if (!m_report.floor)
        return sheet;
    const FloorPlan& floor = *m_report.floor;
    const QStringList names = cabinetNames(m_report);
    const auto number = [](double value) { return Sheet::Cell{countText(value), value}; };
    const auto part = [](const EquipmentSpec* spec) {
        return Sheet::Cell{spec ? spec->name.text() : QString()};
    };
    for (const CableRun& run : m_report.cables)
        sheet.rows.append({{floor.placeOf(floor.cabinets[run.from])},
                           {names[run.from]},
                           {floor.placeOf(floor.cabinets[run.to])},
                           {names[run.to]},
                           number(run.count),
                           number(run.lengthM),
                           number(run.gbitPerS),
                           part(run.cable),
                           part(run.switchOptic),
                           part(run.nicOptic)});
    return sheet;
}

QList<Sheet> HallText::workbook() const
{
    Sheet findings{tr("Hall"), {{tr("Topic")}, {tr("Finding")}, {tr("Value")}}};
    const auto add = [&](const QString& topic, const QString& text, const QString& value = {}) {
        if (!text.isEmpty())
            findings.rows.append({{topic}, {text}, {value}});
    };
    add(tr("Hall"), designName(m_report.design, m_report.catalog));
    add(tr("Hall"), verdict());
    for (const Problem& problem : m_report.problems)
        add(tr("Hall"), problemText(problem, m_report.design, m_report.catalog));
    for (const Topic topic : topics) {
        for (const auto& [label, value] : facts(topic))
            add(title(topic), label, value);
        add(title(topic), finding(topic));
    }
    for (const QString& note : {unpriced(), assumptions(), scope()})
        add(tr("Notes"), note);
    return {bill(), findings, cables()};
}

QStringList cabinetNames(const HallReport& report)
{
    QStringList names;
    if (report.floor)
        for (const Cabinet& cabinet : report.floor->cabinets)
            names << cabinetName(report.floor->units[cabinet.unit].key,
                                 report.plan.loads[cabinet.load], report.design, report.catalog);
    return names;
}

} // namespace rackwright
