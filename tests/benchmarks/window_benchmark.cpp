// Times the real window: from an edit to the repainted plots, the longest stall of the UI thread,
// and from the start of the process to the first painted result.
//   window_benchmark [EDITS]    on a display, or under xvfb-run -s "-screen 0 1920x1080x24"

#include "app/launch.h"
#include "core/design/edits/edits.h"
#include "core/design/lookup.h"
#include "tests/support/designs.h"
#include "tests/support/window_driver.h"
#include "views/panels/results/results_panel.h"
#include "views/theme/theme.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QTimer>

#include <cmath>
#include <cstdio>
#include <ctime>
#include <random>

using namespace rackwright;
using namespace rackwright::test;

namespace {

constexpr int defaultEdits = 120;
constexpr int starts = 5;
constexpr int giveUpMs = 60'000;

double elapsedMs(const QElapsedTimer& timer)
{
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double threadTimeMs()
{
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// By the nearest rank.
double percentile(QList<double> samples, double share)
{
    std::ranges::sort(samples);
    return samples.at(qCeil(share * static_cast<double>(samples.size())) - 1);
}

/// Calls back each time that every visible plot has been painted, and flushed to the display, with
/// the result of the document's present design.
class PlotWatcher : public QObject {
public:
    PlotWatcher(std::function<void()> painted, QObject* parent)
        : QObject(parent), m_painted(std::move(painted))
    {
        qApp->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override
    {
        // A window paints and flushes while it handles this event.
        if (event->type() == QEvent::UpdateRequest && watched->isWidgetType()) {
            watched->event(event);
            if (std::exchange(m_isPainted, false))
                m_painted();
            return true;
        }
        if (event->type() != QEvent::Paint || !watched->inherits("QCustomPlot"))
            return false;
        auto* window = qobject_cast<MainWindow*>(static_cast<QWidget*>(watched)->window());
        if (!window || window->document().isEvaluating()) {
            m_fresh.clear();
            return false;
        }
        m_fresh.insert(watched);
        const QList<QWidget*> widgets =
            window->findChild<ResultsPanel*>()->findChildren<QWidget*>();
        if (std::ranges::all_of(widgets, [this](QWidget* widget) {
                return m_fresh.contains(widget) || !widget->isVisible() ||
                       !widget->inherits("QCustomPlot");
            })) {
            m_fresh.clear();
            m_isPainted = true;
            // A window that has just been exposed paints without that event.
            QMetaObject::invokeMethod(
                this,
                [this] {
                    if (std::exchange(m_isPainted, false))
                        m_painted();
                },
                Qt::QueuedConnection);
        }
        return false;
    }

private:
    std::function<void()> m_painted;
    QSet<QObject*> m_fresh;
    bool m_isPainted = false;
};

/// Roles, rack budget and prompt length in turn. Each differs from the design that it follows, and
/// stays near enough to the example to run.
Design nextEdit(int number, const Design& example, const Document& document, std::mt19937& random)
{
    const auto between = [&](double low, double high) {
        return std::uniform_real_distribution(low, high)(random);
    };
    Design design = document.design();
    if (number % 3 == 0) {
        const QList<Id> trays = computeTrays(example);
        const Id tray = trays.at(static_cast<qsizetype>(random() % trays.size()));
        const Role role = locate(design, tray).tray->roles.first().role == Role::Prefill
                              ? Role::Decode
                              : Role::Prefill;
        design.site = example.site;
        return setRole(design, shipped(), {tray}, role, design.services.first().id)->design;
    }
    if (number % 3 == 1) {
        const Id rack = locate(design, computeTrays(design).first()).rack->id;
        const double peakW = document.outcome()->evaluation.power.value(rack).peakW;
        return setPowerLimit(design, {rack}, peakW * between(0.6, 0.9))->design;
    }
    int& tokens = design.services.first().workload.inputTokens;
    tokens = qRound(between(2048, 8192)) * 2 + (tokens % 2 == 0 ? 1 : 0);
    return design;
}

struct EditTimes {
    QList<double> latenciesMs;
    double longestStallMs = 0;
    double busyMs = 0; ///< the UI thread's processor time for an edit, on average
    double firstSelectionMs = 0;
};

EditTimes timeEdits(const Design& example, int edits)
{
    WindowDriver user;
    user.window.openExample(example);
    user.settle();
    QTest::qWait(200);

    EditTimes times;
    QEventLoop loop;
    QElapsedTimer sinceEdit;
    double paintedMs = 0;
    const PlotWatcher watcher(
        [&] {
            paintedMs = elapsedMs(sinceEdit);
            loop.quit();
        },
        nullptr);

    // A stall is the time between two beats of a 1 ms timer: input would have waited as long.
    QElapsedTimer sinceBeat;
    const auto beat = [&] {
        times.longestStallMs = std::max(times.longestStallMs, elapsedMs(sinceBeat));
        sinceBeat.start();
    };
    QTimer heart;
    heart.setTimerType(Qt::PreciseTimer);
    heart.callOnTimeout(beat);
    heart.start(1);
    QTimer watchdog;
    watchdog.callOnTimeout([] { qFatal("The plots were not redrawn"); });

    std::mt19937 random(1);
    const double busyBeforeMs = threadTimeMs();
    for (int number = 0; number < edits; ++number) {
        watchdog.start(giveUpMs);
        sinceEdit.start();
        sinceBeat.start();
        Design edited = nextEdit(number, example, user.document(), random);
        if (edited == user.document().design())
            continue;
        user.document().edit("Benchmark", std::move(edited));
        loop.exec();
        times.latenciesMs.append(paintedMs);
        if (!user.document().outcome()->evaluation.runs())
            qFatal("An edit left a design that cannot run, whose time would flatter the result");
        QCoreApplication::processEvents();
        beat();
    }
    times.busyMs = (threadTimeMs() - busyBeforeMs) / static_cast<double>(times.latenciesMs.size());

    const Location first = locate(example, computeTrays(example).first());
    for (const Id id : {first.tray->id, first.block->id}) {
        QElapsedTimer sinceClick;
        sinceClick.start();
        user.document().select({id});
        QCoreApplication::processEvents();
        times.firstSelectionMs = std::max(times.firstSelectionMs, elapsedMs(sinceClick));
        QTest::qWait(50);
    }
    return times;
}

/// Starts this program again, as `rackwright example:ID` with a PlotWatcher added.
double timeStartMs(const QString& id)
{
    QProcess process;
    QTemporaryDir settings;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_CONFIG_HOME", settings.path());
    process.setProcessEnvironment(environment);
    QElapsedTimer timer;
    timer.start();
    process.start(QCoreApplication::applicationFilePath(), {"example:" + id});
    if (!process.waitForReadyRead(giveUpMs))
        qFatal("The window showed no result: %s", process.readAllStandardError().constData());
    const double ms = elapsedMs(timer);
    process.waitForFinished();
    return ms;
}

void reportFirstResult()
{
    new PlotWatcher(
        [] {
            std::puts("painted");
            std::fflush(stdout);
            QCoreApplication::exit();
        },
        qApp);
}

} // namespace

int main(int argc, char** argv)
{
    if (argc == 2 && QByteArray(argv[1]).startsWith("example:")) {
        qAddPreRoutine(reportFirstResult);
        return launch(argc, argv);
    }

    QApplication application(argc, argv);
    const int edits = argc > 1 ? QByteArray(argv[1]).toInt() : defaultEdits;
    if (edits < 3) {
        std::fputs("usage: window_benchmark [EDITS], with at least 3 edits\n", stderr);
        return 2;
    }
    const ScratchSettings settings;
    applyTheme(application);

    std::printf("Platform %s. Edits at 1366x768; start is the median of %d. Times in ms.\n"
                "Goals: edit p50 at most 16 and p95 at most 25, start under 1000.\n\n",
                qPrintable(QApplication::platformName()), starts);
    std::printf("%-18s %6s %9s %9s %14s %8s %13s %8s\n", "example", "edits", "edit p50", "edit p95",
                "longest stall", "UI busy", "first select", "start");
    for (const Example& example : examples(shipped())) {
        // Several services open on their table, which has no plots to wait for.
        if (example.design.services.size() > 1)
            continue;
        const EditTimes times = timeEdits(example.design, edits);
        QList<double> startsMs;
        for (int run = 0; run < starts; ++run)
            startsMs.append(timeStartMs(example.id));
        std::printf("%-18s %6lld %9.1f %9.1f %14.1f %8.1f %13.1f %8.0f\n", qPrintable(example.id),
                    times.latenciesMs.size(), percentile(times.latenciesMs, 0.5),
                    percentile(times.latenciesMs, 0.95), times.longestStallMs, times.busyMs,
                    times.firstSelectionMs, percentile(startsMs, 0.5));
        std::fflush(stdout);
    }
}
