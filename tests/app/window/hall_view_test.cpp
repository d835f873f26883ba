#include "core/storage/project_file.h"
#include "core/studies/optimiser/site_plan.h"
#include "tests/support/files.h"
#include "tests/support/window_driver.h"
#include "views/panels/canvas/floor_view.h"
#include "views/panels/inspector/inspector_panel.h"
#include "views/panels/problems/problem_entry.h"
#include "views/panels/problems/problems_panel.h"
#include "views/theme/theme.h"

#include <QLabel>
#include <QXmlStreamReader>

using namespace rackwright;
using namespace rackwright::test;

class HallViewTest : public QObject {
    Q_OBJECT

    ScratchSettings m_settings;
    QTemporaryDir m_folder;
    std::optional<WindowDriver> m_user;

    FloorView& view() { return m_user->find<FloorView>(); }
    const Hall& hall() { return m_user->document().design().hall; }

    void drag(QPoint from, QPoint to)
    {
        QTest::mousePress(&view(), Qt::LeftButton, {}, from);
        QMouseEvent move(QEvent::MouseMove, to, view().mapToGlobal(to), {}, Qt::LeftButton, {});
        QCoreApplication::sendEvent(&view(), &move);
        view().repaint();
        QTest::mouseRelease(&view(), Qt::LeftButton, {}, to);
    }

    void enter(const QString& field, const QString& text)
    {
        m_user->type(field, text);
        m_user->press("Return");
        m_user->settleAll();
    }

    QByteArray exported(const QString& action, const QString& name)
    {
        m_user->action(action).trigger();
        m_user->chooseFile(m_folder.filePath(name));
        await("the file", [&] { return QFile::exists(m_folder.filePath(name)); });
        return fileBytes(m_folder.filePath(name));
    }

private slots:
    void initTestCase() { applyTheme(*qApp); }

    void init()
    {
        m_user.emplace();
        m_user->window.openExample(timesCopies(exampleDesign("gb300-nvl72"), 24));
        m_user->action("showFloor").trigger();
        m_user->settleAll();
    }

    void cleanup() { m_user.reset(); }

    void theFloorSharesSelectionRolesAndUndo()
    {
        QCOMPARE(m_user->find<InspectorPanel>().tab(), InspectorPanel::Tab::Hall);
        const Design before = m_user->document().design();
        QTest::mouseClick(&view(), Qt::LeftButton, {}, view().pointOfUnit(0));
        QCOMPARE(m_user->document().selection(), test::rackIds(before));
        m_user->press("B");
        QCOMPARE(m_user->document().design(), withRole(before, computeTrays(before), Role::Both));
        m_user->press("V");
        QCOMPARE(view().colouring(), canvas::FloorColouring::Power);
        m_user->press("Alt+Down");
        QCOMPARE(view().floor()->units[0].row, 1);
        m_user->press("Ctrl+Z");
        m_user->press("Ctrl+Z");
        QCOMPARE(m_user->document().design(), before);
        m_user->press("W");
        QVERIFY(!m_user->visible<FloorView>());
    }

    void aRackAndARowAreDraggedAndSaved()
    {
        const auto inRow = [&](int row) {
            return std::ranges::count(view().floor()->units, row, &PlacedUnit::row);
        };
        const auto inFirst = inRow(0);
        drag(view().pointOfRow(0), view().pointOfRow(1));
        QCOMPARE(hall().moves.size(), inFirst);
        QCOMPARE(view().floor()->units[0].row, 1);
        QCOMPARE(m_user->document().undoStack().count(), 1);
        drag(view().pointOfUnit(0), {view().pointOfUnit(0).x(), view().pointOfRow(0).y()});
        QCOMPARE(view().floor()->units[0].row, 0);
        QCOMPARE(view().floor()->misplaced(true) + view().floor()->misplaced(false), 0);

        const QString path = m_folder.filePath("hall.rackplan");
        QVERIFY(!writeProject(m_user->document().project(), path));
        QCOMPARE(readProject(path, shipped())->designs.first().hall, hall());
        m_user->click("hall.layOut");
        QCOMPARE(hall(), Hall());
    }

    void aBrokenLimitPointsAtTheFloorAndIsFixed()
    {
        enter("hall_width_m", "10");
        enter("hall_depth_m", "6");
        QTRY_VERIFY(m_user->find<QLabel>("hall.verdict").text().contains("does not fit"));
        m_user->action("showFloor").trigger();
        const QList<ProblemEntry*> entries = m_user->find<ProblemsPanel>().entries();
        ProblemEntry* entry =
            *std::ranges::find(entries, ProblemCode::OutsideHall,
                               [](const ProblemEntry* each) { return each->problem().code; });
        QTest::mouseClick(entry, Qt::LeftButton);
        QVERIFY(view().floor()->misplaced(false) > 0);
        entry->findChild<QAbstractButton*>()->click();
        m_user->settleAll();
        QCOMPARE(view().floor()->misplaced(false), 0);
        QTRY_VERIFY(m_user->find<QLabel>("hall.verdict").text().contains("fits the hall"));
    }

    void aTypedPriceIsInTheExportedBill()
    {
        enter("price.q3400", "$150k");
        QVERIFY(exported("exportBill", "bill.csv")
                    .contains("switch,q3400,Q3400 InfiniBand switch,36,150000,5400000,usd,user"));
        QVERIFY(exported("exportCables", "cables.csv").contains("Spine rack 1"));
        QVERIFY(exported("exportWorkbook", "bill.xlsx").startsWith("PK"));
        m_user->type("hall_width_m", "20");
        QXmlStreamReader svg(exported("exportFloor", "floor.svg"));
        QString words;
        while (!svg.atEnd())
            words += svg.readNext() == QXmlStreamReader::Characters ? svg.text().toString() : "";
        QVERIFY(!svg.hasError() && words.contains("20.0 m") && words.contains("Hot aisle"));
    }
};

QTEST_MAIN(HallViewTest)
#include "hall_view_test.moc"
