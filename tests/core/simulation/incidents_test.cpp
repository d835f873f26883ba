#include "core/engine/placement/inventory.h"
#include "core/simulation/output/simulation_text.h"
#include "tests/support/compare.h"
#include "tests/support/simulations.h"

using namespace rackwright;
using namespace rackwright::test;

namespace {

using Kind = Incident::Kind;

const Moment& momentAt(const Simulation& simulation, double atS)
{
    return simulation.timeline.at(static_cast<qsizetype>(atS / simulation.momentS));
}

/// Servers of eight one-GPU workers, at a third of their capacity.
Design servers()
{
    Design design = systemDesign("h200-servers");
    design.services.first().modelId = "llama-3.1-8b";
    design.services.first().pinned = {{Role::Both, "h200", {}}};
    return withRate(design, capacityPerS(design) / 3);
}

} // namespace

class IncidentsTest : public QObject {
    Q_OBJECT

private slots:
    void theRequestsOfAFailedTrayStartAgainElsewhere()
    {
        Design design = servers();
        const Id tray = computeTrays(design).first();
        design.scenario.incidents = {{Kind::Fail, 30, tray}};
        const Simulation simulation = simulated(design);
        QVERIFY(simulation.total->interrupted > 0);
        QCOMPARE(simulation.total->finished, simulation.total->arrived);
        const qsizetype place = simulation.trays.indexOf(tray);
        QVERIFY(momentAt(simulation, 25).trayLoad[place] > 0);
        QVERIFY(momentAt(simulation, 35).trayLoad[place] < 0);
    }

    void oneCopyFailsUnlessTheEventSaysMore()
    {
        // Large enough to be simulated in parts, if nothing fails.
        Design design = servers();
        design.site.groups.first().blocks.first().copies = 102;
        design = withRate(design, 50);
        design.scenario.requests = 1200;
        const Id rack = rackIds(design).first();
        const auto after = [&](const QList<Incident>& incidents) {
            design.scenario.incidents = incidents;
            return simulated(design);
        };
        const Simulation whole = after({});
        QVERIFY(whole.siteParts > 1);
        const auto wattsOf = [](const Simulation& simulation) {
            double sum = 0;
            for (int second = 8; second < 18; ++second)
                sum += momentAt(simulation, second).powerW;
            return sum / 10;
        };
        // The other copies take over the work, so what the site stops drawing is idle power.
        double idleW = 0;
        for (const Inventory inventory(design, catalog()); const TrayEntry& tray : inventory.trays)
            idleW += tray.idleW + tray.fabricW;
        const double allW = wattsOf(after({{Kind::Fail, 1e6, rack}}));
        const auto copiesLost = [&](const Simulation& simulation) {
            return (allW - wattsOf(simulation)) / idleW;
        };

        const Simulation one = after({{Kind::Fail, 5, rack}});
        QCOMPARE(one.siteParts, 1);
        QCOMPARE(one.total->finished, one.total->arrived);
        QVERIFY(!one.total->outOfService && one.total->holdsP99);
        COMPARE_NEAR(copiesLost(one), 1, 0.2);
        COMPARE_NEAR(copiesLost(after({{Kind::Fail, 5, rack}, {Kind::Fail, 6, rack}})), 2, 0.2);
        COMPARE_NEAR(copiesLost(after({{Kind::Fail, 5, rack, 1, 51}})), 51, 0.05);
        COMPARE_NEAR(
            copiesLost(after({{Kind::Fail, 5, rack, 1, 30}, {Kind::Recover, 6, rack, 1, 10}})), 20,
            0.1);
        QVERIFY(after({{Kind::Fail, 5, rack, 1, std::nullopt}}).total->outOfService);
    }

    void weightsComeBackSoonerFromTheCacheThanFromStorage()
    {
        Design design = servers();
        const Id tray = computeTrays(design).first();
        design.scenario.incidents = {{Kind::Fail, 10, tray}, {Kind::Recover, 20, tray}};
        const auto recoveryWith = [&](bool cache) {
            const Design own = setCache(design, catalog(), computeTrays(design), cache)->design;
            return simulated(own).recoveries.value(0);
        };
        const Recovery pooled = recoveryWith(true);
        const Recovery stored = recoveryWith(false);
        QVERIFY(pooled.fromCache && !stored.fromCache);
        QCOMPARE(stored.atS, 20);
        QVERIFY(pooled.loadingS > 0 && pooled.loadingS < stored.loadingS / 5);
        design.scenario.storageGBPerS /= 2;
        COMPARE_NEAR(recoveryWith(false).loadingS, 2 * stored.loadingS, 0.05);
    }

