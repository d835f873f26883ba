#include "app/cli/command_line.h"
#include "core/formats/quantities.h"
#include "core/metrics/power_figures.h"
#include "tests/support/window_driver.h"
#include "views/charts/plot_canvas.h"
#include "views/charts/plot_row.h"
#include "views/pages/study_page.h"
#include "views/panels/power/budget_model.h"
#include "views/panels/power/power_panel.h"
#include "views/theme/theme.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QTreeWidget>

using namespace rackwright;
using namespace rackwright::test;

class PowerViewTest : public QObject {
    Q_OBJECT

    ScratchSettings m_settings;
    std::optional<WindowDriver> m_user;

    const Site& site() { return m_user->document().design().site; }
    QString text(const QString& label) { return m_user->find<QLabel>(label).text(); }
    QTreeView& tree() { return m_user->find<QTreeView>("budgetTree"); }

    QString throughput()
    {
        return numberText(m_user->document().outcome()->evaluation.total->outputTokensPerS);
    }

    void settle()
    {
        m_user->settle();
        await("the studies", [this] {
            return std::ranges::all_of(
                m_user->window.findChildren<StudyPage*>(),
                [](const StudyPage* page) { return !page->isVisible() || page->isCurrent(); });
        });
        // An answer is laid out, and then drawn, by later events.
        m_user->settleAll();
    }

    void openTab(int index)
    {
        m_user->openTab("powerTabs", index);
        settle();
    }

    /// On the tree's current row.
    void typeBudget(const QString& typed)
    {
        QTest::keyClick(&tree(), Qt::Key_F2);
        auto* field = tree().findChild<QLineEdit*>();
        QVERIFY(field);
        QTest::keyClick(field, Qt::Key_Delete);
        QTest::keyClicks(field, typed);
        QTest::keyClick(field, Qt::Key_Return);
        await("the field to close", [this] { return !tree().findChild<QLineEdit*>(); });
        settle();
    }

private slots:
    void initTestCase() { applyTheme(*qApp); }

    void init()
    {
        m_settings.clear();
        m_user.emplace();
        m_user->window.openExample(exampleDesign("gb300-nvl72"));
        m_user->press("Ctrl+Shift+P");
        settle();
    }

    void cleanup() { m_user.reset(); }

    void editsBudgetsInPlace()
    {
        const QAbstractItemModelTester tester(tree().model());
        QVERIFY(text("bindingLimits").startsWith("No power limit is reached"));
        const QString free = text("powerThroughput");
        typeBudget("100");
        QCOMPARE(site().powerLimitW, 100e3);
        QCOMPARE(m_user->document().undoStack().count(), 1);
        QVERIFY(text("bindingLimits").startsWith("Site: the budget of 100 kW"));
        QCOMPARE(tree().model()->index(0, BudgetModel::Limit).data(), "100 kW budget, binds");
        QCOMPARE(text("powerThroughput"), throughput());
        QVERIFY(throughput() != free);

        for (const char* bad : {"-5", "lots", "1e30"}) {
            typeBudget(bad);
            QCOMPARE(site().powerLimitW, 100e3);
            QVERIFY(text("budgetHint").startsWith("The budget stays"));
        }
        typeBudget("");
        QVERIFY(!site().powerLimitW);
        m_user->press("Ctrl+Z");
        settle();
        QCOMPARE(site().powerLimitW, 100e3);
        QVERIFY(m_user->visible<PowerPanel>());
    }

    void sharesTheSelection()
    {
        const Rack& rack = site().groups[0].blocks[0].racks[0];
        for (int line = 0; line < 3; ++line) // past the fabric and the group
            QTest::keyClick(&tree(), Qt::Key_Down);
        QCOMPARE(m_user->document().selection(), QList{rack.id});
        QVERIFY(text("splitTitle").endsWith("Rack 1"));
        m_user->document().select({rack.trays[0].id});
        QVERIFY(tree().currentIndex().data().toString().startsWith(
            QString("U%1 ").arg(rack.trays[0].position)));
        m_user->press("Ctrl+C");
        QVERIFY(QGuiApplication::clipboard()->text().startsWith("level\tname"));
    }

