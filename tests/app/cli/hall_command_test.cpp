#include "tests/support/commands.h"
#include "tests/support/files.h"

#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>

using namespace rackwright;
using namespace rackwright::test;

class HallCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    CommandRun run(const QString& line) { return runIn(m_folder.path(), line); }

private slots:
    void itsJsonHasTheCountsAndTheBill()
    {
        const QJsonValue json = run("hall example:gb300-nvl72 --set copies=128 --json").json();
        QCOMPARE(json["fits"], true);
        QCOMPARE(json["leaf_switches"], 128);
        QCOMPARE(json["spine_switches"], 72);
        QCOMPARE(json["cdus"], std::ceil(json["coolant_l_per_min"].toDouble() / 1380) + 1);
        QCOMPARE(json["coolant_l_per_min"].toDouble(),
                 1.5 * json["liquid_heat_w"].toDouble() / 1000);
        QVERIFY(json["price"].isNull() && json["missing_prices"].toArray().contains("q3400"));
        for (const QJsonValue line : json["bill"].toArray())
            QVERIFY(line["quantity"].toDouble() > 0 && line["price"] != 0);
    }

    void aHallThatIsTooSmallSaysWhatToChange()
    {
        const CommandRun small = run(
            "hall example:gb300-nvl72 --set copies=40 --set hall_width_m=12 --set hall_depth_m=8");
        QCOMPARE(small.status, 0);
        QVERIFY2(small.out.contains("does not fit") && small.out.contains("m deep"),
                 qPrintable(small.out));
        QCOMPARE(small.out.count("planning estimate"), 1);
        QVERIFY(run("hall example:gb300-nvl72 --set switch=vertiv-1350").err.contains("q3400"));
    }

    void itsFilesReplaceOnlyTheirOwnKind()
    {
        for (const QString name : {"floor.svg", "bill.csv", "bill.xlsx"})
            for (int time = 0; time < 2; ++time) {
                const CommandRun saved =
                    run("hall example:cloudmatrix384 --cables @/cables.csv -o @/" + name);
                QVERIFY2(saved.status == 0, qPrintable(saved.err));
            }
        QVERIFY(fileBytes(m_folder.filePath("floor.svg")).contains("<svg"));
        QVERIFY(fileBytes(m_folder.filePath("bill.csv")).contains("\ntotal,"));
        QCOMPARE(run("hall example:cloudmatrix384 -o @/cables.csv").status, 2);
    }
};

QTEST_MAIN(HallCommandTest)
#include "hall_command_test.moc"
