// Counts the frames that the real window paints while it plays a simulation, and can save every
// slide of the built-in lessons as a picture, in each language mode.
//   film_benchmark                    on a display, or under xvfb-run -s "-screen 0 1366x768x24"
//   film_benchmark FOLDER [LESSON...]

#include "app/window/workspace.h"
#include "core/lessons/lesson_file.h"
#include "tests/support/designs.h"
#include "tests/support/window_driver.h"
#include "views/lessons/player.h"
#include "views/lessons/stage.h"
#include "views/panels/simulation/watch_page.h"
#include "views/theme/theme.h"
#include "views/widgets/events.h"

#include <QComboBox>
#include <QElapsedTimer>

#include <cstdio>

using namespace rackwright;
using namespace rackwright::lesson;
using namespace rackwright::test;

namespace {

constexpr QSize screenSize(1366, 768);

/// `recording` began when the film was loaded.
void countFrames(const QString& what, QWidget& screen, const serving::Film& film,
                 const QElapsedTimer& recording)
{
    constexpr int watchedMs = 2000;
    await("the recording", [&] { return !film.isLoading(); });
    const qint64 recordedMs = recording.elapsed();
    const auto frames = std::make_shared<int>(0);
    onEvent(&screen, QEvent::Paint, [frames] { ++*frames; });
    QEventLoop loop;
    QTimer::singleShot(watchedMs, &loop, &QEventLoop::quit);
    loop.exec();
    std::printf("%-44s %10lld %10.0f\n", qPrintable(what), recordedMs,
                *frames * 1000.0 / watchedMs);
    std::fflush(stdout);
}

void timeWatching()
{
    WindowDriver user;
    QElapsedTimer recording;
    for (const char* id : {"gb300-nvl72", "vr-cpx-dual-rack", "cloudmatrix384"}) {
        user.window.openExample(exampleDesign(id));
        user.settle();
        recording.start();
        user.window.findChild<Workspace*>()->setShown(Workspace::View::Simulation, true);
        user.openTab("simulationTabs", 3);
        auto& beside = user.find<QComboBox>("watchBeside");
        beside.setCurrentIndex(beside.count() - 1);
        emit beside.activated(beside.currentIndex());
        countFrames(id + QString(beside.count() > 1 ? ", beside the one before" : ""),
                    user.find<QWidget>("film"), user.find<WatchPage>().film(), recording);
    }
}

/// Calls `visit` with each frame of those lessons on a stage; with none, of all.
void forEachSlide(const QStringList& ids,
                  const std::function<void(const QString& name, Player&, Stage&)>& visit)
{
    for (const QJsonObject& json : builtInLessons()) {
        if (!ids.isEmpty() && !ids.contains(identityOf(json)))
            continue;
        Document document({{emptyDesign()}, shipped()});
        Player player(*Script::of(json, shipped()), document, 0);
        Stage stage(player);
        stage.resize(screenSize);
        stage.show();
        for (qsizetype position = 0; position < player.script().frames().size(); ++position) {
            player.goTo(position);
            visit(QString("%1-%2%3")
                      .arg(identityOf(json))
                      .arg(player.frame().step + 1, 2, 10, QChar('0'))
                      .arg(player.frame().isReveal ? "b" : "a"),
                  player, stage);
        }
    }
}

void saveSlides(const QDir& folder, const QStringList& ids)
{
    LanguageSwitch languages(Language::English);
    forEachSlide(ids, [&](const QString& name, Player& player, Stage& stage) {
        await("the slide",
              [&] { return !player.document().isEvaluating() && !player.film().isLoading(); });
        player.film().setPlaying(false);
        player.film().seek(player.film().reels().stillS());
        for (const QString& mode : QStringList{"en", "zh", "both"}) {
            mode == "both"
                ? languages.setPaired()
                : languages.setLanguage(mode == "zh" ? Language::Chinese : Language::English);
            QCoreApplication::processEvents();
            if (!stage.grab().save(folder.filePath(mode + '-' + name + ".png"), nullptr, 90))
                qFatal("The slide could not be saved");
        }
    });
}

} // namespace

int main(int argc, char** argv)
{
    QApplication application(argc, argv);
    const ScratchSettings settings;
    applyTheme(application);
    if (const QStringList arguments = QApplication::arguments(); arguments.size() > 1) {
        saveSlides(arguments[1], arguments.sliced(2));
        return 0;
    }
    std::printf("%-44s %10s %10s\n", "at 1366x768; the goal is 30 frames/s", "record, ms",
                "frames/s");
    timeWatching();
    const LanguageSwitch languages(Language::English);
    forEachSlide({}, [](const QString& name, Player& player, Stage& stage) {
        QElapsedTimer recording;
        recording.start();
        if (player.showsFilm())
            countFrames("slide " + name, stage, player.film(), recording);
    });
}
