#include "core/formats/quantities.h"
#include "core/simulation/output/simulation_text.h"
#include "tests/support/files.h"
#include "tests/support/window_driver.h"
#include "views/pages/simulation_runner.h"
#include "views/theme/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QSlider>

using namespace rackwright;
using namespace rackwright::test;

class SimulationViewTest : public QObject {
    Q_OBJECT

    ScratchSettings m_settings;
    QTemporaryDir m_folder;
    std::optional<WindowDriver> m_user;

    const Scenario& scenario() { return m_user->document().design().scenario; }
    SimulationRunner& runner() { return *m_user->window.findChild<SimulationRunner*>(); }
    const Simulation& result() { return runner().outcome()->simulation; }
    QString text(const QString& label) { return m_user->find<QLabel>(label).text(); }

    void awaitRun()
    {
        await("the simulation", [this] { return !runner().isRunning(); });
    }

    void simulate()
    {
        m_user->press("F5");
        awaitRun();
    }

    void enter(const QString& field, const QString& value)
    {
        m_user->type(field, value);
        m_user->press("Return");
        m_user->settle();
    }

    void openTab(int index) { m_user->openTab("simulationTabs", index); }

    void drop(const QString& name, const QByteArray& bytes)
    {
        m_user->drop(writeFile(m_folder.filePath(name), bytes), {700, 400});
    }

private slots:
    void initTestCase() { applyTheme(*qApp); }

    void init()
    {
        m_settings.clear();
        m_user.emplace();
        m_user->window.openExample(exampleDesign("gb300-nvl72"));
        m_user->press("Ctrl+Shift+R");
        m_user->settle();
    }

    void cleanup() { m_user.reset(); }

    void aResultGoesStaleWithAnEditAndFreshWithItsUndo()
    {
        enter("requests", "2000");
        simulate();
        QCOMPARE(result().total->arrived, 2000);
        QVERIFY(text("requestCounts").contains("2,000"));
        QVERIFY(!m_user->visible<QLabel>("stale"));
        enter("load_scale", "0.5");
        QVERIFY(m_user->visible<QLabel>("stale"));
        m_user->action("undo").trigger();
        QVERIFY(!m_user->visible<QLabel>("stale"));

        const auto change = [this](const QString& chip) {
            Project project = m_user->document().project();
            project.catalog.accelerators[chip].tdpW.value += 1;
            m_user->document().editProject("figure", project, 0);
        };
        change("mi300x");
        QVERIFY(!m_user->visible<QLabel>("stale"));
        for (const QString& chip : m_user->document().catalog().accelerators.keys())
            change(chip);
        QVERIFY(m_user->visible<QLabel>("stale"));
    }

    void aLongRunShowsProgressAndCanBeCancelled()
    {
        enter("requests", "20000000");
        m_user->click("runSimulation");
        await("progress",
              [this] { return m_user->find<QProgressBar>("simulationProgress").value() > 0; });
        m_user->click("runSimulation");
        QVERIFY(!runner().isRunning() && !runner().outcome());
        QVERIFY(!m_user->visible<QProgressBar>("simulationProgress"));
    }

    void badInputKeepsTheOldValue()
    {
        for (const char* typed : {"-1", "fast", "1e9"}) {
            enter("load_scale", typed);
            QCOMPARE(scenario().loadScale, 1);
        }
    }

    void findsTheHighestRateAndSavesTheRequests()
    {
        enter("requests", "2000");
        simulate();
        m_user->click("findHighestRate");
        awaitRun();
        QCOMPARE(m_user->window.findChildren<QLabel*>("simulatedFigure").last()->text(),
                 requestRateText(runner().outcome()->highest.value().requestsPerS.first()));
        const QString path = m_folder.filePath("requests.csv");
        m_user->click("saveRequests");
        m_user->chooseFile(path);
        await("the file", [&] { return QFile::exists(path); });
        QCOMPARE(fileBytes(path).count('\n'), 2001);
    }

