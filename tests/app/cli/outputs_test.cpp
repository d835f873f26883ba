#include "core/engine/evaluate.h"
#include "core/formats/data_files.h"
#include "core/lessons/lesson_edits.h"
#include "core/storage/project_file.h"
#include "tests/support/commands.h"
#include "tests/support/customers.h"
#include "tests/support/files.h"
#include "tests/support/model_configs.h"
#include "tests/support/runs.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>

#include <filesystem>

using namespace rackwright;
using namespace rackwright::test;

namespace {

const QString small = "@/small.json";

/// Every command that writes, with % for its output, and the output's suffix.
const QList<std::pair<QString, QString>> writers{
    {"convert " + small + " -o %", "json"},
    {"convert " + small + " --set model=@/config.json -o %", "json"},
    {"convert " + small + " --trace @/trace.csv -o %", "rackplan"},
    {"convert @/two.rackplan --design 2 -o %", "rackplan"},
    {"optimize " + small + " --keep parallelism,batch -o %", "rackplan"},
    {"simulate " + small + " --trace @/trace.csv --csv %", "csv"},
    {"library -o %", "json"},
    {"lesson @/lesson.json -o %", "pdf"},
    {"report " + small + " --sections summary -o %", "pdf"},
    {"report " + small + " --sections summary -o @/fixed.pdf --table %", "csv"},
    {"calibrate @/runs.csv --adjust -o %", "json"},
    {"calibrate @/runs.csv --adjust -o @/fixed.json --held-out %", "csv"}};

} // namespace

class OutputsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<QTemporaryDir> m_folder;

    QString path(const QString& name) const { return m_folder->filePath(name); }
    CommandRun run(const QString& line) const
    {
        return runIn(m_folder->path(), line + " --lang en");
    }

    QMap<QString, QByteArray> allFiles() const
    {
        QMap<QString, QByteArray> files;
        for (QDirIterator each(m_folder->path(), QDir::Files | QDir::Hidden | QDir::NoSymLinks,
                               QDirIterator::Subdirectories);
             each.hasNext();) {
            const QString file = each.next();
            files[file] = fileBytes(file);
        }
        return files;
    }

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        qputenv("XDG_DATA_HOME", QFile::encodeName(path("data")));
        writeFile(path("small.json"),
                  R"({"design": {"name": "Small", "site": {"groups": [{"blocks": [{"racks": [
            {"rack": "server-rack", "trays": [{"tray": "h100-server", "position": 1}]}]}]}]},
            "services": [{"model": "llama-3.1-8b"}]}})");
        writeFile(path("config.json"), llamaFile());
        writeFile(path("hf_quant_config.json"), R"({"quantization": {"quant_algo": "FP8"}})");
        writeFile(path("trace.csv"), "timestamp,input_length,output_length\n0,100,5\n900,200,6\n");
        writeFile(path("runs.csv"), slowRunsCsv(catalog(), {1000}));
        writeFile(path("theirs.pdf"), "%PDF-1.4\n1 0 obj << /Creator (Writer) >>");
        writeFile(path("hardware.json"),
                  fileBytes(QFINDTESTDATA("core/storage/fixtures/hardware-1.json")));
        QCOMPARE(run("library @/hardware.json").status, 0);
        writeFile(data_files::runs(), fileBytes(path("runs.csv")));
        const Project one{{systemDesign("h200-servers")}, catalog()};
        const QJsonObject lesson = lesson::lessonOfDesigns(one, "A lesson");
        writeFile(path("lesson.json"), QJsonDocument(lesson).toJson());
        QVERIFY(!writeProject(one, path("mine.rackplan")));
        QVERIFY(!writeProject(twoCustomers(), path("two.rackplan")));
        std::filesystem::create_symlink(path("runs.csv").toStdString(),
                                        path("link.csv").toStdString());
        std::filesystem::create_symlink(data_files::library().toStdString(),
                                        path("link.json").toStdString());
    }

    void refusesToReplace_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<bool>("canBeForced");
        const auto row = [](const QString& line, const char* reason, bool canBeForced) {
            QTest::newRow(qPrintable(line)) << line << reason << canBeForced;
        };
        const char* input = "It is an input of this command.";
        row("convert @/small.json -o @/small.json", input, false);
        row("convert @/two.rackplan -o @/./two.rackplan", input, false);
        row("convert @/small.json --set model=@/config.json -o @/config.json", input, false);
        row("convert @/small.json --set model=@/config.json -o @/hf_quant_config.json", input,
            false);
        row("calibrate @/runs.csv --adjust -o @/p.json --held-out @/runs.csv", input, false);
        row("calibrate @/runs.csv --adjust -o @/p.json --held-out @/link.csv", input, false);
        row("simulate @/small.json --trace @/trace.csv --csv @/trace.csv", input, false);
        row("library @/hardware.json -o @/hardware.json", input, false);
        row("calibrate @/runs.csv --adjust -o @/p.json --held-out @/p.json", "two outputs", false);
        row("library -o @/data/rackwright/library.sqlite", "your hardware library", false);
        row("convert @/small.json -o @/link.json", "your hardware library", false);
        row("simulate @/small.json --csv @/data/rackwright/runs.csv", "stored benchmark runs",
            false);

        row("simulate @/small.json --requests 50 --csv @/mine.rackplan", "a Rackwright project",
            true);
        row("simulate @/small.json --requests 50 --csv @/trace.csv", "a table", true);
        row("library -o @/mine.rackplan", "a Rackwright project", true);
        row("library -o @/small.json", "a Rackwright design", true);
        row("convert @/small.json -o @/config.json", "Rackwright did not write", true);
        row("convert @/small.json -o @/lesson.json", "a lesson", true);
        row("calibrate @/runs.csv --adjust -o @/hardware.json", "exported hardware", true);
        row("report @/small.json --sections summary -o @/theirs.pdf", "Rackwright did not write",
            true);
        row("report @/small.json --sections summary -o @/r.pdf --table @/runs.csv", "a table",
            true);

        row("convert @/small.json -o @/two.rackplan",
            "Designs: “alpha hall”, “beta hall”. Traces: “alpha-traffic.csv”. Lessons: “alpha "
            "lesson”.",
            true);
        row("optimize @/small.json --keep parallelism,batch -o @/two.rackplan", "“beta hall”",
            true);
        row("convert @/small.json -o @/mine.rackplan", "would be lost", true);
        row("convert example:gb300-nvl72 -o @/small.json", "Designs: “Small”.", true);
    }

    void refusesToReplace()
    {
        QFETCH(QString, line);
        QFETCH(QString, reason);
        QFETCH(bool, canBeForced);
        const auto before = allFiles();
        const CommandRun refused = run(line);
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.err.contains(reason), qPrintable(refused.err));
        QCOMPARE(refused.err.contains("--force"), canBeForced);
        QCOMPARE(refused.out, "");
        QVERIFY(allFiles() == before);

        QCOMPARE(run(line + " --force").status, canBeForced ? 0 : 2);
        QCOMPARE(allFiles() == before, !canBeForced);
    }

    void aLibraryThatDoesNotExistYetIsProtectedToo()
    {
        QVERIFY(QFile::remove(data_files::library()));
        QCOMPARE(run("library -o @/link.json --force").status, 2);
        QVERIFY(!QFile::exists(data_files::library()));
    }

    void aDamagedProjectIsNotTakenForEmpty()
    {
        writeFile(path("cut.rackplan"), fileBytes(path("two.rackplan")).left(5000));
        QVERIFY(run("convert @/small.json -o @/cut.rackplan").err.contains("It is damaged"));
    }

    void aScriptCanRunTwice()
    {
        for (int number = 0; const auto& [line, suffix] : writers) {
            // As mktemp leaves it.
            const QString output =
                writeFile(path(QString("out%1.%2").arg(++number).arg(suffix)), {});
            for (int time = 0; time < 2; ++time) {
                const CommandRun result = run(QString(line).replace('%', output));
                QVERIFY2(result.status == 0, qPrintable(line + result.err));
            }
        }
        for (const QString example : {"gb200-nvl72", "gb300-nvl72", "gb200-nvl72"})
            QCOMPARE(run("convert example:" + example + " -o @/loop.rackplan").status, 0);
    }

    void anEarlierOutputKeepsItsTraceUnlessANewerOneComes()
    {
        QCOMPARE(run("convert @/small.json --trace @/trace.csv -o @/day.rackplan").status, 0);
        QVERIFY(run("convert @/small.json -o @/day.rackplan").err.contains("Traces: “trace.csv”."));
        writeFile(path("trace.csv"), fileBytes(path("trace.csv")) + "1800,300,7\n");
        QCOMPARE(run("convert @/small.json --trace @/trace.csv -o @/day.rackplan").status, 0);
    }

    void anOutputThatWasEditedInTheWindowIsSomebodysWork()
    {
        QCOMPARE(run("convert @/small.json -o @/p.rackplan").status, 0);
        Project edited = *readProject(path("p.rackplan"), catalog());
        edited.designs.first().notes = "An afternoon's work";
        QVERIFY(!writeProject(edited, path("p.rackplan")));
        QCOMPARE(run("convert @/small.json -o @/p.rackplan").status, 2);
    }

    void anOutputIsReplacedOnlyFromItsOwnSourceAndWhileItIsUnchanged()
    {
        QCOMPARE(run("convert @/small.json --set pue=1.3 -o @/other.json").status, 0);
        QCOMPARE(run("convert @/small.json -o @/out.json").status, 0);
        QCOMPARE(run("convert @/other.json -o @/out.json").status, 2);
        QCOMPARE(run("convert @/small.json --set pue=1.5 -o @/out.json").status, 0);
        writeFile(path("out.json"),
                  fileBytes(path("out.json")).replace("\"pue\": 1.5", "\"pue\": 1.4"));
        QCOMPARE(run("convert @/small.json -o @/out.json").status, 2);
    }

    void aHardwareFileKeepsTheEntriesThatTheLibraryLacks()
    {
        QVERIFY(QFile::remove(data_files::library()));
        const CommandRun refused = run("library -o @/hardware.json");
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.err.contains("Hardware: “"), qPrintable(refused.err));
    }

    void anOutputOfTheReleasedVersionIsKnownByItsDesignsName()
    {
        const QString old = QFINDTESTDATA("core/storage/fixtures/version-3-events.rackplan");
        writeFile(path("old.rackplan"), fileBytes(old));
        QCOMPARE(run("convert @/small.json -o @/old.rackplan").status, 2);
        QCOMPARE(run("convert " + old + " --set pue=1.5 -o @/old.rackplan").status, 0);
    }

    void noCommandChangesAFileOtherThanItsOutputs()
    {
        const QStringList readers{"evaluate @/two.rackplan",
                                  "inspect @/trace.csv",
                                  "inspect @/config.json",
                                  "predict @/runs.csv",
                                  "sweep @/small.json --vary input_tokens=100,200",
                                  "power @/small.json",
                                  "cache @/two.rackplan",
                                  "lesson @/lesson.json",
                                  "library",
                                  "examples",
                                  "published"};
        const QMap<QString, QByteArray> own = allFiles();
        for (const QString& line : readers) {
            const CommandRun result = run(line);
            QVERIFY2(result.status == 0 && allFiles() == own, qPrintable(line + result.err));
        }

        QRandomGenerator random(14);
        int written = 0;
        constexpr int rounds = 150;
        for (int round = 0; round < rounds; ++round) {
            const auto before = allFiles();
            const auto& [pattern, suffix] = writers[random.bounded(writers.size())];
            const QString output =
                random.bounded(4) == 0
                    ? path(QString("new%1.%2").arg(random.bounded(3)).arg(suffix))
                    : before.keys().at(random.bounded(before.size()));
            const QString line =
                QString(pattern).replace('%', output).replace('@', m_folder->path());
            const CommandRun result = run(line);
            const auto after = allFiles();
            QVERIFY2(result.status == 0 || after == before, qPrintable(line));
            written += result.status == 0 ? 1 : 0;
            for (const QString& file : before.keys() + after.keys()) {
                const bool isOutput =
                    file == output || (file.contains("/fixed.") && line.contains(file));
                QVERIFY2((isOutput && (!own.contains(file) || file.endsWith("hardware.json"))) ||
                             (before.contains(file) && after.value(file) == before[file]),
                         qPrintable(line + " changed " + file));
            }
        }
        QVERIFY(written > rounds / 8 && written < rounds / 2);
    }

    void anExtractHoldsNothingOfTheOtherCustomer()
    {
        const Project whole = twoCustomers();
        for (const QString name : {"beta.rackplan", "beta.json"}) {
            const CommandRun result =
                run("convert @/two.rackplan --design \"beta hall\" -o @/" + name);
            QCOMPARE(result.status, 0);
            const QByteArray bytes = fileBytes(path(name));
            QVERIFY(!bytes.contains("alpha") && !bytes.contains("1.2345"));
            for (const char* named :
                 {"Designs: “alpha hall”.", "Traces: “alpha-traffic.csv”.",
                  "Lessons: “alpha lesson”.",
                  "Hardware: “alpha-chip”, “alpha-tray”, “alpha-system”.", "Models: “alpha-model”.",
                  "Software profiles: “alpha-profile”.", "Prices for: “alpha-chip”.",
                  "Pinned layouts for: “alpha-chip”."})
                QVERIFY2(result.err.contains(named), qPrintable(result.err));

            const Project read = *readProject(path(name), catalog());
            QCOMPARE(read.designs.first().economics.prices.size(), 1);
            QVERIFY(evaluate(read.designs.first(), read.catalog).services ==
                    evaluate(whole.designs.last(), whole.catalog).services);
        }
    }

    void anExtractKeepsAllThatItsDesignUses()
    {
        QCOMPARE(run("convert @/two.rackplan --design 1 -o @/alpha.json").status, 0);
        QVERIFY(!fileBytes(path("alpha.json")).contains("beta"));
        const CommandRun extracted = run("simulate @/alpha.json --json");
        QCOMPARE(extracted.json()["finished"].toInt(), 9);
        QCOMPARE(extracted.json()["timeline"],
                 run("simulate @/two.rackplan --json").json()["timeline"]);
        QCOMPARE(run("evaluate @/alpha.json --json").json()["cost"],
                 run("evaluate @/two.rackplan --json").json()["cost"]);
    }

    void anExportedLessonHoldsNothingOfTheOtherCustomer()
    {
        const Project whole = twoCustomers();
        const QJsonObject captured = lesson::lessonOfDesigns({{whole.designs.last()}}, "Beta");
        const QByteArray bytes =
            QJsonDocument(lesson::withOwnCatalog(captured, whole.catalog)).toJson();
        QVERIFY(!bytes.contains("alpha"));
        QCOMPARE(run("lesson " + writeFile(path("beta.json"), bytes)).status, 0);
    }
};

QTEST_MAIN(OutputsTest)
#include "outputs_test.moc"
