#include "core/catalog/equipment.h"
#include "core/catalog/figures.h"
#include "core/design/edits/edits.h"
#include "core/design/json/design_json.h"
#include "core/engine/evaluate.h"
#include "core/hall/hall_limits.h"
#include "core/metrics/cost.h"
#include "core/storage/carried_catalog.h"
#include "core/studies/hall/hall_text.h"
#include "core/studies/optimiser/site_plan.h"
#include "tests/support/compare.h"
#include "tests/support/designs.h"

#include <QRandomGenerator>
#include <QTest>

using namespace rackwright;
using namespace rackwright::test;

class HallTest : public QObject {
    Q_OBJECT

    static Design copiesOf(const QString& system, int copies)
    {
        return timesCopies(systemDesign(system), copies);
    }

    static HallPlan planOf(const Design& design) { return planHall(design, catalog()); }

    static FloorPlan floorOf(const Design& design) { return layOutFloor(planOf(design)).value(); }

    static HallReport reportOf(const Design& design, const Catalog& entries = catalog())
    {
        return {design, entries, evaluateWithoutCurves(design, entries)};
    }

    static double countOf(const HallReport& report, const QString& id)
    {
        const auto line = std::ranges::find(report.bill, id, &BillItem::id);
        return line == report.bill.end() ? 0 : line->count;
    }

    static Design seededHall(QRandomGenerator& random)
    {
        const QStringList systems = catalog().systems.keys();
        const auto any = [&] {
            return copiesOf(systems[random.bounded(systems.size())],
                            1 + random.bounded(random.bounded(2) == 0 ? 4 : 40));
        };
        Design design = any();
        if (random.bounded(2) == 0)
            design = withBlocksOf(design, any(), catalog());
        Hall& hall = design.hall;
        if (random.bounded(2) == 0)
            hall.widthM = 6 + random.bounded(30);
        if (random.bounded(2) == 0)
            hall.depthM = 5 + random.bounded(15);
        if (random.bounded(2) == 0)
            hall.columnPitchM = 6 + random.bounded(8.0);
        for (int left = random.bounded(3); left > 0; --left)
            hall.obstacles.append(
                {random.bounded(20.0), random.bounded(15.0), 1 + random.bounded(4.0), 2});
        hall.hotAisleM = 0.9 + random.bounded(1.0);
        design.network.fabric.oversubscription = 1 + random.bounded(3);
        design.network.fabric.switchId = QStringList{"", "", "qm9700", "sn5600"}[random.bounded(4)];
        return design;
    }

private slots:
    // NVIDIA RA-11333-001, Table 4.
    void theH100SuperPodHasNvidiasSwitches_data()
    {
        QTest::addColumn<int>("nodes");
        QTest::addColumn<double>("leaves");
        QTest::addColumn<double>("spines");
        QTest::addColumn<double>("upperCables");
        QTest::newRow("31") << 31 << 8.0 << 4.0 << 256.0;
        QTest::newRow("63") << 63 << 16.0 << 8.0 << 512.0;
        QTest::newRow("95") << 95 << 24.0 << 16.0 << 768.0;
        QTest::newRow("127") << 127 << 32.0 << 16.0 << 1024.0;
    }
    void theH100SuperPodHasNvidiasSwitches()
    {
        QFETCH(const int, nodes);
        const Design rack = systemDesign("h100-servers");
        const HallReport report = reportOf(withBlocksOf(
            timesCopies(rack, nodes / 4), without(rack, computeTrays(rack).first(1)), catalog()));
        QCOMPARE(report.plan.fabric.switchSpec->id, "qm9700");
        QTEST(report.plan.fabric.leaves, "leaves");
        QTEST(report.plan.fabric.spines, "spines");
        QTEST(report.cableCount() - 8 * nodes, "upperCables");
        QCOMPARE(report.plan.cooling.cdus(), 0);
    }

