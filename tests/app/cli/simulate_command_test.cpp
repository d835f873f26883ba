#include "tests/support/commands.h"
#include "tests/support/compare.h"
#include "tests/support/files.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace rackwright;
using namespace rackwright::test;

class SimulateCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    CommandRun run(const QString& line) const { return runIn(m_folder.path(), line); }

private slots:
    void initTestCase()
    {
        writeFile(m_folder.filePath("t.jsonl"),
                  R"({"timestamp":0,"input_length":1024,"output_length":30,"hash_ids":[1,2]}
                     {"timestamp":5000,"input_length":1500,"output_length":1,"hash_ids":[1,2,3]}
                     {"timestamp":6000,"input_length":10,"output_length":0,"hash_ids":[4]})");
        writeFile(m_folder.filePath("own.csv"), "when;a;b\n0;100;5\n2;200;6\n");
    }

    void theSameSeedPrintsTheSame()
    {
        const QString line = "simulate example:gb300-nvl72 --requests 3000 --json --seed ";
        const CommandRun first = run(line + "5");
        QCOMPARE(first.status, 0);
        QCOMPARE(first.json()["finished"].toInt(), 3000);
        QVERIFY(first.json()["ttft_p99_s"].toDouble() > first.json()["ttft_p50_s"].toDouble());
        QCOMPARE(run(line + "5").out, first.out);
        QVERIFY(run(line + "6").json()["ttft_p99_s"] != first.json()["ttft_p99_s"]);
    }

    void inspectsATraceAndTellsOfSkippedRows()
    {
        const CommandRun result = run("inspect @/t.jsonl --json");
        QCOMPARE(result.json()["form"].toString(), "mooncake");
        QCOMPARE(result.json()["input_tokens"].toInt(), 2524);
        QCOMPARE(result.json()["reusable_blocks"].toInt(), 2);
        QCOMPARE(result.json()["skipped_rows"].toInt(), 1);
        QVERIFY2(result.err.contains("line 3"), qPrintable(result.err));
        QCOMPARE(run("inspect @/own.csv --columns when,a,b --time-unit s --json")
                     .json()["duration_s"]
                     .toDouble(),
                 2);
    }

    void writesARowForEachRequest()
    {
        QCOMPARE(run("simulate example:gb300-nvl72 --trace @/t.jsonl --csv @/out.csv").status, 0);
        const QByteArrayList rows = fileBytes(m_folder.filePath("out.csv")).trimmed().split('\n');
        QCOMPARE(rows.size(), 3);
        QCOMPARE(rows[0], "arrival_s,input_tokens,output_tokens,cached_tokens,ttft_s,tpot_s,"
                          "end_to_end_s,restarts,status,service_id,service");
        const QByteArrayList last = rows[2].split(',');
        QCOMPARE(last.first(4).join(','), "5,1500,1,1024");
        QCOMPARE(last[5], ""); // one token has no TPOT
        QCOMPARE(last[8], "finished");
    }

    void aProjectKeepsItsTrace()
    {
        const QString direct = run("simulate example:gb300-nvl72 --trace @/t.jsonl --json").out;
        for (const QString file : {"@/kept.rackplan", "@/kept.json"}) {
            QCOMPARE(run("convert example:gb300-nvl72 --trace @/t.jsonl -o " + file).status, 0);
            QCOMPARE(run("simulate --json " + file).out, direct);
        }
    }

    void eventsChangeTheBudgetOnTheTimeline()
    {
        const QJsonArray timeline =
            run("simulate example:gb300-nvl72 --set events=30:budget:90 --json")
                .json()["timeline"]
                .toArray();
        QVERIFY(timeline.first()["budget_w"].isNull());
        QCOMPARE(timeline.last()["budget_w"].toDouble(), 90e3);
    }

    void cacheRanksItsOptions()
    {
        const QJsonValue json =
            run("cache example:gb300-nvl72 --set input_tokens=40000 --set cache_reuse=0.9 "
                "--set prefix_set_tokens=2e9 --json")
                .json();
        COMPARE_NEAR(json["sizes"].toArray().last()["cache_hit_rate"].toDouble(), 0.9, 1e-9);
        int recommended = 0;
        for (const QJsonValue& option : json["options"].toArray())
            recommended += option["recommended"].toBool() ? 1 : 0;
        QCOMPARE(recommended, 1);
    }

    void cacheSaysWhatPeopleNeed()
    {
        const QJsonValue json =
            run("cache example:gb300-nvl72 --set preset=coding-agent --set concurrency=4000 --json")
                .json();
        QCOMPARE(json["people"]["people"].toInt(), 4000);
        QCOMPARE_GT(json["people"]["ssd_bytes"].toDouble(), 1e12);
    }

    void refusesBadInput_data()
    {
        QTest::addColumn<QString>("named");
        for (const auto& [options, named] :
             {std::pair{"--requests 0", "--requests"},
              {"--seed x", "--seed"},
              {"--set arrivals=sometimes", "poisson"},
              {"--set load_scale=-1", "load_scale"},
              {"--set events=5:fail:99999", "99999"},
              {"--set arrivals=trace", "trace"},
              {"--trace @/none.csv", "none.csv"},
              {"--trace @/own.csv", "--columns"},
              {"--trace @/t.jsonl --csv @/t.jsonl", "an input of this command"}})
            QTest::newRow(options) << named;
    }

    void refusesBadInput()
    {
        QFETCH(const QString, named);
        const CommandRun result =
            run(QString("simulate example:gb300-nvl72 ") + QTest::currentDataTag());
        QCOMPARE(result.status, 2);
        QCOMPARE(result.out, "");
        QVERIFY2(result.err.contains(named), qPrintable(result.err));
    }

    void aDesignThatCannotRunHasNoFigures()
    {
        const CommandRun result =
            run("simulate example:gb300-nvl72 --set power_budget_kw=2 --json");
        QCOMPARE(result.status, 1);
        QVERIFY(result.json()["power_w"].isNull() && result.json()["ttft_p99_s"].isNull());
        QCOMPARE(result.json()["problems"][0]["code"].toString(), "budget_too_low");
    }
};

QTEST_GUILESS_MAIN(SimulateCommandTest)
#include "simulate_command_test.moc"
