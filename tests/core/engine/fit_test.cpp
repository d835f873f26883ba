#include "core/catalog/catalog_json.h"
#include "core/catalog/model_size.h"
#include "core/design/text/names.h"
#include "core/engine/step/memory.h"
#include "core/formats/language.h"
#include "core/storage/hf_config/model_text.h"
#include "tests/support/compare.h"
#include "tests/support/evaluations.h"

#include <QRandomGenerator>

using namespace rackwright;
using namespace rackwright::test;

namespace {

constexpr double bytesPerGiB = 1 << 30;

/// One worker in a pinned layout, with one user and no targets.
Design oneWorker(const QString& chip, const QString& model, const QString& software,
                 const Layout& layout = {}, int promptTokens = 1000)
{
    Design design = withUsers(systemDesign(chip + "-servers"), 1);
    Service& service = design.services.first();
    service.modelId = model;
    service.software = software;
    service.workload = {.inputTokens = promptTokens, .outputTokens = 1000, .lengthSpread = 0};
    service.targets.ttftS = service.targets.tokensPerSPerUser = std::nullopt;
    service.techniques.draftTokens = 0;
    service.pinned = {{Role::Both, chip, layout, 1}};
    return design;
}

PoolResult poolOf(const Design& design)
{
    return evaluated(design).services.first().pools.value(0);
}

/// The servers' rules, written out apart from the engine's. Empty if none is broken.
QString brokenRule(const PoolResult& pool, const Service& service)
{
    const ModelSpec& model = catalog().model(service.modelId);
    const QString software = catalog().profiles[pool.profileId].software;
    const Layout& layout = pool.layout;
    const int stageRanks = layout.tensor * layout.sequence * layout.data;
    if ((model.experts + pool.redundantExperts) % layout.expert != 0)
        return "experts divide by EP";
    if (software == "trtllm" && layout.tensor > 1 && layout.data > 1)
        return "TP with DP";
    if (software == "vllm" && layout.expert != 1 && layout.expert != stageRanks)
        return "partial EP";
    if (software == "sglang" && layout.pipeline > 1 && model.mtpLayers > 0)
        return "PP with speculation";
    if (pool.weights == WeightFormat::Fp8 && model.moeLayers > 0 &&
        !model.id.startsWith("llama-4") && stageRanks > layout.expert &&
        model.expertWidth % (128 * stageRanks / layout.expert) != 0)
        return "slices of FP8";
    for (const AttentionSpec& layers : model.attention)
        if (layers.heads % layout.tensor != 0)
            return "heads divide by TP";
    return {};
}

} // namespace

class FitTest : public QObject {
    Q_OBJECT

    LanguageSwitch m_language{Language::English};

private slots:
    // The start-up logs of llm-d-planner, and of vLLM's reports 27508 and 23278.
    void theRoomIsThatOfStartUpLogs_data()
    {
        QTest::addColumn<QString>("model");
        QTest::addColumn<double>("weightGiB");
        QTest::addColumn<double>("roomGiB");
        QTest::addColumn<int>("refusedTokens");
        QTest::newRow("gpt-oss-120b") << "gpt-oss-120b" << 64.4 << 3.3 << 130'072;
        QTest::newRow("Qwen3 32B") << "qwen3-32b" << 61.0 << 4.5 << 31'000;
    }

    void theRoomIsThatOfStartUpLogs()
    {
        QFETCH(QString, model);
        QFETCH(double, weightGiB);
        QFETCH(double, roomGiB);
        QFETCH(int, refusedTokens);
        Design design = oneWorker("h100", model, "vllm");
        Service& service = design.services.first();
        service.weights = model == "qwen3-32b" ? WeightFormat::Bf16 : WeightFormat::Mxfp4;
        service.kv = KvFormat::Bf16;
        service.memoryShare = 0.9;
        COMPARE_NEAR(poolOf(design).weightBytesPerRank / bytesPerGiB, weightGiB, 0.03);
        COMPARE_NEAR(poolOf(design).kvRoomBytesPerRank / bytesPerGiB, roomGiB, 2 / roomGiB);

        service.memoryShare.reset();
        service.workload.inputTokens = refusedTokens;
        QVERIFY(problemOf(evaluated(design), ProblemCode::RequestDoesNotFit));
    }

    // InferenceX 2128.
    void paddedExpertsTakeMoreThanTheCheckpoint()
    {
        Design design = oneWorker("h200", "deepseek-v4-pro", "sglang", {.tensor = 8});
        const auto problem = problemOf(evaluated(design), ProblemCode::WeightsDoNotFit);
        QVERIFY(problem);
        QVERIFY(problemText(*problem, design, catalog()).contains("memory share of 95%"));
        QVERIFY(isClearedByFix(design, ProblemCode::WeightsDoNotFit));
        design.services.first().memoryShare = 0.95;
        COMPARE_NEAR(poolOf(design).weightBytesPerRank / bytesPerGiB, 125.7, 0.1);
    }

    void theShareMeansWhatEachServerMeans()
    {
        const double allBytes = rankMemoryBytes(catalog().accelerator("h100"));
        const auto poolAt = [](const QString& software, double share) {
            Design design = oneWorker("h100", "llama-3.1-8b", software);
            design.services.first().memoryShare = share;
            return poolOf(design);
        };
        COMPARE_NEAR(poolAt("vllm", 0.9).kvRoomBytesPerRank -
                         poolAt("vllm", 0.8).kvRoomBytesPerRank,
                     0.1 * allBytes, 1e-9);
        const PoolResult sglang = poolAt("sglang", 0.8);
        COMPARE_NEAR(sglang.weightBytesPerRank + sglang.kvRoomBytesPerRank, 0.8 * allBytes, 1e-9);
        COMPARE_NEAR(poolAt("trtllm", 0.8).kvRoomBytesPerRank,
                     2 * poolAt("trtllm", 0.4).kvRoomBytesPerRank, 1e-9);
    }

