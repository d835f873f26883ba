#include "tests/support/commands.h"
#include "tests/support/files.h"
#include "tests/support/runs.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace rackwright;
using namespace rackwright::test;

class DeployCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    CommandRun run(const QString& line) const { return runIn(m_folder.path(), line); }

private slots:
    void listsTheWorkersThatEvaluateDoes()
    {
        const CommandRun deployed =
            run("deploy example:gb300-nvl72 --target vllm --checkpoint org/model -o @/a --json");
        QCOMPARE(deployed.status, 0);
        const QJsonArray workers = deployed.json()["workers"].toArray();
        const QJsonArray pools =
            run("evaluate example:gb300-nvl72 --json").json()["services"][0]["pools"].toArray();
        QCOMPARE(workers.size(), 2);
        int devices = 0;
        for (qsizetype index = 0; index < workers.size(); ++index) {
            QCOMPARE(workers[index]["role"], pools[index]["role"]);
            QCOMPARE(workers[index]["count"], pools[index]["workers"]);
            QCOMPARE(workers[index]["command"][2], "org/model");
            devices += workers[index]["count"].toInt() * workers[index]["devices"].toInt();
        }
        QCOMPARE(devices, 72);
        QVERIFY(fileBytes(m_folder.filePath("a/decode.sh")).contains("017e9f4448"));
        QVERIFY(fileBytes(m_folder.filePath("a/README.md")).contains("nothing was launched"));
    }

    void replacesOnlyItsOwnFiles()
    {
        const QString line = "deploy example:gb200-nvl72 -o @/b";
        QCOMPARE(run(line).status, 0);
        QCOMPARE(run(line).status, 0);
        const QString edited = writeFile(m_folder.filePath("b/start.sh"), "mine");
        QVERIFY(run(line).err.contains("start.sh"));
        QCOMPARE(fileBytes(edited), "mine");
        QCOMPARE(run(line + " --force").status, 0);
        QVERIFY(run(line + " --target triton").err.contains("vllm-ascend"));
        QCOMPARE(run("deploy example:gb200-nvl72 -o @/b/start.sh").status, 2);
        QCOMPARE(run("deploy example:gb200-nvl72 --set power_budget_kw=1 -o @/c").status, 1);
    }

    void resultsAreAskedAboutOnce()
    {
        writeFile(m_folder.filePath("a.json"), vllmResult());
        writeFile(m_folder.filePath("b.json"), vllmResult({{"max_concurrency", 8}}));
        const QJsonValue inspected = run("inspect @/a.json @/b.json --json").json();
        QCOMPARE(inspected["kind"], "runs");
        QCOMPARE(inspected["runs"][1]["concurrency"], 8);
        QVERIFY(inspected["runs"][0]["accelerator"].isNull());
        QVERIFY(
            run("predict @/a.json").err.contains("--server accelerator=…,kv=…,decode_devices=…"));
        const QString both = " @/a.json @/b.json --server accelerator=h200,kv=fp8,decode_devices=2";
        QCOMPARE(run("predict" + both).out.count(",ok,"), 2);
        QVERIFY(run("calibrate --adjust -o @/p.json" + both).out.contains("Runs fitted:"));
        QCOMPARE(run("predict @/a.json --server chip=h200").status, 2);
    }
};

QTEST_GUILESS_MAIN(DeployCommandTest)
#include "deploy_command_test.moc"
