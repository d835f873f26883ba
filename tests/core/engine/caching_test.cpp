#include "core/design/presets.h"
#include "core/engine/queueing/cache_model.h"
#include "core/studies/cache/cache_study.h"
#include "tests/support/compare.h"
#include "tests/support/evaluations.h"

#include <QRandomGenerator>

using namespace rackwright;
using namespace rackwright::test;

namespace {

/// Llama 3.1 8B in BF16 on one H100 with vLLM, as in vLLM's blog of 2026-01-08 and 2026-04-22.
Design oneH100(const Workload& workload, Role role = Role::Both)
{
    Design design = systemDesign("h100-servers");
    design = without(design, computeTrays(design).mid(1));
    design = withRole(design, computeTrays(design), role);
    design = setCache(design, catalog(), computeTrays(design), true)->design;
    Service& service = design.services.first();
    service.modelId = "llama-3.1-8b";
    service.software = "vllm";
    service.weights = WeightFormat::Bf16;
    service.kv = KvFormat::Bf16;
    service.workload = workload;
    service.targets = {.ttftS = std::nullopt, .tokensPerSPerUser = std::nullopt};
    service.techniques.acceleratorCache = false;
    service.pinned = {{role, "h100", {}, 1}};
    return withUsers(design, 1);
}

Design agents(int people)
{
    Design design = withPreset(exampleDesign("gb300-nvl72"), *findPreset("coding-agent"));
    design.services.first().pinned = {{Role::Prefill, "gb300", {.pipeline = 4}}};
    return withUsers(design, people);
}

Workload anyConversations(QRandomGenerator& random)
{
    const auto around = [&](double low, double high) {
        return low * std::pow(high / low, random.generateDouble());
    };
    return {.inputTokens = qRound(around(2, 500'000)),
            .turns = qRound(around(2, 500)),
            .turnTokens = qRound(around(1, 50'000)),
            .pauseS = around(0.1, 600),
            .pauseTail = around(1.2, 30),
            .systemTokens = qRound(around(1, 20'000)) - 1};
}

} // namespace

class CachingTest : public QObject {
    Q_OBJECT

private slots:
    /// Measured without tokenising: 0.31 s, and 6.85 s with no hit.
    void aHitInHostMemoryCostsItsRead()
    {
        const double hitS = *pointOf(oneH100({100'000, 1, 0, 1, 100'000})).ttftS;
        QVERIFY2(hitS > 0.2 && hitS < 0.65, qPrintable(QString::number(hitS)));
        COMPARE_NEAR(*pointOf(oneH100({100'000, 1, 0})).ttftS, 6.85, 0.1);
    }

    void hitsMultiplyTheThroughputOfPrefill()
    {
        for (const auto& [reuse, measured] : {std::pair{0.9, 218'000}, {1.0, 389'000}}) {
            Design design = oneH100({512, 1, 0, reuse, 5'120'000}, Role::Prefill);
            design.services.first().phases = Phases::PrefillOnly;
            design.services.first().load.kind = LoadKind::Offline;
            COMPARE_NEAR(pointOf(design).inputTokensPerS, measured, 0.3);
        }
    }

    void newTokensAttendToTheCachedOnes()
    {
        const auto prefillS = [](int tokens) {
            const Design design = oneH100({tokens, 1, 0, 1 - 4000.0 / tokens, 1e5});
            return evaluated(design).services.first().ttftSplit.value().prefillS;
        };
        QCOMPARE_GT(prefillS(100'000), 3 * prefillS(5000));
    }

    void aLongContextDecodesAsMeasured()
    {
        Design design = oneH100({130'000, 128, 0});
        const OperatingPoint wide = pointOf(design);
        COMPARE_NEAR(1 / *wide.tokensPerSPerUser, 0.0120, 0.15);
        design.services.first().kv = KvFormat::Fp8;
        COMPARE_NEAR(*pointOf(design).ttftS / *wide.ttftS, 0.95, 0.07);
    }

    void theMedianIsAHitAndTheTailIsAMiss()
    {
        Design design = oneH100({50'000, 1, 0, 1, 1});
        design.services.first().targets.ttftPercentile = Percentile::P99;
        const double hitS = *pointOf(design).ttftS;
        design.services.first().workload.cacheReuse = 0;
        const double missS = *pointOf(design).ttftS;

        design.services.first().workload = {50'000, 1, 0, 1, 1e12};
        const double heldTokens = 1e12 * evaluated(design).services.first().cacheHitRate;
        design.services.first().workload.prefixSetTokens = heldTokens / 0.8;
        const OperatingPoint mixed = pointOf(design);
        COMPARE_NEAR(*mixed.ttftS, hitS, 0.01);
        COMPARE_NEAR(*mixed.ttftAtPercentileS, missS, 0.01);
        COMPARE_NEAR(*mixed.ttftMeanS, 0.8 * hitS + 0.2 * missS, 0.01);
    }

    void requestsHoldACommonPrefixOnce()
    {
        const auto mostWith = [](const Workload& workload, bool keepsPrefixes = true) {
            Design design = oneH100(workload);
            design.services.first().techniques.acceleratorCache = keepsPrefixes;
            return evaluated(design).services.first().pools.first().maxBatchPerWorker;
        };
        const double alone = mostWith({10'000, 1, 0});
        // One copy of the prefix, and a tenth of each prompt.
        COMPARE_NEAR(mostWith({10'000, 1, 0, 0.9, 9000}), (alone - 0.9) * 10, 0.005);
        COMPARE_NEAR(mostWith({10'000, 1, 0, 0.9, 1e12}), alone, 1e-4);
        QCOMPARE(mostWith({10'000, 1, 0, 0.9, 9000}, false), alone);
    }

    void aConversationKeepsToTheMeanPrompt()
    {
        QRandomGenerator random(1);
        for (int each = 0; each < 500; ++each) {
            const Workload workload = anyConversations(random);
            const ConversationShape shape = conversationOf(workload);
            QVERIFY(shape.turns >= 2 && shape.turns <= workload.turns);
            QVERIFY(shape.firstTokens > shape.systemTokens);
            double all = 0;
            double reused = shape.systemTokens;
            for (int turn = 0; turn < shape.turns; ++turn) {
                all += shape.tokensAt(turn);
                reused += turn > 0 ? shape.tokensAt(turn - 1) : 0;
            }
            COMPARE_NEAR(all / shape.turns, workload.inputTokens, 1e-9);
            COMPARE_NEAR(reuseOf(workload), reused / all, 1e-9);
        }
    }

    void theSizeThatIsAskedForFindsThatShare()
    {
        QRandomGenerator random(2);
        for (int each = 0; each < 300; ++each) {
            const Workload workload = anyConversations(random);
            const CacheTraffic traffic{0.1 + random.bounded(100.0), random.bounded(100.0)};
            const double share = 0.05 + random.bounded(0.94);
            const double tokens = tokensToFind(share, workload, traffic);
            const CacheModel cache{{tokens, tokens, 2 * tokens}};
            const Found found = foundIn(cache, workload, traffic);
            COMPARE_NEAR(found.front(), share, 1e-3);
            QVERIFY(found[1] == 0 && found[2] > 0 && sumOf(found) <= 1);
            const CacheTraffic busier{2 * traffic.requestsPerS, 2 * traffic.inFlight};
            QCOMPARE_LT(foundIn(cache, workload, busier).front(), found.front());
        }
    }

    void thePresetHasTheRecordedTraffic()
    {
        const Workload& workload = findPreset("coding-agent")->workload;
        COMPARE_NEAR(workload.inputTokens, 123'000, 0.005);
        QCOMPARE(workload.outputTokens, 439);
        QCOMPARE(workload.pauseS, 10.0);
        COMPARE_NEAR(reuseOf(workload), 0.96, 0.005);
    }

    void morePeoplePushConversationsDownTheTiers()
    {
        double lastInAccelerators = 1;
        for (const int people : {100, 1000, 2500}) {
            const Design design = agents(people);
            const ServiceResult result = evaluated(design).services.first();
            const OperatingPoint& point = *result.point;
            QCOMPARE(point.people, people);
            COMPARE_NEAR(point.concurrency +
                             point.requestsPerS * meanPauseS(design.services.first().workload),
                         people, 1e-6);
            QCOMPARE_LT(result.hitRateByTier.front(), lastInAccelerators);
            lastInAccelerators = result.hitRateByTier.front();
        }
    }

    void theCacheThatPeopleNeedGrowsWithThem()
    {
        const auto needsOf = [](int people) {
            Design design = agents(people);
            design.services.first().techniques.acceleratorCache = people == 1;
            return studyCache(design, catalog(), 0)->people.value();
        };
        const PeopleNeeds few = needsOf(1000);
        const PeopleNeeds many = needsOf(2000);
        QVERIFY(many.dramBytes > 0 && many.ssdBytes > 0);
        COMPARE_NEAR(many.dramBytes + many.ssdBytes, 2 * (few.dramBytes + few.ssdBytes), 0.05);
        QCOMPARE(needsOf(1).dramBytes + needsOf(1).ssdBytes, 0.0);
    }

    void theLeastCacheIsWhereTheTargetsAreMet()
    {
        const auto studyOf = [](int people) {
            // The slowest turns are long ones, which no cache shortens.
            Design design = agents(people);
            design.services.first().targets.ttftPercentile = Percentile::P90;
            return *studyCache(design, catalog(), 0);
        };
        const CacheStudy study = studyOf(1200);
        const double leastBytes = study.people->leastBytes.value();
        for (const auto& [bytes, figures] : study.points)
            if (std::abs(bytes / leastBytes - 1) > 0.01)
                QCOMPARE(figures.people >= 1200, bytes > leastBytes);
        QVERIFY(!studyOf(20'000).people->leastBytes);
    }

    void whatTheHardwareCanServeDoesNotDependOnTheTypedLoad()
    {
        const auto mostWith = [](int people) {
            Design design = agents(people);
            design.services.first().pinned.clear();
            return studyCache(design, catalog(), 0)->present.tokensPerS;
        };
        QCOMPARE(mostWith(1), mostWith(20'000));
    }

    void aCrowdedCacheIsTooSmallAndNotAbsent()
    {
        const Evaluation crowded = evaluated(agents(20'000));
        QVERIFY(problemOf(crowded, ProblemCode::CacheTooSmall) &&
                !problemOf(crowded, ProblemCode::NoCache));
        const QList<OperatingPoint> curve = evaluated(agents(100)).services.first().curve;
        QCOMPARE_GT(
            curve.last().outputTokensPerS,
            0.8 * std::ranges::max(curve, {}, &OperatingPoint::outputTokensPerS).outputTokensPerS);
    }

    void conversationsThatDoNotFitTheMeanPromptAreNamed()
    {
        Design design = agents(100);
        QVERIFY(!problemOf(evaluated(design), ProblemCode::ConversationsCut));
        design.services.first().workload.turns = 100;
        QCOMPARE(problemOf(evaluated(design), ProblemCode::ConversationsCut).value().values.first(),
                 54.0);
        design.services.first().workload.systemTokens = 200'000;
        QVERIFY(!evaluated(design).runs());
    }

    void aTimeoutLimitsTheLoad()
    {
        Design design = agents(1);
        Service& service = design.services.first();
        service.load.kind = LoadKind::MostWithinTargets;
        service.pinned = {{Role::Prefill, "gb300", {.tensor = 8, .pipeline = 2, .expert = 8}}};
        const double patient = pointOf(design).people;
        service.workload.timeoutS = 4;
        const OperatingPoint point = pointOf(design);
        QVERIFY(point.meetsTargets && point.people < patient && point.timedOutShare <= 0.011);

        const Evaluation crowded = evaluated(withUsers(design, qRound(patient)));
        QVERIFY(problemOf(crowded, ProblemCode::RequestsTimeOut));
        const OperatingPoint& lossy = *crowded.services.first().point;
        QVERIFY(!lossy.meetsTargets && lossy.timedOutShare > 0.01);
        COMPARE_NEAR(lossy.outputTokensPerS, 439 * lossy.requestsPerS * (1 - lossy.timedOutShare),
                     1e-9);
    }

    void aPresetKeepsTheTimeout()
    {
        Design design = agents(1);
        design.services.first().workload.timeoutS = 30;
        QCOMPARE(presetOf(design.services.first()), findPreset("coding-agent"));
        QCOMPARE(withPreset(design, *findPreset("chat")).services.first().workload.timeoutS, 30.0);
    }
};

QTEST_GUILESS_MAIN(CachingTest)
#include "caching_test.moc"
