#include "tests/support/commands.h"
#include "tests/support/files.h"
#include "tests/support/model_configs.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

using namespace rackwright::test;

namespace {

const QByteArray runColumns = "accelerator,model,software,weights,input_tokens,output_tokens,mode,"
                              "decode_workers,decode_devices";
const QByteArray runCells = "h200,llama-3.3-70b,vllm,fp8,1000,100,aggregated,1,2";

QByteArray traceOf(const QByteArray& header, const QByteArrayList& times)
{
    QByteArray text = header + '\n';
    for (const QByteArray& time : times)
        text += time + ",100,10\n";
    return text;
}

QByteArray serverWith(const QByteArray& service, const QByteArray& tray = "h100-server")
{
    return R"({"design": {"site": {"groups": [{"blocks": [{"racks": [{"rack": "server-rack",
        "trays": [{"tray": ")" +
           tray + R"(", "position": 1}]}]}]}]}, "services": [{)" + service + "}]}}";
}

QJsonValue problemIn(const CommandRun& result, const QString& code)
{
    for (const auto& problem : result.json()["problems"].toArray())
        if (problem.toObject()["code"] == code)
            return problem;
    return {};
}

QString formatsIn(const CommandRun& result)
{
    const QJsonValue pool = result.json()["services"][0]["pools"][0];
    return pool["weights"].toString() + ' ' + pool["kv"].toString();
}

} // namespace

class MisreadInputsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    CommandRun run(const QString& line) const
    {
        return runIn(m_folder.path(), line + " --lang en");
    }
    QString file(const QString& name, const QByteArray& bytes) const
    {
        return writeFile(m_folder.filePath(name), bytes);
    }

