#include "tests/support/compare.h"
#include "tests/support/simulations.h"
#include "tests/support/traces.h"

using namespace rackwright;
using namespace rackwright::test;

namespace {

Catalog withParameter(Catalog entries, const QString& name, double value)
{
    for (SoftwareProfile& profile : entries.profiles)
        profile.parameters[name] = value;
    return entries;
}

/// The chance of waiting at most `t` service times in an M/D/1 queue, by Erlang's formula.
double waitsAtMost(double t, double utilisation)
{
    double sum = 0;
    for (int k = 0; k <= t; ++k)
        sum += std::pow(utilisation * (k - t), k) / std::tgamma(k + 1) *
               std::exp(utilisation * (t - k));
    return (1 - utilisation) * sum;
}

/// The variance of the arrivals in a second, over their mean: 1 for a Poisson stream.
double dispersionOf(const Simulation& simulation)
{
    std::vector<double> counts(static_cast<size_t>(simulation.requests.last().arrivalS) + 1);
    for (const RequestRecord& request : simulation.requests)
        ++counts[static_cast<size_t>(request.arrivalS)];
    counts.pop_back();
    double sum = 0;
    double squares = 0;
    for (const double count : counts) {
        sum += count;
        squares += count * count;
    }
    return squares / sum - sum / static_cast<double>(counts.size());
}

Design gb300At(double shareOfCapacity)
{
    const Design design = withLayoutsPinned(exampleDesign("gb300-nvl72"));
    return withRate(design, shareOfCapacity * capacityPerS(design));
}

} // namespace

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void theSeedDecidesTheResult()
    {
        Design design = gb300At(0.7);
        design.services[0].workload.arrivals = Arrivals::Bursty;
        design.services[0].workload.lengths = LengthShape::LogNormal;
        design.scenario.requests = 5000;
        const Simulation first = simulated(design);
        const Simulation again = simulated(design);
        QVERIFY(first.total == again.total);
        QCOMPARE(first.powerW, again.powerW);
        ++design.scenario.seed;
        QVERIFY(simulated(design).total->ttft != first.total->ttft);
    }

    void onePromptAtATimeIsAnMD1Queue_data()
    {
        QTest::addColumn<double>("utilisation");
        for (const double utilisation : {0.3, 0.6, 0.8})
            QTest::addRow("%.1f", utilisation) << utilisation;
    }

    void onePromptAtATimeIsAnMD1Queue()
    {
        QFETCH(const double, utilisation);
        auto [design, entries] = smallServer("h200", 1, "llama-3.1-8b");
        entries = withParameter(entries, "polling_steps", 0);
        Service& service = design.services.first();
        service.phases = Phases::PrefillOnly;
        service.workload.lengthSpread = 0;
        service.techniques.maxBatchPerRank = 1;
        const double serviceS = 1 / capacityPerS(design, entries);
        design.scenario.requests = 2'000'000;

        const Simulation simulation = simulated(withRate(design, utilisation / serviceS), entries);
        const Distribution ttft = simulation.total->ttft.value();
        const double aloneS = ttft.at(0);
        const double waitS = utilisation * serviceS / (2 * (1 - utilisation));
        qInfo("mean wait %+.1f%%", 100 * ((ttft.mean - aloneS) / waitS - 1));
        COMPARE_NEAR(ttft.mean - aloneS, waitS, 0.03);
        for (const double share : {0.75, 0.9, 0.99})
            COMPARE_NEAR(1 - waitsAtMost((ttft.at(share) - aloneS) / serviceS, utilisation),
                         1 - share, 0.1);
    }

    void agreesWithTheSteadyState_data()
    {
        QTest::addColumn<QString>("id");
        for (const char* id : {"gb200-nvl72", "gb300-nvl72", "vr-nvl144", "vr-nvl144-cpx",
                               "vr-cpx-dual-rack", "cloudmatrix384"})
            QTest::newRow(id) << id;
    }

    void agreesWithTheSteadyState()
    {
        QFETCH(const QString, id);
        const OperatingPoint steady = pointOf(exampleDesign(id));
        const SimulatedService total = simulated(exampleDesign(id)).total.value();
        COMPARE_NEAR(total.outputTokensPerS, steady.outputTokensPerS, 0.07);
        COMPARE_NEAR(total.tpot->at(0.5), 1 / steady.tokensPerSPerUser.value(), 0.07);
        QCOMPARE(total.finished, total.arrived);
    }

    void theSteadyStatesTailHoldsTheWaitForABusyPrefillWorker()
    {
        Design design = gb300At(0.85);
        design.services.first().targets.ttftPercentile = Percentile::P99;
        COMPARE_NEAR(pointOf(design).ttftAtPercentileS.value(),
                     simulated(design).total->ttft->at(0.99), 0.2);
    }

    void aShortClosedLoopGivesWhatALongOneDoes()
    {
        Design design = exampleDesign("gb300-nvl72");
        design.site.powerLimitW = 90e3;
        const double longS = simulated(design).total->ttft->at(0.5);
        design.scenario.requests = 10'000;
        COMPARE_NEAR(simulated(design).total->ttft->at(0.5), longS, 0.1);
    }

    void confidenceFollowsTheLongPromptsAndNotTheLoad()
    {
        QCOMPARE(simulated(gb300At(1.5)).confidence, Confidence::Calibrated);
        Design design = exampleDesign("gb300-nvl72");
        design.scenario.replaysTrace = true;
        Trace trace;
        for (int index = 0; index < 200; ++index)
            trace.requests.append({1.0 * index, index < 5 ? 200'000 : 1000, 10});
        const Simulation simulation = simulated(design, catalog(), &trace);
        QCOMPARE(simulation.confidence, Confidence::Extrapolated);
        QCOMPARE(simulation.problems.last().code, ProblemCode::ContextTooLong);
        QCOMPARE(simulation.problems.last().values.first(), 200'010);
    }

    void aShortTracesHighestRateIsOneThatCanLast()
    {
        Design design = exampleDesign("gb300-nvl72");
        design.services.first().workload.lengthSpread = 0;
        const double capacity = capacityPerS(design);
        design.scenario.replaysTrace = true;
        Trace trace;
        for (int index = 0; index < 100; ++index)
            trace.requests.append({1.0 * index, 8192, 1024});
        QCOMPARE_LT(highestRate(design, catalog(), &trace).value().requestsPerS.first(),
                    1.1 * capacity);
    }

    void burstsKeepTheMeanRateAndLengthenTheTail()
    {
        Design design = gb300At(0.6);
        design.scenario.requests = 300'000;
        const Simulation even = simulated(design);
        design.services[0].workload.arrivals = Arrivals::Bursty;
        const Simulation bursty = simulated(design);
        COMPARE_NEAR(even.total->arrivalsPerS, design.services.first().load.requestsPerS, 0.01);
        COMPARE_NEAR(bursty.total->arrivalsPerS, even.total->arrivalsPerS, 0.07);
        COMPARE_NEAR(dispersionOf(even), 1, 0.1);
        QVERIFY(dispersionOf(bursty) > 5);
        QVERIFY(bursty.total->ttft->at(0.99) > 1.5 * even.total->ttft->at(0.99));
    }

    void logNormalLengthsKeepTheirMeanAndVariation()
    {
        Design design = gb300At(0.3);
        design.services[0].workload.lengths = LengthShape::LogNormal;
        design.services[0].workload.lengthVariation = 0.7;
        design.scenario.requests = 40'000;
        double mean = 0;
        double meanSquare = 0;
        for (const RequestRecord& request : simulated(design).requests) {
            mean += request.inputTokens / 40'000.0;
            meanSquare += std::pow(request.inputTokens, 2) / 40'000;
        }
        COMPARE_NEAR(mean, 8192, 0.02);
        COMPARE_NEAR(std::sqrt(meanSquare - mean * mean) / mean, 0.7, 0.05);
    }

    void usersBeyondTheKvRoomQueue()
    {
        auto [design, entries] = smallServer("b200", 8, "kimi-k2.5");
        design.services.first().pinned = {{Role::Both, "b200", {.tensor = 8}}};
        const double room = evaluate(design, entries).services[0].pools[0].maxBatchPerWorker;
        QVERIFY(room < 384);
        const Simulation crowded = simulated(withUsers(design, 384), entries);
        const Simulation roomy = simulated(withUsers(design, static_cast<int>(room / 2)), entries);
        for (const Moment& moment : crowded.timeline)
            QVERIFY(moment.services[0].decoding < 1.05 * room);
        const ServiceMoment middle = crowded.timeline[crowded.timeline.size() / 2].services[0];
        QVERIFY(middle.waiting > 0.8 * (384 - room));
        QVERIFY(middle.kvUse > 0.9);
        QVERIFY(crowded.total->ttft->at(0.5) > 5 * roomy.total->ttft->at(0.5));
    }

    void ttftOfOneLayoutGrowsWithItsUsers()
    {
        Design design = systemDesign("gb200-nvl72");
        design = withSplit(without(design, computeTrays(design).mid(5)), 1);
        design = withLayoutsPinned(withUsers(design, 150));
        const double few = simulated(withUsers(design, 3)).total->ttft->at(0.5);
        QVERIFY(simulated(design).total->ttft->at(0.5) > 5 * few);
    }

    void aLongOverloadEndsAndIsReported()
    {
        auto [design, entries] = smallServer("b200", 8, "kimi-k2.5");
        design.services.first().pinned = {{Role::Both, "b200", {.tensor = 8}}};
        design.services.first().workload = {.inputTokens = 2000, .outputTokens = 8000};
        design.services[0].workload.lengths = LengthShape::LogNormal;
        design.scenario = {.requests = 30'000};
        entries = withParameter(entries, "reserved_output_share", 0.5);
        const double capacity = capacityPerS(design, entries);

        const SimulatedService total = *simulated(withRate(design, 5 * capacity), entries).total;
        QVERIFY(total.overloaded && !total.holdsP99 && addsUp(total));
        QVERIFY(total.unfinished > 0);
        QCOMPARE_GT(total.preemptions, 0);
        // Eviction that went round would starve the rest.
        QCOMPARE_GT(total.requestsPerS, 0.5 * capacity);
        QVERIFY(!simulated(withRate(design, 0.3 * capacity), entries).total->overloaded);
    }

    void pipelinesWithChunksLoseNoRequest()
    {
        auto [design, entries] = smallServer("h200", 8, "llama-3.1-405b");
        Service& service = design.services.first();
        service.pinned = {{Role::Both, "h200", {.tensor = 2, .pipeline = 4}}};
        service.techniques.chunkTokens = 512;
        design.scenario.replaysTrace = true;
        Trace trace;
        for (int index = 0; index < 400; ++index)
            trace.requests.append(
                {4.0 * index, index % 100 == 50 ? 100'000 : 1 + index * 37 % 5000, 1 + index % 90});
        // Leaves room for a request of some tens of thousands of tokens.
        const double roomBytes = evaluate(design, entries).services[0].pools[0].kvRoomBytesPerRank;
        entries.accelerators["h200"].memoryGB.value -= (roomBytes - 1.5e9) / 1e9;

        const Simulation simulation = simulated(design, entries, &trace);
        QCOMPARE(simulation.total->arrived, 400);
        QCOMPARE(simulation.total->finished + simulation.total->rejected, 400);
        for (const RequestRecord& request : simulation.requests) {
            if (request.status == RequestStatus::Rejected)
                QCOMPARE(request.inputTokens, 100'000);
            else
                QVERIFY(request.ttftS > 0 && request.endToEndS >= request.ttftS);
        }
    }

    void aTraceIsReplayedAtItsScaledTimes()
    {
        Design design = exampleDesign("gb300-nvl72");
        design.scenario = {.replaysTrace = true, .loadScale = 4};
        QCOMPARE(simulate(design, catalog(), nullptr).refusal, SimulationRefusal::NoTrace);
        const Trace trace = conversations(50, 6, 1);
        const Simulation simulation = simulated(design, catalog(), &trace);
        QCOMPARE(simulation.requests.size(), 300);
        for (qsizetype index = 0; index < 300; ++index) {
            QCOMPARE(simulation.requests[index].arrivalS + 1, trace.requests[index].atS / 4 + 1);
            QCOMPARE(simulation.requests[index].inputTokens, trace.requests[index].inputTokens);
        }
        // Turn n finds 2 (n - 1) of its 2 n blocks.
        COMPARE_NEAR(simulation.total->cacheHitRate, 15.0 / 21, 0.01);
    }

    void cacheAwareRoutingFindsWhatOneWorkerHolds()
    {
        Design design = systemDesign("h200-servers");
        design = setCache(design, catalog(), computeTrays(design), false)->design;
        design.services.first().modelId = "llama-3.1-8b";
        design.services.first().pinned = {{Role::Both, "h200", {}}};
        design.scenario.replaysTrace = true;
        const Trace trace = conversations(101, 6, 0.01);
        const SimulatedService aware = *simulated(design, catalog(), &trace).total;
        design.scenario.routing = Routing::LeastLoaded;
        const SimulatedService blind = *simulated(design, catalog(), &trace).total;
        QCOMPARE(aware.hitRateByTier.front(), aware.cacheHitRate);
        QVERIFY(aware.cacheHitRate > 0.4);
        QVERIFY(blind.cacheHitRate < aware.cacheHitRate / 2);
    }

    void aReadFromSsdIsChargedAndItsLinkNamed()
    {
        Design design = withLayoutsPinned(exampleDesign("gb300-nvl72"));
        design = setCache(design, catalog(), computeTrays(design), false)->design;
        design = addTray(design, catalog(), "ssd-tray", design.services[0].id)->design;
        design.services[0].workload = {
            .inputTokens = 32'000, .outputTokens = 64, .cacheReuse = 0.9};
        design.services[0].techniques.acceleratorCache = false;
        Catalog slow = catalog();
        slow.trays["ssd-tray"].storageReadGBPerS->value = 2;

        const SimulatedService quick = *simulated(withUsers(design, 1)).total;
        const SimulatedService alone = *simulated(withUsers(design, 1), slow).total;
        COMPARE_NEAR(alone.hitRateByTier.back(), 0.9, 0.01);
        QVERIFY(alone.ttft->mean > quick.ttft->mean + 0.4); // 1 GB at 2 GB/s
        QVERIFY(!alone.saturatedLink);
        QCOMPARE(simulated(withUsers(design, 200), slow).total->saturatedLink,
                 Bottleneck::CacheRead);
    }

    void theHighestRateHoldsAndAHigherOneDoesNot()
    {
        Design design = gb300At(0.5);
        const HighestRate highest = highestRate(design, catalog(), nullptr).value();
        COMPARE_NEAR(highest.requestsPerS.first(),
                     highest.loadScale * design.services.first().load.requestsPerS, 1e-9);
        design.scenario.loadScale = highest.loadScale;
        QVERIFY(simulated(design).total->holdsP99);
        design.scenario.loadScale *= 1.05;
        QVERIFY(!simulated(design).total->holdsP99);
        design.services.first().targets.ttftS = 0.001;
        QVERIFY(!highestRate(design, catalog(), nullptr));
    }

    void reportsProgressAndStopsWhenAsked()
    {
        std::stop_source stop;
        double last = 0;
        const auto progress = [&](double share) {
            last = share;
            if (share > 0.2)
                stop.request_stop();
        };
        const Simulation simulation = simulate(exampleDesign("gb300-nvl72"), catalog(), nullptr,
                                               {stop.get_token(), progress});
        QCOMPARE(simulation.refusal, SimulationRefusal::Cancelled);
        QVERIFY(last > 0.2 && last < 0.4);
    }
};

QTEST_GUILESS_MAIN(SimulationTest)
#include "simulation_test.moc"
