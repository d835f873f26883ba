#include "app/window/design_tabs.h"
#include "core/catalog/ranges.h"
#include "core/engine/evaluate.h"
#include "tests/support/designs.h"
#include "tests/support/window_driver.h"
#include "views/charts/plot_view.h"
#include "views/panels/canvas/canvas_panel.h"
#include "views/panels/gallery/example_card.h"
#include "views/panels/gallery/gallery_panel.h"
#include "views/panels/inspector/inspector_panel.h"
#include "views/panels/palette/palette_panel.h"
#include "views/panels/problems/problems_panel.h"
#include "views/panels/results/results_panel.h"
#include "views/racks/palette_model.h"
#include "views/theme/theme.h"

#include <QSplitter>
#include <QStatusBar>
#include <QTreeWidget>

using namespace rackwright;
using namespace rackwright::test;

class MainWindowTest : public QObject {
    Q_OBJECT

    ScratchSettings m_settings;
    std::optional<WindowDriver> m_user;

    DesignTabs& tabs() { return m_user->find<DesignTabs>(); }

    /// The tabs as they read, the current one in brackets.
    QString tabRow()
    {
        QStringList names;
        for (int index = 0; index < tabs().count(); ++index)
            names.append(
                QString(index == tabs().currentIndex() ? "[%1]" : "%1").arg(tabs().tabText(index)));
        return names.join(" | ");
    }

    void startWith(const QStringList& names)
    {
        Project project{{}, shipped()};
        for (const QString& name : names) {
            project.designs.append(exampleDesign("gb300-nvl72"));
            project.designs.last().name = name;
        }
        m_user->document().reset(project);
        m_user->settle();
    }

private slots:
    void initTestCase() { applyTheme(*qApp); }

    void init()
    {
        m_settings.clear();
        m_user.emplace();
    }

    void cleanup() { m_user.reset(); }

    void addedSystemLeavesTheInspectorOnService()
    {
        startWith({"A"});
        auto& inspector = m_user->find<InspectorPanel>();
        m_user->find<CanvasPanel>().addEntry({PaletteEntry::Kind::System, "gb300-nvl72"});
        m_user->settle();
        QVERIFY(!m_user->document().selection().isEmpty());
        QCOMPARE(inspector.tab(), InspectorPanel::Tab::Service);
        m_user->document().select({computeTrays(m_user->document().design()).last()});
        QCOMPARE(inspector.tab(), InspectorPanel::Tab::Selection);
    }

    void emptyProblemListTakesOnlyItsHeading()
    {
        startWith({"A"});
        const auto& problems = m_user->find<ProblemsPanel>();
        QVERIFY(problems.entries().isEmpty());
        QTRY_VERIFY(problems.height() < 40);

        Design design = m_user->document().design();
        design.site.powerLimitW = 1000;
        m_user->document().edit("Starve", design);
        m_user->settle();
        QTRY_VERIFY(problems.height() > 60);
    }

    void basisIsRemembered()
    {
        const EfficiencyBasis basis{TokenBasis::InputAndOutput, WattBasis::Facility};
        startWith({"A"});
        m_user->find<ResultsPanel>().setBasis(basis);
        QVERIFY(m_user->window.close());
        m_user.emplace();
        startWith({"A"});
        QCOMPARE(m_user->find<ResultsPanel>().basis(), basis);
    }

    void paletteMarksTheSystemsWhoseSpeedIsProjected()
    {
        PaletteModel model;
        model.setCatalog(shipped());
        const Design empty = emptyDesign();
        int compared = 0;
        for (const SystemSpec& system : shipped().systems) {
            const PaletteEntry entry{PaletteEntry::Kind::System, system.id};
            const Evaluation result = evaluate(
                addAsRacks(empty, shipped(), entry, empty.services.first().id)->design, shipped());
            if (!result.runs())
                continue;
            ++compared;
            QVERIFY2(model.indexOf(entry).data(PaletteModel::ProjectedRole).toBool() ==
                         (result.confidence == Confidence::Projected),
                     qPrintable(system.id));
        }
        QVERIFY(compared >= 6);
    }

    void ttftCurveStaysClearOfTheAxis()
    {
        m_user->window.openExample(exampleDesign("cloudmatrix384"));
        m_user->settle();
        const PlotView& plot = m_user->find<ResultsPanel>().plot(PlotKind::Ttft);
        QVERIFY(plot.view().y.min * 1.4 < plot.chart().y.data.min);
    }

