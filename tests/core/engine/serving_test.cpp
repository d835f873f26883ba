#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/formats/language.h"
#include "tests/support/compare.h"
#include "tests/support/evaluations.h"
#include "tests/support/simulations.h"

using namespace rackwright;
using namespace rackwright::test;

namespace {

/// With none of it kept in accelerator memory.
Design withReuse(Design design, double reuse)
{
    design.services.first().techniques.acceleratorCache = false;
    design.services.first().workload.cacheReuse = reuse;
    return design;
}

} // namespace

class ServingTest : public QObject {
    Q_OBJECT

    LanguageSwitch m_language{Language::English};

private slots:
    void anOfflineLoadHasNoTtft()
    {
        Design design = exampleDesign("gb300-nvl72");
        design.services.first().load.kind = LoadKind::Offline;
        const ServiceResult result = evaluated(design).services.first();
        QVERIFY(!result.point->ttftS && !result.ttftSplit);
        for (const OperatingPoint& point : result.curve) {
            QVERIFY(point.meetsTargets);
            QVERIFY(point.outputTokensPerS <= result.point->outputTokensPerS * (1 + 1e-6));
        }
    }

    void aSecondUserOfOnePrefillWorkerCostsNoThroughput()
    {
        Design design = withSplit(systemDesign("gb300-nvl72"), 5);
        Service& service = design.services.first();
        service.workload = {.inputTokens = 79'095, .outputTokens = 10, .lengthSpread = 0.7};
        service.techniques = {.draftTokens = 0,
                              .microbatchOverlap = true,
                              .perfectExpertBalance = true,
                              .chunkTokens = 57'688};
        service.pinned = {{Role::Prefill, "gb300", {.sequence = 8, .data = 2, .expert = 16}},
                          {Role::Decode, "gb300", {.tensor = 8}}};
        QCOMPARE_GE(pointOf(withUsers(design, 2)).requestsPerS,
                    pointOf(withUsers(design, 1)).requestsPerS);
    }

    void aPinCanLimitTheWorkers()
    {
        Design design = systemDesign("h200-servers");
        design.services.first().modelId = "llama-3.3-70b";
        design.services.first().pinned = {{Role::Both, "h200", {.tensor = 2}}};
        const double ofSixteen = pointOf(withUsers(design, 160)).outputTokensPerS;
        design.services.first().pinned.first().workers = 5;
        const ServiceResult result = evaluated(withUsers(design, 50)).services.first();
        QCOMPARE(result.pools.first().workers, 5.0);
        QCOMPARE(result.pools.first().stranded, 22.0);
        COMPARE_NEAR(result.point->outputTokensPerS, ofSixteen * 5 / 16, 1e-9);
    }

    void rangesWidenAsEvidenceThins()
    {
        Design design = exampleDesign("gb300-nvl72");
        const ServiceResult calibrated = evaluated(design).services.first();
        design.services.first().modelId = "kimi-k2.5";
        const ServiceResult extrapolated = evaluated(design).services.first();
        const ServiceResult projected = evaluated(exampleDesign("vr-nvl144-cpx")).services.first();
        QCOMPARE(calibrated.confidence, Confidence::Calibrated);
        QCOMPARE(extrapolated.confidence, Confidence::Extrapolated);
        QCOMPARE(projected.confidence, Confidence::Projected);
        const auto width = [](const ServiceResult& result) {
            return result.bands->throughput.high / result.bands->throughput.low;
        };
        QVERIFY(1 < width(calibrated) && width(calibrated) < width(extrapolated));
        QVERIFY(width(extrapolated) < width(projected));
    }

    void examplesMeetTheirTargetsAtTheHighestRateThatDoes()
    {
        for (const char* id : {"gb200-nvl72", "gb300-nvl72", "vr-nvl144", "vr-nvl144-cpx",
                               "vr-cpx-dual-rack", "cloudmatrix384"}) {
            const Design design = withLayoutsPinned(exampleDesign(id));
            const OperatingPoint point = pointOf(design);
            QVERIFY2(point.meetsTargets && *point.ttftS <= 5 && *point.tokensPerSPerUser >= 20, id);
            const OperatingPoint typed = pointOf(withRate(design, point.requestsPerS));
            QVERIFY2(typed.meetsTargets, id);
            COMPARE_NEAR(typed.concurrency, point.concurrency, 1e-6);
            QVERIFY2(!pointOf(withRate(design, 1.001 * point.requestsPerS)).meetsTargets, id);
        }
    }

    void everySystemRunsAsItArrives()
    {
        for (const QString& id : catalog().systems.keys())
            QVERIFY2(evaluated(systemDesign(id)).runs(), qPrintable(id));
    }

    void cpxPrefillsInPipelinesAndIsProjected()
    {
        const Evaluation evaluation = evaluated(vendorDesign("vr-nvl144-cpx"));
        const QList<PoolResult>& pools = evaluation.services.first().pools;
        QCOMPARE(evaluation.total->accelerators, 18.0 * (4 + 8));
        QCOMPARE(pools.first().acceleratorId, "rubin-cpx");
        QCOMPARE(pools.first().accelerators, 144.0);
        QVERIFY(pools.first().layout.pipeline >= 4 && pools.first().layout.expert == 1);
        QCOMPARE(evaluation.confidence, Confidence::Projected);
        QCOMPARE(evaluation.services.first().kvTransfer->scaleUpShare, 0.0);
    }

    void confidenceFollowsWhatWasMeasured()
    {
        Design design = exampleDesign("gb300-nvl72");
        QCOMPARE(evaluated(design).confidence, Confidence::Calibrated);
        QCOMPARE(evaluated(design).powerConfidence, Confidence::Extrapolated);
        Catalog edited = catalog();
        edited.accelerators["gb300"].memoryTBPerS = {9, Grade::User};
        QCOMPARE(evaluate(design, edited).confidence, Confidence::Projected);
        design.services.first().workload.inputTokens = 400'000;
        QCOMPARE(evaluated(design).confidence, Confidence::Extrapolated);
        QCOMPARE(evaluated(exampleDesign("cloudmatrix384")).powerConfidence, Confidence::Projected);
        QCOMPARE(evaluated(systemDesign("vera-rubin-nvl72")).confidence, Confidence::Projected);
    }

    void weightsThatDoNotFitNameTheCountThatWould()
    {
        const auto [design, entries] = smallServer("h200", 2, "deepseek-r1");
        const Evaluation evaluation = evaluate(design, entries);
        QCOMPARE(evaluation.problems.size(), 1);
        const Problem& problem = evaluation.problems.first();
        QCOMPARE(problem.code, ProblemCode::WeightsDoNotFit);
        const QString text = problemText(problem, design, entries);
        QVERIFY2(text.contains("do not fit in 2 accelerators") && text.contains("at least 6"),
                 qPrintable(text));

        for (const int count : {5, 6}) {
            const auto [larger, more] = smallServer("h200", count, "deepseek-r1");
            QCOMPARE(evaluate(larger, more).runs(), count == 6);
        }
    }

    void aRefusalHasNoLatencyAndNoZeroWatts()
    {
        const auto [design, entries] = smallServer("h100", 1, "llama-3.1-405b");
        const Evaluation evaluation = evaluate(design, entries);
        QVERIFY(problemOf(evaluation, ProblemCode::WeightsDoNotFit));
        QVERIFY(!evaluation.total && !evaluation.services.first().point);
        QVERIFY(evaluation.services.first().curve.isEmpty());
        QVERIFY(!evaluation.power.value(design.site.id).drawnW);
        QVERIFY(evaluation.power.value(design.site.id).idleW > 0);
    }

    void theLongestRequestMustFit()
    {
        auto [design, entries] = smallServer("h100", 1, "llama-3.3-70b");
        Service& service = design.services.first();
        service.weights = WeightFormat::Int4;
        service.kv = KvFormat::Bf16;
        service.workload = {.inputTokens = 80'896, .outputTokens = 1024, .lengthSpread = 0};
        QVERIFY(evaluate(design, entries).runs());

        service.workload.lengthSpread = 0.6;
        const auto problem = problemOf(evaluate(design, entries), ProblemCode::RequestDoesNotFit);
        QVERIFY(problem);
        QVERIFY(problemText(*problem, design, entries).contains("131,072"));
    }

    void theBatchStopsAtTheKvRoomAndTheRestQueue()
    {
        auto [design, entries] = smallServer("b200", 8, "kimi-k2.5");
        design.services.first().pinned = {{Role::Both, "b200", {.tensor = 8}}};
        const ServiceResult result = evaluate(withUsers(design, 384), entries).services.first();
        const PoolResult& pool = result.pools.first();
        const double reserved =
            entries.profiles[pool.profileId].parameters["reserved_output_share"];
        QCOMPARE(pool.maxBatchPerWorker,
                 pool.kvRoomBytesPerRank / (35'136 * (8192 + 1024 * reserved)));
        QVERIFY(pool.maxBatchPerWorker < 384);
        QCOMPARE(pool.batchPerWorker, pool.maxBatchPerWorker);
        QCOMPARE(result.bottleneck, Bottleneck::KvCapacity);
        const int room = static_cast<int>(std::ceil(pool.maxBatchPerWorker));
        const OperatingPoint full = pointOf(withUsers(design, room), entries);
        QCOMPARE(result.point->outputTokensPerS, full.outputTokensPerS);
        COMPARE_NEAR(*result.point->ttftMeanS - *full.ttftMeanS, (384 - room) / full.requestsPerS,
                     1e-9);
    }

    void perAcceleratorFiguresDivideByAllAccelerators()
    {
        const Design aggregated = systemDesign("gb300-nvl72");
        const Design split = withSplit(aggregated, 10);
        for (const Design& design :
             {aggregated, split, withRole(split, computeTrays(split).last(2), Role::Spare)}) {
            const OperatingPoint point = pointOf(design);
            QCOMPARE(point.outputTokensPerSPerAccelerator(), point.outputTokensPerS / 72);
        }
        QCOMPARE(pointOf(exampleDesign("cloudmatrix384")).accelerators, 384.0);
    }

    void tokensPerWattSaysWhichTokensAndWhichWatts()
    {
        const OperatingPoint point = pointOf(exampleDesign("gb300-nvl72"));
        QCOMPARE(point.tokensPerSPerW(), point.outputTokensPerS / point.drawnW);
        QCOMPARE(efficiencyName({}), "output tokens/s per drawn IT watt");
        const EfficiencyBasis other{TokenBasis::InputAndOutput, WattBasis::Facility};
        COMPARE_NEAR(point.tokensPerSPerW(other), point.tokensPerSPerW() * 9 / 1.2, 1e-12);
        QCOMPARE(efficiencyName(other), "input + output tokens/s per facility watt");
    }

    void missingSwitchTraysTakeTheirShareOfBandwidth()
    {
        const Design whole = withUsers(withLayoutsPinned(exampleDesign("gb300-nvl72")), 4000);
        const QList<Id> switches = traysOfKind(whole, TrayKind::Switch);
        const Design partial = without(whole, switches.first(6));
        const Design none = without(whole, switches);
        QCOMPARE(evaluated(partial).domains.cbegin()->bandwidthShare, 3.0 / 9);
        QVERIFY(pointOf(partial).outputTokensPerS < pointOf(whole).outputTokensPerS);
        QVERIFY(pointOf(none).outputTokensPerS < pointOf(partial).outputTokensPerS);
        QVERIFY(evaluated(none).services.first().pools.last().spansScaleOut);
        QCOMPARE(evaluated(none).services.first().kvTransfer->scaleUpShare, 0.0);
        QCOMPARE(evaluated(whole).services.first().kvTransfer->scaleUpShare, 1.0);
        QVERIFY(isClearedByFix(partial, ProblemCode::SwitchTraysMissing));
    }

    void oversubscriptionActsOnlyBetweenRacks()
    {
        for (const bool dual : {false, true}) {
            Design design =
                withLayoutsPinned(vendorDesign(dual ? "vr-cpx-dual-rack" : "vr-nvl144-cpx"));
            const double before = evaluated(design).services.first().kvTransfer->latencyS - 10e-6;
            design.network.fabric.oversubscription = 4;
            COMPARE_NEAR(evaluated(design).services.first().kvTransfer->latencyS - 10e-6,
                         before * (dual ? 4 : 1), 1e-9);
        }
    }

    void aSaturatedKvLinkIsNamed()
    {
        Design design = exampleDesign("vr-cpx-dual-rack");
        design.network.fabric = {.nicGbitPerS = 100, .oversubscription = 64};
        design.services.first().load.kind = LoadKind::Offline;
        const ServiceResult result = evaluated(design).services.first();
        QCOMPARE(result.bottleneck, Bottleneck::KvTransfer);
        COMPARE_NEAR(result.kvTransfer->utilisation, 1, 1e-6);
    }

    void reuseIsServedOnlyFromTheCachingRole()
    {
        const Design plain = withSplit(systemDesign("gb300-nvl72"), 6);
        const Design uncached = withReuse(plain, 0.9);
        QCOMPARE(pointOf(uncached), pointOf(plain));
        QVERIFY(isClearedByFix(uncached, ProblemCode::NoCache));

        Design cached = setCache(uncached, catalog(), computeTrays(plain), true)->design;
        QCOMPARE(evaluated(cached).services.first().cacheHitRate, 0.9);
        const double gain = pointOf(cached).outputTokensPerS / pointOf(plain).outputTokensPerS;
        // A tenth of the tokens are left to compute, so that decode becomes the limit.
        QVERIFY2(gain > 4 && gain < 10, qPrintable(QString::number(gain)));

        cached.services.first().workload.prefixSetTokens = 1e10;
        COMPARE_NEAR(evaluated(cached).services.first().cacheHitRate,
                     0.9 * 18 * 944e9 * 0.8 / (1e10 * 35'136), 1e-9);
        QVERIFY(problemOf(evaluated(cached), ProblemCode::CacheTooSmall));
    }

    void acceleratorMemoryServesReuseWithoutARead()
    {
        const Design plain = withSplit(systemDesign("gb300-nvl72"), 6);
        Design design = plain;
        design.services.first().workload.cacheReuse = 0.9;
        design.services.first().workload.prefixSetTokens = 1e6;
        const ServiceResult result = evaluated(design).services.first();
        QCOMPARE(result.cacheHitRate, 0.9);
        QCOMPARE(result.ttftSplit->cacheReadS, 0);
        QVERIFY(result.point->outputTokensPerS > 1.5 * pointOf(plain).outputTokensPerS);
        design.services.first().workload.prefixSetTokens = 1e10;
        QVERIFY(evaluated(design).services.first().cacheHitRate < 0.05);
    }

    void aReadFromSsdIsChargedAndCanSaturate()
    {
        for (const bool split : {false, true}) {
            Design design = withReuse(systemDesign("gb300-nvl72"), 0.95);
            design = split ? withSplit(design, 9) : design;
            design = addTray(design, catalog(), "ssd-tray", Id::None)->design;
            Service& service = design.services.first();
            service.modelId = "llama-3.3-70b";
            service.workload.outputTokens = 16;
            service.load.kind = LoadKind::Offline;
            const ServiceResult result = evaluated(design).services.first();
            QCOMPARE(result.bottleneck, Bottleneck::CacheRead);
            QVERIFY(result.point->requestsPerS * 0.95 * 8192 * 163'840 <= 96e9);
        }
    }

    void aRateIsServedOrRefused()
    {
        for (Design design : {systemDesign("gb300-nvl72"), exampleDesign("gb300-nvl72")}) {
            design.services.first().load = {.kind = LoadKind::RequestRate, .requestsPerS = 20};
            COMPARE_NEAR(pointOf(design).outputTokensPerS, 20 * 1024, 1e-9);
            QCOMPARE(evaluated(design).services.first().bottleneck, Bottleneck::Load);
            design.services.first().load.requestsPerS = 5000;
            QVERIFY(!evaluated(design).runs());
            QVERIFY(isClearedByFix(design, ProblemCode::Overloaded));
        }
    }

    void aPhaseThatRunsElsewhereHasNoFigure()
    {
        Design design = systemDesign("gb300-nvl72");
        const double both = pointOf(design).requestsPerS;
        design.services.first().phases = Phases::DecodeOnly;
        QVERIFY(!pointOf(design).ttftS && pointOf(design).requestsPerS > both);
        design.services.first().phases = Phases::PrefillOnly;
        QVERIFY(!pointOf(design).tokensPerSPerUser && pointOf(design).requestsPerS > both);
    }

    void aTailTargetAdmitsFewerUsers()
    {
        Design design = withLayoutsPinned(exampleDesign("gb300-nvl72"));
        design.services.first().targets.ttftS = 1.8;
        const double atMedian = pointOf(design).concurrency;
        design.services.first().targets.ttftPercentile = Percentile::P99;
        const OperatingPoint point = pointOf(design);
        QVERIFY(point.concurrency < atMedian);
        QVERIFY(*point.ttftS < *point.ttftAtPercentileS && *point.ttftAtPercentileS <= 1.8);
    }

    void whatIsLeftOverIsStranded()
    {
        Design design = systemDesign("gb300-nvl72");
        design.services.first().pinned = {{Role::Both, "gb300", {.data = 32, .expert = 32}}};
        const Evaluation evaluation = evaluated(design);
        QCOMPARE(evaluation.services.first().pools.first().workers, 2.0);
        QCOMPARE(evaluation.services.first().pools.first().stranded, 8.0);
        QCOMPARE(evaluation.strandedTrays.size(), 2);
    }

    void servicesAddUpToTheDesign()
    {
        Design design = systemDesign("gb300-nvl72");
        design = addService(design, design.services.first().id)->design;
        QVERIFY(problemOf(evaluated(design), ProblemCode::NoRoles));
        QVERIFY(!pointOf(design).meetsTargets);

        design.services.last().modelId = "llama-3.3-70b";
        design = setRole(design, catalog(), computeTrays(design).first(6), Role::Both,
                         design.services.last().id)
                     ->design;
        design.site.powerLimitW = 100e3;
        const Evaluation evaluation = evaluated(design);
        const OperatingPoint first = *evaluation.services.first().point;
        const OperatingPoint last = *evaluation.services.last().point;
        QVERIFY(first.meetsTargets && last.meetsTargets);
        QCOMPARE(evaluation.total->outputTokensPerS,
                 first.outputTokensPerS + last.outputTokensPerS);
        QCOMPARE(evaluation.total->ttftS, first.ttftS);
        COMPARE_NEAR(first.drawnW + last.drawnW, *evaluation.power.value(design.site.id).drawnW,
                     1e-12);
        // The watts for the headroom stay free until it is used.
        QCOMPARE_LT(evaluation.total->drawnW, 100e3);
        for (Service& service : design.services)
            service.load.kind = LoadKind::Offline;
        COMPARE_NEAR(pointOf(design).drawnW, 100e3, 0.005);
    }

    void copiesMultiply()
    {
        Design design = withUsers(systemDesign("gb300-nvl72"), 2000);
        // The watts of a port would otherwise grow with the network.
        design.network.fabric.wattsPerPort = 117;
        const OperatingPoint one = pointOf(design);
        design = withUsers(setCopies(design, rackIds(design).first(), 430)->design, 430 * 2000);
        QCOMPARE(pointOf(design).accelerators, 430.0 * 72);
        COMPARE_NEAR(pointOf(design).outputTokensPerS, 430 * one.outputTokensPerS, 1e-9);
        COMPARE_NEAR(pointOf(design).drawnW, 430 * one.drawnW, 1e-9);
    }

    void fixesClearTheirProblems()
    {
        using enum ProblemCode;
        const Design rack = systemDesign("gb200-nvl72");
        const QList<Id> trays = computeTrays(rack);
        QVERIFY(isClearedByFix(withRole(rack, trays, Role::Spare), NoRoles));
        QVERIFY(isClearedByFix(withRole(rack, trays, Role::Prefill), NoDecode));
        QVERIFY(isClearedByFix(withRole(rack, trays, Role::Decode), NoPrefill));
        QVERIFY(isClearedByFix(withRole(rack, trays.first(10), Role::Prefill), UnpairedRole));

        const auto changed = [](Design design, auto change) {
            change(design.services.first());
            return design;
        };
        const auto inBf16 = [](Service& service) { service.weights = WeightFormat::Bf16; };
        QVERIFY(isClearedByFix(changed(withSplit(rack, 1), inBf16), WeightsDoNotFit));
        QVERIFY(isClearedByFix(changed(without(rack, trays.mid(1)), inBf16), WeightsDoNotFit));
        for (const auto& [layout, code] : {std::pair{Layout{.tensor = 3}, LayoutInvalid},
                                           {Layout{.data = 128, .expert = 128}, LayoutTooLarge},
                                           {Layout{}, WeightsDoNotFit}}) {
            Design pinned = rack;
            pinned.services.first().pinned = {{Role::Both, "gb200", layout}};
            QVERIFY(isClearedByFix(pinned, code));
        }
        QVERIFY(isClearedByFix(changed(rack, [](Service& it) { it.software = "atom"; }),
                               SoftwareUnavailable));
        QVERIFY(isClearedByFix(changed(rack, [](Service& it) { it.targets.ttftS = 0.01; }),
                               TtftTargetMissed));
        QVERIFY(
            isClearedByFix(changed(rack, [](Service& it) { it.targets.tokensPerSPerUser = 5000; }),
                           SpeedTargetMissed));
        QVERIFY(isClearedByFix(changed(systemDesign("cloudmatrix384"),
                                       [](Service& it) { it.weights = WeightFormat::Fp8; }),
                               FormatUnsupported));
    }
};

QTEST_GUILESS_MAIN(ServingTest)
#include "serving_test.moc"
