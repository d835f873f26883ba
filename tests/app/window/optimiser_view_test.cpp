#include "core/design/text/names.h"
#include "core/formats/quantities.h"
#include "core/studies/optimiser/balance.h"
#include "tests/support/files.h"
#include "tests/support/traces.h"
#include "tests/support/window_driver.h"
#include "views/document/trace_edits.h"
#include "views/pages/question_page.h"
#include "views/panels/optimiser/candidate_card.h"
#include "views/theme/theme.h"
#include "views/widgets/sorted_table.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QThreadPool>

using namespace rackwright;
using namespace rackwright::test;

class OptimiserViewTest : public QObject {
    Q_OBJECT

    enum Tab { Balance, Fill, Size, Sweep, Limits };

    ScratchSettings m_settings;
    QTemporaryDir m_folder;
    std::optional<WindowDriver> m_user;

    const Design& design() { return m_user->document().design(); }
    QString text(const QString& label) { return m_user->find<QLabel>(label).text(); }
    QuestionPage& page() { return m_user->find<QuestionPage>(); }

    void awaitAnswer()
    {
        if (!QTest::qWaitFor([this] { return page().isAnswered(); }, 300'000))
            qFatal("The search gave no answer");
    }

    void ask(Tab tab)
    {
        m_user->openTab("optimiserTabs", tab);
        awaitAnswer();
    }

    void enter(const QString& field, const QString& value)
    {
        m_user->type(field, value);
        m_user->press("Return");
    }

    void moveTo(QWidget& widget, QPoint at)
    {
        QTest::mouseMove(m_user->window.windowHandle(), widget.mapTo(&m_user->window, at));
        QCoreApplication::processEvents();
    }

    void importDay(const QByteArray& bytes)
    {
        m_user->click("importDay");
        m_user->chooseFile(writeFile(m_folder.filePath("day.csv"), bytes));
    }

private slots:
    void initTestCase() { applyTheme(*qApp); }

    void init()
    {
        m_settings.clear();
        m_user.emplace();
        Design start = exampleDesign("gb300-nvl72");
        start.services.first().workload.inputTokens = 1024;
        m_user->window.openExample(start);
        m_user->press("Ctrl+Shift+O");
        awaitAnswer();
    }

    void cleanup() { m_user.reset(); }

    void applyingIsOneUndoStepAndGivesTheFiguresShown()
    {
        const Design before = design();
        const QString verdict = text("balanceVerdict");
        const int steps = m_user->document().undoStack().count();
        m_user->click("balanceApply");
        m_user->settle();
        QCOMPARE(m_user->document().undoStack().count(), steps + 1);
        const Trial best = balanced(before, shipped(), {});
        QVERIFY(best.design != before);
        QCOMPARE(design(), best.design);
        QVERIFY(verdict.contains(numberText(best.evaluation.total->outputTokensPerS)));
        awaitAnswer();
        QVERIFY(text("balanceVerdict").contains("already the best"));
        QVERIFY(!m_user->find<QPushButton>("balanceApply").isEnabled());

        m_user->press("Ctrl+Z");
        QCOMPARE(design(), before);
        awaitAnswer();
        QCOMPARE(text("balanceVerdict"), verdict);
    }

    void hoveringPreviewsAndChangesNothing()
    {
        const Design before = design();
        const Shortlist list = balance(before, shipped(), {});
        auto& table = m_user->find<SortedTable>("balanceTable");
        const auto& racks = m_user->find<SitePreview>("balanceRacks");
        QCOMPARE(table.model()->rowCount(), list.candidates.size());
        moveTo(*table.viewport(), table.visualRect(table.model()->index(2, 2)).center());
        QCOMPARE(racks.design(), list.candidates[2].design);
        QCOMPARE(design(), before);
        moveTo(m_user->find<QLabel>("balanceVerdict"), {5, 5});
        QCOMPARE(racks.design(), list.candidates[0].design);
    }

    void oneClickChecksTheTail()
    {
        Design light = design();
        light.services.first().load = {LoadKind::Users, 100};
        m_user->document().edit("load", light);
        awaitAnswer();
        m_user->click("balanceCheck");
        QVERIFY2(text("balanceTail").contains("p99"), qPrintable(text("balanceTail")));
        QCOMPARE(m_user->find<QLabel>("balanceTail").property("tone"), "good");
        QCOMPARE(design(), light);
    }

    void aSiteIsSizedForATraceAndCheckedAtItsPeakWithATrayGone()
    {
        QCOMPARE(addTrace(m_user->document(), "a", conversations(500, 2, 0.25)), "");
        ask(Size);
        QTRY_VERIFY(text("sizeJob").contains("not the lengths of the trace"));
        m_user->click("sizeForTrace");
        QCOMPARE(design().services.first().workload.inputTokens, 1536);
        QCOMPARE(design().services.first().workload.outputTokens, 64);
        QCOMPARE(design().services.first().load.requestsPerS, 4);
        QVERIFY(!text("sizeJob").contains("trace"));

        m_user->find<QComboBox>("redundancy").setCurrentIndex(1);
        enter("demandRate", "200");
        awaitAnswer();
        QVERIFY2(text("sizeVerdict").contains("any one tray fails"),
                 qPrintable(text("sizeVerdict")));
        m_user->click("sizeCheck");
        QTRY_VERIFY_WITH_TIMEOUT(!text("sizeTail").isEmpty(), 300'000);
        QVERIFY2(
            text("sizeTail").startsWith("Simulated with “talks” at 200 req/s, after the worst"),
            qPrintable(text("sizeTail")));

        const QString hardware = text("sizeTitle");
        QVERIFY(!hardware.contains("GB300"));
        m_user->click("sizeApply");
        QCOMPARE(designName(design(), m_user->document().catalog()).contains("GB300"), false);
    }

    void aSearchCanBeCancelledAndStartedAgain()
    {
        // No event is handled between these two clicks, so the answer cannot arrive first.
        m_user->find<QTabBar>("optimiserTabs").setCurrentIndex(Fill);
        QVERIFY(page().isSearching());
        QVERIFY(m_user->visible<QProgressBar>("fillProgress"));
        m_user->visible<QPushButton>("fillStop")->click();
        QCOMPARE(text("fillVeil"), "The search was cancelled.");
        QVERIFY(!m_user->find<QPushButton>("fillApply").isEnabled());
        m_user->click("fillStop");
        awaitAnswer();
        QVERIFY(text("fillVerdict").contains("has the highest capacity"));
    }

    /// Qt paints on the global pool, and waits for it.
    void aSearchLeavesTheGlobalPoolFree()
    {
        QThreadPool::globalInstance()->waitForDone();
        m_user->find<QTabBar>("optimiserTabs").setCurrentIndex(Fill);
        QVERIFY(page().isSearching());
        QCOMPARE(QThreadPool::globalInstance()->activeThreadCount(), 0);
    }

    void aClickOnASystemsNameOrBoxTicksIt()
    {
        m_user->openTab("optimiserTabs", Size);
        auto* list = page().findChild<QListWidget*>();
        const QRect row = list->visualItemRect(list->item(1));
        for (const int x : {80, 10})
            for (const Qt::CheckState after : {Qt::Unchecked, Qt::Checked}) {
                QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {x, row.center().y()});
                QCOMPARE(list->item(1)->checkState(), after);
            }
    }

    void aFilledSiteIsAddedAsADesign()
    {
        m_user->openTab("optimiserTabs", Fill);
        enter("fillBudget", "3");
        awaitAnswer();
        m_user->click("fillAdd");
        QCOMPARE(m_user->designs().size(), 2);
        QCOMPARE(design().site.powerLimitW, 3e6);
        QVERIFY(!m_user->visible<QuestionPage>());
    }

    void aDayIsImportedAndABadOneChangesNothing()
    {
        ask(Size);
        const QString before = text("sizeVerdict");
        importDay("hour,users\n0,4\n");
        QVERIFY(m_user->find<QMessageBox>().informativeText().contains("Hour 1 has no row"));
        m_user->answer(QMessageBox::Ok);
        QCOMPARE(text("sizeVerdict"), before);
        QVERIFY(!m_user->visible<QWidget>("sizeDay"));

        QByteArray day = "hour,requests_per_s\n";
        for (int hour = 0; hour < 24; ++hour)
            day += QByteArray::number(hour) + ',' + QByteArray::number(50 * hour) + '\n';
        importDay(day);
        awaitAnswer();
        QVERIFY(m_user->visible<QWidget>("sizeDay"));
        m_user->click("sizeApply");
        QCOMPARE(design().services.first().load.requestsPerS, 1150.0);
    }

    /// The first click opened the view.
    void whenCpxPaysTakesThreeClicks()
    {
        m_user->openTab("optimiserTabs", Sweep);
        m_user->click("sweep:cpx");
        awaitAnswer();
        const QString findings = text("sweepFindings");
        QVERIFY2(findings.contains("VR NVL144 CPX overtakes") &&
                     !findings.contains("dual rack overtakes"),
                 qPrintable(findings));
        // Three designs at eight lengths, and at those that narrow the crossovers down.
        QVERIFY(m_user->find<SortedTable>("sweepTable").model()->rowCount() > 3 * 8);
    }

    void theLimitFollowsTheDesign()
    {
        ask(Limits);
        QVERIFY(!text("limitsVerdict").startsWith("Power"));
        Design limited = exampleDesign("gb300-nvl72");
        limited.site.powerLimitW = 70'000;
        m_user->document().edit("budget", limited);
        awaitAnswer();
        QVERIFY2(text("limitsVerdict").startsWith("Power"), qPrintable(text("limitsVerdict")));
    }

    void theAnswerChangesLanguageWithoutASearch()
    {
        m_user->press("F9");
        QVERIFY(page().isAnswered());
        QVERIFY(text("balanceVerdict").contains("最佳"));
        QCOMPARE(m_user->find<QPushButton>("balanceApply").text(), "应用");
        m_user->press("F9");
        QVERIFY(text("balanceVerdict").contains("The best of"));
    }
};

QTEST_MAIN(OptimiserViewTest)
#include "optimiser_view_test.moc"
