#include "core/calibration/held_out_file.h"
#include "core/calibration/own_profile.h"
#include "core/calibration/results/run_import.h"
#include "core/calibration/results/server.h"
#include "core/calibration/runs/runs_causes.h"
#include "core/catalog/catalog_json.h"
#include "core/formats/language.h"
#include "core/formats/packed/packed_causes.h"
#include "core/formats/tables/table_causes.h"
#include "tests/support/compare.h"
#include "tests/support/files.h"
#include "tests/support/runs.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace rackwright;
using namespace rackwright::test;

class OwnRunsTest : public QObject {
    Q_OBJECT

    const Catalog m_catalog = shippedCatalog();
    QTemporaryDir m_folder;

    static BenchResult firstResult(const QJsonObject& changes)
    {
        return parseResults(vllmResult(changes), "a")->results.first();
    }

    QList<Run> slowRuns(const QList<int>& prompts) const
    {
        return parseRuns(slowRunsCsv(m_catalog, prompts), m_catalog)->runs;
    }

private slots:
    void readsResultsAsTheyAreSaved_data()
    {
        const QByteArray one = vllmResult();
        const QByteArray pretty = QJsonDocument::fromJson(one).toJson();
        const auto utf16 = QStringEncoder::Utf16LE;
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("count");
        QTest::newRow("one") << one << 1;
        QTest::newRow("indented, CRLF") << QByteArray(pretty).replace("\n", "\r\n") << 1;
        QTest::newRow("byte-order mark") << "\xef\xbb\xbf" + one << 1;
        QTest::newRow("UTF-16") << QByteArray(QStringEncoder(utf16, QStringEncoder::Flag::WriteBom)(
                                       QString(one)))
                                << 1;
        QTest::newRow("UTF-16, no mark") << QByteArray(QStringEncoder(utf16)(QString(one))) << 1;
        QTest::newRow("Infinity and NaN")
            << QByteArray(one).replace("\"inf\"", "Infinity").replace("null", "NaN") << 1;
        QTest::newRow("numbers in quotes") << vllmResult({{"max_concurrency", "16"}}) << 1;
        QTest::newRow("braces in a text") << vllmResult({{"label", "}\"{ NaN \\"}}) << 1;
        QTest::newRow("fenced") << "```json\n// run 1\n" + one + "\n```\n" << 1;
        QTest::newRow("list") << "[" + pretty + "," + one + "]" << 2;
        QTest::newRow("appended") << one + "\n" + one + "\n\n" + one << 3;
        QTest::newRow("appended on one line") << one + one << 2;
    }