private slots:
    void timesSince1970AreReadInTheUnitThatMakesThemDates()
    {
        QRandomGenerator random(1970);
        for (const QByteArray header :
             {"timestamp,input_length,output_length", "Timestamp,Request tokens,Response tokens",
              "TIMESTAMP,ContextTokens,GeneratedTokens", "time_ms,a,b", "time_s,a,b", "when,a,b"})
            for (const qint64 perS : {1LL, 1000LL, 1'000'000LL, 1'000'000'000LL}) {
                const qint64 start = random.bounded(1'600'000'000, 1'900'000'000);
                const qint64 duration = random.bounded(2, 100'000);
                QByteArrayList times;
                for (const qint64 second : {start + 1, start, start + duration})
                    times.append(QByteArray::number(second * perS));
                const CommandRun result =
                    run("inspect --json " + file("t.csv", traceOf(header, times)) +
                        (header.endsWith(",b") ? " --columns " + header : ""));
                QVERIFY2(result.json()["duration_s"].toInteger() == duration,
                         header + times.first() + qPrintable(result.err));
            }
    }

    void aUnitThatTheUserGivesStillCounts()
    {
        const QString trace = file(
            "t.csv", traceOf("timestamp,input_length,output_length", {"1700158546", "1700158970"}));
        QCOMPARE(run("inspect --json " + trace).json()["duration_s"].toDouble(), 424);
        QVERIFY(run("inspect " + trace).err.contains("read in this unit: Seconds"));
        QCOMPARE(run("inspect --json --time-unit ms " + trace).json()["duration_s"].toDouble(),
                 0.424);
    }

    void offsetsMayGrowAsLargeAsDates()
    {
        const QString trace = file("t.csv", traceOf("t_us,a,b", {"0", "900000000", "1800000000"}));
        QCOMPARE(run("inspect --json --columns t_us,a,b " + trace).json()["duration_s"].toDouble(),
                 1800);
    }

    void refusesTimes_data()
    {
        QTest::addColumn<QByteArrayList>("times");
        QTest::addColumn<QString>("cause");
        const QString rounded = "have been rounded, as a spreadsheet does";
        QTest::newRow("six digits") << QByteArrayList(30, "1.70016E+12") << rounded;
        QTest::newRow("two values") << QByteArrayList{"1.70016E+12", "1.70017E+12"} << rounded;
        QTest::newRow("all but one")
            << QByteArrayList{"1.70016E+12", "1.70017E+12", "1700178546000"} << rounded;
        QTest::newRow("saved again")
            << QByteArrayList(6, "1700160000000") + QByteArrayList(6, "1700170000000") << rounded;
        QTest::newRow("minutes") << QByteArrayList{"2023-11-16 18:15", "2023-11-16 18:16"}
                                 << rounded;
        QTest::newRow("minutes, saved again")
            << QByteArrayList(6, "2023-11-16 18:15:00") + QByteArrayList(6, "2023-11-16 18:16:00")
            << rounded;
        QTest::newRow("mm:ss.0") << QByteArrayList{"15:46.7", "15:50.9"} << rounded;
        QTest::newRow("one moment") << QByteArrayList(3, "0") << "has no duration";
        QTest::newRow("a zero first") << QByteArrayList{"0", "1700158546"} << "Unix timestamps";
        QTest::newRow("a zero later") << QByteArrayList{"1700158546", "0"} << "Unix timestamps";
    }

    void refusesTimes()
    {
        QFETCH(QByteArrayList, times);
        QFETCH(QString, cause);
        const CommandRun result =
            run("simulate example:gb300-nvl72 --trace " +
                file("t.csv", traceOf("timestamp,input_length,output_length", times)));
        QCOMPARE(result.status, 2);
        QVERIFY2(result.err.contains(cause), qPrintable(result.err));
    }

    void anExponentWithAllItsDigitsIsNoRounding()
    {
        const QString trace = file("t.csv", traceOf("timestamp,input_length,output_length",
                                                    {"1.700158546000e+12", "1.700158548500e+12"}));
        QCOMPARE(run("inspect --json " + trace).json()["duration_s"].toDouble(), 2.5);
    }

    void aDateInDigitsAloneIsADate()
    {
        const QString trace = file("t.csv", traceOf("timestamp,input_length,output_length",
                                                    {"20231116181500", "20231116181657"}));
        QCOMPARE(run("inspect --json " + trace).json()["duration_s"].toDouble(), 117);
    }

    void aTraceNamesTheColumnsThatItDoesNotRead()
    {
        const QString slip =
            file("t.csv", "timestamp,input_length,output_length,hash_id\n0,9,1,[1]\n5,9,1,[1]\n");
        QVERIFY(run("inspect " + slip).err.contains("Did you mean hash_ids?"));
        const CommandRun chosen =
            run("inspect --columns timestamp,input_length,output_length " + slip);
        QCOMPARE(chosen.status, 0);
        QCOMPARE(chosen.err.count("have no effect: hash_id."), 1);
        QVERIFY(
            run("inspect " + file("t.csv", traceOf("timestamp,input_lenght,output_length", {"0"})))
                .err.contains("Did you mean input_length?"));
    }

    void aKeyThatFirstComesLateInATraceIsRead()
    {
        QByteArray lines;
        for (int row = 0; row < 50; ++row)
            lines += R"({"timestamp":)" + QByteArray::number(row) +
                     R"(,"input_length":512,"output_length":1)" +
                     (row >= 40 ? R"(,"hash_ids":[7],"user":1})" : "}") + '\n';
        const CommandRun result = run("inspect --json " + file("t.jsonl", lines));
        QCOMPARE(result.json()["reusable_blocks"].toInt(), 9);
        QVERIFY(result.err.contains("have no effect: user."));
    }

    void aColumnNearAKnownOneIsRefused()
    {
        const QList<std::pair<QByteArray, QString>> slips{
            {"speculative", "speculation"},
            {"spec", "speculation"},
            {"DraftTokens", "draft_tokens"},
            {"num_draft_tokens", "draft_tokens"},
            {"ttft_p50_ms", "ttft_p50_s"},
            {"ttft", "ttft_p50_s"},
            {"Median TPOT (ms)", "tpot_p50_s"},
            {"output_tokens_per_sec", "output_tokens_per_s"},
            {"output tokens/s", "output_tokens_per_s"},
            {"kv_cache_dtype", "kv"},
            {"chunk_size", "chunk_tokens"},
            {"max_batch", "max_batch_per_rank"},
            {"lenght_spread", "length_spread"},
            {"cuda_graph", "cuda_graphs"},
            {"decode_attn", "decode_attention"},
            {"request_rates", "request_rate"}};
        for (const auto& [given, meant] : slips) {
            const CommandRun result =
                run("predict " + file("r.csv", runColumns + ",concurrency," + given + '\n' +
                                                   runCells + ",4,1\n"));
            QVERIFY2(result.status == 2 && result.err.contains("Did you mean " + meant + '?'),
                     given + qPrintable(result.err));
        }
        QVERIFY(run("predict " + file("r.csv", "acelerator,model\nh200,x\n"))
                    .err.contains("Did you mean accelerator?"));
    }

    void otherColumnsPassThroughAndAreListedOnce()
    {
        const QByteArrayList others{
            "ttft_p90_s", "ttft_p99_s", "e2e_p50_s", "total_tokens_per_s", "source",
            "notes",      "node",       "requests",  "kv_hit_rate",        "failed_requests"};
        const QByteArray row = runCells + ",4" + QByteArray(",x").repeated(others.size()) + '\n';
        const CommandRun result =
            run("predict " +
                file("r.csv", runColumns + ",concurrency," + others.join(',') + '\n' + row + row));
        QCOMPARE(result.err, "rackwright: These columns are not read, and have no effect: " +
                                 others.join(", ") + ".\n");
        QVERIFY(result.out.contains(others.join(',')));
        QCOMPARE(run("predict " + file("again.csv", result.out.toUtf8())).err, result.err);
    }

    void aRunThatContradictsItselfIsMarkedAndNotFitted()
    {
        const QByteArray header =
            runColumns + ",concurrency,ttft_p50_s,tpot_p50_s,output_tokens_per_s\n";
        const QByteArray sound = runCells + ",1,0.1,0.02,48\n";
        // Its TPOT is the request's whole time over its tokens.
        const QByteArray wrong = runCells + ",1,1.5,0.035,28.6\n";
        const CommandRun alone =
            run("calibrate --adjust -o @/p.json " + file("r.csv", header + wrong));
        QCOMPARE(alone.status, 2);
        QVERIFY2(alone.err.contains("line 2: The run is inconsistent"), qPrintable(alone.err));
        QVERIFY(run("predict @/r.csv").out.endsWith(",contradictory\n"));
        QVERIFY(run("predict " + file("r.csv", header + runCells + ",1,0.1,0.02,6\n"))
                    .err.contains("whole deployment"));

        QCOMPARE(run("calibrate --adjust -o @/a.json " + file("r.csv", header + sound)).err, "");
        QCOMPARE(
            run("calibrate --adjust -o @/b.json " + file("r.csv", header + sound + wrong)).status,
            0);
        QCOMPARE(fileBytes(m_folder.filePath("b.json")), fileBytes(m_folder.filePath("a.json")));
    }

    void theQueueOfAnOverloadedRunIsNotFitted()
    {
        const auto fitted = [&](const QByteArray& cells) {
            const CommandRun result =
                run("calibrate --adjust -o @/p.json " +
                    file("r.csv", runColumns +
                                      ",request_rate,ttft_p50_s,tpot_p50_s,output_tokens_per_s\n" +
                                      runCells + cells));
            return std::pair(fileBytes(m_folder.filePath("p.json")),
                             result.err.contains("overloaded"));
        };
        QVERIFY(fitted(",10,8.7,0.05,810").second);
        QCOMPARE(fitted(",10,8.7,0.05,810"), fitted(",10,0.3,0.05,810"));
        QVERIFY(!fitted(",10,8.7,0.05,930").second);
        QVERIFY(fitted(",10,0.6,0.05,930") != fitted(",10,0.3,0.05,930"));
    }

    void cellsThatARunHasNoUseForAreMarked()
    {
        const auto warningsWith = [&](const QByteArray& column, const QByteArray& cell) {
            return run("predict " + file("r.csv", runColumns + ",concurrency," + column + '\n' +
                                                      runCells + ",4," + cell))
                .out.section(',', -1)
                .trimmed();
        };
        QCOMPARE(warningsWith("draft_tokens", "3"), "draft_tokens_unused");
        QCOMPARE(warningsWith("draft_tokens", "0"), "");
        QCOMPARE(warningsWith("prefill_workers", "2"), "workers_unused");
        QCOMPARE(warningsWith("request_rate", "2"), "concurrency_unused");
        QCOMPARE(warningsWith("tpot_p50_s", "15"), "wrong_unit");
        QCOMPARE(warningsWith("speculation", "mtp"), "cannot_draft");
    }

    void aCheckpointRunsInItsOwnPrecision()
    {
        const auto runWith = [&](const QString& config, const QString& more = {},
                                 const QByteArray& service = {}) {
            return run("evaluate --json " + file("d.json", serverWith(service)) +
                       " --set model=" + file("m.json", llamaFile(config)) + more);
        };
        const CommandRun plain = runWith({});
        QCOMPARE(formatsIn(plain), "bf16 bf16");
        QCOMPARE(problemIn(plain, "checkpoint_precision")["fix"],
                 "Use FP8 weights and a KV cache in FP8");
        QCOMPARE(formatsIn(runWith({}, " --set weights=fp8")), "fp8 bf16");
        QCOMPARE(formatsIn(runWith({}, {}, R"("weights": "fp8", "kv": "fp8")")), "fp8 fp8");
        QCOMPARE(formatsIn(runWith({}, " --set kv=auto", R"("kv": "fp8")")), "bf16 bf16");
        QCOMPARE(formatsIn(runWith("'quantization_config': {'quant_method': 'fp8'}")), "fp8 bf16");
        QStringList layers;
        for (int layer = 0; layer < 32; ++layer)
            layers << QString("'model.layers.%1.mlp.up_proj': {'quant_algo': 'NVFP4'}").arg(layer);
        QCOMPARE(
            formatsIn(runWith(
                "'quantization_config': {'quant_algo': 'MIXED_PRECISION', 'quantized_layers': {" +
                layers.join(',') + "}}")),
            "nvfp4 bf16");
        QCOMPARE(formatsIn(runWith(
                     "'quantization_config': {'quant_algo': 'FP8', 'kv_cache_quant_algo': 'FP8'}")),
                 "fp8 fp8");
        QCOMPARE(formatsIn(runWith("'quantization_config': {'quant_algo': 'FP8', "
                                   "'kv_cache_scheme': {'num_bits': 8, 'type': 'float'}}")),
                 "fp8 fp8");
    }

    void theFormatOfOneCheckpointDoesNotPassToTheNext()
    {
        const QString quantised =
            file("q.json", llamaFile("'quantization_config': {'quant_method': 'fp8'}"));
        QCOMPARE(run("convert " + file("d.json", serverWith({})) +
                     " -o @/saved.json --set model=" + quantised)
                     .status,
                 0);
        QCOMPARE(formatsIn(run("evaluate --json @/saved.json")), "fp8 bf16");
        QCOMPARE(formatsIn(run("evaluate --json @/saved.json --set model=" +
                               file("m.json", llamaFile()))),
                 "bf16 bf16");
    }

    void aCheckpointThatDoesNotFitIsOfferedANarrowerFormat()
    {
        const QString line =
            "evaluate --json " +
            file("d.json",
                 serverWith(
                     R"("pinned": [{"role": "both", "accelerator": "h100", "layout": {}}])")) +
            " --set model=" + file("m.json", llamaFile("'num_hidden_layers': 200"));
        const CommandRun wide = run(line);
        QCOMPARE(wide.status, 1);
        QCOMPARE(problemIn(wide, "weights_do_not_fit")["fix"],
                 "Use FP8 weights and a KV cache in FP8");
        QCOMPARE(run(line + " --set weights=fp8 --set kv=fp8").status, 0);
    }

    void aCheckpointThatTheChipCannotRunSaysWhatStandsIn()
    {
        const CommandRun result =
            run("evaluate --json example:cloudmatrix384 --set model=" +
                file("m.json", llamaFile("'quantization_config': {'quant_method': 'fp8'}")));
        QVERIFY(problemIn(result, "checkpoint_converted")["message"].toString().contains(
            "INT8 weights"));
    }

    void theHeadlineSaysWhatAutomaticChose()
    {
        QVERIFY(run("evaluate example:gb300-nvl72").out.contains("NVFP4, KV FP8 (both automatic)"));
        QVERIFY(run("evaluate example:gb300-nvl72 --set weights=fp8")
                    .out.contains("FP8, KV FP8 (automatic)"));
    }

    void aPinForARoleThatTheServiceLacksIsAProblem()
    {
        const CommandRun result =
            run("evaluate --json " +
                file("d.json", serverWith(R"("model": "llama-3.1-8b", "phases": "prefill_only",
            "pinned": [{"role": "both", "accelerator": "h100", "layout": {"tensor": 1}, "workers": 1}])")));
        const QJsonValue problem = problemIn(result, "input_unused");
        QCOMPARE(problem["input"], "pinned");
        QCOMPARE(problem["severity"], "warning");
    }

    void aKeyThatIsSetToNoEffectSaysSo()
    {
        const QString dense = file("d.json", serverWith(R"("model": "llama-3.1-8b")"));
        QCOMPARE(run("evaluate " + dense).err, "");
        QCOMPARE(run("evaluate " + dense + " --set draft_tokens=0").err, "");
        for (const QString setting :
             {"draft_tokens=1 --set speculation=mtp", "load_scale=2", "burst_factor=4",
              "host_cache=true", "figure.gb300.tdp_w=900", "prefill_cap_w=500", "lifetime_years=5",
              "hourly_price.b200=3"})
            QVERIFY2(run("evaluate " + dense + " --set " + setting)
                         .err.startsWith("rackwright: " + setting.left(8)),
                     qPrintable(setting));
        QVERIFY(run("sweep " + dense + " --set speculation=mtp --vary draft_tokens=0,1,2")
                    .err.contains("no multi-token prediction"));
        QCOMPARE(
            run("sweep " + dense + " --vary prefix_set_tokens=1e6,1e9 --vary cache_reuse=0,0.5")
                .err,
            "");
    }
};

QTEST_GUILESS_MAIN(MisreadInputsTest)
#include "misread_inputs_test.moc"