    void aLargerChunkAndATransferLeaveLessRoom()
    {
        Design design = oneWorker("h100", "llama-3.1-8b", "vllm");
        const double roomBytes = poolOf(design).kvRoomBytesPerRank;
        design.services.first().techniques.chunkTokens *= 4;
        QCOMPARE_LT(poolOf(design).kvRoomBytesPerRank, roomBytes - 1e9);

        design = withSplit(oneWorker("h100", "llama-3.1-8b", "vllm"), 1);
        design.services.first().pinned = {{Role::Prefill, "h100", {}}, {Role::Decode, "h100", {}}};
        QCOMPARE_LT(poolOf(design).kvRoomBytesPerRank, roomBytes - 1e9);
    }

    void aFitWithinTheErrorIsMarginal()
    {
        Design design = oneWorker("h100", "qwen3-32b", "vllm");
        design.services.first().weights = WeightFormat::Bf16;
        design.services.first().kv = KvFormat::Bf16;
        QVERIFY(!problemOf(evaluated(design), ProblemCode::MarginalFit));
        design.services.first().workload.inputTokens = 19'000;
        QVERIFY(evaluated(design).runs());
        QVERIFY(problemOf(evaluated(design), ProblemCode::MarginalFit));
    }

    void aRefusedPinGetsItsRuleAndALayoutThatStarts()
    {
        using enum LayoutRule;
        for (const auto& [software, model, layout, rule] :
             {std::tuple{"vllm", "qwen3-235b", Layout{.tensor = 8}, Fp8Slices},
              {"trtllm", "deepseek-r1", {.tensor = 2, .data = 4, .expert = 8}, TensorWithData},
              {"vllm", "deepseek-r1", {.tensor = 8, .expert = 2}, PartialExperts},
              {"sglang", "deepseek-r1", {.tensor = 8, .pipeline = 2}, PipelineWithDrafts}}) {
            Design design = oneWorker("h200", model, software, layout);
            design.services.first().techniques.draftTokens = 1;
            const auto problem = problemOf(evaluated(design), ProblemCode::LayoutRefused);
            QVERIFY2(problem, qPrintable(layoutName(layout)));
            QCOMPARE(problem->rule, rule);
            QVERIFY(isClearedByFix(design, ProblemCode::LayoutRefused));
        }
    }

    void everySystemHasAStatusAndARange()
    {
        for (const SystemSpec& system : catalog().systems) {
            Design design = systemDesign(system.id);
            design.services.first().modelId = "llama-3.1-8b";
            design = withRole(design, computeTrays(design), Role::Both);
            QVERIFY2(system.availability && evaluated(design).bands, qPrintable(system.id));
        }
    }

    void redundantExpertsMakeTheExpertsDivide()
    {
        const Design design =
            oneWorker("h200", "deepseek-r1", "sglang", {.data = 24, .expert = 24});
        QCOMPARE(poolOf(design).redundantExperts, 8);
        QVERIFY(problemOf(evaluated(design), ProblemCode::ExpertsAdded));
    }

    void noAutomaticLayoutBreaksARule()
    {
        QRandomGenerator random(18);
        int checked = 0;
        for (const SystemSpec& system : catalog().systems) {
            Design design = systemDesign(system.id);
            Service& service = design.services.first();
            for (const ModelSpec& model : catalog().models)
                for (const char* software : {"", "vllm", "sglang", "trtllm"}) {
                    service = withModel(service, model.id, catalog());
                    service.software = software;
                    service.workload.inputTokens = 512 << random.bounded(8);
                    service.weights =
                        random.bounded(2) == 0 ? std::optional(WeightFormat::Fp8) : std::nullopt;
                    const Evaluation evaluation = evaluated(design);
                    QVERIFY(!problemOf(evaluation, ProblemCode::LayoutRefused) ||
                            model.mtpLayers > 0);
                    for (const PoolResult& pool : evaluation.services.first().pools) {
                        const QString rule = brokenRule(pool, service);
                        const QStringList words{system.id, model.id, software,
                                                layoutName(pool.layout), rule};
                        QVERIFY2(rule.isEmpty(), qPrintable(words.join(", ")));
                        ++checked;
                    }
                }
        }
        QCOMPARE_GT(checked, 1000);
    }

    // vLLM's pull request 16937: 133 tokens/s without a draft model, and 220 with it.
    void aDraftModelSpeedsUpAnyModel()
    {
        Design design = oneWorker("h100", "llama-3.1-8b", "vllm", {}, 200);
        Service& service = design.services.first();
        service.weights = WeightFormat::Bf16;
        service.kv = KvFormat::Bf16;
        COMPARE_NEAR(*pointOf(design).tokensPerSPerUser, 133, 0.2);
        service.techniques.draftTokens = 2;
        QVERIFY(isClearedByFix(design, ProblemCode::InputUnused));
        service.techniques.speculation = Speculation::Eagle;
        COMPARE_NEAR(*pointOf(design).tokensPerSPerUser, 220, 0.2);

        service.techniques.acceptLength = 1.4;
        const double slow = *pointOf(design).tokensPerSPerUser;
        service.techniques.acceptLength = 2.8;
        COMPARE_NEAR(*pointOf(design).tokensPerSPerUser, 2 * slow, 1e-3);
    }
};

QTEST_GUILESS_MAIN(FitTest)
#include "fit_test.moc"
