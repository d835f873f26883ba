#include "core/base/mapped.h"
#include "core/catalog/catalog_json.h"
#include "core/engine/evaluate.h"
#include "core/engine/results/seats.h"
#include "core/engine/results/site_load.h"
#include "core/simulation/playback.h"
#include "core/simulation/simulate.h"
#include "tests/support/designs.h"

#include <QTest>

using namespace rackwright;
using namespace rackwright::test;

/// What the pictures of the machine are drawn from.
class PlaybackTest : public QObject {
    Q_OBJECT

    const Catalog m_catalog = shippedCatalog();

    std::shared_ptr<const Recording> recorded(const Design& design) const
    {
        return std::make_shared<const Recording>(record(design, m_catalog, nullptr).value());
    }

    static Design withUsers(int users)
    {
        Design design = exampleDesign("gb300-nvl72");
        design.services.first().load = {LoadKind::Users, users};
        return design;
    }

private slots:
    void everyRankOfEveryWorkerHasOneSeat_data()
    {
        QTest::addColumn<bool>("unused");
        for (const char* id : {"gb300-nvl72", "vr-nvl144-cpx", "cloudmatrix384", "maxlps-dynamic"})
            QTest::newRow(id) << true;
    }
    void everyRankOfEveryWorkerHasOneSeat()
    {
        const Evaluation evaluation = evaluate(exampleDesign(QTest::currentDataTag()), m_catalog);
        QMap<std::tuple<int, int, int>, QSet<int>> ranks;
        qsizetype seated = 0;
        for (const QList<Seat>& seats : seatsOf(evaluation, m_catalog))
            for (const Seat& seat : seats)
                if (seat.worker >= 0) {
                    QVERIFY(seat.rank < poolOf(seat, evaluation).layout.ranks());
                    ranks[{seat.service, seat.pool, seat.worker}] << seat.rank;
                    ++seated;
                }
        double workers = 0;
        double wanted = 0;
        for (const ServiceResult& service : evaluation.services)
            for (const PoolResult& pool : service.pools) {
                workers += pool.workers;
                wanted += pool.workers * pool.layout.ranks();
                QVERIFY(pool.memory.prefixBytes >= 0 &&
                        pool.memory.prefixBytes <= pool.memory.kvFreeBytes);
            }
        QCOMPARE(ranks.size(), workers);
        QCOMPARE(seated, wanted);
        QCOMPARE(std::transform_reduce(ranks.begin(), ranks.end(), qsizetype(), std::plus(),
                                       std::mem_fn(&QSet<int>::size)),
                 seated);
    }

    void theKvTakesTheNetworkThatJoinsThePools()
    {
        for (const auto& [id, plane] :
             {std::pair{"gb300-nvl72", Plane::ScaleUp}, {"vr-cpx-dual-rack", Plane::ScaleOut}}) {
            const Evaluation evaluation = evaluate(exampleDesign(id), m_catalog);
            const NetworkLoad load = siteLoadOf(evaluation, plane);
            const double sent = evaluation.services.first().kvTransfer.value().bytesPerS;
            QCOMPARE(siteLoadOf(evaluation, Plane::ScaleUp).kvTransfer +
                         siteLoadOf(evaluation, Plane::ScaleOut).kvTransfer,
                     sent);
            QVERIFY(load.kvTransfer > sent / 2);
            QVERIFY(load.all() < load.capacity);
            QCOMPARE(siteLoadOf(evaluation, Plane::Storage).all(), 0);
        }
    }

    void tensorParallelismSendsTwoReductionsALayer()
    {
        Design design = exampleDesign("gb200-nvl72");
        design = withRole(design, computeTrays(design), Role::Decode);
        Service& service = design.services.first();
        service.modelId = "llama-3.3-70b";
        service.phases = Phases::DecodeOnly;
        service.pinned = {{Role::Decode, "gb200", {.tensor = 4}}};
        Catalog unquantised = m_catalog;
        for (SoftwareProfile& profile : unquantised.profiles)
            profile.parameters["reduced_value_bytes"] = 2;
        const Evaluation evaluation = evaluate(design, unquantised);
        // In a ring, each of 4 ranks sends 2 x 3/4 of 8,192 BF16 values, twice in each of 80
        // layers.
        const double bytesPerToken = 4 * 1.5 * 8192 * 2 * 2 * 80;
        QVERIFY(std::abs(siteLoadOf(evaluation, Plane::ScaleUp).collectives /
                             (bytesPerToken * evaluation.total.value().outputTokensPerS) -
                         1) < 0.02);
        QCOMPARE(siteLoadOf(evaluation, Plane::ScaleOut).all(), 0);
    }

