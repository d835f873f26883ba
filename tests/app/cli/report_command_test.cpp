#include "core/design/edits/edits.h"
#include "core/formats/quantities.h"
#include "core/storage/project_file.h"
#include "tests/support/commands.h"
#include "tests/support/designs.h"
#include "tests/support/files.h"
#include "tests/support/full_disk.h"
#include "tests/support/pdf.h"

#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace rackwright;
using namespace rackwright::test;

namespace {

/// With characters that some fonts turn into radicals.
const QString longName = "华东一号数据中心二期扩容推理集群高密度液冷机柜方案长上下文大模型在线服务"
                         "用户网络力量对比评估第三次修订版供采购委员会审议";
const QString oddName = "<b>R&D</b> %1 &amp; fi";

QString between(const QString& text, const QString& from, const QString& to)
{
    return text.section(from, 1).section(to, 0, 0);
}

} // namespace

class ReportCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    CommandRun run(const QString& line) { return runIn(m_folder.path(), line); }
    QString pdf() const { return m_folder.filePath("out.pdf"); }

    QStringList report(const QString& arguments)
    {
        const CommandRun done = run("report -o @/out.pdf " + arguments);
        if (done.status != 0)
            qFatal("The report failed: %s", qUtf8Printable(done.err));
        return pdfPages(pdf());
    }

    void save(const QString& file, const QList<Design>& designs)
    {
        QVERIFY(!writeProject({designs, catalog()}, m_folder.filePath(file)));
    }