    void withTheOnlyRackDownRequestsWaitForItsReturn()
    {
        Design design = servers();
        const Id rack = rackIds(design).first();
        design.scenario.requests = 5000;
        design.scenario.incidents = {{Kind::Fail, 5, rack}};
        const SimulatedService lost = *simulated(design).total;
        QVERIFY(lost.unfinished > lost.finished && addsUp(lost) && !lost.holdsP99);
        QVERIFY(lost.outOfService);
        design.scenario.incidents.append({Kind::Recover, 25, rack});
        const SimulatedService back = *simulated(design).total;
        QCOMPARE(back.finished, 5000);
        QVERIFY(!back.outOfService);
        QVERIFY(back.ttft->at(1) > 20);
    }

    void aLowerBudgetHoldsFromItsMomentOn()
    {
        Design design = exampleDesign("gb300-nvl72");
        const double budgetW = 0.75 * pointOf(design).drawnW;
        design.scenario.incidents = {{Kind::Budget, 60, design.site.id, budgetW}};
        const Simulation simulation = simulated(design);
        QCOMPARE(simulation.overLimitS, 0);
        const Moment& before = momentAt(simulation, 40);
        const Moment& after = momentAt(simulation, 150);
        QVERIFY(before.powerW > budgetW && before.lowestClock == 1 && !before.budgetW);
        QCOMPARE(after.budgetW, budgetW);
        QVERIFY(after.peakPowerW <= budgetW * (1 + 1e-9) && after.powerW > 0.9 * budgetW);
        QVERIFY(after.lowestClock < 1);
    }

    void aLowerBudgetTakesFromTheLowestPriorityFirst()
    {
        Design design = exampleDesign("maxlps-dynamic");
        design.services[2].priority = Priority::Normal;
        design.services.first().priority = Priority::Low;
        Design lowered = design;
        lowered.site.powerLimitW = 150e3;
        const Simulation fromStart = simulated(lowered);
        QVERIFY(fromStart.services[0].outOfService && !fromStart.total->holdsP99);
        const qsizetype off = fromStart.trays.indexOf(computeTrays(design).first());
        QVERIFY(fromStart.timeline.first().trayLoad.at(off) < 0);

        design.scenario.incidents = {{Kind::Budget, 10, design.site.id, 150e3}};
        const Simulation dropped = simulated(design);
        QVERIFY(dropped.services[0].outOfService);
        QVERIFY(dropped.timeline.last().services[1].outputTokensPerS > 0);
        design.services.first().priority = Priority::Normal;
        QCOMPARE_GT(dropped.services[1].outputTokensPerS,
                    1.2 * simulated(design).services[1].outputTokensPerS);
    }

    void lostTelemetryCostsSpeedButNeverTheBudget()
    {
        Design design = withLayoutsPinned(exampleDesign("gb300-nvl72"));
        design.site.powerLimitW = 0.8 * pointOf(design).drawnW;
        design.services.first().load.kind = LoadKind::Offline;
        const Simulation seeing = simulated(design);
        design.scenario.incidents = {{Kind::TelemetryLost, 0}};
        const Simulation blind = simulated(design);
        QVERIFY(blind.peakPowerW <= *design.site.powerLimitW * (1 + 1e-9));
        QVERIFY(blind.total->outputTokensPerS < seeing.total->outputTokensPerS);
    }

    void maxLpsHoldsItsBudgetInBursts()
    {
        for (const char* id : {"maxlps-static", "maxlps-dynamic"})
            for (const double delayS : {1.0, 20.0}) {
                Design design = exampleDesign(id);
                for (Service& service : design.services)
                    service.workload.arrivals = Arrivals::Bursty;
                design.scenario = {.telemetryDelayS = delayS};
                const Simulation simulation = simulated(design);
                QCOMPARE(simulation.overLimitS, 0);
                QVERIFY(simulation.peakPowerW <= 264.4e3 * (1 + 1e-9));
                QVERIFY(simulation.peakPowerW > 1.02 * simulation.powerW);
            }
    }

    void anEventThatChangesNothingIsCounted()
    {
        Design design = servers();
        design.scenario.incidents = {{Kind::Fail, 1, design.newId()},
                                     {Kind::Recover, 2, computeTrays(design).first()}};
        const Simulation simulation = simulated(design);
        QCOMPARE(simulation.skippedIncidents, 2);
        Design lenient = design;
        lenient.services.first().targets = {.ttftS = 1000};
        QCOMPARE(verdictOf(simulated(lenient), lenient, catalog()).kind,
                 SimulationVerdict::Kind::HoldsUntested);
        QCOMPARE(simulation.total->interrupted, 0);
    }
};

QTEST_GUILESS_MAIN(IncidentsTest)
#include "incidents_test.moc"