    void aRecordingIsTheRunThatIsSimulated()
    {
        const Design design = withUsers(300);
        const auto recording = recorded(design);
        const Simulation simulation = simulate(design, m_catalog, nullptr);
        QList<std::pair<double, int>> played;
        for (const RecordedRequest& request : recording->requests)
            if (request.changes.front().atS >= 0)
                played.append({request.changes.front().atS, request.inputTokens});
        QVERIFY(played.size() > 300);
        QVERIFY(std::ranges::is_permutation(
            played, mapped(simulation.requests.first(played.size()), [](const RequestRecord& it) {
                return std::pair<double, int>(it.arrivalS, it.inputTokens);
            })));
        double watts = 0;
        for (const Recording::Power& sample : recording->power)
            watts += sample.drawnW / static_cast<double>(recording->power.size());
        QVERIFY(std::abs(watts / simulation.powerW - 1) < 0.03);
    }

    void everyUserIsSomewhereAndTheFollowedOneIsTypical()
    {
        for (const int seed : {1, 2, 3}) {
            Design design = withUsers(100 * seed);
            design.scenario.seed = seed;
            const Playback playback(recorded(design), 0, Followed::Typical);
            for (const double share : {0.0, 0.3, 0.99}) {
                const Playback::State state = playback.at(share * playback.recording().durationS);
                QCOMPARE(std::reduce(state.counts.begin(), state.counts.end()), 100 * seed);
                for (const Playback::Dot& dot : state.dots)
                    QVERIFY(dot.progress >= 0 && dot.progress <= 1);
            }
            const RecordedRequest& request = *playback.followed();
            const double firstS = playback.originS() + playback.ttftS().value();
            const OperatingPoint point = evaluate(design, m_catalog).total.value();
            QVERIFY(std::abs((request.outputTokens - 1) / (request.endS - firstS) /
                                 point.tokensPerSPerUser.value() -
                             1) < 0.1);
            QCOMPARE(playback.tokensAt(firstS - 1e-6), 0);
            QCOMPARE(playback.tokensAt(request.endS), request.outputTokens);

            int tokens = 0;
            for (double timeS = playback.originS(); timeS < request.endS;) {
                QVERIFY(playback.nextEventS(timeS) > timeS);
                timeS = playback.nextEventS(timeS);
                QVERIFY(playback.tokensAt(timeS) >= tokens);
                tokens = playback.tokensAt(timeS);
            }
        }
    }

    void promptsInterruptAnswersOnlyWhereAWorkerDoesBoth()
    {
        Design design = withUsers(300);
        for (const bool isAggregated : {false, true}) {
            if (isAggregated)
                design = withRole(design, computeTrays(design), Role::Both);
            const Playback playback(recorded(design), 0, Followed::Typical);
            const auto steps = playback.steps(
                playback.lanes(isAggregated ? Role::Both : Role::Decode).first(), 0, INFINITY);
            QVERIFY(steps.size() > 100);
            QCOMPARE(std::ranges::any_of(steps,
                                         [](const RecordedStep& step) {
                                             return step.promptTokens > 0 && step.sequences > 0;
                                         }),
                     isAggregated);
        }
    }

    void aHitIsFollowedOnlyIfThereIsOne()
    {
        Design design = withUsers(100);
        QVERIFY(!Playback(recorded(design), 0, Followed::Hit).followed());
        design.services.first().workload.cacheReuse = 0.7;
        QVERIFY(Playback(recorded(design), 0, Followed::Hit).followed()->cachedTokens > 0);
        QVERIFY(!record(emptyDesign(), m_catalog, nullptr));
    }
};

QTEST_GUILESS_MAIN(PlaybackTest)
#include "playback_test.moc"
