#include "core/design/presets.h"
#include "tests/support/compare.h"
#include "tests/support/simulations.h"

using namespace rackwright;
using namespace rackwright::test;

namespace {

Design agents(const QString& example, int people)
{
    Design design =
        withUsers(withPreset(exampleDesign(example), *findPreset("coding-agent")), people);
    design.scenario.requests = 6000;
    return design;
}

/// Aggregated workers, with no cache but their own memory.
Design chats(int people)
{
    Design design = withUsers(systemDesign("h200-servers"), people);
    design = setCache(design, catalog(), computeTrays(design), false)->design;
    Service& service = design.services.first();
    service.modelId = "llama-3.3-70b";
    service.workload = {.inputTokens = 8000,
                        .outputTokens = 300,
                        .turns = 8,
                        .turnTokens = 1200,
                        .pauseS = 20,
                        .systemTokens = 2000};
    service.pinned = {{Role::Both, "h200", {.tensor = 2}}};
    design.scenario.requests = 6000;
    return design;
}

} // namespace

class ConversationsTest : public QObject {
    Q_OBJECT

private slots:
    void bothEnginesAgree_data()
    {
        QTest::addColumn<Design>("design");
        QTest::newRow("few agents") << agents("gb300-nvl72", 500);
        QTest::newRow("agents in DRAM") << agents("gb300-nvl72", 2500);
        QTest::newRow("agents who queue") << agents("gb300-nvl72", 3700);
        QTest::newRow("agents at a rate") << withRate(agents("gb300-nvl72", 1), 15);
        QTest::newRow("slow reads") << agents("cloudmatrix384", 1000);
        Design unpooled = agents("gb300-nvl72", 2500);
        unpooled = setCache(unpooled, catalog(), computeTrays(unpooled), false)->design;
        QTest::newRow("agents without a pool") << unpooled;
        QTest::newRow("chats") << chats(1000);
        QTest::newRow("chats that are evicted") << chats(2500);
    }

    void bothEnginesAgree()
    {
        QFETCH(Design, design);
        design.services[0].workload.lengths = LengthShape::Uniform;
        const ServiceResult steady = evaluated(design).services.first();
        const SimulatedService found = simulated(design).services.first();
        QVERIFY(addsUp(found) && found.finished == found.arrived);
        COMPARE_NEAR(found.requestsPerS, steady.point->requestsPerS, 0.1);
        COMPARE_NEAR(found.cacheHitRate, steady.cacheHitRate, 0.05);
        // In a long queue, the steady state counts the waiting prompts against the nearest tier.
        if (steady.point->meetsTargets)
            COMPARE_NEAR(found.hitRateByTier.front(), steady.hitRateByTier.front(), 0.2);
        COMPARE_NEAR(found.ttft->at(0.5), *steady.point->ttftS, 0.3);
    }

    void promptsHaveTheWorkloadsMean()
    {
        const Simulation simulation = simulated(chats(1000));
        double tokens = 0;
        for (const RequestRecord& request : simulation.requests)
            tokens += request.inputTokens;
        COMPARE_NEAR(tokens / static_cast<double>(simulation.requests.size()), 8000, 0.02);
        QCOMPARE(simulation.total->people, 1000);
        QCOMPARE_LT(simulation.total->users.value(), 500);
    }

    void answersKeepTheirMeanInAnExtendedContext()
    {
        const SimulatedService found = *simulated(agents("gb300-nvl72", 1000)).total;
        COMPARE_NEAR(found.outputTokensPerS / found.requestsPerS, 439, 0.04);
    }

    void aFirstTurnFindsOnlyTheSystemPrompt()
    {
        Design design = chats(1);
        design.scenario.coldStart = true;
        design.scenario.requests = 16;
        const QList<RequestRecord> turns = simulated(design).requests;
        for (qsizetype turn = 0; turn < turns.size(); ++turn)
            QCOMPARE(turns[turn].cachedTokens, turn % 8 == 0 ? 2000 : turns[turn - 1].inputTokens);
    }

    void routingFollowsThePrefix()
    {
        Design design = chats(1000);
        const double following = simulated(design).total->cacheHitRate;
        design.scenario.routing = Routing::LeastLoaded;
        QCOMPARE_LT(simulated(design).total->cacheHitRate, following - 0.2);
    }

    void aClientGivesUpAtItsTimeout()
    {
        Design design = agents("gb300-nvl72", 3000);
        const double p90S = simulated(design).total->ttft->at(0.9);
        design.services.first().workload.timeoutS = p90S;
        const Simulation simulation = simulated(design);
        const SimulatedService& found = *simulation.total;
        QVERIFY(addsUp(found) && !found.holdsP99);
        QVERIFY(found.timedOut > found.arrived / 50 && found.timedOut < found.arrived / 4);
        QCOMPARE_LE(found.ttft->at(1), p90S * 1.0001);
        QCOMPARE(std::ranges::count(simulation.requests, RequestStatus::TimedOut,
                                    &RequestRecord::status),
                 found.timedOut);
    }

    void bothEnginesStillServeAPartOfACrowd()
    {
        Design design = agents("gb300-nvl72", 4300);
        design.services.first().workload.timeoutS = 30;
        design.services.first().pinned = {{Role::Prefill, "gb300", {.tensor = 2, .expert = 2}},
                                          {Role::Decode, "gb300", {.data = 24, .expert = 24}}};
        const OperatingPoint steady = *evaluated(design).services.first().point;
        const SimulatedService found = *simulated(design).total;
        COMPARE_NEAR(*steady.ttftS, 30, 1e-3);
        for (const double lost :
             {static_cast<double>(found.timedOut) / static_cast<double>(found.arrived),
              steady.timedOutShare})
            QVERIFY2(lost > 0.25 && lost < 0.65, qPrintable(QString::number(lost)));
        COMPARE_NEAR(steady.outputTokensPerS, found.outputTokensPerS, 0.4);
    }

    void aTracesTurnWaitsForItsAnswer()
    {
        Trace trace{.name = "turns"};
        trace.requests = {{0, 4000, 500}, {0.001, 5000, 10}, {0.002, 100, 10}};
        trace.turns = {{}, {0, 7}, {}};
        Design design = chats(1);
        design.scenario.replaysTrace = true;
        design.scenario.requests.reset();
        const Simulation simulation = simulated(design, catalog(), &trace);
        QVERIFY(std::ranges::count(simulation.problems, UnusedInput::NoConversations,
                                   &Problem::unused) == 0);
        const QList<RequestRecord>& sent = simulation.requests;
        QCOMPARE(sent.size(), 3);
        QCOMPARE(sent.last().inputTokens, 5000);
        COMPARE_NEAR(sent.last().arrivalS, sent.first().endToEndS + 7, 1e-5);
    }
};

QTEST_GUILESS_MAIN(ConversationsTest)
#include "conversations_test.moc"
