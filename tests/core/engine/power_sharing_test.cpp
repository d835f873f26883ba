#include "core/design/lookup.h"
#include "tests/support/compare.h"
#include "tests/support/evaluations.h"

using namespace rackwright;
using namespace rackwright::test;

namespace {

PoolResult poolOf(const Evaluation& evaluation, Role role)
{
    return *std::ranges::find(evaluation.services.first().pools, role, &PoolResult::role);
}

RolePower powerOf(const Evaluation& evaluation, Role role)
{
    return *std::ranges::find(evaluation.rolePower, role, &RolePower::role);
}

/// Two racks, each running a service of its own at saturation.
Design twoServices(Priority first, Priority second)
{
    Design design = systemDesign("gb300-nvl72");
    design.services.first().load.kind = LoadKind::Offline;
    design = addService(design, design.services.first().id)->design;
    design = addSystem(design, catalog(), "gb300-nvl72", design.services.last().id)->design;
    design.services.first().priority = first;
    design.services.last().priority = second;
    return design;
}

double outputOf(const Evaluation& evaluation, int service)
{
    return evaluation.services[service].point.value().outputTokensPerS;
}

} // namespace

class PowerSharingTest : public QObject {
    Q_OBJECT

private slots:
    void theLowestOfARacksLimitsBindsAndIsNamed_data()
    {
        QTest::addColumn<LimitKind>("kind");
        QTest::newRow("budget") << LimitKind::Budget;
        QTest::newRow("feed") << LimitKind::Feed;
        QTest::newRow("cooling") << LimitKind::Cooling;
    }

    void theLowestOfARacksLimitsBindsAndIsNamed()
    {
        QFETCH(LimitKind, kind);
        Design design = systemDesign("gb300-nvl72");
        design.services.first().load.kind = LoadKind::Offline;
        const Id rack = rackIds(design).first();
        const double lowW = 0.8 * pointOf(design).drawnW;
        const auto withLimits = [&](double lowestW) {
            const auto watts = [&](LimitKind each) { return lowestW * (each == kind ? 1 : 1.1); };
            Design limited = withLimit(design, rack, watts(LimitKind::Budget));
            for (const LimitKind each : {LimitKind::Feed, LimitKind::Cooling})
                limited = setRackLimit(limited, {rack}, each, watts(each))->design;
            return limited;
        };
        const Evaluation evaluation = evaluated(withLimits(lowW));
        COMPARE_NEAR(*evaluation.power.value(rack).drawnW, lowW, 0.002);
        QCOMPARE(evaluation.power.value(rack).limitKind, kind);
        QCOMPARE(evaluation.bindingLimits.size(), 1);
        QCOMPARE(evaluation.bindingLimits.first().kind, kind);
        QCOMPARE(evaluation.bindingLimits.first().items, QList{rack});

        Design starved = withLimits(1000);
        const QList<Problem> problems = evaluated(starved).problems;
        QCOMPARE(problems.size(), 3);
        for (const Problem& problem : problems)
            starved = applyFix(starved, catalog(), problem.fix.value())->design;
        QVERIFY(evaluated(starved).runs());
    }

    void onlyTheLimitThatIsTooLowIsAskedToRise()
    {
        const Design design = exampleDesign("gb300-nvl72");
        const Design starved = withLimit(design, design.site.id, 1000);
        QCOMPARE(evaluated(withLimit(starved, rackIds(design).first(), 60e3)).problems,
                 evaluated(starved).problems);
    }

    void spareShelvesSupplyNothing()
    {
        const Design design = systemDesign("gb300-nvl72");
        const Id rack = rackIds(design).first();
        const auto withSpare = [&](int shelves) {
            return setSpareShelves(design, {rack}, shelves)->design;
        };
        QCOMPARE(evaluated(withSpare(4)).power.value(rack).supplyW, 4 * 33e3);
        QVERIFY(isClearedByFix(withSpare(6), ProblemCode::ShelvesLimitPower));
        QVERIFY(isClearedByFix(withSpare(8), ProblemCode::NoPowerShelves));
    }

