#include "app/cli/command_line.h"
#include "core/catalog/catalog_json.h"
#include "core/storage/project_file.h"
#include "tests/support/commands.h"
#include "tests/support/compare.h"
#include "tests/support/files.h"
#include "tests/support/pdf.h"

#include <QImage>
#include <QJsonArray>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

using namespace rackwright;
using namespace rackwright::test;

class StudyCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    CommandRun run(const QString& line) const { return runIn(m_folder.path(), line); }
    QStringList pages(const QString& name) const { return pdfPages(m_folder.filePath(name)); }
    QString unzipped(const QString& name, const QString& member) const
    {
        return popplerOutput("unzip", {"-p", m_folder.filePath(name), member});
    }

    /// `more` are keys of the brief, each with a comma after it.
    void writeBrief(const QByteArray& more, const QByteArray& service = R"("users": 3000)")
    {
        writeFile(
            m_folder.filePath("brief.json"),
            "{" + more +
                R"( "systems": ["h200-servers", "mi355x-servers"], "services": [{"name": "=Help <b>", "model": "llama-3.3-70b",
            "workload": {"input_tokens": 2048, "output_tokens": 256}, "targets": {"tpot_ms": 40}, )" +
                service + "}]}");
    }

private slots:
    void initTestCase()
    {
        writeBrief(
            R"("name": "Hall", "site": {"power_limit_w": 1e6}, "quotes": [{"card": "h200", "amount": 200000, "currency": "cny"}],)");
        const CommandRun saved = run("study @/brief.json -o @/hall.rackplan");
        QVERIFY2(saved.status == 0 && saved.err.isEmpty(), qPrintable(saved.err));
    }

    void theSavedCandidatesHaveTheFiguresThatArePrinted()
    {
        const QJsonValue json = run("study @/hall.rackplan --study Hall --json").json();
        const QJsonArray candidates = json["candidates"].toArray();
        QCOMPARE(candidates.size(), 2);
        QCOMPARE(json["recommended"], candidates[0]["name"]);
        QVERIFY(QDate::fromString(json["software_date"].toString(), Qt::ISODate).isValid());
        COMPARE_NEAR(candidates[0]["chance_best"].toDouble() +
                         candidates[1]["chance_best"].toDouble(),
                     1, 1e-9);
        for (const QJsonValue it : candidates) {
            const QJsonValue total = run(QString("evaluate @/hall.rackplan --json --design \"%1\"")
                                             .arg(it["name"].toString()))
                                         .json();
            COMPARE_NEAR(it["power_w"].toDouble(), total["power_w"].toDouble(), 1e-9);
            COMPARE_NEAR(it["services"][0]["output_tokens_per_s"].toDouble(),
                         total["output_tokens_per_s"].toDouble(), 1e-9);
            QVERIFY(it["racks"].toInt() > 0 &&
                    it["peak_power_w"].toDouble() >= it["power_w"].toDouble());
            QVERIFY(it["services"][0]["tpot_at_percentile_ms"].toDouble() <= 40);
            if (it["system"] == "h200-servers")
                COMPARE_NEAR(it["purchase"].toDouble(), it["accelerators"].toDouble() * 200'000 / 7,
                             1e-9);
        }
    }

    void aProjectKeepsItsStudyWhole()
    {
        const Project project = *readProject(m_folder.filePath("hall.rackplan"), shippedCatalog());
        QVERIFY(!writeProject(project, m_folder.filePath("again.rackplan")));
        QVERIFY(*readProject(m_folder.filePath("again.rackplan"), shippedCatalog()) == project);
    }

    void aStoredAnswerIsUsedOnlyWhileItIsCurrent()
    {
        Project project = *readProject(m_folder.filePath("hall.rackplan"), shippedCatalog());
        project.studies[0].results["date"] = "2020-02-02";
        const auto dateOf = [&] {
            return writeProject(project, m_folder.filePath("dated.rackplan"))
                       ? QString()
                       : run("study @/dated.rackplan --json").json()["date"].toString();
        };
        QCOMPARE(dateOf(), "2020-02-02");
        project.studies[0].brief.economics.lifetimeYears = 4;
        QCOMPARE(dateOf(), QDate::currentDate().toString(Qt::ISODate));
        project.studies[0].results["plans"] = "damaged";
        QCOMPARE(dateOf(), QDate::currentDate().toString(Qt::ISODate));
    }

    void theFirstPageStandsAlone()
    {
        QImage logo(80, 20, QImage::Format_RGB32);
        logo.fill(Qt::red);
        QVERIFY(logo.save(m_folder.filePath("logo.png")));
        QCOMPARE(run("report @/hall.rackplan --study Hall --sections summary --customer Acme "
                     "--summary \"We agree.\" --logo @/logo.png -o @/one.pdf")
                     .status,
                 0);
        QCOMPARE(pages("one.pdf").size(), 1);
        const QString page = pages("one.pdf").first().simplified();
        const QJsonValue json = run("study @/hall.rackplan --json").json();
        for (const QString& part : QStringList{
                 "For Acme", "We agree.", "=Help <b>",
                 "Buy " + json["candidates"][0]["hardware"].toString(),
                 "against the site's limit of 1.00 MW", "TPOT", "The chance that it is the best",
                 "The runner-up is", "Assumed prices", json["software_date"].toString()})
            QVERIFY2(page.contains(part), qPrintable(part + " in " + page));
        QVERIFY(
            popplerOutput("pdfimages", {"-list", m_folder.filePath("one.pdf")}).contains("image"));

        QCOMPARE(
            run("report @/hall.rackplan --study 1 --lang both --sections summary -o @/both.pdf")
                .status,
            0);
        QCOMPARE(pages("both.pdf").size(), 1);
        QVERIFY(unspaced(pages("both.pdf").first()).contains("万美元"));
        QCOMPARE(run("report @/hall.rackplan --study 1 -o @/all.pdf").status, 0);
        QVERIFY(!pages("all.pdf").join(' ').contains(QRegularExpression("[★☆]|\\bA \\(")));
    }

    void theDocumentAndTheWorkbookHoldTheDecisionAsText()
    {
        for (const char* name : {"paper.odt", "paper.xlsx"})
            for (int again = 0; again < 2; ++again)
                QCOMPARE(run(QString("report @/hall.rackplan --study 1 -o @/") + name).status, 0);
        QXmlStreamReader document(unzipped("paper.odt", "content.xml"));
        QString words;
        while (!document.atEnd())
            words += document.readNext() == QXmlStreamReader::Characters ? document.text()
                                                                         : QStringView();
        QVERIFY2(!document.hasError(), qPrintable(document.errorString()));
        QVERIFY(words.contains("What could go wrong") && words.contains("=Help <b>"));

        const double racks =
            run("study @/hall.rackplan --json").json()["candidates"][0]["racks"].toDouble();
        QVERIFY(
            unzipped("paper.xlsx", "xl/worksheets/sheet2.xml")
                .contains(QRegularExpression(QString(R"(<c r="B2"[^>]*><v>%1</v>)").arg(racks))));
        QVERIFY(unzipped("paper.xlsx", "xl/sharedStrings.xml").contains("=Help &lt;b&gt;"));
        QVERIFY(!unzipped("paper.xlsx", "xl/worksheets/*").contains("<f>"));
    }

    void aDocumentThatWasEditedIsNotReplaced()
    {
        QCOMPARE(run("report @/hall.rackplan --study 1 -o @/edited.odt").status, 0);
        const QByteArray edited =
            fileBytes(m_folder.filePath("edited.odt")).chopped(12) + QByteArray(2, 0);
        writeFile(m_folder.filePath("edited.odt"), edited);
        QCOMPARE(run("report @/hall.rackplan --study 1 -o @/edited.odt").status, 2);
        QCOMPARE(fileBytes(m_folder.filePath("edited.odt")), edited);
    }

    void aDesignLeavesWithoutTheStudy()
    {
        const CommandRun converted =
            run("convert @/hall.rackplan --design \"MI355X server rack\" -o @/design.json");
        QVERIFY2(converted.err.contains("Studies: “Hall”") &&
                     converted.err.contains("Prices for: “H200 SXM”"),
                 qPrintable(converted.err));
        QVERIFY(!fileBytes(m_folder.filePath("design.json")).contains("quotes"));
    }

    void anImpossibleBriefSaysWhatToRelax()
    {
        writeBrief(R"("site": {"power_limit_w": 10000},)");
        const CommandRun refused = run("study @/brief.json --json");
        QCOMPARE(refused.status, 1);
        QVERIFY(refused.json()["recommended"].isNull());
        QVERIFY2(refused.json()["message"].toString().contains(
                     "Raise the site's power limit from 10.0 kW to "),
                 qPrintable(refused.out));
    }

    void aBadBriefIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("more");
        QTest::addColumn<QByteArray>("service");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* more, const char* service, const char* cause) {
            QTest::newRow(cause) << QByteArray(more) << QByteArray(service) << cause;
        };
        row("", R"("growth": 0)", "Give the site a limit");
        row("", R"("users": 5, "requests_per_s": 5)", "Keep one");
        row("", R"("preset": "chatt")", "coding-agent");
        row("", R"("users": 5, "day": [1, 0.5])", "24 hours");
        row(R"("site": {"power_mw": 5},)", R"("users": 5)", "power_limit_w");
        row(R"("vendors": ["acme"],)", R"("users": 5)", "nvidia");
        row(R"("own": [{"design": 3}],)", R"("users": 5)", "out of range");
        row(R"("quotes": [{"amount": 1, "currency": "usd"}],)", R"("users": 5)", "exactly one");
        row(R"("quotes": [{"system": "h20", "amount": 1, "currency": "usd"}],)", R"("users": 5)",
            "h20-servers");
        row(R"("quotes": [{"card": "h20", "amount": 1}],)", R"("users": 5)", "currency");
    }

    void aBadBriefIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, more);
        QFETCH(QByteArray, service);
        QFETCH(QString, cause);
        writeBrief(more, service);
        const CommandRun refused = run("study @/brief.json");
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.err.contains(cause), qPrintable(refused.err));
    }

    void theExampleInYuanIsAtEqualDemand()
    {
        const QJsonValue json = run("study example:cloudmatrix-or-h20 --json").json();
        QCOMPARE(json["currency"], "cny");
        QCOMPARE(json["ranked_by"], "life_cost");
        for (const QJsonValue it : json["candidates"].toArray())
            QCOMPARE(it["services"][0]["users"], 29'400);
    }

    void lengthsAndSpeedsAreTakenAsPeopleQuoteThem()
    {
        const CommandRun quoted = run(
            "evaluate example:gb300-nvl72 --json --set input_tokens=4K --set tpot_target_ms=25");
        QVERIFY(quoted.err.contains("4K is read as 4,096 tokens"));
        QCOMPARE(quoted.out, run("evaluate example:gb300-nvl72 --json --set input_tokens=4096 "
                                 "--set tokens_per_s_per_user_target=40")
                                 .out);
    }

    void aComparisonNeverAddsUpUnlikeTokens()
    {
        const QString text = run("compare example:hall-5mw example:hall-5mw").out;
        QVERIFY2(text.contains("1. Kimi K2.5") && text.contains("2. DeepSeek-R1") &&
                     !text.contains("Tokens per watt"),
                 qPrintable(text));
    }

    void onlyAtEqualDemandIsLessHardwareAMerit()
    {
        const auto racksRow = [this](const QString& terms) {
            return run("compare example:gb200-nvl72 example:cloudmatrix384 " + terms)
                .out.split('\n')
                .filter(QRegularExpression("^ +Racks"))
                .value(0);
        };
        QVERIFY(racksRow("").contains("16") && !racksRow("").contains(u'★'));
        QVERIFY(racksRow("--equal demand").contains(u'★'));
    }
};

QTEST_MAIN(StudyCommandTest)
#include "study_command_test.moc"
