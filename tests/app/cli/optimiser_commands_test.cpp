#include "core/formats/tables/csv_table.h"
#include "core/storage/project_file.h"
#include "tests/support/commands.h"
#include "tests/support/compare.h"
#include "tests/support/designs.h"
#include "tests/support/files.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace rackwright;
using namespace rackwright::test;

class OptimiserCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    CommandRun run(const QString& line) { return runIn(m_folder.path(), line + " --lang en"); }

    static QString cell(const CommandRun& done, int row, const QString& column)
    {
        const CsvTable table = *parseCsv(done.out.toUtf8(), "design");
        return table.rows[row].cells[table.columns.indexOf(column)];
    }

private slots:
    void initTestCase()
    {
        QByteArray day = "hour,requests_per_s\n";
        for (int hour = 0; hour < 24; ++hour)
            day += QByteArray::number(hour) + ',' + QByteArray::number(20 * hour) + '\n';
        writeFile(m_folder.filePath("day.csv"), day);
    }

    void compareGivesChancesThatAddUpAndWholeCopies()
    {
        const QString line =
            "compare example:gb300-nvl72 example:vr-nvl144-cpx --json --equal power";
        const QJsonArray designs = run(line).json()["designs"].toArray();
        const auto figure = [&](int design, const char* key) {
            return designs[design][key].toDouble();
        };
        COMPARE_NEAR(figure(0, "chance_best") + figure(1, "chance_best"), 1, 1e-9);
        QCOMPARE_GT(figure(1, "output_tokens_per_s"), figure(0, "output_tokens_per_s"));
        QVERIFY(figure(1, "chance_best") > 0.5 && figure(1, "chance_best") < 0.99);

        const double one =
            run("evaluate example:gb300-nvl72 --json").json()["output_tokens_per_s"].toDouble();
        const double copies =
            run(line + " --at-mw 1").json()["designs"][0]["output_tokens_per_s"].toDouble() / one;
        COMPARE_NEAR(copies, 7, 1e-9);
    }

    void theSavedDesignEvaluatesToWhatWasPrinted_data()
    {
        QTest::addColumn<QString>("options");
        for (const char* options :
             {"", "--objective tokens-per-watt --set power_budget_kw=250",
              "--objective cost --keep mtp,caps",
              "--fill-mw 5 --floor 30 --rack-kw 200 --systems vr-cpx,vr-nvl144",
              "--size-users 40000 --survive tray",
              "--size-day @/day.csv --systems own,b200-servers"})
            QTest::newRow(options) << options;
    }
    void theSavedDesignEvaluatesToWhatWasPrinted()
    {
        QFETCH(const QString, options);
        const CommandRun found =
            run("optimize example:vr-nvl144-cpx -o @/best.json --json " + options);
        QCOMPARE(found.status, 0);
        QCOMPARE(found.json()["meets_targets"], true);
        const QJsonObject again = run("evaluate @/best.json --json").json().toObject();
        for (const QString& key : again.keys())
            QCOMPARE(found.json()[key], again[key]);
        QCOMPARE(found.json()["candidates"][0]["output_tokens_per_s"],
                 again["output_tokens_per_s"]);
        QCOMPARE(found.json()["candidates"][0]["output_tokens_per_s_low"],
                 again["ranges"]["output_tokens_per_s"]["low"]);
        QCOMPARE(found.json()["day"].toArray().size(), options.contains("day") ? 24 : 0);
    }

    void aDayIsPrintedHourByHour()
    {
        const QString text = run("optimize example:gb200-nvl72 --size-day @/day.csv").out;
        QVERIFY2(text.contains("Prefill workers") &&
                     text.contains(QRegularExpression("00:00 +0 +0 +0")) && text.contains("23:00"),
                 qPrintable(text));
    }

    void theCheckIsTheSimulatorsOwn()
    {
        const QJsonValue found = run("optimize example:gb200-nvl72 --set concurrency=200 --check "
                                     "--json -o @/checked.json")
                                     .json();
        QCOMPARE(found["p99_check"]["ttft_p99_s"],
                 run("simulate @/checked.json --json").json()["ttft_p99_s"]);
        QVERIFY(found["p99_check"]["ttft_p99_s"].toDouble() > 0);
    }

    void missingTheTargetsIsNotAFailureButNotRunningIs()
    {
        const CommandRun missed =
            run("optimize example:gb200-nvl72 --set ttft_target_s=0.01 --json");
        QCOMPARE(missed.status, 0);
        QCOMPARE(missed.json()["meets_targets"], false);
        const CommandRun starved =
            run("optimize example:gb200-nvl72 --set power_budget_kw=1 --json -o @/none.json");
        QCOMPARE(starved.status, 1);
        QCOMPARE(starved.json()["problems"][0]["code"], "budget_too_low");
        QVERIFY(!QFile::exists(m_folder.filePath("none.json")));
        QCOMPARE(run("optimize example:gb200-nvl72 --fill-mw 1 --floor 2 --systems cloudmatrix384")
                     .status,
                 1);
        QCOMPARE(run("sweep example:gb200-nvl72 --vary power_budget_kw=1,2").status, 1);
    }

    void otherDesignsAreNotSavedOver()
    {
        const QString path = m_folder.filePath("two.rackplan");
        QVERIFY(!writeProject(
            {{exampleDesign("gb200-nvl72"), exampleDesign("gb300-nvl72")}, catalog()}, path));
        const QByteArray before = fileBytes(path);
        QCOMPARE(run("optimize @/two.rackplan -o @/two.rackplan").status, 2);
        QCOMPARE(fileBytes(path), before);
    }

    void limitsAreRanked()
    {
        const QJsonValue json =
            run("optimize example:gb300-nvl72 --set power_budget_kw=70 --limits --json").json();
        QCOMPARE(json["limits"][0]["resource"], "power");
        QVERIFY(json["limits"][0]["gain"].toDouble() > json["limits"][1]["gain"].toDouble());
    }

    void aRowOfASweepIsWhatEvaluatePrints_data()
    {
        QTest::addColumn<QString>("key");
        QTest::addColumn<QString>("values");
        QTest::addColumn<QString>("second");
        const auto row = [](const char* key, const char* values, const char* second) {
            QTest::newRow(key) << key << values << second;
        };
        row("input_tokens", "8192,1024,4096", "1024");
        row("output_tokens", "128..8192:4", "512");
        row("cache_reuse", "0..0.9:4", "0.3");
        row("concurrency", "10,100", "100");
        row("power_budget_kw", "90,none", "none");
        row("model", "deepseek-r1,llama-3.3-70b", "llama-3.3-70b");
        row("figure.gb300.memory_tb_per_s", "8,4", "4");
    }
    void aRowOfASweepIsWhatEvaluatePrints()
    {
        QFETCH(const QString, key);
        QFETCH(const QString, values);
        QFETCH(const QString, second);
        const CommandRun swept = run("sweep example:gb300-nvl72 --vary " + key + '=' + values);
        QCOMPARE(swept.status, 0);
        QVERIFY(swept.out.startsWith(key + ",design,status,"));
        QCOMPARE(swept.out.split('\n')[2].section(',', 0, 0), second);
        const QJsonValue json =
            run("evaluate example:gb300-nvl72 --json --set " + key + '=' + second).json();
        for (const char* column : {"ttft_s", "output_tokens_per_s", "output_tokens_per_s_per_w"})
            COMPARE_NEAR(cell(swept, 1, column).toDouble(), json[column].toDouble(), 1e-10);
    }

    void aRebalancedRowIsWhatOptimizePrints()
    {
        const CommandRun swept = run("sweep example:gb200-nvl72 --vary input_tokens=1024 "
                                     "--rebalance --objective tokens-per-watt");
        const QJsonValue json = run("optimize example:gb200-nvl72 --set input_tokens=1024 "
                                    "--objective tokens-per-watt --json")
                                    .json();
        COMPARE_NEAR(cell(swept, 0, "output_tokens_per_s_per_w").toDouble(),
                     json["output_tokens_per_s_per_w"].toDouble(), 1e-10);
    }

    void crossoversAddNoRows()
    {
        const QString line =
            "sweep example:gb200-nvl72 example:gb300-nvl72 --vary hourly_price.gb300=1,4";
        const CommandRun swept = run(line);
        QCOMPARE(swept.out.count('\n'), 5);
        QCOMPARE(cell(swept, 1, "cost_standing"), "best");
        QVERIFY(swept.err.contains("GB200 NVL72 overtakes GB300 NVL72"));
        QCOMPARE(run(line + " --json").json()["crossovers"][0]["measure"], "cost");
        QCOMPARE(run(line + " --vary input_tokens=512,1024,2048").out.count('\n'), 13);
    }

    void inputTokensAreNotRankedAgainstOutputTokens()
    {
        const CommandRun swept =
            run("sweep example:gb200-nvl72 example:cm-prefill --vary input_tokens=8192");
        for (const char* column :
             {"throughput_standing", "tokens_per_watt_standing", "cost_standing"}) {
            QCOMPARE(cell(swept, 0, column), "best");
            QCOMPARE(cell(swept, 1, column), "");
        }
    }

    void aFixedRateTiesInThroughputAndDecidesTheCost()
    {
        const CommandRun swept =
            run("sweep example:gb200-nvl72 example:gb300-nvl72 --vary request_rate=50");
        QVERIFY(!cell(swept, 0, "throughput_standing").isEmpty() &&
                !cell(swept, 1, "throughput_standing").isEmpty());
        QCOMPARE(cell(swept, 0, "cost_standing"), "best");
        QCOMPARE(cell(swept, 1, "cost_standing"), "");
    }

    void aNameStaysTextInTheCsv()
    {
        Design design = exampleDesign("gb200-nvl72");
        design.name = "=1+1, \"b\"";
        QVERIFY(!writeProject({{design}, catalog()}, m_folder.filePath("named.json")));
        QCOMPARE(cell(run("sweep @/named.json --vary copies=1"), 0, "design"), "'" + design.name);
    }

    void badInputIsOneMessage_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("words");
        const auto row = [](const QString& command, const char* options, const char* words) {
            QTest::addRow("%s %s", qPrintable(command), options)
                << command + " example:gb200-nvl72 " + options << words;
        };
        row("optimize", "--objective speed", "tokens-per-watt");
        row("optimize", "--keep roles", "parallelism");
        row("optimize", "--floor 10", "does not apply to balancing");
        row("optimize", "--fill-mw 1 --objective cost", "does not apply to --fill-mw");
        row("optimize", "--fill-mw 1 --size-users 5", "different questions");
        row("optimize", "--fill-mw -1", "--fill-mw -1");
        row("optimize", "--fill-mw 1 --systems own", "gb200-nvl72");
        row("optimize", "--size-users 1.5", "--size-users 1.5");
        row("optimize", "--size-users 5 --survive fire", "tray");
        row("optimize", "--size-users 5 --service 2", "--service 2");
        row("optimize", "--size-day @/absent.csv", "absent.csv");
        row("optimize", "-o @/best.txt", ".rackplan");
        row("sweep", "", "--vary KEY=");
        row("sweep", "--vary prompt=1,2", "input_tokens");
        row("sweep", "--vary input_tokens=1,,2", "--vary input_tokens=");
        row("sweep", "--vary input_tokens=1024,0", "--vary input_tokens=0");
        row("sweep", "--vary input_tokens=1..9:500", "at most 100");
        row("sweep", "--vary copies=1 --vary copies=2", "two different");
        row("sweep", "--vary copies=1..99:99 --vary input_tokens=100..199:99", "the most is 5,000");
        row("sweep", "--vary copies=1 --objective cost", "--rebalance");
        row("sweep", "--vary concurrency=1 --set request_rate=5", "both fix the load");
        row("sweep", "--vary figure.gb200.speed=1", "memory_tb_per_s");
        row("sweep", "--vary figure.gb201.tdp_w=1", "gb200");
    }
    void badInputIsOneMessage()
    {
        QFETCH(const QString, line);
        QFETCH(const QString, words);
        const CommandRun refused = run(line);
        QCOMPARE(refused.status, 2);
        QCOMPARE(refused.out, "");
        QVERIFY2(refused.err.contains(words) && refused.err.count('\n') == 1,
                 qPrintable(refused.err));
    }
};

QTEST_GUILESS_MAIN(OptimiserCommandsTest)
#include "optimiser_commands_test.moc"
