#include "core/catalog/catalog_json.h"
#include "core/design/json/design_json.h"
#include "core/formats/quantities.h"
#include "core/lessons/answers.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/script.h"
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

    /// The file of a student who chose `choice` and handed in the design of `caseId`.
    void handIn(const QString& student, int choice, const QString& caseId,
                const std::function<void(lesson::Answers&)>& change = {})
    {
        const lesson::Script script = *lesson::Script::of(smallLesson(), shippedCatalog());
        lesson::Answers answers{lesson::identityOf(smallLesson()), {}, student};
        answers.byStep["2"] = {.choice = choice,
                               .choices =
                                   lesson::digestOf(script.lesson().steps[1].prediction.value())};
        answers.byStep["3"] = {.design = designToJson(script.subject(caseId).variant.design)};
        if (change)
            change(answers);
        QDir(m_folder.path()).mkpath("class");
        writeFile(m_folder.filePath("class/" + student.first(3) + ".json"),
                  lesson::answersFile(answers));
    }

private slots:
    void init() { write(smallLessonBytes()); }

    void listsLessonsAndFigures()
    {
        QCOMPARE(run("lesson").out.count('\n'), 10);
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

    void aStudentGetsNoAnswers()
    {
        QCOMPARE(run("lesson @/a.json --student -o @/s.pdf").status, 0);
        const QString text = unspaced(pdfPages(m_folder.filePath("s.pdf")).join(' '));
        QVERIFY(text.contains("Yourtask") && !text.contains("Answers") &&
                !text.contains("Thebudgetholds"));
        QCOMPARE(run("lesson @/a.json --student -o @/s.json").status, 0);
        const CommandRun copy = run("lesson @/s.json");
        QVERIFY(copy.status == 0 && copy.out.contains("[ ] Falls") && !copy.out.contains("[x]"));
        QCOMPARE(run("lesson @/a.json --student -o @/a.json").status, 2);
        handIn("Ann", 1, "cut");
        QVERIFY(run("mark @/s.json @/class").err.contains("student's copy"));
    }

    void marksAClassAndReportsWhatItCannotRead()
    {
        using lesson::Answers;
        handIn("Ann", 1, "cut");
        handIn("Bob", 0, "cheat");
        handIn("Cai", 1, "cut", [](Answers& it) { it.byStep["3"].wasShown = true; });
        handIn("Dee", 1, "full", [](Answers& it) { it.byStep["2"].choices = "other"; });
        handIn("Eve", 1, "cut", [](Answers& it) {
            it.byStep.remove("2");
            it.byStep["3"].design["site"] = 7;
        });
        handIn("Fay", 1, "cut", [](Answers& it) { it.lessonId = "another"; });
        handIn("=1+1", 1, "cut");
        writeFile(m_folder.filePath("class/cut.json"), lesson::answersFile({}).chopped(9));

        const CommandRun marked = run("mark @/a.json @/class --json -o @/marks.csv");
        QCOMPARE(marked.status, 1);
        QVERIFY(marked.err.contains("cut.json") && marked.err.contains("another lesson"));
        QStringList rows;
        for (const auto& each : marked.json()["students"].toArray()) {
            const QJsonObject row = each.toObject();
            rows << QStringList{row["student"].toString(), row["points"].toVariant().toString(),
                                row["step_2"].toString(), row["step_3"].toString()}
                        .join(' ')
                        .trimmed();
        }
        QCOMPARE(rows, (QStringList{"=1+1 2 right right", "Ann 2 right right", "Bob 0 wrong wrong",
                                    "Cai 1 right shown", "Dee 0 changed wrong",
                                    "Eve 0 missing wrong", "", "Fay"}));
        QVERIFY(marked.json()["students"][2]["step_3_detail"].toString().contains("the workload"));
        QFile table(m_folder.filePath("marks.csv"));
        QVERIFY(table.open(QFile::ReadOnly) && !table.readAll().contains("\n=1+1"));
        for (const char* name : {"marks.csv", "marks.xlsx", "marks.xlsx"})
            QCOMPARE(run(QString("mark @/a.json @/class/Ann.json -o @/") + name).status, 0);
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
