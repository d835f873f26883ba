#include "core/design/lookup.h"
#include "tests/support/compare.h"
#include "tests/support/evaluations.h"

using namespace rackwright;
using namespace rackwright::test;

class PowerTest : public QObject {
    Q_OBJECT

private slots:
    void totalsRollUpThroughEveryLevel()
    {
        Design design = exampleDesign("vr-cpx-dual-rack");
        design = setCopies(design, rackIds(design).first(), 3)->design;
        design = addPowerGroup(design)->design;
        design = addSystem(design, catalog(), "vr-nvl144", design.services.first().id)->design;
        const Evaluation evaluation = evaluated(design);
        const auto drawn = [&](Id id) { return evaluation.power.value(id).drawnW.value(); };

        double siteW = 0;
        double switchesW = 0;
        // 1,008 ports on 8 rails: 16 leaves and 8 spines, with three switch ports for each.
        const double fabricW = 24 * 2900 + (1008 + 2 * 16 * 72) / 2.0 * 33.5;
        for (const PowerGroup& group : design.site.groups) {
            double groupW = 0;
            for (const Block& block : group.blocks)
                for (const Rack& rack : block.racks) {
                    double rackW = 0;
                    for (const Tray& tray : rack.trays) {
                        const TraySpec& spec = catalog().tray(tray.specId);
                        QVERIFY(drawn(tray.id) >= spec.idleW.value && drawn(tray.id) > 0);
                        QVERIFY(drawn(tray.id) <= evaluation.power.value(tray.id).peakW);
                        rackW += drawn(tray.id);
                        switchesW +=
                            spec.kind == TrayKind::Switch ? block.copies * drawn(tray.id) : 0;
                    }
                    COMPARE_NEAR(drawn(rack.id), rackW, 1e-12);
                    groupW += block.copies * rackW;
                }
            COMPARE_NEAR(drawn(group.id), groupW, 1e-12);
            siteW += groupW;
        }
        siteW += fabricW;
        COMPARE_NEAR(drawn(design.site.id), siteW, 1e-12);
        COMPARE_NEAR(evaluation.total->drawnW, siteW, 1e-12);

        const PowerSplit& split = evaluation.powerSplit;
        COMPARE_NEAR(split.acceleratorsW + split.hostsW + split.switchesW + split.fabricW, siteW,
                     1e-12);
        COMPARE_NEAR(split.switchesW, switchesW, 1e-12);
        double acceleratorsW = 0;
        for (const PoolResult& pool : evaluation.services.first().pools)
            acceleratorsW += (pool.accelerators - pool.stranded) * pool.wattsPerAccelerator +
                             pool.stranded * catalog().accelerator(pool.acceleratorId).idleW.value;
        COMPARE_NEAR(split.acceleratorsW, acceleratorsW, 1e-12);
    }

    void aBudgetShedsTraysFromThePhaseThatHasSlack_data()
    {
        QTest::addColumn<bool>("isStatic");
        QTest::newRow("dynamic") << false;
        QTest::newRow("static") << true;
    }

    void aBudgetShedsTraysFromThePhaseThatHasSlack()
    {
        QFETCH(bool, isStatic);
        // Ten decode trays are far more than eight prefill trays can feed.
        Design design = withSplit(systemDesign("gb300-nvl72"), 8);
        design = withLimit(design, rackIds(design).first(), isStatic ? 105e3 : 75e3);
        design.site.policy = isStatic ? PowerPolicy::Static : PowerPolicy::Dynamic;
        const QList<Id> trays = computeTrays(design);
        const Evaluation evaluation = evaluated(design);
        QVERIFY(!evaluation.offTrays.isEmpty());
        for (const Id tray : trays.first(8))
            QVERIFY(!evaluation.offTrays.contains(tray));
        // Switching a tray off is as good as taking it out.
        for (const int removed : {2, 4, 6})
            QVERIFY(pointOf(without(design, trays.last(removed))).outputTokensPerS <
                    1.03 * evaluation.total->outputTokensPerS);
    }

    void drawRisesWithLoadAndStaysBetweenIdleAndPeak()
    {
        const Design design = exampleDesign("gb300-nvl72");
        const Evaluation evaluation = evaluated(design);
        const QList<OperatingPoint>& curve = evaluation.services.first().curve;
        const PowerResult site = evaluation.power.value(design.site.id);
        QVERIFY(site.idleW < curve.first().drawnW);
        QVERIFY(curve.first().drawnW < 0.6 * curve.last().drawnW);
        QVERIFY(curve.last().drawnW < site.peakW);
        QCOMPARE(evaluation.total->provisionedW, site.peakW);
    }

    void aBudgetThatDoesNotBindChangesNothing()
    {
        const Design design = withUsers(exampleDesign("gb300-nvl72"), 4000);
        OperatingPoint free = pointOf(design);
        free.provisionedW = free.drawnW * 1.001;
        QCOMPARE(pointOf(withLimit(design, design.site.id, free.provisionedW)), free);
    }

    void aBudgetThatBindsIsUsedUpAndNamed()
    {
        const Design design = exampleDesign("gb300-nvl72");
        const Id rack = rackIds(design).first();
        const Evaluation evaluation = evaluated(withLimit(design, rack, 110e3));
        COMPARE_NEAR(*evaluation.power.value(rack).drawnW, 110e3, 0.002);
        QVERIFY(evaluation.power.value(rack).binding);
        QCOMPARE(evaluation.services.first().bottleneck, Bottleneck::Power);
        QCOMPARE(problemOf(evaluation, ProblemCode::Throttled)->culprits, QList{rack});
        QVERIFY(evaluation.total->outputTokensPerS < pointOf(design).outputTokensPerS);
    }

