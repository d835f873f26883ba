#include "core/base/root.h"
#include "core/catalog/model_size.h"
#include "core/engine/queueing/little.h"
#include "core/engine/queueing/steady_state.h"
#include "tests/support/compare.h"
#include "tests/support/designs.h"

using namespace rackwright;
using test::catalog;

namespace {

constexpr double exact = 1e-12;
constexpr Links nvlink{.localRanks = 72, .scaleUpBytesPerS = 900e9, .scaleOutBytesPerS = 100e9};
constexpr Links pcie{.localRanks = 1, .scaleUpBytesPerS = 128e9, .scaleOutBytesPerS = 128e9};

const ModelSpec& model(const char* id)
{
    return catalog().model(id);
}

/// Without the refinements that a fit adds, so that the expected values can be derived by hand.
constexpr ProfileParameters unrefined{.flopPicojoules = 0,
                                      .attentionEfficiency = 0.6,
                                      .fp8AttentionShare = 1,
                                      .weightBandwidthEfficiency = 0.8,
                                      .batchedKvShare = 1,
                                      .allReduceEfficiency = 0.65,
                                      .networkCollectiveShare = 1,
                                      .networkReduceShare = 1,
                                      .fp4SurplusShare = 1,
                                      .fp4BandwidthShare = 1,
                                      .widenedEfficiency = 1,
                                      .widenedBandwidthShare = 1,
                                      .blockScaledEfficiency = 1,
                                      .blockScaledBandwidthShare = 1,
                                      .matmulTileTokens = 0,
                                      .expertTileTokens = 32,
                                      .attentionTileRows = 0,
                                      .attentionRampTokens = 0,
                                      .computeRampWidth = 0,
                                      .bandwidthRampWidth = 0,
                                      .popularityVariance = 0,
                                      .promptRoutingSkew = 0,
                                      .dataSkew = 0,
                                      .microbatchSharing = 0,
                                      .reducedValueBytes = 2,
                                      .allReduceRampMB = 0,
                                      .quantiseUs = 0,
                                      .blockQuantiseUs = 0,
                                      .hostOverlap = 0,
                                      .allReduceUs = 12,
                                      .networkUs = 0,
                                      .pipelineBubble = 0,
                                      .dramPowerShare = 1};

struct Bench {
    Bench(const char* modelId, const char* chipId, Role role,
          std::optional<WeightFormat> weights = {})
    {
        service.weights = weights;
        service.techniques.draftTokens = 0;
        job = {&service, &model(modelId), &catalog().accelerator(chipId), role};
        job.params = unrefined;
        job.formats = *formatsOn(*job.chip, *job.model, service);
    }

    StepCost step(const Layout& layout, const StepLoad& load, const Links& links = nvlink,
                  Throttle throttle = {}) const
    {
        return StepModel({&job, layout, links}).cost(load, throttle);
    }

    Service service;
    Job job;
};

} // namespace

class StepCostTest : public QObject {
    Q_OBJECT

private slots:
    void countsParameters_data()
    {
        QTest::addColumn<QString>("id");
        QTest::addColumn<double>("published");
        QTest::newRow("deepseek-r1") << "deepseek-r1" << 671e9;
        QTest::newRow("kimi-k2.5") << "kimi-k2.5" << 1026e9;
        QTest::newRow("llama-2-70b") << "llama-2-70b" << 69e9;
        QTest::newRow("llama-3.1-8b") << "llama-3.1-8b" << 8.03e9;
        QTest::newRow("llama-3.3-70b") << "llama-3.3-70b" << 70.6e9;
        QTest::newRow("llama-3.1-405b") << "llama-3.1-405b" << 405e9;
        QTest::newRow("qwen3-235b") << "qwen3-235b" << 235e9;
        QTest::newRow("qwen3.5-397b") << "qwen3.5-397b" << 397e9;
        QTest::newRow("gpt-oss-120b") << "gpt-oss-120b" << 117e9;
    }

    void countsParameters()
    {
        QFETCH(QString, id);
        QFETCH(double, published);
        COMPARE_NEAR(totalParameters(catalog().model(id)), published, 0.005);
    }

