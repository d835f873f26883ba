#include "core/catalog/catalog_json.h"
#include "core/design/selection.h"
#include "tests/support/outcomes.h"
#include "tests/support/real_drag.h"
#include "views/charts/plot_canvas.h"
#include "views/document/document.h"
#include "views/panels/canvas/canvas_panel.h"
#include "views/panels/canvas/canvas_view.h"
#include "views/panels/palette/palette_panel.h"
#include "views/panels/results/results_panel.h"

#include <QHBoxLayout>
#include <QListView>

using namespace rackwright;

class CanvasDragTest : public QObject {
    Q_OBJECT

private slots:
    void dragsFromThePalette()
    {
        Document document({{emptyDesign()}, shippedCatalog()});
        QWidget window;
        auto* palette = new PalettePanel(document);
        auto* panel = new CanvasPanel(document);
        auto* layout = new QHBoxLayout(&window);
        layout->addWidget(palette);
        layout->addWidget(panel, 1);
        window.resize(1060, 400);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));

        CanvasView& view = panel->view();
        QString hint;
        const auto drag = [&](PaletteEntry::Kind kind, const QString& id, QPoint to) {
            test::realDrag(palette->list().viewport(), palette->showEntry({kind, id}),
                           view.viewport(), to, [&] { hint = view.hint(); });
        };
        drag(PaletteEntry::Kind::System, "gb300-nvl72", {400, 150});
        QCOMPARE(rackIds(document.design()).size(), 1);
        const Id rack = rackIds(document.design()).first();

        drag(PaletteEntry::Kind::Tray, "ssd-tray", view.pointOfUnit(rack, 47));
        QCOMPARE(hint, "Rack 1 · U47");
        QCOMPARE(locate(document.design(), rack).rack->trays.last().position, 47);

        drag(PaletteEntry::Kind::Tray, "helios-tray", view.pointOfUnit(rack, 48));
        QVERIFY(hint.startsWith("Wrong rack type"));
        QCOMPARE(document.undoStack().count(), 2);
    }

    void thePlotsFollowAHandleBeforeItIsLetGo_data()
    {
        QTest::addColumn<int>("level");
        QTest::newRow("site") << 0;
        QTest::newRow("group") << 1;
        QTest::newRow("rack") << 2;
    }

    void thePlotsFollowAHandleBeforeItIsLetGo()
    {
        QFETCH(int, level);
        Project project = test::gb300Project();
        project.designs[0] = addPowerGroup(project.designs[0])->design;
        const Design start = project.designs[0];
        const Id id = QList{start.site.id, start.site.groups[0].id, rackIds(start)[0]}.at(level);
        Document document(project);
        QWidget window;
        auto* panel = new CanvasPanel(document);
        auto* results = new ResultsPanel(document);
        auto* layout = new QVBoxLayout(&window);
        layout->addWidget(panel, 1);
        layout->addWidget(results);
        window.resize(1060, 740);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        test::awaitOutcome(document);

        CanvasView& view = panel->view();
        const auto plotted = [&] {
            return results->plot(PlotKind::Efficiency).canvas().plotted(PlotCanvas::Series::Curve);
        };
        const auto before = plotted();
        const QPoint none = view.pointOfPowerHandle(id);
        const canvas::SiteLayout& boxes = view.picture().layout;
        const QRectF track =
            QList{boxes.site.value().powerBar, boxes.groups[0].powerBar, boxes.racks[0].powerBar}
                .at(level);
        const QPoint lower = none - QPoint(qRound(track.width() / 2), 0);
        bool followed = false;
        test::realDrag(view.viewport(), none, view.viewport(), lower, [&] {
            test::awaitOutcome(document);
            followed = !plotted().isEmpty() && plotted() != before;
        });
        QVERIFY(followed);
        QCOMPARE(document.undoStack().count(), 1);
        const PowerResult power = document.outcome()->evaluation.power[id];
        QVERIFY(power.binding);
        QVERIFY(power.drawnW.value() <= power.limitW.value() * (1 + 1e-9));

        test::realDrag(view.viewport(), view.pointOfPowerHandle(id), view.viewport(), none);
        QVERIFY(document.design() == start);
    }
};

QTEST_MAIN(CanvasDragTest)
#include "canvas_drag_xvfb_test.moc"