private slots:
    void initTestCase()
    {
        QList<Design> designs;
        for (const char* id : {"gb200-nvl72", "gb300-nvl72", "cloudmatrix384", "gb200-nvl72",
                               "gb300-nvl72", "vr-cpx-dual-rack", "vr-nvl144", "vr-nvl144-cpx"})
            designs.append(exampleDesign(id));
        designs[1].name = longName;
        designs[1].notes = "第一行备注\n" + oddName;
        designs[3].name = "Starved";
        designs[3].site.powerLimitW = 1000;
        designs[4].name = oddName;
        designs[4].site.powerLimitW = 70'000;
        save("eight.rackplan", designs);
        save("starved.json", {designs[3]});
    }

    void theFiguresAreThoseOfEvaluate_data()
    {
        QTest::addColumn<QString>("design");
        for (const char* design : {"example:gb300-nvl72", "example:cloudmatrix384",
                                   "example:gb200-nvl72 --set power_budget_kw=90"})
            QTest::newRow(design) << design;
    }
    void theFiguresAreThoseOfEvaluate()
    {
        QFETCH(const QString, design);
        const QJsonValue json = run("evaluate --json --lang en " + design).json();
        const QStringList pages = report("--lang en " + design);
        const auto figure = [&](const char* key) { return json[key].toDouble(); };
        const QString row = between(pages.first(), "Drawn power", "Ranges are");
        qsizetype at = 0;
        for (const QString& text :
             {numberText(figure("output_tokens_per_s")),
              numberText(json["ranges"]["output_tokens_per_s"]["low"].toDouble()),
              numberText(figure("output_tokens_per_s_per_w")),
              numberText(figure("tokens_per_s_per_user")), secondsText(figure("ttft_s")),
              wattsText(figure("power_w"))}) {
            at = row.indexOf(text, at);
            QVERIFY2(at >= 0, qPrintable(text + " is not next in " + row));
        }
        const QString all = pages.join(' ');
        QVERIFY(all.contains(wattsText(figure("facility_power_w"))));
        QVERIFY(unspaced(all).contains(unspaced(json["bottleneck_text"].toString())));
    }

    void everyReportIsWhole_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("paper");
        for (const char* language : {"en", "zh_CN", "both"})
            for (const char* paper : {"a4", "letter"})
                QTest::addRow("%s %s", language, paper) << language << paper;
    }
    void everyReportIsWhole()
    {
        QFETCH(const QString, language);
        QFETCH(const QString, paper);
        const QStringList pages =
            report("@/eight.rackplan --all-designs --equal power --speed 30 --lang " + language +
                   " --paper " + paper);
        const QString first = unspaced(pages.first());
        const QString all = unspaced(pages.join(' '));
        for (const QString& name : {longName, oddName, QString("VRNVL144CPX†")})
            QVERIFY2(first.contains(unspaced(name)), qPrintable(name));
        QVERIFY(all.contains(unspaced("第一行备注" + oddName)));
        QCOMPARE(first.contains("Throughputvs.speed"), language != "zh_CN");
        QCOMPARE(first.contains("结论"), language != "en");
        QCOMPARE(all.contains("quantisation"), language != "zh_CN");
        QCOMPARE(all.contains("量化对回答质量的影响"), language != "en");
        QVERIFY(all.contains("6.73kW"));
        QVERIFY(
            !all.contains(QRegularExpression(R"([\x{2e80}-\x{2fdf}\x{fb00}-\x{fb06}\x{fffd}])")));
        QVERIFY(all.contains("144×RubinCPX†"));
        QVERIFY(!all.contains(QRegularExpression("×RubinCPX[^†]")));
        for (qsizetype page = 0; page < pages.size(); ++page)
            QVERIFY(pages[page].contains(QString("%1 / %2").arg(page + 1).arg(pages.size())));

        // Two lines of headings, and no image.
        QCOMPARE(popplerOutput("pdfimages", {"-list", pdf()}).count('\n'), 2);
        const QStringList fonts = popplerOutput("pdffonts", {pdf()}).trimmed().split('\n');
        QCOMPARE(fonts.size(), 3);
        QVERIFY(fonts.last().contains(QRegularExpression("WenQuanYi.*Identity-H +yes")));
        QVERIFY(popplerOutput("pdfinfo", {pdf()}).contains(paper == "a4" ? "(A4)" : "(letter)"));
    }

    void noWordLeavesTheMargins()
    {
        report("@/eight.rackplan --all-designs --lang both --title " + longName + longName);
        const QString boxes = popplerOutput("pdftotext", {"-bbox", pdf(), "-"});
        const QRegularExpression word(
            R"(xMin=.([\d.]+). yMin=.([\d.]+). xMax=.([\d.]+). yMax=.([\d.]+))");
        int words = 0;
        for (const QRegularExpressionMatch& match : word.globalMatch(boxes)) {
            const auto edge = [&](int index) { return match.captured(index).toDouble(); };
            QVERIFY2(edge(1) > 36 && edge(2) > 18 && edge(3) < 595 - 36 && edge(4) < 842 - 18,
                     qPrintable(match.captured()));
            ++words;
        }
        QVERIFY(words > 5000);
    }

    void aLongTableRepeatsItsHeader()
    {
        const QStringList pages =
            report("@/eight.rackplan --all-designs --lang en --sections assumptions");
        const QStringList withFigures = pages.filter(QRegularExpression("Vendor|Assumed"));
        QVERIFY(withFigures.size() > 2);
        QCOMPARE(withFigures.filter("Source or reason"), withFigures);
        QVERIFY(pages.filter("Bill of materials").isEmpty());
        QCOMPARE(report("@/eight.rackplan --all-designs --lang both --sections summary").size(), 1);
    }

    void everyRackIsDrawnAndLongNotesGoOn()
    {
        Design design = exampleDesign("gb200-nvl72");
        for (int rack = 1; rack < 120; ++rack)
            design =
                addSystem(design, catalog(), "gb200-nvl72", design.services.first().id)->design;
        design.notes = QString("A line of notes.\n").repeated(200) + "The last line.";
        save("hall.json", {design});
        const QString text = report("@/hall.json --lang en --sections designs").join(' ');
        const QString racks = between(text, "The design", "As built");
        for (int rack = 1; rack <= 120; ++rack)
            QVERIFY(racks.contains(QRegularExpression(QString("#%1(?!\\d)").arg(rack))));
        QCOMPARE(text.count("A line of notes."), 200);
        QVERIFY(text.contains("The last line."));
    }

    void tailsAndSweepsAreThereWhereTheyWereRun()
    {
        const QString designs =
            "example:gb200-nvl72 example:gb300-nvl72 --set concurrency=200 --lang en";
        QVERIFY(!report(designs).join(' ').contains(QRegularExpression("Tail latency|Sweep")));
        const QString text =
            report(designs + " --simulate --vary input_tokens=1024,4096").join(' ');
        QCOMPARE(text.count("Tail latency, simulated"), 2);
        QVERIFY(text.contains("Sweep: Prompt length"));
        const QJsonValue json =
            run("simulate example:gb300-nvl72 --set concurrency=200 --json --lang en").json();
        QVERIFY(text.contains(secondsText(json["ttft_p99_s"].toDouble())));
    }

    void unlikeJobsAreFlaggedOnPageOne()
    {
        const QString designs = "example:gb200-nvl72 example:maxlps-static --lang en";
        const CommandRun unequal = run("report -o @/out.pdf " + designs);
        QVERIFY(pdfPages(pdf()).first().contains("Not like for like"));
        // Four services cannot be aligned with one.
        QVERIFY(unequal.err.contains("Not like for like") && !unequal.err.contains("--align"));
        QCOMPARE(run("convert example:gb300-nvl72 --set input_tokens=99 -o @/short.json").status,
                 0);
        QVERIFY(
            run("report -o @/out.pdf example:gb200-nvl72 @/short.json").err.contains("--align"));
    }

    void aDesignThatCannotRunHasAReportOfWhy()
    {
        const CommandRun done = run("report @/starved.json --lang en -o @/out.pdf");
        QCOMPARE(done.status, 1);
        QVERIFY(done.err.contains("cannot run"));
        QVERIFY(!pdfPages(pdf()).join(' ').contains("As the load rises"));
        QVERIFY(pdfPages(pdf()).first().contains("6.73 kW"));
    }

    void theTableIsWrittenToo()
    {
        report("example:gb200-nvl72 example:cloudmatrix384 --equal accelerators --table @/t.csv");
        QVERIFY(fileBytes(m_folder.filePath("t.csv")).contains("\nscale,,1,0.1875\n"));
    }

    void designsAreComparedAtAGivenPower()
    {
        const QStringList pages = report("example:gb300-nvl72 example:cloudmatrix384 --lang en "
                                         "--equal provisioned-power --at-mw 1 --table @/t.csv");
        QVERIFY(pages.first().contains("MW of provisioned power"));
        QVERIFY(QString(fileBytes(m_folder.filePath("t.csv")))
                    .contains(QRegularExpression("\nscale,[^,]*,6,1\n")));
    }

    void aFullDiskLeavesTheOldFile()
    {
        writeFile(pdf(), "the old report");
        std::optional<FullDisk> full(std::in_place);
        const CommandRun done = run("report example:gb200-nvl72 --lang en -o @/out.pdf --force");
        full.reset();
        QCOMPARE(done.status, 2);
        QVERIFY2(done.err.contains("out.pdf") && done.err.contains("too large") &&
                     done.err.contains("free space"),
                 qPrintable(done.err));
        QCOMPARE(fileBytes(pdf()), "the old report");
        QCOMPARE(QDir(m_folder.path()).entryList({"out.pdf*"}).size(), 1);
    }

    void theProgramNeedsNoDisplay()
    {
        QFile::remove(pdf());
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* name : {"DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"})
            environment.remove(name);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(qEnvironmentVariable("RACKWRIGHT_PROGRAM"),
                      {"--lang", "both", "report", "example:vr-nvl144", "-o", pdf()});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.readAllStandardError(), "");
        QCOMPARE(program.exitCode(), 0);
        QVERIFY(pdfPages(pdf()).first().contains("VR NVL144†"));
    }

    void badInputIsOneMessage_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* options, const char* words) {
            QTest::newRow(options) << options << words;
        };
        row("", "-o FILE");
        row("-o @/eight.rackplan", ".pdf");
        row("-o @/absent/out.pdf", "absent");
        row("-o @/x.pdf --baseline 2", "--baseline 2");
        row("-o @/x.pdf --equal racks", "accelerators");
        row("-o @/x.pdf --equal power --at-mw 0", "--at-mw 0");
        row("-o @/x.pdf --equal power --at-mw 1", "two designs");
        row("example:gb300-nvl72 -o @/x.pdf --equal cost --at-mw 1", "--equal power");
        row("-o @/x.pdf --speed 0", "--speed 0");
        row("-o @/x.pdf --paper a3", "letter");
        row("-o @/x.pdf --sections plots", "comparison");
        row("-o @/x.pdf --table @/eight.rackplan", ".csv");
        row("-o @/x.pdf --vary power_policy=static,dynamic", "numbers");
        row("-o @/x.pdf --all-designs --design 1", "Keep one");
        row("-o @/x.pdf --all-designs @/eight.rackplan", "at most 8");
    }
    void badInputIsOneMessage()
    {
        QFETCH(const QString, options);
        QFETCH(const QString, words);
        const CommandRun refused = run("report example:gb200-nvl72 --lang en " + options);
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.err.contains(words) && refused.err.count('\n') == 1,
                 qPrintable(refused.err));
        QVERIFY(!QFile::exists(m_folder.filePath("x.pdf")));
    }
};

QTEST_MAIN(ReportCommandTest)
#include "report_command_test.moc"