    void kvBytesOfOneToken()
    {
        QCOMPARE(kvBytes(model("deepseek-r1"), KvFormat::Bf16, 1), 70'272.0);
        QCOMPARE(kvBytes(model("deepseek-r1"), KvFormat::Fp8, 1), 35'136.0);
        QCOMPARE(kvBytes(model("llama-3.1-405b"), KvFormat::Bf16, 1), 516'096.0);
    }

    void gqaCachesKvHeadsAndReplicatesBeyondThem()
    {
        const ModelSpec& llama = model("llama-3.3-70b");
        QCOMPARE(kvBytes(llama, KvFormat::Bf16, 1), 80.0 * 8 * 128 * 2 * 2);
        QCOMPARE(kvBytes(llama, KvFormat::Bf16, 1, 8), 80.0 * 128 * 2 * 2);
        QCOMPARE(kvBytes(llama, KvFormat::Bf16, 1, 16), 80.0 * 128 * 2 * 2);
    }

    void mlaIsNotShardedByTensorParallelism()
    {
        QCOMPARE(kvBytes(model("deepseek-r1"), KvFormat::Bf16, 1, 8), 70'272.0);
    }

    void slidingWindowLayersHoldOnlyTheirWindow()
    {
        const double layerToken = 8 * 64 * 2 * 2;
        QCOMPARE(kvBytes(model("gpt-oss-120b"), KvFormat::Bf16, 65'536),
                 18 * layerToken * (65'536 + 128));
    }

    void linearLayersHoldAConstantState()
    {
        const ModelSpec& qwen = model("qwen3.5-397b");
        QCOMPARE(kvBytes(qwen, KvFormat::Bf16, 1001) - kvBytes(qwen, KvFormat::Bf16, 1000),
                 15.0 * 2 * 256 * 2 * 2);
        QCOMPARE(kvBytes(qwen, KvFormat::Bf16, 0), 45.0 * (64 * 128 * 128 * 4 + 12'288 * 3 * 2));
    }

    void oneCpxCannotPassItsArithmeticLimit()
    {
        Bench bench("deepseek-r1", "rubin-cpx", Role::Prefill);
        const Layout layout{.pipeline = 4};
        // 0.074 TFLOP is twice the 37 billion active parameters; the two tables multiply nothing.
        const double flops = 2 * activeParameters(*bench.job.model);
        COMPARE_NEAR(flops, 0.074e12, 0.02);
        COMPARE_NEAR(StepModel({&bench.job, layout, pcie}).flopsPerToken(),
                     flops - 4 * headParameters(*bench.job.model), exact);
        const double limit = peakFlops(*bench.job.chip, WeightFormat::Nvfp4) / flops;
        COMPARE_NEAR(limit, 270'000, 0.02);

        for (const double tokens : {128, 8192, 131'072}) {
            const StepCost cost = bench.step(layout, {.prompts = 1, .promptTokens = tokens}, pcie);
            QVERIFY(tokens / cost.peakComputeS < limit);
            QVERIFY(cost.seconds() > cost.peakComputeS);
        }
    }

    void deepSeekNeedsPipelineStagesOnCpx()
    {
        const Bench bench("deepseek-r1", "rubin-cpx", Role::Prefill);
        COMPARE_NEAR(totalParameters(*bench.job.model) / 2, 335e9, 0.005);
        QCOMPARE(bytesPerWeight(WeightFormat::Nvfp4) * 8, 4.5);
        QVERIFY(memoryFit(bench.job, {}).weightBytes > 335e9 * 4.5 / 4);
        QVERIFY(!memoryFit(bench.job, {.pipeline = 3}).holdsWeights());
        QVERIFY(memoryFit(bench.job, {.pipeline = 4}).fits());
    }

    void pipelineTrafficIsFarBelowExpertTraffic()
    {
        Bench bench("deepseek-r1", "rubin-cpx", Role::Prefill);
        bench.job.params.networkEfficiency = 1;
        const double bytes = StepModel({&bench.job, {.pipeline = 2}, pcie}).stageBytesPerToken();
        QCOMPARE(bytes, 7168.0);
        const double tokenS = bytes * stageSend(pcie, 2, bench.job.params).secondsPerByte;
        COMPARE_NEAR(1 / tokenS, 18e6, 0.01);

        // Each of 8 experts gets a copy in each of 61 layers, unless it is on the sender's rank.
        const double copyS = bytes * allToAll(pcie, 256, 8, false, bench.job.params).secondsPerByte;
        COMPARE_NEAR(61 * copyS / tokenS, 488.0 * 255 / 256, exact);
    }

    void oneUserOfADenseModelReadsTheWeightsOnce()
    {
        const Bench bench("llama-3.3-70b", "h200", Role::Decode, WeightFormat::Fp8);
        const StepCost cost = bench.step({}, {.sequences = 1, .contextTokens = 1});
        const double head = 128'256.0 * 8192;
        const double layers = totalParameters(*bench.job.model) - 2 * head;
        const double bytes = layers + head * bytesPerWeight(WeightFormat::Bf16);
        COMPARE_NEAR(cost.peakMemoryS, bytes / 4.8e12, 0.002);
        COMPARE_NEAR(cost.memoryS, bytes / 4.8e12 / unrefined.weightBandwidthEfficiency, 0.002);
        QCOMPARE(cost.communicationS, 0.0);
    }

    void onlyTouchedExpertsAreRead()
    {
        Bench bench("gpt-oss-120b", "b200", Role::Decode);
        bench.job.params.routingDiversity = 1;
        const auto bytesRead = [&](double tokens) {
            return bench.step({}, {.sequences = tokens, .contextTokens = 1}).peakMemoryS * 7.7e12;
        };
        const double touched = 128 * (1 - std::pow(1 - 4.0 / 128, 16));
        const double expertBytes = 36 * 3.0 * 2880 * 2880 * 4.25 / 8;
        COMPARE_NEAR(bytesRead(16) - bytesRead(1), (touched - 4) * expertBytes, 0.01);
    }

    void popularExpertsLeaveMoreUntouched()
    {
        Bench bench("gpt-oss-120b", "b200", Role::Decode);
        bench.job.params.routingDiversity = 1;
        bench.job.params.popularityVariance = 1;
        const auto bytesRead = [&](double tokens) {
            return bench.step({}, {.sequences = tokens, .contextTokens = 1}).peakMemoryS * 7.7e12;
        };
        // With exponentially distributed popularity, h expected hits miss with a chance of 1 / (1 +
        // h).
        const double missed = 1 - 4.0 / 128;
        const double touched = 128 * (1 - missed / (1 - 15 * std::log(missed)));
        COMPARE_NEAR(bytesRead(16) - bytesRead(1),
                     (touched - 4) * 36 * 3.0 * 2880 * 2880 * 4.25 / 8, 0.01);
    }

    void redundantExpertsEvenOutDecodeMoreThanPrompts()
    {
        Bench bench("deepseek-r1", "gb300", Role::Both);
        bench.job.params.routingSkew = bench.job.params.promptRoutingSkew = 0.5;
        bench.job.params.redundancyGain = 40;
        const auto excess = [&](const StepLoad& load) {
            const auto seconds = [&](bool perfect) {
                bench.service.techniques.perfectExpertBalance = perfect;
                return bench.step({.data = 32, .expert = 32}, load).communicationS;
            };
            return seconds(false) - seconds(true);
        };
        const StepLoad decode{.sequences = 4096, .contextTokens = 1024};
        const StepLoad prefill{.prompts = 32, .promptTokens = 4096};
        const double before[] = {excess(decode), excess(prefill)};
        bench.service.techniques.redundantExperts = 32;
        QVERIFY(excess(decode) > 0 && excess(decode) < 0.2 * before[0]);
        QVERIFY(excess(prefill) > 0.6 * before[1] && excess(prefill) < before[1]);
    }

    void aMessageOfTheRampSizeGetsHalfTheLink()
    {
        ProfileParameters params = unrefined;
        const Transfer plain = allReduce(nvlink, 8, params);
        params.allReduceRampMB = 2;
        COMPARE_NEAR(allReduce(nvlink, 8, params).seconds(2e6), plain.seconds(4e6), exact);
    }

    void eachOperatorUsesThePeakOfItsOwnFormat()
    {
        const AcceleratorSpec& hopper = catalog().accelerator("h200");
        QCOMPARE(peakFlops(hopper, WeightFormat::Mxfp4), 989e12);
        QCOMPARE(peakFlops(catalog().accelerator("b200"), WeightFormat::Int4), 2250e12);
        QCOMPARE(peakFlops(catalog().accelerator("b300"), WeightFormat::Int8), 153.5e12);
        QCOMPARE(Bench("deepseek-r1", "gb300", Role::Both).job.formats.attention,
                 WeightFormat::Fp8);

        const Bench ascend("deepseek-r1", "ascend-910c", Role::Both);
        QCOMPARE(ascend.job.formats.weights, WeightFormat::Int8);
        QCOMPARE(ascend.job.formats.kv, KvFormat::Bf16);
        QVERIFY(!formatsOn(*ascend.job.chip, *ascend.job.model, {.weights = WeightFormat::Fp8}));
    }

    void softmaxRateSpeedsLongPrompts()
    {
        // In FP8 the two chips differ only in their softmax rate.
        const auto seconds = [](const char* chip, double tokens) {
            return Bench("deepseek-r1", chip, Role::Prefill, WeightFormat::Fp8)
                .step({.pipeline = 4}, {.prompts = 1, .promptTokens = tokens})
                .seconds();
        };
        QVERIFY(seconds("gb200", 131'072) > 1.2 * seconds("gb300", 131'072));
        COMPARE_NEAR(seconds("gb200", 1024), seconds("gb300", 1024), 0.01);
    }

    void aLowerClockSlowsPrefillMoreThanDecode()
    {
        const Bench bench("llama-3.3-70b", "h200", Role::Both);
        const auto slowdown = [&](const StepLoad& load) {
            return bench.step({}, load, nvlink, {0.5}).seconds() / bench.step({}, load).seconds();
        };
        QVERIFY(slowdown({.prompts = 1, .promptTokens = 8192}) > 1.8);
        QVERIFY(slowdown({.sequences = 8, .contextTokens = 8192}) < 1.1);
    }

    void sequenceParallelismShortensOnePrompt()
    {
        const Bench bench("llama-3.1-8b", "gb300", Role::Prefill);
        const StepLoad load{.prompts = 1, .promptTokens = 100'000};
        const StepCost split = bench.step({.sequence = 4}, load);
        COMPARE_NEAR(split.peakComputeS, bench.step({}, load).peakComputeS / 4, 0.001);
        QVERIFY(split.communicationS > 0);
        // Data parallelism does nothing for one prompt.
        COMPARE_NEAR(bench.step({.data = 4}, load).seconds(), bench.step({}, load).seconds(),
                     exact);
    }

    void collectivesUseTheLinksThatTheyHave()
    {
        const ProfileParameters params = unrefined;
        COMPARE_NEAR(allReduce(nvlink, 8, params).secondsPerByte,
                     2 * 7.0 / 8 / (900e9 * params.allReduceEfficiency), exact);
        const Links mesh{.localRanks = 8, .meshRanks = 8, .scaleUpBytesPerS = 448e9};
        COMPARE_NEAR(allReduce(mesh, 2, params).secondsPerByte,
                     1 / (64e9 * params.allReduceEfficiency), exact);
        Links servers = nvlink;
        servers.localRanks = 8;
        COMPARE_NEAR(allToAll(servers, 32, 8, false, params).secondsPerByte,
                     8 * 0.75 / (100e9 * params.networkEfficiency), exact);
    }

    void draftTokensYieldAGeometricSum()
    {
        Bench bench("deepseek-r1", "gb300", Role::Decode);
        const Worker worker{&bench.job, {.data = 16, .expert = 16}, nvlink};
        const DecodeCost plain = WorkerClass(worker, 1).decode(64, {});
        bench.service.techniques.draftTokens = 3;
        bench.service.techniques.draftAcceptance = 0.5;
        const WorkerClass drafting(worker, 1);
        QCOMPARE(drafting.tokensPerStep(), 1.875);
        QVERIFY(drafting.decode(64, {}).step.seconds() > plain.step.seconds());
        QVERIFY(drafting.decode(64, {}).secondsPerToken < plain.secondsPerToken);

        Bench llama("llama-3.1-8b", "gb300", Role::Decode);
        llama.service.techniques.draftTokens = 3;
        QCOMPARE(WorkerClass({&llama.job, {}, nvlink}, 1).tokensPerStep(), 1.0);
    }

    void aWorkerIsNeverBusyMoreThanAllTheTime()
    {
        // Prompts that take as long as all of a request's decoding: the two must share the worker.
        Bench bench("llama-3.1-8b", "h200", Role::Both);
        bench.service.workload = {.inputTokens = 32'768, .outputTokens = 128};
        const ServiceModel service{&bench.service, {WorkerClass({&bench.job, {}, nvlink}, 1)}};
        const WorkerClass& worker = service.classes.front();
        for (const double users : {1, 2, 3, 8, 20}) {
            const double requestS =
                worker.prefill({32'768, 0, bench.service.workload.lengthSpread}, {})
                    .leastSPerPrompt() +
                127 * worker.decode(users, {}).secondsPerToken / users;
            const double busy = SteadyState(service).withUsers(users).point.requestsPerS * requestS;
            QVERIFY2(busy <= 1 && busy > 0.9, qPrintable(QString::number(busy)));
        }
    }

    void oneServerQueuesAsMM1Does()
    {
        const Wait wait = waitAt(1, 2, 0.8, 1);
        COMPARE_NEAR(wait.meanS, 8, exact);
        COMPARE_NEAR(waitQuantileS(wait, 0, 0.99), 10 * std::log(80), exact);
        QCOMPARE(waitQuantileS(waitAt(1, 2, 0.4, 1), 0, 0.5), 0.0);
    }

    void rootsAreFoundOnTheSafeSide()
    {
        // 3 x (1 + n / 4) = n, and at 5 a second the station is full.
        const auto stayS = [](double count) { return 1 + count / 4; };
        QVERIFY(std::abs(countAtRate(3, 1, 100, stayS) - 12) < 1e-6);
        QCOMPARE(countAtRate(5, 1, 100, stayS), 100);
        const double root = largestWithin(0, 10, 1e-9, [](double x) { return 2 - x * x; });
        QVERIFY(root * root <= 2);
        COMPARE_NEAR(root, std::sqrt(2), 1e-9);
        const double edge =
            largestWithin(0, 10, 1e-6, [](double x) { return x < 3 ? 1e-9 : -1e9; });
        QVERIFY(edge < 3 && edge > 3 - 1e-6);
    }
};

QTEST_GUILESS_MAIN(StepCostTest)
#include "step_cost_test.moc"
