#include "core/calibration/nearby_runs.h"
#include "core/calibration/run_design.h"
#include "core/calibration/runs/shipped_runs.h"
#include "core/engine/results/roofline.h"
#include "core/engine/results/service_status.h"
#include "core/engine/text/explanation_text.h"
#include "core/engine/text/trust_text.h"
#include "core/formats/quantities.h"
#include "core/metrics/metric.h"
#include "core/metrics/output/evaluation_json.h"
#include "core/validation/examples.h"
#include "tests/support/compare.h"
#include "tests/support/evaluations.h"

#include <QJsonArray>
#include <QTest>

using namespace rackwright;
using namespace rackwright::test;

namespace {

ServiceResult resultOf(const Design& design)
{
    return evaluated(design).services.first();
}

/// 8 + 16 GB300s, for the job of the examples.
Run sampleRun()
{
    return {.id = "sample",
            .acceleratorId = "gb300",
            .service = {.workload = {7373, 922}, .load = {LoadKind::Users, 100}},
            .pools = {{Role::Prefill, 2, 4}, {Role::Decode, 1, 16}},
            .measured = {.ttftS = 1.5, .tpotS = 0.02, .outputTokensPerS = 4000}};
}

const ServiceResult sampleResult{
    .pools = {{.role = Role::Prefill, .acceleratorId = "gb300", .accelerators = 40},
              {.role = Role::Decode, .acceleratorId = "gb300", .accelerators = 32}}};

} // namespace

