#include "core/catalog/catalog_json.h"
#include "core/design/selection.h"
#include "core/engine/text/problem_text.h"
#include "core/formats/language.h"
#include "core/formats/quantities.h"
#include "tests/support/designs.h"
#include "views/document/document.h"
#include "views/panels/canvas/canvas_panel.h"
#include "views/panels/canvas/canvas_view.h"
#include "views/panels/canvas/hit.h"
#include "views/panels/palette/palette_panel.h"
#include "views/racks/kv_path.h"
#include "views/racks/palette_model.h"
#include "views/racks/power_bar.h"
#include "views/racks/runs.h"
#include "views/racks/site_painter.h"

#include <QAbstractItemModelTester>
#include <QDropEvent>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>
#include <QToolButton>

using namespace rackwright;
using Kind = PaletteEntry::Kind;

namespace {

/// Palette and canvas in a window, with these systems and racks and no history.
struct Editor {
    explicit Editor(const QStringList& ids)
    {
        auto* layout = new QHBoxLayout(&window);
        layout->addWidget(palette);
        layout->addWidget(panel);
        panel->setFixedSize(830, 380);
        QObject::connect(palette, &PalettePanel::entryActivated, panel, &CanvasPanel::addEntry);
        for (const QString& id : ids)
            panel->addEntry(
                {document.catalog().racks.contains(id) ? Kind::Rack : Kind::System, id});
        document.reset(document.project());
        window.show();
        window.activateWindow();
        view.setFocus();
        QVERIFY(QTest::qWaitForWindowActive(&window));
        settle();
    }

