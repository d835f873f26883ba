#include "core/catalog/shipped.h"
#include "core/plan/selection.h"
#include "tests/support/real_drag.h"
#include "views/canvas/canvas_panel.h"
#include "views/canvas/canvas_view.h"
#include "views/document/document.h"
#include "views/palette/palette_panel.h"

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
};

QTEST_MAIN(CanvasDragTest)
#include "canvas_drag_xvfb_test.moc"