    void theReserveIsProvisionedButNeverDrawn()
    {
        Design design = exampleDesign("gb300-nvl72");
        const OperatingPoint less = pointOf(withLimit(design, design.site.id, 80e3));
        design.site.reserve = 0.2;
        const Evaluation evaluation = evaluated(withLimit(design, design.site.id, 100e3));
        QCOMPARE(evaluation.total->outputTokensPerS, less.outputTokensPerS);
        QCOMPARE(evaluation.total->provisionedW, 100e3);
        COMPARE_NEAR(*evaluation.power.value(design.site.id).strandedW(), 20e3, 0.01);
    }

    void aStaticReservationCountsTraysAllIn()
    {
        Design design = systemDesign("gb300-nvl72");
        design.site.policy = PowerPolicy::Static;
        design.site.trayReservationW = 7000;
        QCOMPARE(pointOf(design).provisionedW, 18 * 7000.0);
        QCOMPARE(pointOf(withLimit(design, design.site.id, 70'000)).accelerators, 40.0);
        QCOMPARE(pointOf(withLimit(design, design.site.id, 69'990)).accelerators, 36.0);

        // A tray is held to its reservation, even where the site has watts to spare.
        design.site.trayReservationW = 4000;
        const Evaluation held = evaluated(design);
        QVERIFY(held.total->drawnW <= 18 * 4000);
        QCOMPARE(held.bindingLimits.first().kind, LimitKind::TrayReservation);
        design.site.trayReservationW = 1000;
        QVERIFY(isClearedByFix(design, ProblemCode::BudgetTooLow));
        design.site.policy = PowerPolicy::Dynamic;
        QCOMPARE(pointOf(design), pointOf(systemDesign("gb300-nvl72")));
    }

    void aCapLetsMoreTraysIntoAStaticBudget()
    {
        Design design = exampleDesign("gb300-nvl72");
        design.site.policy = PowerPolicy::Static;
        design.site.powerLimitW = 110e3;
        const double uncapped = pointOf(design).accelerators;
        design.site.roleLimits.prefill.capW = 900;
        QVERIFY(pointOf(design).accelerators >= uncapped + 8);
    }

    void aRolesCapHoldsThatRoleAlone()
    {
        Design design = exampleDesign("gb300-nvl72");
        design.site.roleLimits.decode.capW = 500;
        const Evaluation evaluation = evaluated(design);
        QVERIFY(poolOf(evaluation, Role::Decode).wattsPerAccelerator <= 500);
        QCOMPARE(poolOf(evaluation, Role::Prefill).clock, 1.0);
        QCOMPARE(evaluation.bindingLimits.first().kind, LimitKind::RoleCap);
        QCOMPARE(evaluation.bindingLimits.first().role, Role::Decode);
        design.site.roleLimits.decode.capW = 50;
        QVERIFY(isClearedByFix(design, ProblemCode::CapTooLow));
    }

    void aRolesShareIsOfTheSitesBudget()
    {
        Design design = exampleDesign("gb300-nvl72");
        design.site.powerLimitW = 200e3;
        design.site.roleLimits.prefill.share = 0.3;
        const Evaluation evaluation = evaluated(design);
        COMPARE_NEAR(powerOf(evaluation, Role::Prefill).drawnW, 60e3, 0.002);
        QCOMPARE(poolOf(evaluation, Role::Decode).clock, 1.0);
        double traysW = 0;
        for (const Id tray : poolOf(evaluation, Role::Prefill).trays)
            traysW += *evaluation.power.value(tray).drawnW;
        COMPARE_NEAR(powerOf(evaluation, Role::Prefill).drawnW, traysW, 1e-12);

        design.site.roleLimits.prefill.share = 0.04;
        QVERIFY(!evaluated(design).offTrays.isEmpty());
        design.site.roleLimits.prefill.share = 0.001;
        QVERIFY(isClearedByFix(design, ProblemCode::BudgetTooLow));
    }

    /// No split of the budget by caps does better than the one that sharing finds.
    void wattsGoWhereTheyBuyMost_data()
    {
        QTest::addColumn<Design>("given");
        QTest::newRow("balanced") << exampleDesign("gb300-nvl72");
        QTest::newRow("decode has slack") << vendorDesign("vr-nvl144-cpx");
    }

    void wattsGoWhereTheyBuyMost()
    {
        QFETCH(Design, given);
        Design design = withLayoutsPinned(given);
        const Evaluation free = evaluated(design);
        design.site.powerLimitW = 0.85 * free.total->drawnW;
        const Evaluation shared = evaluated(design);
        QVERIFY(poolOf(shared, Role::Decode).clock < poolOf(shared, Role::Prefill).clock);
        for (const Role role : {Role::Prefill, Role::Decode})
            for (int percent = 50; percent < 100; percent += 5) {
                Design capped = design;
                capped.site.roleLimits.of(role).capW =
                    poolOf(free, role).wattsPerAccelerator * percent / 100;
                QVERIFY(pointOf(capped).outputTokensPerS < 1.005 * shared.total->outputTokensPerS);
            }
    }

    void equalPrioritiesGiveUpAlike()
    {
        Design design = twoServices(Priority::Normal, Priority::Normal);
        design.site.powerLimitW = 0.8 * pointOf(design).drawnW;
        const Evaluation evaluation = evaluated(design);
        COMPARE_NEAR(outputOf(evaluation, 0), outputOf(evaluation, 1), 0.02);
    }

    void aLowerPriorityGivesUpFirst_data()
    {
        QTest::addColumn<PowerPolicy>("policy");
        QTest::newRow("dynamic") << PowerPolicy::Dynamic;
        QTest::newRow("static") << PowerPolicy::Static;
    }

    void aLowerPriorityGivesUpFirst()
    {
        QFETCH(PowerPolicy, policy);
        Design design = twoServices(Priority::Low, Priority::High);
        design.site.policy = policy;
        const Evaluation free = evaluated(design);
        for (const double share : {0.9, 0.75}) {
            const Evaluation limited =
                evaluated(withLimit(design, design.site.id, share * free.total->drawnW));
            COMPARE_NEAR(outputOf(limited, 1), outputOf(free, 1), 1e-9);
            QVERIFY(outputOf(limited, 0) < outputOf(free, 0));
        }

        const Evaluation starved =
            evaluated(withLimit(design, design.site.id, 0.4 * free.total->drawnW));
        QVERIFY(starved.runs() && !starved.total->meetsTargets);
        QVERIFY(!starved.services.first().point);
        QCOMPARE(problemOf(starved, ProblemCode::ServiceUnpowered)->service,
                 design.services.first().id);
        for (const Id tray : free.services.first().pools.first().trays)
            QVERIFY(starved.offTrays.contains(tray));
    }

    void copiesOfALowerPriorityGoFirst()
    {
        Design design = twoServices(Priority::Normal, Priority::High);
        // The watts of a port would otherwise grow with the network.
        design.network.fabric.wattsPerPort = 117;
        const double rackW = pointOf(design).provisionedW / 2;
        for (const Id rack : rackIds(design))
            design = setCopies(design, rack, 100)->design;
        design.site.policy = PowerPolicy::Static;
        design.site.powerLimitW = 130.01 * rackW;
        const QHash<Id, int> off{{design.site.groups.first().blocks.first().id, 70}};
        QCOMPARE(evaluated(design).offCopies, off);
    }

    void sheddingLeavesEachServiceAWholeWorker()
    {
        Design design = twoServices(Priority::Normal, Priority::Normal);
        design.services.first().pinned = {{Role::Both, "gb300", {.data = 64, .expert = 64}}};
        design.site.policy = PowerPolicy::Static;
        design.site.powerLimitW = 0.65 * pointOf(design).provisionedW;
        const Evaluation evaluation = evaluated(design);
        QVERIFY(evaluation.runs());
        QCOMPARE(evaluation.services.first().pools.first().accelerators, 64.0);
    }
};

QTEST_GUILESS_MAIN(PowerSharingTest)
#include "power_sharing_test.moc"