    void settle() { QTRY_VERIFY_WITH_TIMEOUT(!document.isEvaluating(), 60'000); }
    Id rack(int index) const { return rackIds(document.design()).at(index); }
    Location at(Id id) const { return locate(document.design(), id); }
    int steps() { return document.undoStack().count(); }
    void key(Qt::Key key, Qt::KeyboardModifiers keys = {})
    {
        QTest::keyClick(window.windowHandle(), key, keys);
    }
    void click(QPoint point, Qt::KeyboardModifiers keys = {})
    {
        QTest::mouseClick(view.viewport(), Qt::LeftButton, keys, point);
    }
    void hold(QPoint from, QPoint to)
    {
        QTest::mousePress(view.viewport(), Qt::LeftButton, {}, from);
        QTest::mouseMove(view.viewport(), (from + to) / 2);
        QTest::mouseMove(view.viewport(), to);
    }
    void release(QPoint point) { QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, point); }
    void drag(QPoint from, QPoint to)
    {
        hold(from, to);
        release(to);
    }
    void drop(const PaletteEntry& entry, QPoint point)
    {
        const std::unique_ptr<QMimeData> data(toMimeData(entry));
        QDragEnterEvent enter(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QCoreApplication::sendEvent(view.viewport(), &enter);
        view.viewport()->repaint();
        QDropEvent dropped(point, Qt::CopyAction, data.get(), Qt::LeftButton, {});
        QCoreApplication::sendEvent(view.viewport(), &dropped);
    }

    LanguageSwitch language{Language::English};
    Document document{{{emptyDesign()}, shippedCatalog()}};
    QWidget window;
    PalettePanel* palette = new PalettePanel(document);
    CanvasPanel* panel = new CanvasPanel(document);
    CanvasView& view = panel->view();
};

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void everySystemFitsTheView()
    {
        for (const QString& id : shippedCatalog().systems.keys()) {
            Editor e({id});
            const QRect view = e.view.viewport()->rect();
            for (const canvas::RackBox& box : e.view.picture().layout.racks) {
                QVERIFY2(view.contains(e.view.mapFromScene(box.cell).boundingRect()),
                         qPrintable(id));
                QVERIFY2(box.body.width() >= 30, qPrintable(id));
            }
            for (const Location& at : traysIn(e.document.design(), rackIds(e.document.design())))
                QCOMPARE(
                    canvas::hitAt(e.view.picture(), e.view.mapToScene(e.view.pointOf(at.tray->id)))
                        .ids,
                    QList{at.tray->id});
        }
    }

    void aDropLandsUnderTheCursorWhenZoomedAndScrolled()
    {
        Editor e({"nvl72-rack", "nvl72-rack"});
        e.view.zoomBy(2.7);
        e.view.panBy(e.view.viewport()->rect().center() - e.view.pointOfUnit(e.rack(1), 9));
        QVERIFY(e.view.verticalScrollBar()->value() > e.view.verticalScrollBar()->minimum());
        for (const int unit : {9, 5, 13}) {
            e.drop({Kind::Tray, "gb300-tray"}, e.view.pointOfUnit(e.rack(1), unit));
            const Location at = e.at(e.document.selection().first());
            QCOMPARE(at.rack->id, e.rack(1));
            QCOMPARE(at.tray->position, unit);
        }
        QCOMPARE(e.steps(), 3);
    }

    void mouseAndKeyboardMoveAlike()
    {
        Editor e({"gb300-nvl72", "nvl72-rack"});
        const Id tray = test::computeTrays(e.document.design()).first();
        const int unit = e.at(tray).tray->position;
        e.drag(e.view.pointOf(tray), e.view.pointOfUnit(e.rack(1), unit + 1));
        QCOMPARE(e.at(tray).rack->id, e.rack(1));
        QCOMPARE(e.steps(), 1);
        const Design byMouse = e.document.design();

        e.document.undoStack().undo();
        e.key(Qt::Key_Right, Qt::AltModifier);
        e.key(Qt::Key_Up, Qt::AltModifier);
        QVERIFY(e.document.design() == byMouse);
    }

    void refusalsAreStatedAndEscapeCancels()
    {
        Editor e({"gb300-nvl72", "server-rack"});
        const QSignalSpy messages(e.panel, &CanvasPanel::message);
        const Id tray = test::computeTrays(e.document.design()).first();
        const QPoint wrong = e.view.pointOfUnit(e.rack(1), 20);
        e.hold(e.view.pointOf(tray), wrong);
        QVERIFY(e.view.hint().startsWith("Wrong rack type"));
        e.release(wrong);
        e.key(Qt::Key_Right, Qt::AltModifier);
        QCOMPARE(messages.size(), 2);
        QCOMPARE(messages[0], messages[1]);
        e.drop({Kind::Tray, "ssd-tray"}, e.view.pointOf(tray));
        QVERIFY(e.view.hint().startsWith("No room"));
        e.drop({Kind::Tray, "unknown"}, wrong);
        QVERIFY(e.view.hint().contains("unknown"));

        const QPoint free = e.view.pointOfUnit(e.rack(0), 48);
        e.hold(e.view.pointOf(tray), free);
        QCOMPARE(e.view.hint(), "Rack 1 · U48");
        e.key(Qt::Key_Escape);
        e.release(free);
        QCOMPARE(e.steps(), 0);
    }

    void aLaterEditTakesTheRefusalBack()
    {
        Editor e({"nvl72-rack"});
        const QSignalSpy messages(e.panel, &CanvasPanel::message);
        e.drop({Kind::Tray, "helios-tray"}, e.view.pointOfUnit(e.rack(0), 20));
        QVERIFY(messages.last().first().toString().startsWith("Wrong rack type"));
        e.drop({Kind::Tray, "gb300-tray"}, e.view.pointOfUnit(e.rack(0), 20));
        QCOMPARE(messages.last().first().toString(), "");
    }

    void aBareRackSaysWhatItLacks()
    {
        Editor e({"nvl72-rack"});
        e.drop({Kind::Tray, "gb300-tray"}, e.view.pointOfUnit(e.rack(0), 20));
        e.panel->addEntry({Kind::Tray, "power-shelf-33kw"});
        e.settle();
        const canvas::Picture& picture = e.view.picture();
        QCOMPARE(canvas::domainText(picture, picture.layout.domains.first()),
                 "No switch trays: no scale-up domain");
        const Fix fix{.kind = Fix::Kind::AddTrays, .specId = "power-shelf-33kw", .value = 1};
        QCOMPARE(fixText(fix, picture.catalog), "Add 1 × 33 kW power shelf");
    }

    void aLongDescriptionWrapsInANarrowPalette()
    {
        const Editor e({});
        const auto* list = e.palette->findChild<QListView*>();
        const auto height = [&](const char* system) {
            const auto* model = static_cast<const PaletteModel*>(list->model());
            return list->visualRect(model->indexOf({Kind::System, system})).height();
        };
        e.palette->setFixedWidth(210);
        QTRY_VERIFY(height("vr-cpx-dual-rack") > height("gb200-nvl72"));
        e.palette->setFixedWidth(480);
        QTRY_COMPARE(height("vr-cpx-dual-rack"), height("gb200-nvl72"));
    }

    void selectsAndPaintsRoles()
    {
        Editor e({"gb300-nvl72"});
        const QList<Id> trays = test::computeTrays(e.document.design());
        e.click(e.view.pointOf(trays[8]));
        e.click(e.view.pointOf(trays[17]), Qt::ShiftModifier);
        QCOMPARE(e.document.selection(), trays.sliced(8));
        e.click(e.view.pointOf(trays[9]), Qt::ControlModifier);
        QCOMPARE(e.document.selection().size(), 9);
        e.drag(e.view.pointOf(trays[7]) + QPoint(-90, 0), e.view.pointOf(trays[0]));
        QCOMPARE(e.document.selection(), trays.first(8));

        e.click(e.view.pointOf(e.rack(0)));
        e.key(Qt::Key_D);
        e.click(e.view.pointOf(trays[8]));
        for (int i = 0; i < 9; ++i)
            e.key(Qt::Key_Up, Qt::ShiftModifier);
        e.key(Qt::Key_P);
        e.key(Qt::Key_C);
        for (qsizetype i = 0; i < trays.size(); ++i) {
            QCOMPARE(e.at(trays[i]).tray->roles[0].role, i < 8 ? Role::Decode : Role::Prefill);
            QCOMPARE(e.at(trays[i]).tray->cache, i >= 8);
        }
        e.settle();
        QCOMPARE(canvas::kvPathOf(e.view.picture()).value().label.first(), "KV over scale-up");
    }

    void aCalloutPicksItsTraysAndItsKind()
    {
        Editor e({"vr-nvl144-cpx"});
        const canvas::Picture& picture = e.view.picture();
        const canvas::RackBox& box = picture.layout.racks.first();
        const auto callouts = calloutsOf(box, canvas::runsOf(box.rack.trays, picture.catalog, {}));
        const auto mixed = std::ranges::find(callouts, 2, [](const canvas::Callout& callout) {
            return callout.run.first.roles.size();
        });
        QVERIFY(mixed != callouts.end());
        const canvas::Run run = mixed->run;
        e.click(e.view.mapFromScene(mixed->rect.topLeft() + QPointF(30, 25)));
        QCOMPARE(e.document.selection(), run.trays);
        e.key(Qt::Key_S);
        QVERIFY(e.at(run.first.id).tray->roles == QList({run.first.roles[0], Assignment{}}));
    }

    void theBudgetHandleIsOneStep()
    {
        Editor e({"gb300-nvl72"});
        const auto limit = [&] { return e.at(e.rack(0)).rack->powerLimitW; };
        const QPoint none = e.view.pointOfPowerHandle(e.rack(0));
        const QPoint lower = none - QPoint(90, 0);
        e.hold(none, lower);
        QVERIFY(limit());
        e.key(Qt::Key_Escape);
        e.release(lower);
        QVERIFY(!limit());
        QCOMPARE(e.steps(), 0);

        e.drag(none, lower);
        QCOMPARE(e.steps(), 1);
        QVERIFY(std::abs(e.view.pointOfPowerHandle(e.rack(0)).x() - lower.x()) <= 1);
        e.settle();
        const double dragged = limit().value();
        QVERIFY(e.document.outcome()->evaluation.power[e.rack(0)].drawnW.value() <= dragged);
        e.document.select({e.rack(0)});
        e.key(Qt::Key_BracketLeft);
        QVERIFY(limit() < dragged);
        e.drag(e.view.pointOfPowerHandle(e.rack(0)), none);
        QVERIFY(!limit());
    }

    void everyStepUndoesAndRedoes()
    {
        Editor e({"gb300-nvl72", "h200-servers"});
        QList<Design> history{e.document.design()};
        const auto press = [&](Qt::Key key, Qt::KeyboardModifiers keys = {}) {
            e.key(key, keys);
            QVERIFY(e.document.design() != history.last());
            history.append(e.document.design());
        };
        e.click(e.view.pointOf(test::computeTrays(history[0]).first()));
        press(Qt::Key_D, Qt::ControlModifier);
        press(Qt::Key_S);
        press(Qt::Key_X, Qt::ControlModifier);
        press(Qt::Key_V, Qt::ControlModifier);
        e.click(e.view.pointOf(e.rack(1)));
        press(Qt::Key_Left, Qt::AltModifier);
        press(Qt::Key_D, Qt::ControlModifier);
        press(Qt::Key_J);
        e.key(Qt::Key_A, Qt::ControlModifier);
        press(Qt::Key_Delete);
        QVERIFY(rackIds(e.document.design()).isEmpty());

        QCOMPARE(e.steps(), history.size() - 1);
        for (const int index : {7, 6, 5, 4, 3, 2, 1, 0, 1, 2, 3, 4, 5, 6, 7, 8}) {
            e.document.undoStack().setIndex(index);
            QVERIFY(e.document.design() == history[index]);
        }
    }

    void racksAreReorderedByTheirTitles()
    {
        Editor e({"gb300-nvl72", "h200-servers", "b200-servers"});
        const QList<Id> racks = rackIds(e.document.design());
        e.drag(e.view.pointOf(racks[2]), {2, 150});
        QCOMPARE(rackIds(e.document.design()), QList({racks[2], racks[0], racks[1]}));
        QCOMPARE(e.document.design().site.groups[0].blocks.size(), 3);
    }

    void racksGoIntoGroupsByMouseAndByKey()
    {
        Editor e({"vr-cpx-dual-rack"});
        const Id first = e.rack(0);
        const Id second = e.rack(1);
        e.document.edit("", setCopies(e.document.design(), first, 3)->design);
        e.key(Qt::Key_G);
        const Id group = e.document.design().site.groups.at(1).id;
        const Design before = e.document.design();

        const QPoint target = e.view.pointOf(group) + QPoint(0, 80);
        e.hold(e.view.pointOf(second), target);
        QCOMPARE(e.view.hint(), "Into Power group 2\nAll 3 copies move. To move one, split it off "
                                "first.\nIt leaves its block.");
        e.release(target);
        QCOMPARE(e.at(second).group->id, group);
        QCOMPARE(e.at(second).block->copies, 3);
        const Design dragged = e.document.design();

        // Dropped on a rack of another group, it joins the group but not that rack's block.
        e.drag(e.view.pointOf(first), e.view.pointOfUnit(second, 20));
        QCOMPARE(e.at(first).group->id, group);
        QVERIFY(e.at(first).block != e.at(second).block);

        e.document.edit("", before);
        e.document.select({second});
        e.key(Qt::Key_G, Qt::ShiftModifier);
        QVERIFY(e.document.design() == dragged);
        e.key(Qt::Key_G);
        QCOMPARE(e.at(second).group, &e.document.design().site.groups.at(2));
        e.settle();
        e.key(Qt::Key_BracketLeft);
        QVERIFY(e.at(second).group->powerLimitW);
        QVERIFY(!e.at(second).rack->powerLimitW);
    }

    void aMoveSaysWhatElseItChanges()
    {
        Editor e({"cloudmatrix384"});
        e.key(Qt::Key_G);
        e.hold(e.view.pointOf(e.rack(0)), e.view.pointOf(e.document.selection().first()));
        QVERIFY2(e.view.hint().endsWith("Its scale-up domain is split."),
                 qPrintable(e.view.hint()));

        Editor pair({"gb300-nvl72", "gb200-nvl72"});
        pair.document.edit("", setCopies(pair.document.design(), pair.rack(0), 50)->design);
        pair.hold(pair.view.pointOf(pair.rack(1)),
                  pair.view.mapFromScene(pair.view.picture().layout.blocks[0].frame.center()));
        QVERIFY(pair.view.hint().contains("Its copies change from 1 to 50."));
    }

    void aBarNamesTheLimitThatBinds()
    {
        Editor e({"gb300-nvl72"});
        Design design =
            setRackLimit(e.document.design(), {e.rack(0)}, LimitKind::Feed, 120e3)->design;
        design = setRackLimit(design, {e.rack(0)}, LimitKind::Cooling, 70e3)->design;
        e.document.edit("", setSpareShelves(design, {e.rack(0)}, 2)->design);
        e.settle();
        const QStringList lines = canvas::powerBarOf(e.view.picture(), e.rack(0))->description();
        QVERIFY(lines.contains("Feed 120 kW"));
        QCOMPARE(lines.last(), "Limited by cooling to 70.0 kW");

        e.document.select({e.rack(0)});
        for (const Qt::Key key : {Qt::Key_C, Qt::Key_V, Qt::Key_D})
            e.key(key, Qt::ControlModifier);
        e.document.edit(
            "", splitCopy(setCopies(e.document.design(), e.rack(0), 2)->design, e.rack(0))->design);
        for (const int index : {0, 1, 2, 3}) {
            const Rack& rack = *e.at(e.rack(index)).rack;
            QCOMPARE(rack.feedW, 120e3);
            QCOMPARE(rack.coolingW, 70e3);
            QCOMPARE(rack.spareShelves, 2);
        }
    }

    void traysAreColouredByDrawOrUtilisation()
    {
        Editor e({"gb300-nvl72"});
        const Id tray = test::computeTrays(e.document.design()).first();
        const auto runOfTray = [&] {
            const auto runs = canvas::runsOf(e.view.picture(), e.view.picture().layout.racks[0]);
            return *std::ranges::find_if(runs,
                                         [&](const auto& run) { return run.trays.contains(tray); });
        };
        const auto* scale = e.panel->findChild<QWidget*>("colourScale");
        const PowerResult power = e.document.outcome()->evaluation.power[tray];
        QVERIFY(!scale->isVisible());
        e.key(Qt::Key_V);
        QVERIFY(scale->isVisible());
        QCOMPARE(canvas::colorOf(runOfTray(), 0),
                 canvas::scaleColor(power.drawnW.value() / power.peakW));
        e.key(Qt::Key_V);
        QCOMPARE(scale->accessibleName(), "Utilisation");
        QCOMPARE(canvas::levelText(runOfTray()), percentText(power.utilisation.value()));
        QCOMPARE(e.steps(), 0);

        // With nothing to decode, the design cannot run.
        e.document.edit("", test::withRole(e.document.design(), {e.rack(0)}, Role::Prefill));
        e.settle();
        QCOMPARE(canvas::levelText(runOfTray()), "?");
        QCOMPARE(canvas::colorOf(runOfTray(), 0), canvas::unknownColor);
        for (int percent = 5; percent <= 100; percent += 5)
            QVERIFY(qGray(canvas::scaleColor(percent / 100.0).rgb()) <
                    qGray(canvas::scaleColor((percent - 5) / 100.0).rgb()));
    }

    void aNumberKeyGivesTraysToAService()
    {
        Editor e({"vr-cpx-dual-rack"});
        Design design = addService(e.document.design(), e.document.service().id)->design;
        design.notes = "<b>Assumed</b>";
        e.document.edit("", design);
        const Id tray = test::computeTrays(design).first();
        e.click(e.view.pointOf(tray));
        e.key(Qt::Key_2);
        QCOMPARE(e.at(tray).tray->roles.first(),
                 (Assignment{Role::Prefill, design.services[1].id}));
        QCOMPARE(e.document.service().id, design.services[1].id);

        e.panel->findChild<QToolButton*>("showNotes")->click();
        QCOMPARE(e.panel->findChild<QPlainTextEdit*>("notesPopup")->toPlainText(), design.notes);
    }

    void onlyTheLatestResultIsShown()
    {
        Editor e({"gb300-nvl72"});
        const QSignalSpy outcomes(&e.document, &Document::outcomeChanged);
        e.document.beginGesture();
        for (const double watts : {90e3, 80e3, 70e3}) {
            e.view.commit("limit", setPowerLimit(e.document.design(), {e.rack(0)}, watts));
            // Long enough for a result to be waiting in the queue, where it has to be dropped.
            QTest::qSleep(100);
        }
        e.document.endGesture();
        e.settle();
        QCOMPARE(outcomes.size(), 1);
        QVERIFY(e.document.outcome()->design == e.document.design());
        QVERIFY(!locate(e.document.previousOutcome()->design, e.rack(0)).rack->powerLimitW);
        QCOMPARE(e.steps(), 1);
    }

    void typingASearchEditsNothingAndEnterAdds()
    {
        Editor e({"nvl72-rack"});
        e.document.select({e.rack(0)});
        e.palette->focusSearch();
        for (const Qt::Key key : {Qt::Key_S, Qt::Key_S, Qt::Key_D, Qt::Key_C, Qt::Key_Backspace})
            e.key(key);
        QCOMPARE(e.palette->findChild<QLineEdit*>()->text(), "ssd");
        QCOMPARE(e.steps(), 0);
        e.key(Qt::Key_Return);
        QCOMPARE(e.at(e.rack(0)).rack->trays.value(0).specId, "ssd-tray");
    }

    void namesStayTextInToolTips()
    {
        Editor e({"gb300-nvl72"});
        e.view.commit("rename", rename(e.document.design(), e.rack(0), "<i>%1"));
        const canvas::Picture& picture = e.view.picture();
        const canvas::Hit hit = hitAt(picture, e.view.mapToScene(e.view.pointOf(e.rack(0))));
        QVERIFY(toolTipFor(picture, hit).contains("&lt;i&gt;%1"));
    }

    void thePaletteListsAndFindsEverything()
    {
        const LanguageSwitch language(Language::English);
        const Catalog catalog = shippedCatalog();
        PaletteModel model;
        const QAbstractItemModelTester tester(&model);
        model.setCatalog(catalog);
        qsizetype entries = 0;
        for (int row = 0; row < model.rowCount(); ++row)
            entries += !model.index(row).data(PaletteModel::DescriptionRole).toString().isEmpty();
        QCOMPARE(entries, catalog.systems.size() + catalog.racks.size() + catalog.trays.size());
        const auto projected = [&](const QString& id) {
            return model.indexOf({Kind::System, id}).data(PaletteModel::ProjectedRole).toBool();
        };
        QVERIFY(projected("vr-nvl144-cpx") && !projected("gb300-nvl72"));

        model.setSearch("昇腾 SYSTEM matrix384");
        QCOMPARE(model.rowCount(), 2);
        QCOMPARE(model.entry(model.index(1))->id, "cloudmatrix384");
        model.setSearch("no such thing");
        QCOMPARE(model.rowCount(), 0);
    }
};

QTEST_MAIN(CanvasTest)
#include "canvas_test.moc"