    void readsResultsAsTheyAreSaved()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(int, count);
        QVERIFY(looksLikeJson(bytes));
        const auto read = parseResults(bytes, "sweep");
        if (!read)
            QFAIL(qPrintable(errorText(read.error(), {})));
        QCOMPARE(read->results.size(), count);
        QVERIFY(read->unusable.isEmpty());
        const BenchResult& result = read->results.last();
        QCOMPARE(result.id, count == 1 ? "sweep" : QString("sweep #%1").arg(count));
        QCOMPARE(result.date, "2026-03-14");
        QCOMPARE(result.inputTokens, 1023);
        QCOMPARE(result.outputTokens, 256);
        QCOMPARE(result.load, (Load{LoadKind::Users, 16}));
        QCOMPARE(*result.measured.ttftS, 0.2125);
        QCOMPARE(*result.measured.tpotS, 0.01425);
        QCOMPARE(*result.measured.outputTokensPerS, 1010.5);
        QCOMPARE(result.caveat, BenchResult::Caveat::None);
    }

    void theLoadIsWhicheverLimitBinds()
    {
        // A request takes 3.85 s, so 16 users send 4.2 a second.
        const Load twoPerS{.kind = LoadKind::RequestRate, .requestsPerS = 2};
        QCOMPARE(firstResult({{"request_rate", 2}}).load, twoPerS);
        QCOMPARE(firstResult({{"request_rate", 5}}).load, (Load{LoadKind::Users, 16}));
        QCOMPARE(firstResult({{"request_rate", 2}, {"max_concurrency", QJsonValue()}}).load,
                 twoPerS);
        QCOMPARE(firstResult({{"max_concurrency", 80}}).caveat, BenchResult::Caveat::Short);
        for (const QJsonValue& limit : {QJsonValue(), QJsonValue(500)}) {
            const BenchResult burst = firstResult({{"max_concurrency", limit}});
            QCOMPARE(burst.load, (Load{LoadKind::Users, 160}));
            QCOMPARE(burst.caveat, BenchResult::Caveat::Burst);
            QVERIFY(!burst.measured.ttftS);
        }
    }

    void whatWasNotMeasuredStaysUnknown()
    {
        const RunFigures measured =
            firstResult({{"median_tpot_ms", 0}, {"median_ttft_ms", QJsonValue()}}).measured;
        QVERIFY(!measured.tpotS && !measured.ttftS && measured.outputTokensPerS);
    }

    void aBadResultIsNamedWithItsFix_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        QTest::newRow("failed") << vllmResult({{"completed", 0}}) << "Only 0 of 160 requests";
        QTest::newRow("partly failed") << vllmResult({{"completed", 120}}) << "Only 120 of 160";
        QTest::newRow("null") << vllmResult({{"total_input_tokens", QJsonValue()}})
                              << "total_input_tokens is missing or empty";
        QTest::newRow("unit") << vllmResult({{"median_tpot_ms", "14 ms"}})
                              << "median_tpot_ms holds \"14 ms\"";
        QTest::newRow("negative") << vllmResult({{"output_throughput", -3}})
                                  << "output_throughput holds -3";
        QTest::newRow("ramp") << vllmResult({{"ramp_up_strategy", "linear"}}) << "rate rose";
        QTest::newRow("cut short")
            << vllmResult() + "\n" + vllmResult().left(90) << "line 2: The JSON here is invalid";
        QTest::newRow("a model") << QByteArray(R"({"hidden_size": 4096})") << "not a result of";
        QTest::newRow("empty list") << QByteArray("[]") << "not a result of";
        QTest::newRow("offline") << QByteArray(R"({"elapsed_time": 9.5})") << "use no server";
    }

    void aBadResultIsNamedWithItsFix()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const auto read = parseResults(bytes, "a");
        QVERIFY(!read);
        const QString text = errorText(read.error(), "a.json");
        QVERIFY2(text.contains(message), qPrintable(text));
    }

    void chineseMessagesHaveChinesePunctuation()
    {
        LanguageSwitch languages(Language::Chinese);
        const auto read = parseRuns(slowRunsCsv(m_catalog, {512}).replace("fp8", "fp6"), m_catalog);
        const QString text = errorText(read.error(), "a.csv");
        languages.setLanguage(Language::English);
        QVERIFY2(text.startsWith("a.csv，第 2 行，weights 列：") && text.contains("fp4、fp8"),
                 qPrintable(text));
    }

    void guessesOnlyWhatANameStates()
    {
        const QList<QStringList> cases{
            {"meta-llama/Meta-Llama-3.1-8B-Instruct", "llama-3.1-8b", ""},
            {"nvidia/DeepSeek-R1-0528-NVFP4", "deepseek-r1", "fp4"},
            {"Qwen/Qwen3-235B-A22B-Instruct-2507-FP8", "qwen3-235b", "fp8"},
            {"/hub/models--openai--gpt-oss-120b/snapshots/b5c939de", "gpt-oss-120b", ""},
            {"deepseek-ai/DeepSeek-R1-Distill-Qwen-32B-AWQ", "", "int4"},
            {"meta-llama/Llama-3.1-70B", "", ""},
            {"", "", ""}};
        for (const QStringList& each : cases) {
            QCOMPARE(guessedModel(each[0], m_catalog), each[1]);
            QCOMPARE(guessedWeights(each[0]), each[2]);
        }
    }

    void aResultAndItsServerMakeARun()
    {
        RunRecord server{{"accelerator", "gb200"},
                         {"model", "deepseek-r1"},
                         {"weights", "fp4"},
                         {"kv", "bf16"},
                         {"draft_tokens", "2"}};
        server.insert(poolCells({{Role::Prefill, 3, 4}, {Role::Decode, 1, 16, true, 16}}));
        const auto run = runOf(recordOf(firstResult({}), server, m_catalog), m_catalog);
        QVERIFY(run);
        QCOMPARE(run->service.kv, KvFormat::Bf16);
        QCOMPARE(run->service.techniques.draftTokens, 2);
        QCOMPARE(run->service.load.users, 16);
        QCOMPARE(run->pools[0].workers, 3);
        QVERIFY(!run->pools[0].dataParallel && run->pools[1].dataParallel);
        QCOMPARE(run->pools[1].expertDevices, 16);
        QCOMPARE(*run->measured.tpotS, 0.01425);
    }

    void oneBadFileOrResultDoesNotKeepTheOthersOut()
    {
        const RunImport found =
            importRuns({writeFile(m_folder.filePath("table.json"), slowRunsCsv(m_catalog, {512})),
                        m_folder.filePath("gone.csv"),
                        writeFile(m_folder.filePath("sweep.txt"),
                                  vllmResult() + "\n" + vllmResult({{"completed", 0}}))},
                       m_catalog);
        QCOMPARE(found.records.size(), 3);
        QCOMPARE(found.results.size(), 1);
        QCOMPARE(found.refusals.size(), 2);
        QCOMPARE(found.refusals[0].error.cause, PackedCause::CannotRead);
        QCOMPARE(found.refusals[1].error.line, 2);
    }

    void keptRunsReadTheSameWhateverTheirDecimalMark()
    {
        const QByteArray table =
            "id;accelerator;model;software;weights;input_tokens;output_tokens;concurrency;mode;"
            "decode_workers;decode_devices;ttft_p50_s;remark\n"
            "=Rack \"A\", 甲;H200;llama-3.3-70b;vllm;fp8;8.192;1024;16;aggregated;1;4;1,234;0,5\n";
        const QList<RunRecord> records = parseRuns(table, m_catalog)->records;
        const QString path = m_folder.filePath("new folder/runs.csv");
        QVERIFY(readKeptRuns(path)->isEmpty());
        QVERIFY(!writeKeptRuns(records, path));
        QCOMPARE(*readKeptRuns(path), records);
        QVERIFY(fileBytes(path).contains("\"'=Rack"));

        const Run run = readRuns(path, m_catalog)->runs.first();
        QCOMPARE(run.id, "=Rack \"A\", 甲");
        QCOMPARE(run.service.workload.inputTokens, 8192);
        QCOMPARE(*run.measured.ttftS, 1.234);
        QCOMPARE(merged(records, readRuns(path, m_catalog)->records), records);
    }

    void datesAndAnswersSurviveASpreadsheet()
    {
        RunRecord record = parseRuns(slowRunsCsv(m_catalog, {512}), m_catalog)->records.first();
        for (const char* date : {"2026-03-14T09:30", "2026/3/14 9:30", "14.03.2026", "3/14/2026",
                                 "14/03/2026", "14 Mar 2026", "2026年3月14日", "46095"}) {
            record["date"] = date;
            QCOMPARE(runOf(record, m_catalog)->date, "2026-03-14");
        }
        record["date"] = "4/2/2026";
        record["cuda_graphs"] = "FALSE";
        const auto read = parseRuns("```\n" + recordsCsv({record}) + "```\n", m_catalog);
        QCOMPARE(read->runs.first().date, "");
        QVERIFY(!read->runs.first().service.techniques.cudaGraphs);
        QCOMPARE(parseRuns(" \n", m_catalog).error().cause, TableCause::EmptyFile);
    }

    void aComparisonCountsWhatPassesTheFilter()
    {
        QList<PredictedRun> runs;
        for (int index = 0; index < 30; ++index) {
            PredictedRun each{{.acceleratorId = index < 20 ? "b200" : "h200", .pools = {{}}}};
            each.run.measured.tpotS = 1;
            each.predicted.tpotS = 1 + index / 100.0;
            runs.append(each);
        }
        runs[28].own = true;
        runs[29].predicted = {};

        const RunComparison all = compare(runs, &RunFigures::tpotS);
        QCOMPARE(all.unanswered, 1);
        QCOMPARE(all.groups.size(), 3);
        QVERIFY(all.groups[all.points.last().group].own);
        QCOMPARE(all.groups[1].error.mean, 0.235);
        const RunComparison b200 = compare(runs, &RunFigures::tpotS, {{Facet::Chip, "b200"}});
        QCOMPARE(b200.error.rows, 20);
        QCOMPARE(b200.error.median, 0.095);
        QCOMPARE(b200.band->low, 1 / 1.17);
        QCOMPARE(b200.band->high, 1 / 1.02);
        QVERIFY(!compare(runs, &RunFigures::tpotS, {{Facet::Chip, "h200"}}).band);
        QVERIFY(compare(runs, &RunFigures::ttftS).points.isEmpty());
    }

    void heldOutPredictionsOweNothingToTheProjectsProfiles()
    {
        Catalog changed = m_catalog;
        for (SoftwareProfile& profile : changed.profiles)
            profile.parameters.clear();
        const QList<PredictedRun> all = predictAllRuns(Predictor::Unseen, slowRuns({512}), changed);
        QCOMPARE(all.first().predicted.outputTokensPerS,
                 shippedHeldOut()[all.first().run.id].outputTokensPerS);
        QCOMPARE(compare(all, &RunFigures::tpotS).unanswered, 0);
        QVERIFY(all.last().own);
        COMPARE_NEAR(*relativeError(all.last(), &RunFigures::tpotS), 1 / 1.5 - 1, 1e-6);
    }

    void aFitIsHeldOutOnlyWithTwoSeries()
    {
        const auto meanOf = [](const QList<PredictedRun>& runs) {
            return compare(runs, &RunFigures::tpotS).error.mean;
        };
        const std::optional<OwnFit> one = fitOwnProfile(slowRuns({512}), m_catalog);
        QVERIFY(one->heldOut.isEmpty());
        QVERIFY(meanOf(one->after) < meanOf(one->before));
        QVERIFY(fitOwnProfile(slowRuns({512, 498}), m_catalog)->heldOut.isEmpty());
        const std::optional<OwnFit> two = fitOwnProfile(slowRuns({512, 2048}), m_catalog);
        QCOMPARE(compare(two->heldOut, &RunFigures::tpotS).error.rows, 6);
        QVERIFY(meanOf(two->heldOut) < meanOf(two->before));

        std::stop_source stopped;
        stopped.request_stop();
        QVERIFY(!fitOwnProfile(slowRuns({512}), m_catalog, stopped.get_token()));
    }

    void aKeptProfileReplacesNothing()
    {
        const QList<SoftwareProfile> fitted{m_catalog.profiles["hopper-vllm"]};
        Catalog catalog = m_catalog;
        QCOMPARE(addOwnProfile(catalog, fitted, "Hall 2 / vLLM"), "own@hall-2-vllm");
        QCOMPARE(addOwnProfile(catalog, fitted, "Hall 2: vLLM"), "own@hall-2-vllm-2");
        QVERIFY(isSoftwareNameTaken(catalog, "hall 2: VLLM"));
        QVERIFY(!catalog.profiles.take("hopper-own@hall-2-vllm").preferred);
        QCOMPARE(catalog.profiles.remove("hopper-own@hall-2-vllm-2"), 1);
        QVERIFY(catalog == m_catalog);
    }

    void aRefitTakesTheOldProfilesPlace()
    {
        Catalog catalog = m_catalog;
        addOwnProfile(catalog, {m_catalog.profiles["hopper-vllm"]}, "Hall");
        addOwnProfile(catalog, {m_catalog.profiles["blackwell-vllm"]}, "Other chips");
        for (const char* id : {"hopper-own@hall", "blackwell-own@other-chips", "hopper-vllm"}) {
            catalog.profiles[id].needsRefit = true;
            catalog.profiles[id].parameters["flop_picojoules"] = 0;
        }
        const auto fit = fitOwnProfile(slowRuns({512}), catalog);
        QVERIFY(fit);
        // It starts from the shipped profile, and not from the migrated one.
        QCOMPARE(fit->profiles.first().parameters,
                 fitOwnProfile(slowRuns({512}), m_catalog)->profiles.first().parameters);

        const QList<SoftwareProfile> offered = refittableBy(fit->profiles, catalog);
        QCOMPARE(offered.size(), 2);
        Catalog refitted = catalog;
        refitOwnProfile(refitted, fit->profiles, offered.first());
        const SoftwareProfile now = refitted.profiles.take("hopper-own@hall");
        QVERIFY(!now.needsRefit && now.software == "own@hall" && now.name.en == "Hall");
        QCOMPARE(now.parameters, fit->profiles.first().parameters);
        catalog.profiles.remove(now.id);
        QVERIFY(refitted == catalog);
    }
};

QTEST_GUILESS_MAIN(OwnRunsTest)
#include "own_runs_test.moc"
