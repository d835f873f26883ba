#include "core/design/edits/tree.h"
#include "core/design/lookup.h"
#include "tests/support/designs.h"
#include "tests/support/window_driver.h"
#include "views/panels/canvas/canvas_view.h"
#include "views/panels/simulation/watch_page.h"
#include "views/racks/tray_inside.h"
#include "views/theme/theme.h"

#include <QComboBox>
#include <QPainter>

using namespace rackwright;
using namespace rackwright::test;

/// The workers, the networks, the inside of a tray, and a simulation as it plays.
class MachineViewTest : public QObject {
    Q_OBJECT

    ScratchSettings m_settings;
    std::optional<WindowDriver> m_user;

    CanvasView& view() { return m_user->find<CanvasView>(); }
    QString key() { return m_user->find<QWidget>("layerKey").accessibleDescription(); }
    void open(const char* id)
    {
        m_user->window.openExample(exampleDesign(id));
        m_user->settle();
        view().setFocus();
    }
    void change(const std::function<void(Service&)>& edit)
    {
        Design design = m_user->document().design();
        edit(design.services.first());
        m_user->document().edit("change", design);
        m_user->settle();
    }

private slots:
    void initTestCase() { applyTheme(*qApp); }
    void init() { m_user.emplace(); }
    void cleanup() { m_user.reset(); }

    void aDegreeChangesThePictureOfTheWorkers()
    {
        const auto pin = [this](int ranks) {
            change([=](Service& service) {
                service.pinned = {{Role::Decode, "ascend-910c", {.data = ranks, .expert = ranks}}};
            });
        };
        open("cloudmatrix384");
        const Design design = m_user->document().design();
        const QList<Id> nodes = computeTrays(design);
        m_user->document().edit("roles", withRole(withRole(design, nodes, Role::Prefill),
                                                  nodes.last(20), Role::Decode));
        pin(320);
        m_user->press("W");
        QVERIFY2(key().contains("1 worker · DP320 · EP320"), qPrintable(key()));
        const QImage wide = view().grab().toImage();
        pin(32);
        QVERIFY2(key().contains("10 workers · DP32"), qPrintable(key()));
        QVERIFY(view().grab().toImage() != wide);
        m_user->press("N");
        QVERIFY(key().contains("Unified Bus") && key().contains("Storage"));
        m_user->press("N");
        QVERIFY(!m_user->visible<QWidget>("layerKey"));
    }

    void zoomingEndsInsideATrayWhoseMemoryFollowsTheLoad()
    {
        open("gb300-nvl72");
        const Id tray = canvas::trayToOpen(m_user->document().design(), Role::Decode);
        for (int step = 0; step < 20 && !view().isInside(); ++step)
            view().zoomBy(1.3, view().pointOf(tray));
        QVERIFY(view().isInside());
        QCOMPARE(m_user->document().selection(), QList{tray});
        const QImage full = view().grab().toImage();
        change([](Service& service) { service.load = {LoadKind::Users, 8}; });
        QVERIFY(view().isInside() && view().grab().toImage() != full);
        m_user->press("Esc");
        QVERIFY(!view().isInside());
        m_user->press("I");
        m_user->press("Delete");
        m_user->press("Ctrl+A");
        m_user->press("Delete");
        QVERIFY(!view().isInside());
    }

    void everyTrayHasAnInsideWithoutTheFiguresForPictures()
    {
        Catalog catalog = shipped();
        for (TraySpec& spec : catalog.trays)
            spec.cpus.reset();
        for (AcceleratorSpec& chip : catalog.accelerators)
            chip.dies.reset();
        for (const SystemSpec& system : std::as_const(catalog.systems)) {
            const Design design =
                addSystem(emptyDesign(), catalog, system.id, emptyDesign().services.first().id)
                    ->design;
            const canvas::Picture picture{design, catalog};
            QSet<QString> drawn;
            for (const Location& at : traysIn(design, rackwright::rackIds(design))) {
                if (drawn.contains(at.tray->specId))
                    continue;
                drawn << at.tray->specId;
                QImage image(700, 340, QImage::Format_RGB32);
                image.fill(Qt::white);
                QPainter painter(&image);
                canvas::paintInside(painter, image.rect(), picture, at.tray->id);
                QVERIFY2(image.pixelColor(20, 50) != Qt::white, qPrintable(at.tray->specId));
            }
        }
    }

    void twoDesignsArePlayedPausedSteppedAndSlowed()
    {
        open("gb200-nvl72");
        open("gb300-nvl72");
        m_user->press("Ctrl+Shift+R");
        m_user->openTab("simulationTabs", 3);
        auto& beside = m_user->find<QComboBox>("watchBeside");
        QTest::keyClick(&beside, Qt::Key_Down);
        const serving::Film& film = m_user->find<WatchPage>().film();
        await("the film", [&] { return film.reels().all.size() == 2 && film.clockS() > 0; });

        m_user->click("filmPlay");
        const QImage paused = m_user->find<QWidget>("film").grab().toImage();
        QTest::qWait(50);
        QCOMPARE(m_user->find<QWidget>("film").grab().toImage(), paused);
        const double pausedS = film.clockS();
        m_user->click("filmStep");
        QVERIFY(film.clockS() > pausedS && !film.isPlaying());
        QTest::keyClick(&m_user->find<QComboBox>("filmSpeed"), Qt::Key_Up);
        QVERIFY(serving::Film::speeds.at(film.speed()) < 1);

        change([](Service& service) { service.load = {LoadKind::Users, 8}; });
        await("the new film", [&] { return !film.isLoading(); });
        const auto counts = film.reels().all.first().playback.value().at(1).counts;
        QCOMPARE(std::reduce(counts.begin(), counts.end()), 8);
    }
};

QTEST_MAIN(MachineViewTest)
#include "machine_view_test.moc"