    void lessBudgetNeverServesMore_data()
    {
        QTest::addColumn<Design>("design");
        QTest::newRow("aggregated") << systemDesign("gb300-nvl72");
        QTest::newRow("disaggregated") << exampleDesign("gb300-nvl72");
        QTest::newRow("two chips in a tray") << vendorDesign("vr-nvl144-cpx");
    }

    void lessBudgetNeverServesMore()
    {
        QFETCH(Design, design);
        design = withUsers(withLayoutsPinned(design), 2000);
        design.services.first().targets = {.ttftS = std::nullopt,
                                           .tokensPerSPerUser = std::nullopt};
        double most = pointOf(design).outputTokensPerS;
        int tried = 0;
        for (double budgetW = pointOf(design).drawnW;; budgetW *= 0.97, ++tried) {
            const Evaluation evaluation = evaluated(withLimit(design, design.site.id, budgetW));
            if (!evaluation.runs())
                break;
            QVERIFY2(evaluation.total->outputTokensPerS <= most,
                     qPrintable(QString::number(budgetW)));
            most = evaluation.total->outputTokensPerS;
        }
        QVERIFY(tried > 10);
    }

    void staticReservationLeavesTraysOff()
    {
        Design design = systemDesign("gb300-nvl72");
        const Id rack = rackIds(design).first();
        const PowerResult whole = evaluated(design).power.value(rack);
        const double trayW = evaluated(design).power.value(computeTrays(design).first()).peakW;
        design = withLimit(design, rack, whole.peakW - 1.5 * trayW);
        const OperatingPoint dynamic = pointOf(design);
        design.site.policy = PowerPolicy::Static;
        const Evaluation evaluation = evaluated(design);
        QCOMPARE(evaluation.offTrays.size(), 2);
        QCOMPARE(evaluation.total->accelerators, 64.0);
        QCOMPARE(dynamic.accelerators, 72.0);
        QVERIFY(dynamic.outputTokensPerS > evaluation.total->outputTokensPerS);
    }

    void aSiteBudgetSwitchesWholeCopiesOff()
    {
        Design design = systemDesign("gb300-nvl72");
        // The watts of a port would otherwise grow with the network.
        design.network.fabric.wattsPerPort = 117;
        const double oneW = pointOf(design).provisionedW;
        design = setCopies(design, rackIds(design).first(), 1000)->design;
        design.site.policy = PowerPolicy::Static;
        design.site.powerLimitW = 100.2 * oneW;
        QCOMPARE(pointOf(design).accelerators, 7200.0);
        QCOMPARE(evaluated(design).offCopies.values(), QList{900});
    }

    void aLimitSlowsOnlyWhatIsUnderIt()
    {
        Design design = systemDesign("b200-servers");
        design.services.first().load.kind = LoadKind::Offline;
        design.services.first().pinned = {{Role::Both, "b200", {.data = 8, .expert = 8}}};
        const QList<Id> servers = computeTrays(design);
        const Evaluation free = evaluated(design);
        const Evaluation limited = evaluated(withLimit(design, servers.first(), 7000));
        COMPARE_NEAR(*limited.power.value(servers.first()).drawnW, 7000, 1e-5);
        COMPARE_NEAR(*limited.power.value(servers.last()).drawnW,
                     *free.power.value(servers.last()).drawnW, 1e-12);
    }

    void aCapHoldsEachAccelerator()
    {
        Design design = exampleDesign("gb300-nvl72");
        design.site.acceleratorCapW = 800;
        const Evaluation evaluation = evaluated(design);
        for (const PoolResult& pool : evaluation.services.first().pools)
            QVERIFY(pool.wattsPerAccelerator <= 800 && pool.clock < 1);
        design.site.acceleratorCapW = 50;
        QVERIFY(isClearedByFix(design, ProblemCode::CapTooLow));
    }

    void aBudgetTooLowNamesTheLeastThatWorks()
    {
        const Design design = exampleDesign("gb300-nvl72");
        for (const Id item :
             {design.site.id, design.site.groups.first().id, rackIds(design).first()}) {
            const Design starved = withLimit(design, item, 1000);
            QVERIFY(!evaluated(starved).runs());
            QVERIFY(isClearedByFix(starved, ProblemCode::BudgetTooLow));
            const double leastW =
                problemOf(evaluated(starved), ProblemCode::BudgetTooLow)->values[1];
            QVERIFY(!evaluated(withLimit(design, item, leastW * 0.98)).runs());
        }
    }

    void aRackHasOnlyWhatItsShelvesSupply()
    {
        const Design design = systemDesign("gb300-nvl72");
        const QList<Id> shelves = traysOfKind(design, TrayKind::PowerShelf);
        const Design three = without(design, shelves.mid(3));
        const PowerResult rack = evaluated(three).power.value(rackIds(design).first());
        QCOMPARE(rack.supplyW, 99e3);
        QVERIFY(rack.binding && *rack.drawnW <= 99e3);
        QVERIFY(isClearedByFix(three, ProblemCode::ShelvesLimitPower));

        const Design none = without(design, shelves);
        QVERIFY(!evaluated(none).runs());
        QCOMPARE(evaluated(none).poweredAccelerators, 0.0);
        QVERIFY(isClearedByFix(none, ProblemCode::NoPowerShelves));
    }
};

QTEST_GUILESS_MAIN(PowerTest)
#include "power_test.moc"
