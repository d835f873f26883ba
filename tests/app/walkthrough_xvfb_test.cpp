#include "app/window/design_tabs.h"
#include "core/design/lookup.h"
#include "tests/support/designs.h"
#include "tests/support/real_drag.h"
#include "tests/support/window_driver.h"
#include "views/charts/plot_canvas.h"
#include "views/charts/plot_view.h"
#include "views/panels/canvas/canvas_panel.h"
#include "views/panels/canvas/canvas_view.h"
#include "views/panels/gallery/gallery_panel.h"
#include "views/panels/palette/palette_panel.h"
#include "views/panels/results/results_panel.h"
#include "views/theme/theme.h"

#include <QListView>
#include <QMenuBar>

using namespace rackwright;
using namespace rackwright::test;
using Kind = PaletteEntry::Kind;

/// A new user's first hour, from the first drag to the reopened file. Each step builds on the
/// one before, so they run together and in order.
class WalkthroughTest : public QObject {
    Q_OBJECT

    ScratchSettings m_settings;
    QTemporaryDir m_folder;
    std::optional<WindowDriver> m_user;

    const Design& design() { return m_user->document().design(); }
    const Evaluation& evaluation() { return m_user->document().outcome()->evaluation; }
    const Rack& rack() { return design().site.groups.at(0).blocks.at(0).racks.at(0); }
    CanvasView& canvas() { return m_user->find<CanvasPanel>().view(); }
    ResultsPanel& results() { return m_user->find<ResultsPanel>(); }

    QList<QPointF> plotted(PlotKind kind, PlotCanvas::Series series = PlotCanvas::Series::Curve)
    {
        return results().plot(kind).canvas().plotted(series);
    }

    void drop(const PaletteEntry& entry, QWidget* target, std::optional<QPoint> at = {})
    {
        auto& palette = m_user->find<PalettePanel>();
        realDrag(palette.list().viewport(), palette.showEntry(entry), target,
                 at.value_or(target->rect().center()));
        m_user->settle();
    }

    void click(Id item, Qt::KeyboardModifiers keys = {})
    {
        QTest::mouseClick(canvas().viewport(), Qt::LeftButton, keys, canvas().pointOf(item));
    }

    void paint(const QList<Id>& trays, const char* key)
    {
        for (const Id tray : trays)
            click(tray, tray == trays.first() ? Qt::NoModifier : Qt::ControlModifier);
        m_user->press(key);
        m_user->settle();
    }

    double acceleratorsIn(Role role)
    {
        double count = 0;
        for (const PoolResult& pool : evaluation().services.at(0).pools)
            count += pool.role == role ? pool.accelerators : 0;
        return count;
    }

private slots:
    void initTestCase()
    {
        applyTheme(*qApp);
        m_user.emplace();
    }

    void cleanupTestCase() { m_user.reset(); }

    void theFirstDragGivesResults()
    {
        drop({Kind::System, "gb300-nvl72"}, &m_user->find<GalleryPanel>());
        QVERIFY(!m_user->visible<GalleryPanel>());
        QVERIFY(results().showsFigures());
        QCOMPARE(evaluation().total->accelerators, 72);
        for (const PlotKind kind : plotKinds)
            QVERIFY(plotted(kind).size() > 5);
    }

    void tenTraysArePaintedPrefillAndTheRestDecode()
    {
        const QList<Id> trays = computeTrays(design());
        paint(trays.first(10), "P");
        paint(trays.sliced(10), "D");
        for (const Id tray : trays)
            QCOMPARE(locate(design(), tray).tray->roles.first().role,
                     trays.indexOf(tray) < 10 ? Role::Prefill : Role::Decode);
        QCOMPARE(acceleratorsIn(Role::Prefill), 40);
        QCOMPARE(acceleratorsIn(Role::Decode), 32);
    }

