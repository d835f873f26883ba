#include "core/design/json/design_json.h"
#include "core/design/selection.h"
#include "core/formats/input_error.h"
#include "tests/support/window_driver.h"
#include "views/panels/canvas/canvas_panel.h"
#include "views/panels/canvas/canvas_view.h"
#include "views/panels/canvas/floor_view.h"
#include "views/panels/inspector/inspector_panel.h"
#include "views/panels/problems/problems_panel.h"
#include "views/racks/palette_model.h"
#include "views/theme/theme.h"

#include <QComboBox>
#include <QMenu>
#include <QRandomGenerator>

using namespace rackwright;
using namespace rackwright::test;

/// Editor actions at random, through the window's keys, pointer and fields. RACKWRIGHT_SEED chooses
/// another walk.
class RandomWalkTest : public QObject {
    Q_OBJECT

    ScratchSettings m_settings;
    std::optional<WindowDriver> m_user;
    QRandomGenerator m_random{qEnvironmentVariable("RACKWRIGHT_SEED", "1").toUInt()};

    CanvasPanel& panel() { return *m_user->window.findChild<CanvasPanel*>(); }

    template <typename Item>
    Item oneOf(const QList<Item>& items)
    {
        return items.value(m_random.bounded(std::max<qint64>(1, items.size())));
    }

    /// Null if there is none.
    template <typename Widget, typename Panel>
    Widget* anyIn()
    {
        QList<Widget*> all = m_user->window.findChild<Panel*>()->template findChildren<Widget*>();
        all.removeIf([](const Widget* each) { return !each->isVisible() || !each->isEnabled(); });
        return oneOf(all);
    }

    void addHardware()
    {
        using enum PaletteEntry::Kind;
        const Catalog& catalog = m_user->document().catalog();
        panel().addEntry(oneOf<PaletteEntry>({{System, oneOf(catalog.systems.keys())},
                                              {Rack, oneOf(catalog.racks.keys())},
                                              {Tray, oneOf(catalog.trays.keys())},
                                              {Tray, oneOf(catalog.trays.keys())}}));
    }

    void pressKey()
    {
        static const QByteArrayList keys =
            QByteArray("Up Down Left Right Shift+Up Shift+Right Ctrl+A Esc P D B S C K Alt+Up "
                       "Alt+Down Alt+Left Alt+Right J G Shift+G 1 2 V F [ ] Ctrl+X Ctrl+C Ctrl+V "
                       "Ctrl+D Del Del Ctrl++ Ctrl+- Ctrl+0 Ctrl+Z Ctrl+Z Ctrl+Y")
                .split(' ');
        panel().setFocus();
        m_user->press(oneOf(keys));
    }

    void usePointer()
    {
        FloorView& floor = panel().floorView();
        QWidget* canvas = floor.isVisible() ? &floor : panel().view().viewport();
        const auto anywhere = [&] {
            if (floor.isVisible() && floor.floor())
                return floor.pointOfUnit(
                           m_random.bounded(static_cast<int>(floor.floor()->units.size()))) +
                       QPoint(m_random.bounded(30), m_random.bounded(30));
            const Design& design = m_user->document().design();
            const Id id = oneOf(test::rackIds(design));
            return id == Id::None ? canvas->rect().center()
                                  : panel().view().pointOfUnit(id, 1 + m_random.bounded(48));
        };
        const auto keys =
            oneOf<Qt::KeyboardModifiers>({{}, {}, Qt::ControlModifier, Qt::ShiftModifier});
        const QPoint from = anywhere();
        const QPoint to = m_random.bounded(2) == 0 ? from : anywhere();
        QTest::mousePress(canvas, Qt::LeftButton, keys, from);
        QMouseEvent move(QEvent::MouseMove, to, canvas->mapToGlobal(to), {}, Qt::LeftButton, keys);
        QCoreApplication::sendEvent(canvas, &move);
        QTest::mouseRelease(canvas, Qt::LeftButton, keys, to);
    }

    void useInspector()
    {
        static const QStringList texts{"",   "0",     "1",      "2",  "8",   "64",       "0.5",
                                       "95", "4,096", "100000", "-3", "1e9", "<b>'%1\"", "机房"};
        m_user->find<InspectorPanel>().setTab(InspectorPanel::Tab(m_random.bounded(4)));
        const int kind = m_random.bounded(3);
        if (auto* field = kind == 0 ? anyIn<QLineEdit, InspectorPanel>() : nullptr) {
            field->setFocus();
            field->selectAll();
            QTest::keyClick(field, Qt::Key_Delete);
            QTest::sendKeyEvent(QTest::Click, field, Qt::Key_unknown, oneOf(texts), {});
            QTest::keyClick(field, Qt::Key_Return);
        } else if (auto* box = kind == 1 ? anyIn<QComboBox, InspectorPanel>() : nullptr) {
            QTest::keyClick(box,
                            oneOf<Qt::Key>({Qt::Key_Up, Qt::Key_Down, Qt::Key_End, Qt::Key_Home}));
        } else if (auto* button = anyIn<QAbstractButton, InspectorPanel>()) {
            button->click();
        }
    }

    void useWindow()
    {
        static const QByteArrayList keys =
            QByteArray("Ctrl+T Ctrl+Shift+D Ctrl+W Ctrl+W Ctrl+Tab Ctrl+Shift+PgUp F7 F8 F9")
                .split(' ');
        if (auto* fix =
                m_random.bounded(2) == 0 ? anyIn<QAbstractButton, ProblemsPanel>() : nullptr)
            fix->click();
        else
            m_user->press(oneOf(keys));
    }

    void step()
    {
        constexpr int mostRacks = 12;
        const int kind = m_random.bounded(20);
        if (test::rackIds(m_user->document().design()).size() > mostRacks) {
            m_user->document().select(test::rackIds(m_user->document().design()).sliced(2));
            panel().setFocus();
            m_user->press("Del");
        } else if (kind < 2) {
            addHardware();
        } else if (kind < 10) {
            pressKey();
        } else if (kind < 14) {
            usePointer();
        } else if (kind < 19) {
            useInspector();
        } else {
            useWindow();
        }
        for (QWidget* opened :
             {QApplication::activePopupWidget(), QApplication::activeModalWidget()})
            if (opened)
                opened->close();
        QCoreApplication::processEvents();
    }

private slots:
    void everyDesignKeepsItsRulesAndUndoLeadsBack()
    {
        applyTheme(*qApp);
        m_user.emplace();
        m_user->window.openExample(exampleDesign("gb300-nvl72"));
        Document& document = m_user->document();
        const Project start = document.project();
        int changes = 0;
        for (int number = 1; number <= 10'000; ++number) {
            const Project before = document.project();
            step();
            if (document.project() == before)
                continue;
            // Most results are overtaken by the next edit. Some must be seen.
            if (++changes % 10 == 0)
                m_user->settle();
            const auto read =
                designFromJson(designToJson(document.design()), document.catalog(), {});
            QVERIFY2(read && *read == document.design(),
                     qPrintable(QString("Action %1: ").arg(number) +
                                (read ? "it reads back otherwise" : errorText(read.error()))));
        }
        qInfo("%d actions changed the project", changes);
        QVERIFY(changes > 2000);
        document.undoStack().setIndex(0);
        QVERIFY(document.project() == start);
        m_user.reset();
    }
};

QTEST_MAIN(RandomWalkTest)
#include "random_walk_test.moc"
