// Times large sites: one by copies in the engine, and one of racks that are placed one by one, in
// the real window. Then it lays out and drags a hall of 100 MW, and one ten times as large.
//   site_benchmark    on a display, or under xvfb-run -s "-screen 0 1920x1080x24"

#include "core/design/edits/edits.h"
#include "core/engine/evaluate.h"
#include "core/storage/project_file.h"
#include "core/studies/hall/hall_report.h"
#include "tests/support/designs.h"
#include "tests/support/timing.h"
#include "tests/support/window_driver.h"
#include "views/panels/canvas/canvas_panel.h"
#include "views/panels/canvas/canvas_view.h"
#include "views/panels/canvas/floor_view.h"
#include "views/theme/theme.h"

#include <cstdio>
#include <sys/resource.h>

using namespace rackwright;
using namespace rackwright::test;

namespace {

constexpr int racks = 500;

void print(const char* what, const Timing& timing, const char* goal)
{
    std::printf("%-44s %8.1f %8.1f   %s\n", what, timing.medianMs, timing.p95Ms, goal);
    std::fflush(stdout);
}

void timeCopies()
{
    for (const bool isLimited : {false, true})
        for (const int copies : {1, 430}) {
            Design design = exampleDesign("cloudmatrix384");
            design.site.groups[0].blocks[0].copies = copies;
            if (isLimited)
                design.site.powerLimitW = 0.75 * evaluate(design, shipped()).total.value().drawnW;
            print(qPrintable(QString("evaluate %1 x CloudMatrix384%2")
                                 .arg(copies)
                                 .arg(isLimited ? ", 75% budget" : "")),
                  timed(40, [&](int) { evaluate(design, shipped()); }),
                  copies > 1 ? "twice the line above" : "");
        }
}

/// Two kinds of rack in ten power groups, with seven different splits.
Design hall()
{
    Design design = emptyDesign();
    for (int index = 0; index < racks; ++index) {
        if (index > 0 && index % (racks / 10) == 0)
            design = addPowerGroup(design)->design;
        design = addSystem(design, shipped(), index % 2 == 0 ? "gb300-nvl72" : "gb200-nvl72",
                           design.services[0].id)
                     ->design;
        const QList<Id> trays = computeTrays(design).last(18);
        design = withRole(withRole(design, trays, Role::Decode), trays.first(9 + index % 7),
                          Role::Prefill);
    }
    return design;
}

void timeFrames(CanvasView& view)
{
    const auto frames = [&](const std::function<void(int)>& move) {
        return timed(120, [&](int frame) {
            move(frame);
            QCoreApplication::processEvents();
        });
    };
    const auto pan = [&](int frame) {
        view.panBy({frame / 20 % 2 == 0 ? 6 : -6, frame % 2 * 4 - 2});
    };
    for (const int zoom : {1, 2, 4, 8, 16}) {
        view.fit();
        view.zoomBy(zoom);
        print(qPrintable(QString("pan at %1 x the fitted scale").arg(zoom)), frames(pan), "16.7");
    }
    view.fit();
    print("zoom in and out, over those scales",
          frames([&](int frame) { view.zoomBy(frame / 30 % 2 == 0 ? 1.1 : 1 / 1.1); }), "16.7");
    view.fit();
}

void timeHall(WindowDriver& user, int copies)
{
    Design design = exampleDesign("gb300-nvl72");
    design.site.groups[0].blocks[0].copies = copies;
    design.hall.columnPitchM = 9;
    const Evaluation evaluation = evaluateWithoutCurves(design, shipped());
    const HallPlan plan = planHall(design, shipped());
    std::printf("\nA hall of %.0f MW, with %.0f cabinets\n", plan.itW() / 1e6, plan.cabinets());
    print("lay the floor out", timed(10, [&](int) { layOutFloor(planHall(design, shipped())); }),
          "1000");
    print("with cables, feeds, spares and the bill",
          timed(5, [&](int) { const HallReport report(design, shipped(), evaluation); }), "");
    user.document().reset({{design}, shipped()});
    user.find<CanvasPanel>().setFloorShown(true);
    user.settleAll();
    FloorView& view = user.find<FloorView>();
    const QPoint start = view.pointOfRow(1);
    QTest::mousePress(&view, Qt::LeftButton, {}, start);
    print("a frame, while a row is dragged",
          timed(120,
                [&](int frame) {
                    const QPoint to = start + QPoint(frame, frame);
                    QMouseEvent move(QEvent::MouseMove, to, view.mapToGlobal(to), {},
                                     Qt::LeftButton, {});
                    QCoreApplication::sendEvent(&view, &move);
                    QCoreApplication::processEvents();
                }),
          "33");
    print("its drop, to the painted floor",
          timed(1,
                [&](int) {
                    QTest::mouseRelease(&view, Qt::LeftButton, {}, start + QPoint(120, 120));
                    QCoreApplication::processEvents();
                }),
          "");
    if (user.document().design().hall.moves.isEmpty())
        qFatal("No row was dragged");
}

void timeEdits(WindowDriver& user)
{
    const QList<Id> trays = computeTrays(user.document().design());
    const auto edits = [&](const std::function<Design(Design, int)>& edit) {
        return timed(20, [&](int run) {
            user.document().edit("Benchmark", edit(user.document().design(), run));
            QEventLoop loop;
            QObject::connect(&user.document(), &Document::outcomeChanged, &loop, &QEventLoop::quit);
            if (user.document().isEvaluating())
                loop.exec();
            QCoreApplication::processEvents();
            if (!user.document().outcome()->evaluation.runs())
                qFatal(
                    "An edit left a design that cannot run, whose time would flatter the result");
        });
    };
    print("a tray's role, to the painted result", edits([&](const Design& design, int run) {
              return withRole(design, {trays[run * 18]}, Role::Decode);
          }),
          "200");
    const double drawnW = user.document().outcome()->evaluation.total.value().drawnW;
    print("a binding site budget, likewise", edits([&](Design design, int run) {
              design.site.powerLimitW = (0.7 + 0.01 * run) * drawnW;
              return design;
          }),
          "200");
}

} // namespace

int main(int argc, char** argv)
{
    QApplication application(argc, argv);
    const ScratchSettings settings;
    applyTheme(application);
    std::printf("%-44s %8s %8s   %s\n", "ms", "median", "p95", "goal");
    timeCopies();

    const QTemporaryDir folder;
    const QString path = folder.filePath("hall.rackplan");
    if (writeProject({{hall()}, shipped()}, path))
        qFatal("The hall could not be saved");
    WindowDriver user;
    user.window.resize(1920, 1080);
    std::printf("\n%d racks, in a window of 1920x1080\n", racks);
    print("open the file, to the painted result",
          timed(5,
                [&](int) {
                    user.window.openFile(path);
                    user.settle();
                }),
          "1000");
    timeFrames(user.find<CanvasView>());
    timeEdits(user);
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    std::printf("peak memory: %ld MB, goal 500\n", usage.ru_maxrss * 1024 / 1'000'000);
    for (const int copies : {670, 6700})
        timeHall(user, copies);
}