    void aLowerBudgetMovesThePlots()
    {
        const OperatingPoint before = evaluation().total.value();
        const double budgetKw = std::floor(*evaluation().power[rack().id].drawnW * 0.8 / 1000);
        QMap<PlotKind, QList<QPointF>> curves;
        for (const PlotKind kind : plotKinds)
            curves[kind] = plotted(kind);

        click(rack().id);
        m_user->type("rack.powerLimit", QString::number(budgetKw));
        m_user->press("Return");
        m_user->settle();

        QCOMPARE(rack().powerLimitW, budgetKw * 1000);
        QVERIFY(evaluation().power[rack().id].binding);
        QVERIFY(evaluation().power[rack().id].drawnW.value() <= budgetKw * 1000 * (1 + 1e-9));
        QVERIFY(evaluation().total.value().outputTokensPerS < before.outputTokensPerS);
        for (const PlotKind kind : plotKinds) {
            QVERIFY(plotted(kind).size() > 5);
            QVERIFY(plotted(kind) != curves[kind]);
            QCOMPARE(plotted(kind, PlotCanvas::Series::Ghost), curves[kind]);
        }
    }

    void otherSystemsGoIntoDesignsOfTheirOwn_data()
    {
        QTest::addColumn<int>("racks");
        QTest::addColumn<int>("domains");
        QTest::newRow("vr-nvl144-cpx") << 1 << 1;
        QTest::newRow("vr-cpx-dual-rack") << 2 << 2;
        QTest::newRow("cloudmatrix384") << 16 << 1;
    }

    void otherSystemsGoIntoDesignsOfTheirOwn()
    {
        QFETCH(int, racks);
        QFETCH(int, domains);
        const QString system = QTest::currentDataTag();
        const QList<Design> others = m_user->designs();
        m_user->press("Ctrl+T");
        drop({Kind::System, system}, canvas().viewport());

        QVERIFY(m_user->designs() == others + QList{design()});
        QCOMPARE(design().site.groups.at(0).blocks.value(0).racks.size(), racks);
        QCOMPARE(design().network.domains.size(), domains);
        QVERIFY(results().showsFigures());
        QCOMPARE(m_user->find<DesignTabs>().tabText(static_cast<int>(others.size())),
                 shipped().system(system).name.en);
    }

    void aRackIsBuiltTrayByTray()
    {
        m_user->press("Ctrl+T");
        drop({Kind::Rack, "nvl72-rack"}, canvas().viewport());
        QCOMPARE(design().network.domains.size(), 1);
        const auto add = [this](const char* tray, int unit) {
            drop({Kind::Tray, tray}, canvas().viewport(), canvas().pointOfUnit(rack().id, unit));
        };
        add("gb300-tray", 10);
        add("gb300-tray", 11);
        add("nvlink5-switch-tray", 20);
        QVERIFY2(!results().showsFigures(), "A busbar rack ran without a power shelf");
        add("power-shelf-33kw", 30);

        QList<int> units;
        for (const Tray& tray : rack().trays)
            units.append(tray.position);
        QCOMPARE(units, (QList{10, 11, 20, 30}));
        QVERIFY(results().showsFigures());
        QCOMPARE(evaluation().total->accelerators, 8);
    }

    void undoTakesBackOneDrop()
    {
        const Design built = design();
        m_user->press("Ctrl+Z");
        m_user->settle();
        QCOMPARE(rack().trays.size(), 3);
        QVERIFY(!results().showsFigures());
        m_user->press("Ctrl+Shift+Z");
        m_user->settle();
        QVERIFY(design() == built);
    }

    void theWindowSwitchesToChinese()
    {
        m_user->press("F9");
        QTRY_COMPARE(m_user->window.menuBar()->actions().first()->text(), "文件(&F)");
        QTRY_VERIFY(results().plot(PlotKind::Ttft).chart().title.contains("首 Token 时延"));
    }

    void theSavedProjectReopensWhole()
    {
        const QString path = m_folder.filePath("方案.rackplan");
        m_user->press("Ctrl+S");
        m_user->chooseFile(path);
        m_user->settle();
        const Project saved = m_user->document().project();
        m_user->press("Ctrl+Tab");
        m_user->settle();
        const Evaluation first = evaluation();
        QVERIFY(m_user->window.close());

        m_user.emplace(Preferences().effectiveLanguage());
        QCOMPARE(m_user->window.menuBar()->actions().first()->text(), "文件(&F)");
        m_user->click("openFile");
        m_user->chooseFile(path);
        m_user->settle();
        QCOMPARE(m_user->find<DesignTabs>().count(), 5);
        QVERIFY(m_user->document().project() == saved);
        QVERIFY(evaluation() == first);
        QVERIFY(results().showsFigures());
    }
};

QTEST_MAIN(WalkthroughTest)
#include "walkthrough_xvfb_test.moc"