    void aDesignThatCannotRunShowsTheFix()
    {
        typeBudget("1");
        QVERIFY(!m_user->visible<QLabel>("powerThroughput"));
        QCOMPARE(tree().model()->index(0, BudgetModel::Drawn).data(), "—");
        openTab(2);
        QVERIFY(!m_user->visible<PlotRow>());
        m_user->click("noticeFix");
        settle();
        QVERIFY(m_user->visible<PlotRow>());
    }

    void offersABudgetAndTakesAPolicy()
    {
        openTab(1);
        QVERIFY(text("fitVerdict").startsWith("There is no budget"));
        m_user->type("firstBudget", "110");
        m_user->click("setFirstBudget");
        QVERIFY(m_user->visible<QLabel>("veil"));
        settle();
        QVERIFY(!m_user->visible<QLabel>("veil"));
        QCOMPARE(site().powerLimitW, 110e3);
        QVERIFY(m_user->visible<PlotRow>("fitPlots"));

        const QString promised = m_user->find<QTreeWidget>("policyTable").topLevelItem(7)->text(1);
        m_user->click("takeStatic");
        settle();
        QCOMPARE(site().policy, PowerPolicy::Static);
        QCOMPARE(throughput(), promised);
    }

    void appliesAClickedCap()
    {
        openTab(2);
        auto& plot = m_user->find<PlotView>();
        // The line of all roles has a point less than a pixel away, so the place is not rounded.
        const ChartPoint point = plot.chart().points[1];
        const QPointF at = plot.canvas().pixelOf(point.median);
        for (const auto type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease}) {
            QMouseEvent click(type, at, plot.mapToGlobal(at), Qt::LeftButton, {}, {});
            QCoreApplication::sendEvent(&plot, &click);
        }
        QCOMPARE(plot.readOut(), point.words);
        m_user->click("applyCap");
        settle();
        QCOMPARE(site().roleLimits.prefill.capW, point.median.x());
        QCOMPARE(throughput(), numberText(point.median.y()));
    }

    void appliesAWayToLosePower()
    {
        openTab(2);
        const double beforeW = m_user->document().outcome()->evaluation.total->drawnW;
        m_user->type("lostShare", "95\r");
        QVERIFY(!text("lostShareRefusal").isEmpty());
        QCOMPARE(m_user->find<QLineEdit>("lostShare").text(), "20");
        m_user->type("lostShare", "30\r");
        // The answer for 20% is out of date.
        m_user->click("applyLoss");
        QCOMPARE(m_user->document().undoStack().count(), 0);
        settle();
        const QString promised = m_user->find<QTreeWidget>("lossTable").currentItem()->text(3);
        m_user->click("applyLoss");
        settle();
        QCOMPARE(throughput(), promised);
        QVERIFY(m_user->document().outcome()->evaluation.total->drawnW <= 0.7 * beforeW);
    }

    void followsDesignsAndTheLanguage()
    {
        openTab(2);
        m_user->press("F9");
        QVERIFY(text("lossVerdict").contains("吞吐量"));
        m_user->press("Ctrl+T");
        settle();
        QVERIFY(m_user->visible<PowerPanel>());
        QVERIFY(!m_user->visible<PlotRow>());
        m_user->click("powerBack");
        QVERIFY(!m_user->visible<PowerPanel>());
        QVERIFY(!m_user->action("power").isChecked());
    }

    void theCommandPrintsTheStudies()
    {
        m_user.reset();
        QString printed;
        const auto run = [&](const QString& options) {
            printed.clear();
            QTextStream out(&printed);
            return runCommand(("power example:gb300-nvl72 " + options).split(' '), out, out);
        };
        QCOMPARE(run("--lose 10 --set power_budget_kw=200 --json"), 0);
        const QJsonDocument json = QJsonDocument::fromJson(printed.toUtf8());
        QCOMPARE(json["loss"]["lost_share"].toDouble(), 0.1);
        QCOMPARE(json["policies"][0]["trays"].toInt(), 18);
        QVERIFY(json["tray_fit"][0]["most_static"].toBool());
        QCOMPARE(run("--set power_budget_kw=1"), 1);
        for (const char* bad : {"0", "95", "nan", "some"})
            QCOMPARE(run(QString("--lose ") + bad), 2);
    }
};

QTEST_MAIN(PowerViewTest)
#include "power_view_test.moc"
