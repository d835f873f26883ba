#include "core/formats/quantities.h"
#include "core/lessons/lesson_file.h"
#include "tests/support/commands.h"
#include "tests/support/files.h"
#include "tests/support/lessons.h"
#include "tests/support/pdf.h"

#include <QTemporaryDir>
#include <QTest>

using namespace rackwright;
using namespace rackwright::test;

class LessonCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    CommandRun run(const QString& line) { return runIn(m_folder.path(), line); }
    void write(const QByteArray& bytes) { writeFile(m_folder.filePath("a.json"), bytes); }

private slots:
    void init() { write(smallLessonBytes()); }

    void listsLessonsAndFigures()
    {
        QCOMPARE(run("lesson").out.count('\n'), 7);
        QVERIFY(run("lesson --figures").out.contains("decode_flops_per_byte"));
        const CommandRun unknown = run("lesson powr");
        QVERIFY(unknown.status == 2 && unknown.err.contains("cloudmatrix, power"));
    }

    void theStatusTellsAFaultFromADoubt()
    {
        const CommandRun sound = run("lesson @/a.json");
        QVERIFY(sound.status == 0 && sound.err.isEmpty() && sound.out.contains("[x] Falls"));
        write(smallLessonBytes().replace("cut.power_w <=", "cut.power_w >"));
        const CommandRun doubted = run("lesson @/a.json");
        QVERIFY(doubted.status == 1 && doubted.err.contains("Step 2") && doubted.out == sound.out);
        write(smallLessonBytes().replace("\"ttft\"", "7"));
        const CommandRun broken = run("lesson @/a.json -o @/none.pdf");
        QVERIFY(broken.status == 2 && broken.err.contains("Step 2") && broken.out.isEmpty());
        QVERIFY(!QFile::exists(m_folder.filePath("none.pdf")));
    }

    void aHandoutHasTheEnginesFiguresAndItsAnswersLast()
    {
        QCOMPARE(run("lesson @/a.json --lang both -o @/a.pdf").status, 0);
        const QString text = unspaced(pdfPages(m_folder.filePath("a.pdf")).join(' '));
        const QString watts =
            wattsText(run("evaluate example:gb300-nvl72 --json").json()["power_w"].toDouble());
        for (const QString& expected : QStringList{
                 "Less <b>power</b> & %1", "It draws " + watts + " in <i>prefill</i> and {decode}.",
                 "功耗为 " + watts + "。", "Stay under 110 kW"})
            QVERIFY2(text.contains(unspaced(expected)), qPrintable(expected));
        QVERIFY(text.indexOf("Yourtask") < text.indexOf("Answers"));
        QVERIFY(text.indexOf("Answers") < text.indexOf("Thebudgetholds."));
    }

    void everyLessonHasAVectorHandout()
    {
        const QString path = m_folder.filePath("b.pdf");
        for (const QJsonObject& json : lesson::builtInLessons()) {
            QCOMPARE(run("lesson --lang both -o @/b.pdf " + json["id"].toString()).status, 0);
            const QString text = unspaced(pdfPages(path).join(' '));
            for (const char* language : {"en", "zh"})
                QVERIFY(text.contains(unspaced(json["summary"][language].toString())));
            QVERIFY(!text.contains('{'));
            // The heading alone.
            QCOMPARE(popplerOutput("pdfimages", {"-list", path}).count('\n'), 2);
        }
    }
};

QTEST_MAIN(LessonCommandTest)
#include "lesson_command_test.moc"