    void theGb300SuperPodHasNvidiasSwitches()
    {
        const HallPlan unit = planOf(copiesOf("gb300-nvl72", 8));
        QCOMPARE(unit.fabric.leaves, 8);
        COMPARE_NEAR(unit.itW(), 1.2e6, 0.01);
        const HallReport report = reportOf(copiesOf("gb300-nvl72", 128));
        QCOMPARE(report.plan.fabric.leaves, 128);
        QCOMPARE(report.plan.fabric.spines, 72);
        QCOMPARE(countOf(report, "q3400"), 200);
        QCOMPARE(countOf(report, "optic-800-mm"), 9216);
        // Three switch ports for each GPU, and two ports for each module.
        QCOMPARE(countOf(report, "optic-1600-mm"), 9216 * 3 / 2);
        COMPARE_NEAR(report.plan.fabricW, 200 * 2900 + 13'824 * 33.5, 1e-9);
    }

    void rubinHasTwoPlanes()
    {
        const FabricPlan fabric = planOf(copiesOf("vera-rubin-nvl72", 3)).fabric;
        QCOMPARE(std::tuple(fabric.planes, fabric.leaves, fabric.spines), std::tuple(2, 8.0, 4.0));
    }

    void schneidersHallHasItsHeatAndFlow()
    {
        const Cooling cooling = planOf(copiesOf("gb200-nvl72", 48)).cooling;
        COMPARE_NEAR(cooling.liquidW, 5520e3, 0.05);
        COMPARE_NEAR(cooling.lPerMin, 6 * 23 * 60, 0.05);
        QCOMPARE(std::tuple(cooling.cdusByHeat, cooling.cdusByFlow, cooling.cdus()),
                 std::tuple(5.0, 6.0, 7.0));
    }

    // Lenovo Press LP2357.
    void warmerCoolantFlowsFaster()
    {
        Design design = systemDesign("gb300-nvl72");
        design = withLimit(design, test::rackIds(design).first(), 135e3);
        design.hall.flowLPerMinPerKw.reset();
        for (const auto& [supplyC, flow] :
             {std::pair(25, 59), {30, 71}, {35, 89}, {40, 119}, {45, 177}}) {
            design.hall.supplyC = supplyC;
            COMPARE_NEAR(planOf(design).cooling.lPerMin, flow, 0.03);
        }
    }

    void anOldCopyOfARackIsStillLiquidCooled()
    {
        Catalog old = catalog();
        old.racks["nvl72-rack"].liquidPercent.reset();
        const Design design = systemDesign("gb300-nvl72");
        QCOMPARE(planHall(design, old).cooling.liquidW, planOf(design).cooling.liquidW);
    }

    void theEngineCountsTheNetworksWattsUnlessAFigureIsTyped()
    {
        Design design = copiesOf("gb300-nvl72", 16);
        const auto fabricW = [&] {
            return evaluateWithoutCurves(design, catalog()).powerSplit.fabricW;
        };
        COMPARE_NEAR(fabricW(), 24 * 2900 + 1152 * 1.5 * 33.5, 1e-9);
        design.network.fabric.oversubscription = 3;
        // 108 ports down and 36 up: 3 leaves on each of 4 rails.
        COMPARE_NEAR(fabricW(), (12 + 3) * 2900 + (1152 + 2 * 12 * 36) / 2.0 * 33.5, 1e-9);
        design.network.fabric.wattsPerPort = 40;
        COMPARE_NEAR(fabricW(), 1152 * 40, 1e-9);
        const Design server = systemDesign("h100-servers");
        QCOMPARE(planOf(without(server, computeTrays(server).first(3))).fabricW, 0);
    }

    void cablesAreCopperOrFibreByTheirLength()
    {
        const HallReport small = reportOf(copiesOf("h100-servers", 4));
        QCOMPARE(countOf(small, "copper-cable"), 128);
        QCOMPARE(countOf(small, "fibre-mm"), 128);
        Design design = copiesOf("gb300-nvl72", 2);
        design.hall.moves = {{{CabinetKind::Rack, test::rackIds(design).first(), 1}, 0, 100.5}};
        const HallReport spread = reportOf(design);
        QCOMPARE(countOf(spread, "fibre-sm"), 72);
        QCOMPARE(countOf(spread, "optic-800-sm"), 72);
        QVERIFY(spread.fits() && spread.longestCableM() > 100);
        design.hall.moves.first().xM = 595.5;
        QCOMPARE(reportOf(design).problems.value(0).code, ProblemCode::CableTooLong);
    }

    void seededHallsKeepTheRules()
    {
        QRandomGenerator random(22);
        int fixed = 0;
        for (int round = 0; round < 120; ++round) {
            const Design design = seededHall(random);
            QCOMPARE(designFromJson(designToJson(design), catalog(), {})->hall, design.hall);
            const HallPlan plan = planOf(design);
            const FloorPlan floor = layOutFloor(plan).value();
            QCOMPARE(static_cast<double>(floor.cabinets.size()), plan.cabinets());
            COMPARE_NEAR(plan.cooling.liquidW + plan.cooling.airW, plan.itW(), 1e-9);
            const QRect inside =
                QRect({}, floor.sizeMm).marginsRemoved(QMargins() + floor.grid.clearanceMm());
            QList<QRect> taken = floor.grid.columnsIn(inside);
            for (const Obstacle& obstacle : design.hall.obstacles)
                taken += areaOf(obstacle);
            for (const Cabinet& cabinet : floor.cabinets) {
                if (floor.units[cabinet.unit].isMisplaced)
                    continue;
                QVERIFY(inside.contains(cabinet.rect) &&
                        std::ranges::none_of(taken, [&](const QRect& other) {
                            return other.intersects(cabinet.rect);
                        }));
                taken += cabinet.rect;
            }

            // Every port has a cable, and no rack of switches has more cables than ports.
            const FabricPlan& fabric = plan.fabric;
            QMap<int, double> gbitPerS;
            double below = 0;
            for (const CableRun& run : cablesOf(plan, floor)) {
                below += run.tier == CabinetKind::Leaves ? run.count : 0;
                gbitPerS[run.to] += run.count * run.gbitPerS;
                gbitPerS[run.from] +=
                    run.tier == CabinetKind::Leaves ? 0 : run.count * run.gbitPerS;
            }
            QCOMPARE(below, fabric.ports);
            for (const double each : std::as_const(gbitPerS))
                QVERIFY(each <= fabric.switchesPerRack * fabric.radix * fabric.linkGbitPerS);
            QVERIFY(fabric.tiers < 2 ||
                    fabric.portsGbitPerS <= design.network.fabric.oversubscription * fabric.leaves *
                                                fabric.uplinks * fabric.linkGbitPerS);

            const QList<Problem> problems = hallProblems(plan);
            const auto outside =
                std::ranges::find(problems, ProblemCode::OutsideHall, &Problem::code);
            QCOMPARE(outside != problems.end(), floor.misplaced(false) > 0);
            if (outside != problems.end() && outside->fix) {
                QCOMPARE(
                    floorOf(applyFix(design, catalog(), *outside->fix)->design).misplaced(false),
                    0);
                ++fixed;
            }
        }
        QVERIFY(fixed > 5);
    }

    void aDomainStaysTogetherAndCopiesStayOneBlock()
    {
        const FloorPlan floor = floorOf(copiesOf("cloudmatrix384", 430));
        int domains = 0;
        for (const PlacedUnit& unit : floor.units)
            domains += unit.loads.size() == 16 && unit.widthMm == 9600 ? 1 : 0;
        QCOMPARE(domains, 430);
        QVERIFY(!layOutFloor(planOf(copiesOf("cloudmatrix384", 2000))));
    }

    void aMoveDisturbsOnlyWhatStoodThere()
    {
        Design design = copiesOf("gb300-nvl72", 24);
        const FloorPlan before = floorOf(design);
        design.hall = withMoves(before, shifted(before, {0}, 1, 0));
        const FloorPlan after = floorOf(design);
        int changed = 0;
        for (size_t index = 0; index < after.units.size(); ++index)
            changed += after.units[index].row != before.units[index].row ||
                               after.units[index].xMm != before.units[index].xMm
                           ? 1
                           : 0;
        QCOMPARE(changed, 2);
        QCOMPARE(after.units[0].row, 1);
        QVERIFY(hallProblems(planOf(design)).isEmpty());
    }

    void eachBrokenLimitIsAProblemWhoseFixWorks_data()
    {
        using enum ProblemCode;
        QTest::addColumn<Design>("design");
        QTest::addColumn<ProblemCode>("code");
        const auto row = [](const char* name, ProblemCode code, const Hall& hall, int copies = 16,
                            const Fabric& fabric = {}) {
            Design design = copiesOf("gb300-nvl72", copies);
            design.hall = hall;
            design.network.fabric = fabric;
            QTest::newRow(name) << design << code;
        };
        row("shallow", OutsideHall, {.widthM = 10, .depthM = 5});
        row("narrow", OutsideHall, {.widthM = 3.2, .depthM = 30});
        row("moved", FloorBlocked,
            {.obstacles = {{10, 1, 2, 2}}, .moves = {{{CabinetKind::Cdu}, 0, 10.5}}});
        row("weight", FloorOverloaded, {.floorKgPerM2 = 800});
        row("power", HallPowerExceeded, {.powerW = 2e6});
        row("liquid", HallLiquidExceeded, {.liquidW = 1.5e6});
        row("air", HallAirExceeded, {.airW = 300e3});
        row("tiers", FabricTooLarge, {}, 200, {.allowsThreeTiers = false});
    }
    void eachBrokenLimitIsAProblemWhoseFixWorks()
    {
        QFETCH(const Design, design);
        const QList<Problem> problems = hallProblems(planOf(design));
        QCOMPARE(problems.size(), 1);
        QTEST(problems.first().code, "code");
        QVERIFY(evaluate(design, catalog()).problems.contains(problems.first()));
        QCOMPARE(tightestLimitOf(planOf(design)).share > 1,
                 problems.first().code != ProblemCode::FloorBlocked);
        QCOMPARE(
            hallProblems(planOf(applyFix(design, catalog(), problems.first().fix.value())->design)),
            {});
    }

    void thePumpsHeatCountsAndOneBudgetKeepsEveryLimit()
    {
        Design design = copiesOf("gb300-nvl72", 48);
        design.hall.liquidW = 1.01 * planOf(design).cooling.liquidW;
        QCOMPARE(hallProblems(planOf(design)).value(0).code, ProblemCode::HallLiquidExceeded);
        design.hall = {.powerW = 6e6, .liquidW = 5e6, .airW = 900e3};
        const QList<Problem> problems = hallProblems(planOf(design));
        QCOMPARE(problems.size(), 3);
        const Fix fix = problems.first().fix.value();
        QCOMPARE(std::fmod(fix.value, 10e3), 0);
        QCOMPARE(hallProblems(planOf(applyFix(design, catalog(), fix)->design)), {});
    }

    void cdusStandAmongTheirRacks()
    {
        Design design = copiesOf("cloudmatrix384", 10);
        design.hall = {.widthM = 36, .depthM = 22};
        QSet<int> rows;
        for (const PlacedUnit& unit : floorOf(design).units)
            if (unit.key.kind == CabinetKind::Cdu)
                rows << unit.row;
        QCOMPARE_GE(rows.size(), 4);
    }

    void aLostFeedTakesItsShelves()
    {
        Design design = exampleDesign("vr-nvl144-cpx");
        const auto lossWith = [&](Feeds feeds) {
            design.hall.feeds = feeds;
            return reportOf(design).feedLoss.value();
        };
        const FeedLoss half = lossWith(Feeds::AAndB);
        const FeedLoss one = lossWith(Feeds::NPlusOne);
        QCOMPARE(half.leastSupplyW, 220e3);
        QCOMPARE(one.leastSupplyW, 330e3);
        QVERIFY(half.keptShare > 0.3 && half.keptShare < 0.95 && one.keptShare > half.keptShare);
        QCOMPARE(lossWith(Feeds::Single).keptShare, 0);
    }

    void theBinomialChanceIsExact()
    {
        COMPARE_NEAR(chanceOfAtMost(0, 10, 0.1), std::pow(0.9, 10), 1e-12);
        COMPARE_NEAR(chanceOfAtMost(2, 4, 0.5), 11.0 / 16, 1e-12);
        COMPARE_NEAR(chanceOfAtMost(1e6, 1e8, 0.01), 0.5, 1e-3);
        QCOMPARE(chanceOfAtMost(3, 5, 0), 1);
    }

    void sparesHoldTheTargetsInADrawnYear()
    {
        Design design = timesCopies(exampleDesign("gb300-nvl72"), 20);
        const FailureOutlook outlook = reportOf(design).failures.value();
        // Llama 3's rate stops a rack of 72 every 29 days.
        COMPARE_NEAR(365 * 20 / outlook.failuresPerYear, 29, 0.02);
        QRandomGenerator random(3);
        constexpr int moments = 20'000;
        int held = 0;
        int heldWithout = 0;
        for (int moment = 0; moment < moments; ++moment) {
            bool holds = true;
            bool isWhole = true;
            for (const PoolSpares& pool : outlook.pools) {
                double down = 0;
                for (int worker = 0; worker < pool.workers + pool.spareWorkers; ++worker) {
                    down += random.generateDouble() < pool.downShare ? 1 : 0;
                    isWhole = isWhole && (down == 0 || worker >= pool.workers);
                }
                holds = holds && down <= pool.spareWorkers;
            }
            held += holds ? 1 : 0;
            heldWithout += isWhole ? 1 : 0;
        }
        QVERIFY(held >= 0.99 * moments && held < moments);
        COMPARE_NEAR(1.0 * heldWithout / moments, outlook.heldShare, 0.03);

        design.services[0].load = {
            .kind = LoadKind::RequestRate,
            .requestsPerS =
                0.5 * evaluateWithoutCurves(design, catalog()).total.value().requestsPerS};
        const FailureOutlook halfIdle = reportOf(design).failures.value();
        QVERIFY(halfIdle.heldShare > 0.99 &&
                std::ranges::none_of(halfIdle.pools, &PoolSpares::spareWorkers));
    }

    void anUnknownPriceIsNamedAndATypedOneCounts()
    {
        Design design = copiesOf("gb300-nvl72", 8);
        design.economics.basis = CostBasis::Purchase;
        const HallReport bare = reportOf(design);
        QVERIFY(!bare.isFullyPriced() && HallText(bare).unpriced().contains("Q3400"));
        COMPARE_NEAR(bare.knownPrice(), purchaseOf(design, catalog()).value(), 1e-8);
        QCOMPARE(bare.knownPrice(), 40e6);

        Catalog priced = catalog();
        for (EquipmentSpec& spec : priced.equipment)
            spec.purchaseUsd = userFigure(1000);
        const HallReport full = reportOf(design, priced);
        // 12 switches in 3 racks, 3 CDUs, 1,152 cables, and 576 + 864 modules.
        QCOMPARE(full.knownPrice() - bare.knownPrice(), 1000 * (12 + 3 + 3 + 1152 + 576 + 864));
        QVERIFY(full.isFullyPriced());
        COMPARE_NEAR(purchaseOf(design, priced).value(), full.knownPrice(), 1e-8);
    }

    void aUsersOwnEquipmentIsChosenAndCarried()
    {
        Project project{{systemDesign("gb300-nvl72")}, catalog()};
        EquipmentSpec own = catalog().equipment["q3400"];
        own.id = "own";
        own.powerW = userFigure(1000);
        project.catalog.equipment.insert(own.id, own);
        QCOMPARE(planHall(project.designs[0], project.catalog).fabric.switchSpec->id, "own");
        QCOMPARE(withOnlyUsed(project, catalog()).equipment.value("own"), own);

        QJsonObject json = designToJson(project.designs[0]);
        json["hall"] = QJsonObject{{"cdu", "q3400"}};
        QVERIFY(errorText(designFromJson(json, catalog(), {}).error()).contains("vertiv-1350"));
    }
};

QTEST_GUILESS_MAIN(HallTest)
#include "hall_test.moc"