    void itStartsOnTheGalleryBesideThePalette()
    {
        QVERIFY(m_user->visible<PalettePanel>());
        QStringList projected;
        for (const Example& example : examples(shipped()))
            if (m_user->find<ExampleCard>("example:" + example.id).isProjected())
                projected.append(example.id);
        QVERIFY(projected.contains("vr-nvl144-cpx"));
        QVERIFY(!projected.contains("gb300-nvl72"));
    }

    void theFirstExampleIsTheProjectAndLaterOnesAreTabs()
    {
        m_user->click("example:gb200-nvl72");
        QVERIFY(m_user->designs() == QList{exampleDesign("gb200-nvl72")});
        QVERIFY(m_user->visible<ResultsPanel>() && !m_user->visible<GalleryPanel>());
        QVERIFY(!m_user->window.isWindowModified());

        m_user->press("Ctrl+E");
        m_user->click("example:gb200-nvl72");
        QCOMPARE(tabRow(), "GB200 NVL72 | [GB200 NVL72 (2)]");
        m_user->press("Ctrl+E");
        m_user->click("emptyDesign");
        QCOMPARE(tabRow(), "GB200 NVL72 | GB200 NVL72 (2) | [New design]");
    }

    void theGalleryWorksByKeyboard()
    {
        m_user->press("Esc");
        QVERIFY(m_user->visible<CanvasPanel>());
        m_user->press("Ctrl+E");
        for (const char* key : {"Tab", "Tab", "Tab", "Tab", "Tab", "Return"})
            m_user->press(key);
        QVERIFY(m_user->designs() == QList{examples(shipped()).first().design});
    }

    void keysDoNotEditADesignThatTheGalleryHides()
    {
        startWith({"A"});
        m_user->document().select(computeTrays(m_user->document().design()));
        m_user->press("Ctrl+E");
        for (const char* key : {"Del", "P", "Ctrl+X"})
            m_user->press(key);
        QCOMPARE(m_user->document().undoStack().count(), 0);
    }

    void everyTabCommandHasAKeyAndIsUndone_data()
    {
        QTest::addColumn<QByteArray>("keys");
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("step");
        const auto row = [](const char* keys, const char* tabs, const char* step) {
            QTest::newRow(keys) << QByteArray(keys) << tabs << step;
        };
        row("Ctrl+T", "A | B | C | [New design]", "New design");
        row("Ctrl+Shift+D", "A | B | [B copy] | C", "Duplicate design");
        row("Ctrl+Shift+PgUp", "[B] | A | C", "Move design");
        row("Ctrl+Shift+PgDown", "A | C | [B]", "Move design");
        row("Ctrl+W", "A | [C]", "Close design");
    }

    void everyTabCommandHasAKeyAndIsUndone()
    {
        QFETCH(QByteArray, keys);
        QFETCH(QString, row);
        QFETCH(QString, step);
        startWith({"A", "B", "C"});
        m_user->press("Ctrl+Tab");
        const Project before = m_user->document().project();

        m_user->press(keys);
        QCOMPARE(tabRow(), row);
        QCOMPARE(m_user->action("undo").text(), "&Undo: " + step);
        m_user->press("Ctrl+Z");
        QCOMPARE(tabRow(), "A | [B] | C");
        QVERIFY(m_user->document().project() == before);
        m_user->press("Ctrl+Shift+Z");
        QCOMPARE(tabRow(), row);
    }

    void aTabIsRenamedInPlace()
    {
        startWith({"A"});
        m_user->press("Shift+F2");
        m_user->type("tabName", "dropped");
        m_user->press("Esc");
        QCOMPARE(tabRow(), "[A]");

        QTest::mouseDClick(&tabs(), Qt::LeftButton, {}, tabs().tabRect(0).center());
        m_user->type("tabName", "<b>R&D %1");
        m_user->press("Return");
        QCOMPARE(m_user->document().design().name, "<b>R&D %1");
        QCOMPARE(tabRow(), "[<b>R&&D %1]");
        QVERIFY(tabs().tabToolTip(0).contains("&lt;b&gt;R&amp;D %1"));
        m_user->press("Ctrl+Z");
        QCOMPARE(tabRow(), "[A]");
    }

    void draggingATabPastTwoOthersIsOneStep()
    {
        startWith({"First", "Second", "Third"});
        const QPoint from = tabs().tabRect(0).center() - QPoint(15, 0);
        const QPoint to(tabs().tabRect(2).right(), from.y());
        QTest::mousePress(&tabs(), Qt::LeftButton, {}, from);
        for (int step = 1; step <= 20; ++step)
            QTest::mouseMove(&tabs(), from + (to - from) * step / 20);
        QTest::mouseRelease(&tabs(), Qt::LeftButton, {}, to);
        QCOMPARE(tabRow(), "Second | Third | [First]");
        QCOMPARE(m_user->document().design().name, "First");
        QCOMPARE(m_user->document().undoStack().count(), 1);
        m_user->press("Ctrl+Z");
        QCOMPARE(tabRow(), "[First] | Second | Third");
    }

