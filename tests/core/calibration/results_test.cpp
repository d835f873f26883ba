#include "core/calibration/results/run_import.h"
#include "core/calibration/results/server.h"
#include "core/calibration/runs/run_warnings.h"
#include "core/calibration/runs/runs_causes.h"
#include "core/calibration/runs/runs_csv.h"
#include "core/design/speculation.h"
#include "tests/support/compare.h"
#include "tests/support/designs.h"
#include "tests/support/runs.h"
#include "tests/support/samples.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace rackwright;
using namespace rackwright::test;

class ResultsTest : public QObject {
    Q_OBJECT

    static QJsonObject objectOf(QByteArray text)
    {
        return QJsonDocument::fromJson(text.replace('\x27', '"')).object();
    }

    static RunRecord recordIn(const QByteArray& bytes, const RunRecord& given = {})
    {
        const auto read = parseResults(bytes, "a");
        if (!read)
            qFatal("%s", qUtf8Printable(errorText(read.error())));
        return recordOf(read->results.first(), given, catalog());
    }

    static QByteArray sglangResult(const QByteArray& server)
    {
        return vllmResult({{"total_output_tokens_retokenized", 1},
                           {"dataset_name", "random"},
                           {"random_range_ratio", 0.5},
                           {"accept_length", 2.5},
                           {"generated_texts", QJsonArray{"a private answer"}},
                           {"server_info", objectOf(server)}});
    }

private slots:
    void samplesGiveTheirRightValues_data()
    {
        QTest::addColumn<QList<double>>("right"); // input, output, load, TTFT, TPOT, throughput
        QTest::addColumn<int>("index");
        const auto row = [](const char* file, const QList<double>& right, int index = 0) {
            QTest::addRow("%s %d", file, index) << right << index;
        };
        row("vllm-bench-serve-2026-glm-4.5-air-c4.json", {512, 128, 4, 4.942, 0.2118, 16.23});
        row("vllm-llama-3.1-8b-rate3.6.json", {7999, 200, 3.6, 0.2485, 0.0173, 698.5});
        row("vllm-llama-3.1-8b-rate-sweep.jsonl", {1000, 100, 35, 8.68, 0.1259, 2845}, 4);
        row("sglang-qwen2.5-3b-c32.jsonl", {265, 62, 32, 0.03714, 0.009195, 3151});
        row("inferencex-raw-kimi-k2.5-c64.json", {7387, 922, 64, 2.347, 0.3017, 208.1});
        row("inferencex-agg-kimi-k2.5-c64.json", {7373, 922, 64, 2.347, 0.3017, 208.1});
        row("inferencex-raw-gpt-oss-disagg-c64.json", {1024, 1024, 64, 0.1767, 0.01252, 5003});
        row("inferencex-seconds-minimax-c8.json", {10'240, 128, 8, 1.834, 0.02079, 187});
        row("inferencex-agentic-kimi-k2.7-c8.json", {111'460, 1173, 8, 13.51, 0.03374, 214.3});
        row("aiperf-0.8-kimi-k2.7-c4.json", {81'098, 1078, 4, 5.834, 0.02082, 162});
        row("guidellm-v2.json", {72, 8, 2, 0.01128, 0.001046, 3.195});
        row("guidellm-v2.json", {66, 8, 4, 0.00942, 0.000907, 6.377}, 1);
    }

    void samplesGiveTheirRightValues()
    {
        QFETCH(QList<double>, right);
        QFETCH(int, index);
        const QString path =
            samplesFolder() + "/results/" + QString(QTest::currentDataTag()).section(' ', 0, 0);
        if (!QFileInfo::exists(path))
            QSKIP(
                "The benchmarks' own results are not in ../shared/samples or $RACKWRIGHT_SAMPLES");
        QVERIFY(holdsResults(path));
        const BenchResult result = importRuns({path}, catalog()).results.at(index);
        const QList<double> read{1.0 * result.inputTokens,
                                 1.0 * result.outputTokens,
                                 result.load.kind == LoadKind::Users ? result.load.users
                                                                     : result.load.requestsPerS,
                                 result.measured.ttftS.value(),
                                 result.measured.tpotS.value(),
                                 result.measured.outputTokensPerS.value()};
        for (qsizetype place = 0; place < right.size(); ++place)
            COMPARE_NEAR(read[place], right[place], 1e-3);
    }

    void samplesThatDescribeNoLoadAreRefused()
    {
        const QString folder = samplesFolder() + "/results/";
        if (!QFileInfo::exists(folder))
            QSKIP(
                "The benchmarks' own results are not in ../shared/samples or $RACKWRIGHT_SAMPLES");
        for (const auto& [file, cause] :
             {std::pair("aiperf-2025-gpt-oss-20b.json", RunsCause::FailedRun),
              {"vllm-llama-3.1-8b-rate-sweep.jsonl", RunsCause::FailedRun},
              {"vllm-latency.json", RunsCause::OtherBenchmark},
              {"vllm-throughput.json", RunsCause::OtherBenchmark}})
            QCOMPARE(importRuns({folder + file}, catalog()).refusals.value(0).error.cause, cause);
    }

    void sglangStatesItsServerAndKeepsItsSecrets()
    {
        const RunRecord record = recordIn(
            sglangResult(
                "{'model_path': 'deepseek-ai/DeepSeek-R1', 'api_key': 'sk-secret', 'tp_size': 16, "
                "'dp_size': 8, 'ep_size': 16, 'enable_dp_attention': true,"
                "'max_running_requests': 256, 'kv_cache_dtype': 'fp8_e4m3', 'quantization': 'fp8', "
                "'speculative_algorithm': 'EAGLE', 'speculative_num_steps': 3}"),
            {{"accelerator", "h200"}, {"software", "vllm"}, {"decode_devices", "1"}});
        QVERIFY(!recordsCsv({record}).contains("secret") &&
                !recordsCsv({record}).contains("private"));
        const Run run = *runOf(record, catalog());
        QCOMPARE(run.service.software, "sglang");
        QCOMPARE(run.service.modelId, "deepseek-r1");
        QVERIFY(run.pools == (QList<RunPool>{{Role::Both, 1, 16, true, 16, 1, 1, 2}}));
        QCOMPARE(run.service.techniques.maxBatchPerRank, 32);
        COMPARE_NEAR(tokensPerStepOf(run.service.techniques, 3), 2.5, 1e-4);
        COMPARE_NEAR(run.service.workload.lengthSpread, 1.0 / 3, 1e-6);
    }

    void dataParallelCopiesAreWorkersAndDiesAreHalves()
    {
        const RunRecord record =
            recordIn(sglangResult("{'model_path': 'Qwen/Qwen3-32B', 'tp_size': 4, 'dp_size': 2}"),
                     {{"accelerator", "ascend-910c"}});
        QCOMPARE(record["decode_workers"], "2");
        QCOMPARE(record["decode_devices"], "2");
        QCOMPARE(missingColumns(record), (QStringList{"weights", "kv"}));
    }

    void vllmsDraftsGiveAConditionalAcceptance()
    {
        const RunRecord record = recordIn(vllmResult({{"spec_decode_num_drafts", 100},
                                                      {"spec_decode_draft_tokens", 200},
                                                      {"spec_decode_acceptance_length", 1.75},
                                                      {"spec_decode_acceptance_rate", 37.5},
                                                      {"gpu", "H200"},
                                                      {"tp", "4"}}),
                                          {{"kv", "fp8"}});
        const Run run = *runOf(record, catalog());
        QCOMPARE(run.acceleratorId, "h200");
        QCOMPARE(run.pools.first().devices, 4);
        QCOMPARE(run.service.techniques.speculation, Speculation::Eagle); // Llama has no MTP module
        COMPARE_NEAR(run.service.techniques.draftAcceptance, 0.5, 1e-4);
    }

    void disaggregatedOutputIsCountedOverDecodeGpus()
    {
        const RunRecord record = recordIn(
            QJsonDocument(
                objectOf(
                    "{'hw': 'gb200', 'conc': 512, 'model': 'deepseek-r1-fp4', 'framework': "
                    "'dynamo-trt', 'precision': 'fp4', 'disagg': true, 'isl': 1000, 'osl': 100,"
                    "'prefill_tp': 4, 'prefill_ep': 4, 'prefill_dp_attention': 'true', "
                    "'prefill_num_workers': 3, 'decode_tp': 16, 'decode_ep': 16, "
                    "'decode_dp_attention': 'true',"
                    "'decode_num_workers': 1, 'tput_per_gpu': 999, 'output_tput_per_gpu': 100, "
                    "'median_tpot': 0.02, 'median_itl': 0.07}"))
                .toJson());
        const Run run = *runOf(record, catalog());
        QCOMPARE(run.service.software, "trtllm");
        QCOMPARE(run.measured.outputTokensPerS, 1600);
        QCOMPARE(run.measured.tpotS, 0.02);
        QCOMPARE(run.service.workload.inputTokens, 900);
        QVERIFY(run.pools ==
                (QList<RunPool>{{Role::Prefill, 3, 4, true, 4}, {Role::Decode, 1, 16, true, 16}}));
    }

    void aiperfsUnitsAreRead()
    {
        const auto inUnit = [](const QByteArray& unit) {
            return parseResults(
                QJsonDocument(
                    objectOf(
                        "{'input_config': {'loadgen': {'concurrency': 2}, 'endpoint': {'api_key': "
                        "'sk-secret'}}, 'request_count': {'avg': 40}, 'input_sequence_length': "
                        "{'avg': 10},"
                        "'output_sequence_length': {'avg': 5}, 'inter_chunk_latency': {'unit': "
                        "'ms', 'p50': 9}, 'inter_token_latency': {'p50': 20, 'unit': '" +
                        unit + "'}}"))
                    .toJson(),
                "a");
        };
        QCOMPARE(inUnit("ms")->results.first().measured.tpotS, 0.02);
        QCOMPARE(*inUnit("us")->results.first().measured.tpotS, 2e-5);
        QCOMPARE(inUnit("ticks").error().cause, RunsCause::UnknownUnit);
        QCOMPARE(
            parseResults(
                QJsonDocument(objectOf("{'metadata': {'benchmark_phase': 'warmup'}}")).toJson(),
                "a")
                .error()
                .cause,
            RunsCause::SingleRequests);
    }

    void rowsOfUnitsAndTotalsAreSkippedAndCounted()
    {
        const QByteArray head = "accelerator,model,software,weights,input_tokens,output_tokens,"
                                "concurrency,mode,decode_workers,decode_devices,tpot_p50_s\n";
        const QByteArray run = "h200,llama-3.3-70b,vllm,fp8,512,128,4,aggregated,1,2,0.02\n";
        for (const char* total :
             {"Total,,,,1024,256,8,,2,4,\n", "合计,,,,,,8,,,,\n", ",,,,1024,256,8,,2,4,0.04\n"}) {
            const auto read =
                parseRuns(head + ",,,,tokens,tokens,users,,,,s\n" + run + run + total, catalog());
            QVERIFY2(read, total);
            QCOMPARE(read->runs.size(), 2);
            QCOMPARE(read->skippedLines, (QList{2, 5}));
        }
        // A run that only lacks its chip is no total.
        QCOMPARE(parseRuns(head + run + run + run.mid(4), catalog()).error().line, 4);
    }
};

QTEST_GUILESS_MAIN(ResultsTest)
#include "results_test.moc"
