#include "core/design/edits/edits.h"
#include "core/formats/language.h"
#include "core/simulation/output/simulation_text.h"
#include "tests/support/designs.h"

#include <QTest>

using namespace rackwright;
using namespace rackwright::test;

namespace {

using Kind = SimulationVerdict::Kind;

Distribution evenlyUpTo(double mostS)
{
    Distribution times{mostS / 2};
    for (int step = 0; step <= Distribution::steps; ++step)
        times.quantiles.append(mostS * step / Distribution::steps);
    return times;
}

/// The examples' targets are 5 s and 50 ms, at the median.
SimulatedService served(double longestTtftS)
{
    return {.arrived = 2000,
            .finished = 2000,
            .ttft = evenlyUpTo(longestTtftS),
            .tpot = evenlyUpTo(0.04),
            .holdsP99 = longestTtftS <= 5,
            .meetsTargets = longestTtftS <= 10};
}

Simulation simulationOf(const SimulatedService& summary)
{
    return {.total = summary, .services = {summary}};
}

} // namespace

class SimulationTextTest : public QObject {
    Q_OBJECT

    LanguageSwitch m_language{Language::English};
    Design m_design = exampleDesign("gb200-nvl72");

    SimulationVerdict verdict(const SimulatedService& summary) const
    {
        return verdictOf(simulationOf(summary), m_design, catalog());
    }

private slots:
    void namesTheTargetThatIsMissed()
    {
        QCOMPARE(verdict(served(4)).kind, Kind::Holds);
        QCOMPARE(verdict(served(8)).kind, Kind::Holds);
        QVERIFY(verdict(served(8)).detail.endsWith("At p99, the same targets would be missed."));
        QCOMPARE(verdict(served(12)).kind, Kind::Misses);
        QCOMPARE(verdict(served(12)).detail, "p50 TTFT is 6.00 s, over the target of 5.00 s.");
    }

    void countsLostRequestsAsMisses()
    {
        SimulatedService summary = served(4);
        summary.finished = 900;
        summary.rejected = 1100;
        summary.holdsP99 = summary.meetsTargets = false;
        QVERIFY(verdict(summary).detail.startsWith("Too few of the requests"));
        const QStringList findings = findingsOf(simulationOf(summary));
        QCOMPARE(findings.size(), 2);
        QVERIFY(findings[0].contains("too long for any worker: 1,100"));
        QVERIFY(findings[1].contains("stable p99: 900"));
        QVERIFY(findingsOf(simulationOf(served(4))).isEmpty());
    }

    void doesNotPraiseALoadWithoutTargets()
    {
        Design offline = m_design;
        offline.services[0].load.kind = LoadKind::Offline;
        QCOMPARE(verdictOf(simulationOf(served(4)), offline, catalog()).kind, Kind::NothingToJudge);
    }

    void theWorstServiceSpeaksForTheDesign()
    {
        Design two = addService(m_design, m_design.services[0].id)->design;
        two.services[1].name = "Batch";
        two.services[1].targets.ttftS = 60;
        Simulation simulation = simulationOf(served(4));
        simulation.services.append(served(4));
        simulation.services[1].overloaded = true;
        QCOMPARE(verdictOf(simulation, two, catalog()).kind, Kind::Overloaded);
        QVERIFY(verdictOf(simulation, two, catalog()).detail.startsWith("2. Batch: "));
        QCOMPARE(verdictOf(simulation, two, catalog(), 0).kind, Kind::Holds);
        QVERIFY(!timeTargetsOf(two, {}).ttftS);
        QCOMPARE(timeTargetsOf(two, {}).tpotS, 0.05);
    }

    void tabulatesUnknownsAsDashes()
    {
        const QList<QStringList> table = percentileTable(simulationOf(served(4)), m_design);
        QCOMPARE(table[0].join('|'), "Latency|p50|p75|p90|p95|p99|Mean|Target");
        QCOMPARE(table[1].join('|'), "TTFT|2.00 s|3.00 s|3.60 s|3.80 s|3.96 s|2.00 s|5.00 s");
        QCOMPARE(table[3].join('|'), "End to end|–|–|–|–|–|–|–");
    }

    void neverRoundsAShareUp()
    {
        QCOMPARE(shareText(0.9899), "98.9%");
        QCOMPARE(shareText(0.99), "99.0%");
        QCOMPARE(shareText(1), "100%");
    }
};

QTEST_GUILESS_MAIN(SimulationTextTest)
#include "simulation_text_test.moc"