    void playsThroughAFailure()
    {
        m_user->click("addEvent");
        QCOMPARE(scenario().incidents.value(0).kind, Incident::Kind::Fail);
        simulate();
        QCOMPARE(result().skippedIncidents, 0);
        openTab(1);
        auto& scrubber = m_user->find<QSlider>("scrubber");
        const QImage start = m_user->find<QWidget>("rackLoad").grab().toImage();
        QCOMPARE(text("momentEvent"), "");
        m_user->click("play");
        await("the event", [this] { return !text("momentEvent").isEmpty(); });
        QTest::keyClick(&scrubber, Qt::Key_End);
        QCOMPARE(text("momentTime"), secondsText(result().momentS * scrubber.maximum()));
        QVERIFY(m_user->find<QWidget>("rackLoad").grab().toImage() != start);
    }

    void aDroppedTraceIsKeptAndReplayed()
    {
        drop("<b>t.csv", "TIMESTAMP,ContextTokens,GeneratedTokens\n"
                         "2024-03-25 10:00:00,1200,30\n2024-03-25 10:00:02,80,7\n");
        await("the trace", [this] { return scenario().replaysTrace; });
        QCOMPARE(m_user->document().project().traces.value(scenario().traceId).name, "<b>t.csv");
        simulate();
        QCOMPARE(result().total->finished, 2);
        m_user->action("undo").trigger();
        QVERIFY(m_user->document().project().traces.isEmpty());
    }

    void anUnknownTableAsksForItsColumnsAndUnit()
    {
        drop("own.csv", "when,a,b\n0,100,5\n1500,200,6\n");
        auto* import = m_user->find<QDialogButtonBox>().button(QDialogButtonBox::Ok);
        QVERIFY(!import->isEnabled());
        m_user->find<QComboBox>("timeColumn").setCurrentText("when");
        m_user->find<QComboBox>("inputColumn").setCurrentText("a");
        m_user->find<QComboBox>("outputColumn").setCurrentText("b");
        import->click();
        QVERIFY(text("traceError").contains("line 2"));
        m_user->find<QComboBox>("timeUnit").setCurrentIndex(2);
        import->click();
        await("the trace", [this] { return scenario().replaysTrace; });
        QCOMPARE(m_user->document().project().traces.first().requests.last().atS, 1.5);
    }

    void appliesTheBestCacheOption()
    {
        openTab(2);
        await("the reason", [this] { return text("cacheAbsence").contains("reuse"); });
        Design design = m_user->document().design();
        design.services.first().workload = {32'000, 256, 0.2, 0.8, 2e9};
        m_user->document().edit("Edit", design);
        m_user->settle();
        const auto hitRate = [this] {
            return m_user->document().outcome()->evaluation.services.first().cacheHitRate;
        };
        const double before = hitRate();
        m_user->click("applyCacheOption");
        m_user->settle();
        QVERIFY(hitRate() > before);
    }

    void conversationsAreSizedForTheirPeople()
    {
        Design design = m_user->document().design();
        design.services.first().workload.turns = 8;
        design.services.first().load = {LoadKind::Users, 700};
        m_user->document().edit("Edit", design);
        m_user->settle();
        QVERIFY(text("loadScale.note").endsWith("from 700 people."));
        openTab(2);
        await("the verdict", [this] { return m_user->visible<QLabel>("cacheSizeDetail"); });
        QVERIFY(text("cacheSizeVerdict").contains("700 people"));

        design.services.first().workload = {32'000, 256, 0.2, 0.8, 2e9};
        m_user->document().edit("Edit", design);
        await("no people", [this] { return !m_user->visible<QLabel>("cacheSizeDetail"); });
        QVERIFY(text("cacheSizeVerdict").contains("hits"));
    }

    void followsTheLanguage()
    {
        enter("requests", "500");
        simulate();
        const QString english = text("verdict");
        m_user->press("F9");
        QVERIFY(text("verdict") != english);
        QCOMPARE(m_user->find<QPushButton>("runSimulation").text(), "开始仿真");
    }
};

QTEST_MAIN(SimulationViewTest)
#include "simulation_view_test.moc"
