#include "core/formats/quantities.h"
#include "core/studies/optimiser/balance.h"
#include "tests/support/window_driver.h"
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

    enum Tab { Balance = 4, Sweep, Limits };

    ScratchSettings m_settings;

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
        m_user->openTab("studyTabs", tab);
        awaitAnswer();
    }

    void moveTo(QWidget& widget, QPoint at)
    {
        QTest::mouseMove(m_user->window.windowHandle(), widget.mapTo(&m_user->window, at));
        QCoreApplication::processEvents();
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
        ask(Balance);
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

    void aSearchCanBeCancelledAndStartedAgain()
    {
        // No event is handled between these two clicks, so the answer cannot arrive first.
        m_user->find<QTabBar>("studyTabs").setCurrentIndex(Limits);
        QVERIFY(page().isSearching());
        QVERIFY(m_user->visible<QProgressBar>("limitsProgress"));
        m_user->visible<QPushButton>("limitsStop")->click();
        QCOMPARE(text("limitsVeil"), "The search was cancelled.");
        QVERIFY(!m_user->find<QWidget>("limitsBars").isEnabled());
        m_user->click("limitsStop");
        awaitAnswer();
        QVERIFY(!text("limitsVerdict").isEmpty());
    }

    /// Qt paints on the global pool, and waits for it.
    void aSearchLeavesTheGlobalPoolFree()
    {
        QThreadPool::globalInstance()->waitForDone();
        m_user->find<QTabBar>("studyTabs").setCurrentIndex(Limits);
        QVERIFY(page().isSearching());
        QCOMPARE(QThreadPool::globalInstance()->activeThreadCount(), 0);
    }

    void aClickOnADesignsNameOrBoxTicksIt()
    {
        m_user->openTab("studyTabs", Sweep);
        auto* list = page().findChild<QListWidget*>();
        const QRect row = list->visualItemRect(list->item(1));
        for (const int x : {80, 10})
            for (const Qt::CheckState after : {Qt::Checked, Qt::Unchecked}) {
                QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {x, row.center().y()});
                QCOMPARE(list->item(1)->checkState(), after);
            }
    }

    void aCandidateIsAddedWithoutLeavingTheView()
    {
        m_user->click("balanceAdd");
        QCOMPARE(m_user->designs().size(), 2);
        QVERIFY(m_user->visible<QuestionPage>("balancePage"));
    }

    /// The first click opened the view.
    void whenCpxPaysTakesThreeClicks()
    {
        m_user->openTab("studyTabs", Sweep);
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