/// What comes with a result: its explanation, ranges, doubts and nearby measurements.
class ExplainTest : public QObject {
    Q_OBJECT

private slots:
    void partsAddUp_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<int>("users");
        QTest::addColumn<double>("reuse");
        for (const char* id : {"gb300-nvl72", "vr-nvl144", "vr-cpx-dual-rack", "cloudmatrix384"})
            for (const auto& [users, reuse] : {std::pair{1, 0.0}, {600, 0.5}, {50'000, 0.0}})
                QTest::addRow("%s, %d users", id, users) << id << users << reuse;
    }

    void partsAddUp()
    {
        QFETCH(QString, id);
        QFETCH(int, users);
        QFETCH(double, reuse);
        Design design = withUsers(exampleDesign(id), users);
        design.services.first().workload.cacheReuse = reuse;
        design.services.first().techniques.acceleratorCache = false;
        const ServiceResult result = resultOf(design);

        const TtftSplit& split = result.ttftSplit.value();
        COMPARE_NEAR(split.seconds(), *result.point->ttftS, 1e-9);
        QVERIFY(split.prefillS > 0 && split.queueS >= 0 && split.overheadS > 0);
        QCOMPARE(split.cacheReadS > 0, result.cacheHitRate > 0);
        QCOMPARE(split.transferS > 0, result.kvTransfer.has_value());

        for (const PoolResult& pool : result.pools) {
            const AcceleratorSpec& chip = catalog().accelerator(pool.acceleratorId);
            const MemoryUse& memory = pool.memory;
            COMPARE_NEAR(memory.capacityBytes() * chip.ranks,
                         chip.driverMemoryMiB.value * 1024 * 1024, 1e-9);
            QVERIFY(memory.kvUsedBytes > 0 && memory.kvFreeBytes >= 0 && memory.reservedBytes > 0);
            QVERIFY(pool.computeUse > 0 && pool.computeUse < 1);
            QVERIFY(pool.bandwidthUse > 0 && pool.bandwidthUse < 1);
            QCOMPARE(pool.steps.size(), pool.role == Role::Both ? 2 : 1);
            for (const StepExplanation& step : pool.steps) {
                QVERIFY(std::min({step.weightsS, step.kvS, step.activationsS, step.computeS,
                                  step.communicationS, step.fixedS}) > -1e-12);
                QVERIFY(step.achievedFlopsPerS < step.roofFlopsPerS(step.flopsPerByte));
            }
        }
    }

    void aDecodeStepIsTheTimeOfAToken()
    {
        Design design = withSplit(systemDesign("gb300-nvl72"), 10);
        Service& service = design.services.first();
        service.techniques.draftTokens = 0;
        service.pinned = {{Role::Decode, "gb300", {.data = 32, .expert = 32}}};
        const ServiceResult result = resultOf(withUsers(design, 1000));
        const auto decode = std::ranges::find(result.pools, Role::Decode, &PoolResult::role);
        COMPARE_NEAR(decode->steps.first().seconds(), 1 / *result.point->tokensPerSPerUser, 0.02);
    }

    void prefillLiesRightOfDecode()
    {
        for (const char* id : {"gb200-nvl72", "gb300-nvl72", "vr-nvl144-cpx", "cloudmatrix384"}) {
            const ServiceResult result = resultOf(exampleDesign(id));
            QMap<Role, double> intensity;
            for (const Roof& roof : roofsOf(result))
                for (const auto& [pool, step] : roof.marks) {
                    QCOMPARE(result.pools[pool].acceleratorId, roof.acceleratorId);
                    intensity[step.phase] = step.flopsPerByte;
                }
            QCOMPARE(intensity.size(), 2);
            QVERIFY2(intensity[Role::Prefill] > intensity[Role::Decode], id);
        }
    }

    void equalRoofsAreDrawnOnce()
    {
        ServiceResult result = sampleResult;
        result.pools[0].steps = {{.peakFlopsPerS = 100}};
        result.pools[1].steps = {{.peakFlopsPerS = 101}};
        QCOMPARE(roofsOf(result).size(), 1);
        result.pools[1].steps = {{.peakFlopsPerS = 101}, {.peakFlopsPerS = 50}};
        QCOMPARE(roofsOf(result).size(), 2);
        result.pools[1].acceleratorId = "gb200";
        QCOMPARE(roofsOf(result).size(), 3);
    }

    void rangesOfRatesInvertThoseOfTimes()
    {
        const OperatingPoint point{.ttftS = 2,
                                   .tokensPerSPerUser = 40,
                                   .outputTokensPerS = 100,
                                   .drawnW = 50,
                                   .provisionedW = 100};
        const Bands bands{{0.5, 3}, {0.8, 2}, {0.9, 1.1}, {0.5, 4}};
        const auto text = [](std::optional<Range> range) {
            return range ? rangeText(*range, numberText) : "unknown";
        };
        const auto range = [&](Metric metric) {
            return text(rangeOf(metric, point, Phases::Both, bands));
        };
        QCOMPARE(range(Metric::Ttft), "1.00–6.00");
        QCOMPARE(range(Metric::Speed), "20.0–50.0");
        QCOMPARE(range(Metric::OutputThroughput), "90.0–110");
        QCOMPARE(range(Metric::OutputPerDrawnWatt), "0.500–4.00");
        QCOMPARE(range(Metric::OutputPerProvisionedWatt), "0.900–1.10");
        QCOMPARE(range(Metric::InputThroughput), "unknown");
        QCOMPARE(text(rangeOf(Metric::Ttft, point, Phases::Both, {})), "unknown");
        QCOMPARE(rangeText({1, 6}, secondsText), "1.00–6.00 s");
        QCOMPARE(rangeText({0.5, 6}, secondsText), "500 ms–6.00 s");
    }

    void jsonLeavesOutThePhaseThatRunsElsewhere()
    {
        for (const Phases phases : {Phases::PrefillOnly, Phases::DecodeOnly}) {
            Design design = systemDesign("gb300-nvl72");
            design.services.first().phases = phases;
            const QJsonValue json = evaluationToJson(evaluated(design), design, catalog());
            for (const QJsonValue& figures : {json, json["services"][0], json["ranges"]}) {
                for (const char* key : {"output_tokens_per_s", "output_tokens_per_s_per_w"})
                    QCOMPARE(figures[key].isNull(), phases == Phases::PrefillOnly);
                for (const char* key : {"input_tokens_per_s", "all_tokens_per_s_per_w"})
                    QCOMPARE(figures[key].isNull(), phases == Phases::DecodeOnly);
            }
        }
    }

    void thereAreDoubtsJustWhenAResultIsNotCalibrated()
    {
        for (const Example& example : examples(catalog())) {
            const ServiceResult result = resultOf(example.design);
            const auto sure = [&](Aspect aspect) {
                return reasonTexts(aspect, result, example.design.services.first(), catalog())
                    .isEmpty();
            };
            QCOMPARE(sure(Aspect::Speed), result.confidence == Confidence::Calibrated);
            QCOMPARE(sure(Aspect::Power), result.powerConfidence == Confidence::Calibrated);
        }
    }

    void eachDoubtHasItsOwnCause()
    {
        Catalog entries = catalog();
        entries.profiles["fitted"] = {.families = {entries.accelerator("gb300").family},
                                      .speedFittedOn = {"gb300"},
                                      .modelsFittedOn = {"deepseek-r1"},
                                      .longestFittedPromptTokens = 8192};
        Service service;
        PoolResult pool{.acceleratorId = "gb300", .profileId = "fitted"};
        const auto reasons = [&] {
            return extrapolationReasons(Aspect::Speed, pool, service, entries);
        };
        using enum ExtrapolationReason;
        QVERIFY(reasons().isEmpty());
        pool.clock = 0.9;
        QCOMPARE(reasons(), {Throttled});
        pool.layout.sequence = 2;
        QCOMPARE(reasons(), QList({Throttled, UnmeasuredLayout}));
        pool = {.acceleratorId = "gb200", .profileId = "fitted"};
        service.modelId = "kimi-k2.5";
        service.workload.inputTokens = 100'000;
        QCOMPARE(reasons(), QList({UnfittedChip, UnfittedModel, LongPrompts}));
        entries.accelerators["gb200"].tdpW.grade = Grade::User;
        QCOMPARE(reasons(), {UsersFigures});
        pool.acceleratorId = "rubin-cpx";
        QCOMPARE(reasons(), {AnnouncedChip});
    }

    void aNearbyRunIsScaledToTheDesign()
    {
        Run run = sampleRun();
        const NearbyRun nearby = nearbyRuns({run}, {}, sampleResult).value(0);
        QCOMPARE(nearby.scale, 3.0);
        QCOMPARE(nearby.concurrency, 300.0);
        QCOMPARE(nearby.outputTokensPerS, 12'000.0);
        QCOMPARE(nearby.tokensPerSPerUser, 50.0);
        QCOMPARE(nearby.ttftS, 1.5);

        run.ttftQueued = true;
        run.service.load.kind = LoadKind::Offline;
        const NearbyRun offline = nearbyRuns({run}, {}, sampleResult).at(0);
        QVERIFY(!offline.ttftS && !offline.concurrency);
    }

    void strandedAcceleratorsDoNotScaleARun()
    {
        const Run run{.acceleratorId = "b200",
                      .service = {.modelId = "gpt-oss-120b", .load = {LoadKind::Users, 16}},
                      .pools = {{Role::Both, 1, 1}},
                      .measured = {.outputTokensPerS = 1000}};
        const Design design = *designFor(run, catalog());
        const ServiceResult result = resultOf(design);
        QCOMPARE(result.pools.value(0).stranded, 7.0);
        const NearbyRun nearby = nearbyRuns({run}, design.services.first(), result).value(0);
        QCOMPARE(nearby.concurrency, 16.0);
        QCOMPARE(nearby.outputTokensPerS, 1000.0);
    }

    void theLinkAndTheHandOverAddUpToTheTransfer()
    {
        const ServiceResult result = resultOf(exampleDesign("gb300-nvl72"));
        QHash<QString, double> seconds;
        for (const NamedPart& part : ttftPartsOf(result))
            seconds[part.key] = part.value;
        QCOMPARE(seconds["kv_link"], result.kvTransfer.value().latencyS);
        QCOMPARE(seconds["kv_link"] + seconds["hand_over"], result.ttftSplit.value().transferS);
        QCOMPARE(std::accumulate(seconds.begin(), seconds.end(), 0.0), *result.point->ttftS);
    }

    void poolsOfOneChipShareTheErrorAboutItsSoftware()
    {
        Design design = exampleDesign("gb300-nvl72");
        design.services.first().software = "atom";
        const QList<Problem> problems = evaluated(design).problems;
        QCOMPARE(problems.size(), 1);
        QCOMPARE(problems.first().code, ProblemCode::SoftwareUnavailable);
        QCOMPARE(problems.first().culprits.size(), 18);
    }

    void aPrefillOnlyRunGivesInputThroughput()
    {
        Run run = sampleRun();
        run.pools.removeLast();
        run.service.phases = Phases::PrefillOnly;
        run.service.workload = {8000, 1};
        run.measured = {.outputTokensPerS = 10};
        const NearbyRun nearby = nearbyRuns({run}, {.phases = Phases::PrefillOnly},
                                            {.pools = sampleResult.pools.first(1)})
                                     .value(0);
        QCOMPARE(nearby.inputTokensPerS, 10.0 * 8000 * 5);
        QVERIFY(!nearby.outputTokensPerS);
    }

    void unlikeRunsAreNotNear()
    {
        QList<Run> runs(6, sampleRun());
        runs[0].acceleratorId = "gb200";
        runs[1].service.modelId = "kimi-k2.5";
        runs[2].service.workload.inputTokens = 6000;
        runs[3].service.workload.outputTokens = 1400;
        runs[4].pools = {{Role::Both, 1, 8}};
        runs[5].pools.removeFirst();
        QVERIFY(nearbyRuns(runs, {}, sampleResult).isEmpty());

        ServiceResult other = sampleResult;
        other.cacheHitRate = 0.5;
        QVERIFY(nearbyRuns({sampleRun()}, {}, other).isEmpty());
        other = sampleResult;
        other.pools.first().acceleratorId = "rubin-cpx";
        QVERIFY(nearbyRuns({sampleRun()}, {}, other).isEmpty());
    }

    void aRecipeIsSoftwareWeightsAndMtp()
    {
        const SoftwareProfile profile = catalog().profiles.first();
        const ServiceResult result{
            .pools = {{.profileId = profile.id, .weights = WeightFormat::Fp8}}};
        QList<Run> runs(4,
                        {.service = {.weights = WeightFormat::Fp8, .software = profile.software}});
        runs[1].service.software = "another";
        runs[2].service.weights = WeightFormat::Nvfp4;
        runs[3].service.techniques.draftTokens = 0;
        for (qsizetype index = 0; index < runs.size(); ++index)
            QCOMPARE(hasSameRecipe(runs[index], {}, result, catalog()), index == 0);
    }

    void everyShippedRunHasItsCredit()
    {
        const QList<Run> runs = shippedRuns(catalog()) + shippedCheckRuns(catalog());
        const QHash<QString, QString> credits = creditsOf(runs);
        for (const Run& run : runs) {
            QVERIFY2(credits.contains(run.id),
                     qPrintable(run.id + " needs a rule in resources/measurements/credits.json"));
            QCOMPARE(credits[run.id].startsWith("Huawei"),
                     run.acceleratorId.startsWith("ascend") && run.service.software != "vllm");
        }
    }
};

QTEST_GUILESS_MAIN(ExplainTest)
#include "explain_test.moc"