    void closingAnotherTabKeepsTheCurrentOneAndTheLastStays()
    {
        startWith({"A", "B"});
        m_user->press("Ctrl+PgUp");
        QTest::mouseClick(tabs().tabButton(0, QTabBar::RightSide), Qt::LeftButton);
        QCOMPARE(tabRow(), "[B]");
        m_user->press("Ctrl+W");
        QCOMPARE(tabRow(), "[B]");
    }

    void typedTextStaysWithItsDesign()
    {
        startWith({"A", "B"});
        m_user->type("input_tokens", "1000");
        m_user->press("Ctrl+PgDown");
        m_user->type("input_tokens", "2000");
        QTest::mouseClick(&tabs(), Qt::LeftButton, {}, tabs().tabRect(0).topLeft() + QPoint(8, 8));
        QCOMPARE(tabRow(), "[A] | B");
        QCOMPARE(m_user->designs()[0].services[0].workload.inputTokens, 1000);
        QCOMPARE(m_user->designs()[1].services[0].workload.inputTokens, 2000);
    }

    void undoReachesTheDesignFromAField()
    {
        startWith({"A"});
        m_user->type("input_tokens", "1000");
        m_user->press("Return");
        QCOMPARE(m_user->document().service().workload.inputTokens, 1000);
        m_user->press("Ctrl+Z");
        QCOMPARE(m_user->document().service().workload.inputTokens, 8192);
    }

    void aFullProjectRefusesAnotherDesignAndStillFits()
    {
        startWith(QStringList(ranges::maxDesigns, "A design"));
        m_user->press("Ctrl+T");
        QCOMPARE(m_user->designs().size(), ranges::maxDesigns);
        QVERIFY(m_user->window.statusBar()->currentMessage().contains("at most 200 designs"));
        QCOMPARE(m_user->window.width(), 1366);
    }

    void everyExampleFitsASmallScreenInBothLanguages()
    {
        for (const Example& example : examples(shipped())) {
            m_user->window.openExample(example.design);
            for (int language = 0; language < 2; ++language) {
                m_user->press("F9");
                m_user->settle();
                // A desktop's panel and the title bar take some of the 768.
                const QSize least = m_user->window.minimumSizeHint();
                QVERIFY2(least.width() <= 1366 && least.height() <= 690, qPrintable(example.id));
            }
        }
    }

    void noKeyHasTwoMeanings()
    {
        QHash<QKeySequence, QString> taken;
        for (const QAction* action : m_user->window.findChildren<QAction*>()) {
            if (action->shortcutContext() != Qt::WindowShortcut)
                continue;
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!taken.contains(key), qPrintable(action->text() + ", " + taken[key]));
                taken.insert(key, action->text());
            }
        }
        QVERIFY(taken.contains(QKeySequence("Ctrl+S")));
    }

    void theShortcutsListComesFromTheMenus()
    {
        m_user->press("F1");
        auto* list = m_user->find<QDialog>().findChild<QTreeWidget*>();
        const auto found = list->findItems("Save As", Qt::MatchExactly | Qt::MatchRecursive);
        QCOMPARE(found.size(), 1);
        QCOMPARE(found.first()->text(1), "Ctrl+Shift+S");
    }

    void f6WalksThePanels()
    {
        startWith({"A"});
        const auto focusIsIn = [](const QWidget& panel) {
            return panel.isAncestorOf(QApplication::focusWidget());
        };
        QVERIFY(focusIsIn(m_user->find<CanvasPanel>()));
        m_user->press("F6");
        QVERIFY(focusIsIn(m_user->find<InspectorPanel>()));
        m_user->press("Shift+F6");
        m_user->press("Shift+F6");
        QVERIFY(focusIsIn(m_user->find<PalettePanel>()));
    }

    void panelSizesAreRemembered()
    {
        startWith({"A"});
        auto& splitter = m_user->find<QSplitter>("palette");
        splitter.setSizes({300, splitter.width() - 301});
        QVERIFY(m_user->window.close());
        QVERIFY(!Preferences().layout("window").isEmpty());
        m_user.emplace();
        QCOMPARE(m_user->find<PalettePanel>().width(), 300);
    }
};

QTEST_MAIN(MainWindowTest)
#include "main_window_test.moc"
