#include "core/engine/evaluate.h"
#include "core/formats/quantities.h"
#include "core/storage/project_file.h"
#include "core/validation/lineup.h"
#include "tests/support/files.h"
#include "tests/support/pdf.h"
#include "tests/support/window_driver.h"
#include "views/charts/plot_canvas.h"
#include "views/charts/plot_view.h"
#include "views/figures/comparison_table.h"
#include "views/pages/simulation_runner.h"
#include "views/panels/compare/compare_page.h"
#include "views/theme/colors.h"
#include "views/theme/theme.h"

#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPdfDocument>
#include <QPdfView>
#include <QPushButton>
#include <QXmlStreamReader>

using namespace rackwright;
using namespace rackwright::test;

class CompareViewTest : public QObject {
    Q_OBJECT

    ScratchSettings m_settings;
    QTemporaryDir m_folder;
    std::optional<WindowDriver> m_user;

    QString text(const QString& label) { return m_user->find<QLabel>(label).text(); }
    ComparisonTable& figures() { return m_user->find<ComparisonTable>("compareFigures"); }

    void awaitAnswer()
    {
        await("the answer", [this] { return m_user->find<QuestionPage>().isAnswered(); });
    }

    void choose(const QString& name, int index)
    {
        auto& box = m_user->find<QComboBox>(name);
        while (box.currentIndex() != index)
            QTest::keyClick(&box, box.currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
    }

    void openReport()
    {
        m_user->press("Ctrl+P");
        await("the preview",
              [this] { return m_user->find<QPdfView>().document()->pageCount() > 0; });
    }

    QString savedReport()
    {
        const QString path = m_folder.filePath("report.pdf");
        QFile::remove(path);
        m_user->click("reportSave");
        m_user->chooseFile(path);
        await("the file", [&] { return QFile::exists(path); });
        return pdfPages(path).join(' ');
    }

    void editWorkload(int inputTokens)
    {
        Design design = m_user->document().design();
        design.services.first().workload.inputTokens = inputTokens;
        m_user->document().edit("workload", design);
    }

private slots:
    void initTestCase() { applyTheme(*qApp); }

    void init()
    {
        m_settings.clear();
        m_user.emplace();
        m_user->window.openExample(exampleDesign("gb200-nvl72"));
        m_user->window.openExample(exampleDesign("cloudmatrix384"));
        m_user->press("Ctrl+K");
        awaitAnswer();
    }

    void cleanup() { m_user.reset(); }

    void theProjectsDesignsAreComparedAndScaled()
    {
        const OperatingPoint first = *evaluate(m_user->designs()[0], shipped()).total;
        const OperatingPoint second = *evaluate(m_user->designs()[1], shipped()).total;
        QCOMPARE(figures().columnCount(), 3);
        QVERIFY(figures().item(0, 2)->text().contains(numberText(second.outputTokensPerS)));
        choose("compareFooting", 1);
        awaitAnswer();
        const double scaled = second.outputTokensPerS * first.drawnW / second.drawnW;
        QVERIFY(figures().item(0, 2)->text().startsWith(numberText(scaled)));
        QVERIFY(figures().item(0, 1)->text().startsWith("★"));

        m_user->openTab("compareTabs", 1);
        const PlotView& tradeoff =
            *m_user->find<QWidget>("comparePlots").findChildren<PlotView*>().last();
        QCOMPARE(tradeoff.chart().lines.size(), 2);
        QCOMPARE(tradeoff.chart().marks.last().place.y(), scaled);
        QVERIFY(!tradeoff.canvas().plotted(PlotCanvas::Series::Band).isEmpty());
    }

    void aTypedPowerHoldsOnlyAtEqualPower()
    {
        const auto askedW = [this] {
            return questionOf(m_user->document().study().lineup, m_user->document().project())
                .terms.powerW;
        };
        choose("compareFooting", 1);
        awaitAnswer();
        m_user->type("comparePower", "500 kW");
        QTest::keyClick(&m_user->find<QLineEdit>("comparePower"), Qt::Key_Return);
        awaitAnswer();
        QCOMPARE(askedW(), 500e3);
        const OperatingPoint first = *evaluate(m_user->designs()[0], shipped()).total;
        QVERIFY(figures().item(0, 1)->text().contains(
            numberText(first.outputTokensPerS * std::floor(500e3 / first.drawnW))));
        choose("compareFooting", 3);
        awaitAnswer();
        QVERIFY(!askedW());
        QVERIFY(!m_user->window.findChild<QWidget*>("comparePower")->isVisible());
    }

    void aClickOnAHeadingMakesTheBaseline()
    {
        QHeaderView& head = *figures().horizontalHeader();
        QTest::mouseClick(head.viewport(), Qt::LeftButton, {},
                          {head.sectionViewportPosition(2) + 40, 20});
        awaitAnswer();
        QVERIFY(figures().horizontalHeaderItem(2)->text().contains("Baseline"));
        QVERIFY(figures().item(0, 1)->text().contains('%'));
    }

    void oneClickAlignsAndChangesNoDesign()
    {
        QVERIFY(!m_user->visible<QLabel>("compareUnlike"));
        const QString alike = figures().item(0, 2)->text();
        editWorkload(1024);
        awaitAnswer();
        QVERIFY(text("compareUnlike").contains("workload"));
        m_user->openTab("compareTabs", 2);
        QCOMPARE(m_user->find<ComparisonTable>("compareInputs").item(0, 0)->text(), "Workload");
        m_user->openTab("compareTabs", 0);
        m_user->click("compareAlign");
        awaitAnswer();
        QVERIFY(!m_user->visible<QLabel>("compareUnlike"));
        QCOMPARE(figures().item(0, 2)->text(), alike);
        QCOMPARE(m_user->designs()[1].services.first().workload.inputTokens, 1024);
    }

    void anotherProjectBringsItsOwnFigures()
    {
        Project other{{exampleDesign("gb200-nvl72")}, shipped()};
        other.designs.first().name = "=Slow <b>";
        other.catalog.accelerators["gb200"].memoryTBPerS = {4, Grade::User};
        QVERIFY(!writeProject(other, m_folder.filePath("other.rackplan")));
        m_user->click("compareAddFile");
        m_user->chooseFile(m_folder.filePath("other.rackplan"));
        await("the third design", [this] { return figures().columnCount() == 4; });
        QCOMPARE(m_user->designs().size(), 2);
        m_user->click("compareCopy");
        const QStringList rows = QGuiApplication::clipboard()->text().split('\n');
        QCOMPARE(rows[0], "key\tlabel\tGB200 NVL72\tCloudMatrix384\t'=Slow <b>");
        QVERIFY(rows[1].section('\t', 4).toDouble() <
                0.95 * rows[1].section('\t', 2, 2).toDouble());

        m_user->openTab("compareTabs", 2);
        const auto& inputs = m_user->find<ComparisonTable>("compareInputs");
        QCOMPARE(inputs.item(inputs.rowCount() - 1, 3)->text(), "4 TB/s");
        m_user->click("compareCsv");
        m_user->chooseFile(m_folder.filePath("table.csv"));
        QVERIFY(fileBytes(m_folder.filePath("table.csv")).startsWith("\xef\xbb\xbfkey,label,"));
    }

    void anotherProjectStartsAfresh()
    {
        choose("compareFooting", 1);
        m_user->window.findChild<QListWidget*>("compareDesignsList")
            ->item(4)
            ->setCheckState(Qt::Checked);
        m_user->document().reset({{exampleDesign("gb300-nvl72")}, shipped()});
        const ComparisonQuestion question =
            questionOf(m_user->document().study().lineup, m_user->document().project());
        QCOMPARE(question.designs.size(), 1);
        QCOMPARE(question.terms, Terms{});
    }

    void moreThanEightAreRefused()
    {
        const auto* list = m_user->window.findChild<QListWidget*>("compareDesignsList");
        for (int row = 0; row < 9; ++row)
            list->item(row)->setCheckState(Qt::Checked);
        QVERIFY(text("compareVeil").contains("At most 8"));
        list->item(0)->setCheckState(Qt::Unchecked);
        awaitAnswer();
        QCOMPARE(figures().columnCount(), 9);
    }

    void theReportHasItsOwnLanguageAndTheViewsTerms()
    {
        choose("compareFooting", 4);
        m_user->press("F9");
        openReport();
        m_user->type("reportTitle", "Hall <b>%1</b>");
        m_user->press("Return");
        choose("reportLanguage", 0);
        QTest::keyClick(&m_user->find<QAbstractButton>("report:assumptions"), Qt::Key_Space);
        const QString report = savedReport();
        QVERIFY(report.startsWith("Hall <b>%1</b>"));
        QVERIFY(report.contains("scaled to the baseline's 72 accelerators"));
        QCOMPARE(QRegularExpression(".*([一-龥]|Definitions).*").match(report).captured(),
                 QString());
        QCOMPARE(m_user->find<QPushButton>("reportSave").text(), "保存 PDF…");
    }

    void theTermsAreSavedAndCanBeUndone()
    {
        choose("compareFooting", 1);
        awaitAnswer();
        openReport();
        const QString report = savedReport();
        QVERIFY(report.contains("scaled to the baseline's drawn power"));
        QVERIFY(!writeProject(m_user->document().project(), m_folder.filePath("terms.rackplan")));
        m_user->press("Ctrl+Z");
        QCOMPARE(m_user->document().study().lineup.terms, Terms{});

        m_user.reset();
        m_user.emplace();
        m_user->window.openFile(m_folder.filePath("terms.rackplan"));
        m_user->settle();
        openReport();
        QCOMPARE(savedReport(), report);
    }

    void aStudyIsReportedOnlyWhileItIsOfTheDesign()
    {
        Design light = m_user->document().design();
        light.services.first().load = {LoadKind::Users, 50};
        m_user->document().edit("load", light);
        m_user->press("F5");
        await("the simulation",
              [this] { return !m_user->window.findChild<SimulationRunner*>()->isRunning(); });
        m_user->press("Ctrl+Shift+O");
        m_user->openTab("studyTabs", 5);
        awaitAnswer();
        m_user->press("Ctrl+K");
        openReport();
        const QString report = savedReport();
        QCOMPARE(report.count("Tail latency, simulated"), 1);
        QVERIFY(report.contains("Sweep:"));

        editWorkload(4096);
        openReport();
        QVERIFY(!savedReport().contains(QRegularExpression("Tail latency|Sweep:")));
    }

    void theRacksExportAsPictures()
    {
        Design design = exampleDesign("vr-nvl144-cpx");
        design.name = "<b>R&D</b> 机柜";
        m_user->window.openExample(design);
        m_user->action("exportSvg").trigger();
        m_user->chooseFile(m_folder.filePath("racks.svg"));
        QXmlStreamReader svg(fileBytes(m_folder.filePath("racks.svg")));
        QString words;
        while (!svg.atEnd()) {
            words += svg.readNext() == QXmlStreamReader::Characters ? svg.text() : QStringView();
            QVERIFY(svg.name() != u"image");
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QVERIFY2(unspaced(words).contains(unspaced(design.name + "†")) &&
                     words.contains("Rubin CPX†"),
                 qPrintable(words.simplified()));

        m_user->action("exportPng").trigger();
        m_user->chooseFile(m_folder.filePath("racks.png"));
        const QImage image(m_folder.filePath("racks.png"));
        int prefill = 0;
        for (int y = 0; y < image.height(); y += 4)
            for (int x = 0; x < image.width(); x += 4)
                prefill += image.pixelColor(x, y) == colors::prefill ? 1 : 0;
        QVERIFY(prefill > 500);
    }
};

QTEST_MAIN(CompareViewTest)
#include "compare_view_test.moc"
