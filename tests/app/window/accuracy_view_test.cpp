#include "core/calibration/held_out_file.h"
#include "core/calibration/run_design.h"
#include "core/calibration/runs/shipped_runs.h"
#include "core/formats/quantities.h"
#include "core/storage/project_file.h"
#include "tests/support/files.h"
#include "tests/support/runs.h"
#include "tests/support/window_driver.h"
#include "views/charts/plot_view.h"
#include "views/panels/accuracy/accuracy_panel.h"
#include "views/panels/accuracy/error_page.h"
#include "views/panels/accuracy/fit_dialog.h"
#include "views/panels/accuracy/own_runs.h"
#include "views/panels/accuracy/own_runs_page.h"
#include "views/panels/accuracy/run_text.h"
#include "views/panels/accuracy/scatter_plot.h"
#include "views/panels/accuracy/server_dialog.h"
#include "views/panels/gallery/gallery_panel.h"
#include "views/panels/results/results_panel.h"
#include "views/theme/theme.h"
#include "views/widgets/sorted_table.h"

#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QSpinBox>
#include <QTabBar>
#include <QTextBrowser>

using namespace rackwright;
using namespace rackwright::test;

class AccuracyViewTest : public QObject {
    Q_OBJECT

    ScratchSettings m_settings;
    QTemporaryDir m_folder;
    std::optional<WindowDriver> m_user;

    OwnRuns& own() { return *m_user->window.findChild<OwnRuns*>(); }
    QString text(const QString& label) { return m_user->find<QLabel>(label).text(); }

    void settle()
    {
        await("the runs", [this] {
            const auto* errors = m_user->window.findChild<ErrorPage*>();
            const auto* list = m_user->window.findChild<OwnRunsPage*>();
            return !own().isBusy() && (!errors || (!errors->isBusy() && !list->isBusy()));
        });
    }

    void openView()
    {
        m_user->press("Ctrl+Shift+A");
        settle();
    }

    void choose(const QString& name, const QString& value)
    {
        auto& box = m_user->find<QComboBox>(name);
        QVERIFY2(box.findData(value) >= 0, qPrintable(value));
        box.setCurrentIndex(box.findData(value));
        settle();
    }

    void drop(const QString& name, const QByteArray& bytes)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(writeFile(m_folder.filePath(name), bytes))});
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&m_user->window, &enter);
        QDropEvent release({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(&m_user->window, &release);
        settle();
    }

    void restart()
    {
        m_user.emplace();
        settle();
    }

private slots:
    void initTestCase() { applyTheme(*qApp); }

    void init()
    {
        m_settings.clear();
        restart();
    }

    void cleanup() { m_user.reset(); }

    void isMadeWhenAskedForAndGivesBackWhatItCovered()
    {
        QVERIFY(!m_user->window.findChild<AccuracyPanel*>());
        openView();
        QVERIFY(m_user->action("accuracy").isChecked() && !m_user->action("gallery").isChecked());
        QVERIFY(text("credit").contains("unofficial extract of SemiAnalysis InferenceX"));
        m_user->languages.setLanguage(Language::Chinese);
        QTRY_VERIFY(text("predictorHeading").startsWith("留出集"));
        m_user->press("Esc");
        QVERIFY(m_user->visible<GalleryPanel>());
        QVERIFY(!m_user->action("accuracy").isChecked() && m_user->action("gallery").isChecked());
    }

    void wattsAreAlsoScoredByRow()
    {
        openView();
        choose("figure", "4");
        const QLabel& line = m_user->find<QLabel>("errorByRow");
        const QList<Run> runs = shippedRuns(shipped());
        const QHash<QString, RunFigures> byRow = shippedHeldOut(HoldOut::Row);
        QList<RunFigures> predicted;
        for (const Run& run : runs)
            predicted.append(byRow[run.id]);
        const QString mean =
            run_text::shareText(errorOf(runs, predicted, &RunFigures::acceleratorW).mean);
        QVERIFY(line.isVisible() && line.text().contains("mean " + mean));
        QVERIFY(text("meanError") != mean);
        choose("predictor", "project");
        QVERIFY(line.isHidden());
    }

    void showsTheHeldOutErrorOfWhatPassesTheFilters()
    {
        openView();
        choose("chipFilter", "gb300");
        choose("modeFilter", "disaggregated");
        QList<Run> runs = shippedRuns(shipped());
        runs.removeIf(
            [](const Run& run) { return run.acceleratorId != "gb300" || run.pools.size() != 2; });
        const QHash<QString, RunFigures> heldOut = shippedHeldOut();
        QList<RunFigures> predicted;
        for (const Run& run : std::as_const(runs))
            predicted.append(heldOut[run.id]);
        const ErrorSummary error = errorOf(runs, predicted, &RunFigures::tpotS);
        const auto& plotted = m_user->find<ScatterPlot>().content().comparison;
        QVERIFY(text("predictorHeading").startsWith("Held out"));
        QCOMPARE(plotted.points.size(), error.rows);
        QCOMPARE(text("meanError"), run_text::shareText(error.mean));
        QCOMPARE(text("medianError"), run_text::shareText(error.median));

        choose("predictor", "project");
        QVERIFY(text("predictorHeading").startsWith("In-sample"));
        QCOMPARE(plotted.error.mean,
                 compare(predictRuns(runs, shipped()), &RunFigures::tpotS).error.mean);

        choose("softwareFilter", "atom");
        QCOMPARE(text("meanError"), "—");
        m_user->click("clearFilters");
        QVERIFY(plotted.points.size() > error.rows);
    }

    void aClickedPointOpensAsADesignInOneStep()
    {
        openView();
        choose("chipFilter", "ascend-910c");
        auto& plot = m_user->find<ScatterPlot>();
        const Run run = shippedRuns(shipped()).at(plot.content().comparison.points[0].run);
        const QPoint at = plot.pixelOf(0).toPoint();
        QTest::mouseMove(m_user->window.windowHandle(), plot.mapTo(&m_user->window, at));
        QTRY_VERIFY(plot.readOut().contains(
            "Measured " + run_text::valueText(&RunFigures::tpotS, run.measured.tpotS)));
        QTest::mouseClick(&plot, Qt::LeftButton, {}, at);
        QVERIFY(text("runFacts").contains(run.id));

        m_user->click("openRun");
        QTRY_VERIFY(!m_user->visible<AccuracyPanel>());
        QCOMPARE(m_user->designs().size(), 2);
        QVERIFY(m_user->document().design() == *designFor(run, shipped()));
        m_user->press("Ctrl+Z");
        QCOMPARE(m_user->designs().size(), 1);
    }

    void aRunSaysWhatItFoundInTheCache()
    {
        openView();
        QVERIFY(text("predictorHeading").endsWith("its set-up"));
        choose("figure", "3");
        choose("predictor", "project");
        const ScatterPlot::Content& content = m_user->find<ScatterPlot>().content();
        QVERIFY(content.figure == &RunFigures::ttftMeanS);
        const QList<Run> runs = shippedRuns(shipped());
        const QList<RunComparison::Point>& points = content.comparison.points;
        const auto cached = std::ranges::find_if(points, [&](const RunComparison::Point& point) {
            return runs[point.run].service.workload.cacheReuse > 0;
        });
        QVERIFY(cached != points.end());
        QCOMPARE(cached->measured, runs[cached->run].measured.ttftMeanS);
        m_user->find<SortedTable>("runs").chooseRow(static_cast<int>(cached - points.begin()));
        QVERIFY(
            text("runFacts")
                .contains(percentText(runs[cached->run].service.workload.cacheReuse) + " reuse"));

        Run run;
        QCOMPARE(run_text::cacheText(run), "");
        run.service.workload.cacheReuse = 0.9;
        run.hitRate = 0.85;
        run.cacheTier = RunTier::RemoteDram;
        QCOMPARE(run_text::cacheText(run), "90% reuse · 85% hit rate · in remote DRAM");
        QCOMPARE(run_text::draftText({.draftTokens = 2, .draftAcceptance = 0.5}),
                 "MTP 2, accepted length 1.75");
    }

    void everyChipAndModelHasItsOwnMarker()
    {
        openView();
        for (const char* grouping : {"chip", "model", "software"}) {
            choose("groupBy", grouping);
            const QList<Marker>& markers = m_user->find<ScatterPlot>().content().markers;
            for (const Marker& marker : markers)
                QCOMPARE(std::ranges::count_if(markers,
                                               [&](const Marker& other) {
                                                   return other.shape == marker.shape &&
                                                          other.fill == marker.fill;
                                               }),
                         1);
        }
    }

    void theKeyboardFindsTheWorstRun()
    {
        openView();
        choose("chipFilter", "mi300x");
        auto& table = m_user->find<SortedTable>("runs");
        const QAbstractItemModelTester tester(table.model());
        for (int column = 0; column < table.model()->columnCount(); ++column)
            m_user->press("Right");
        m_user->press("Space, Home");
        const auto& points = m_user->find<ScatterPlot>().content().comparison.points;
        const auto worst = std::ranges::max_element(
            points, {}, [](const RunComparison::Point& point) { return std::abs(point.error); });
        QCOMPARE(table.chosenRows(), QList{static_cast<int>(worst - points.begin())});
        m_user->press("Return");
        QTRY_COMPARE(m_user->designs().size(), 2);
    }

    void importedRunsOutlastTheWindowUntilTheyAreRemoved()
    {
        const QByteArray table = slowRunsCsv(shipped(), {512});
        drop("mine.csv", table);
        drop("mine.csv", table);
        m_user->click("exportRuns");
        m_user->chooseFile(m_folder.filePath("out.csv"));
        QCOMPARE(fileBytes(m_folder.filePath("out.csv")), table);

        restart();
        openView();
        choose("sourceFilter", "own");
        QCOMPARE(text("runCount"), "3");
        auto& tabs = m_user->find<QTabBar>("accuracyTabs");
        tabs.setCurrentIndex(tabs.count() - 1);
        settle();
        m_user->find<SortedTable>("ownRuns").chooseRow(1);
        m_user->click("removeRuns");
        m_user->answer(QMessageBox::Yes);
        restart();
        QCOMPARE(own().runs().size(), 2);
        QCOMPARE(own().runs().last().id, "p512-u48");
    }

    void importedRunsJoinTheOverlay()
    {
        drop("mine.csv", slowRunsCsv(shipped(), {512}));
        m_user->find<SortedTable>("ownRuns").chooseRow(0);
        QTest::keyClick(&m_user->find<SortedTable>("ownRuns"), Qt::Key_Return);
        m_user->settle();
        m_user->press("F8");
        const PlotView& plot = m_user->find<ResultsPanel>().plot(PlotKind::Speed);
        QTRY_COMPARE(std::ranges::count(plot.chart().overlay.entries, Overlay::Kind::UsersOwn,
                                        &Overlay::Entry::kind),
                     3);
    }

    void runsWhoseModelTheProjectLacksAreKept()
    {
        Project project = m_user->document().project();
        project.catalog.models["Mine"] = shipped().model("llama-3.3-70b");
        project.catalog.models["Mine"].id = "Mine";
        m_user->document().reset(project);
        drop("a.csv", slowRunsCsv(shipped(), {512}).replace("llama-3.3-70b", "mine"));
        QCOMPARE(own().runs().size(), 3);
        m_user->document().reset({{emptyDesign()}, shipped()});
        QVERIFY(own().runs().isEmpty());

        drop("b.csv", slowRunsCsv(shipped(), {1024}));
        const QAbstractItemModel& list = *m_user->find<SortedTable>("ownRuns").model();
        QCOMPARE(list.index(0, 4).data().toString(), "Not in this project: mine");
        m_user->document().reset(project);
        settle();
        QCOMPARE(own().runs().size(), 6);
    }

    void aDamagedFileOfRunsIsNeverOverwritten()
    {
        drop("a.csv", slowRunsCsv(shipped(), {512}));
        const QByteArray damaged = fileBytes(own().path()) + "\"cut";
        writeFile(own().path(), damaged);
        restart();
        drop("b.csv", slowRunsCsv(shipped(), {1024}));
        QVERIFY(m_user->find<QMessageBox>().informativeText().contains("line 5"));
        QVERIFY(text("ownFault").contains(own().path()));
        QCOMPARE(fileBytes(own().path()), damaged);
    }

    void vllmResultsAreAskedAboutOneServerAtATime()
    {
        openView();
        drop("sweep.json", vllmResult() + vllmResult({{"completed", 0}}) +
                               vllmResult({{"model_id", "deepseek-ai/DeepSeek-R1"}}));
        QVERIFY(m_user->find<QMessageBox>().informativeText().contains("Only 0 of 160"));
        m_user->answer(QMessageBox::Ok);
        const auto& button = m_user->find<QAbstractButton>("importResults");
        QVERIFY(!button.isEnabled());
        choose("serverChip", "h200");
        QVERIFY(!button.isEnabled() && text("verdict").contains("ModelOpt"));
        choose("serverKv", "fp8");
        m_user->click("importResults");

        QVERIFY(!button.isEnabled());
        choose("serverWeights", "bf16");
        QVERIFY(button.isEnabled());
        choose("serverWeights", "fp8");
        choose("serverKv", "bf16");
        QTRY_VERIFY(text("verdict").contains("weights do not fit"));
        m_user->find<QSpinBox>("decodeDevices").setValue(8);
        QCOMPARE(text("verdict"), "DeepSeek-R1 on H200 SXM · 1 × TP8");
        m_user->click("importResults");
        settle();
        QVERIFY(!m_user->visible<ServerDialog>());
        QCOMPARE(own().runs().size(), 2);
        QCOMPARE(own().runs().first().service.modelId, "llama-3.3-70b");
        QCOMPARE(own().runs().first().service.kv, KvFormat::Fp8);
        QCOMPARE(own().runs().last().pools.first().devices, 8);
    }

    void launchFilesGoOutAndTheirResultsComeBack()
    {
        m_user->window.openExample(exampleDesign("gb300-nvl72"));
        m_user->action("exportLaunchFiles").trigger();
        auto& files = m_user->find<QListWidget>("deployFiles");
        QTRY_VERIFY(files.count() > 0);
        files.setCurrentItem(files.findItems("benchmark.sh", Qt::MatchExactly).value(0));
        m_user->click("deployCopy");
        const QString script = QGuiApplication::clipboard()->text();
        QCOMPARE(m_user->find<QTextBrowser>("deployText").toPlainText(), script);
        m_user->click("deploySave");
        m_user->chooseFile(m_folder.path());
        QTRY_VERIFY(!m_user->visible<QListWidget>("deployFiles"));
        QCOMPARE(fileBytes(m_folder.filePath("benchmark.sh")), script.toUtf8());

        const QString tag = QRegularExpression("rackwright=(\\S+)").match(script).captured(1);
        const int users = QRegularExpression("concurrency:(\\d+)").match(tag).captured(1).toInt();
        drop("users.json", vllmResult({{"rackwright", tag},
                                       {"max_concurrency", users},
                                       {"num_prompts", 10 * users},
                                       {"completed", 10 * users},
                                       {"total_input_tokens", 81'920.0 * users},
                                       {"total_output_tokens", 10'240.0 * users},
                                       {"output_throughput", users / 0.09},
                                       {"median_tpot_ms", 90}}));
        QVERIFY(m_user->find<QLabel>("planVerdict").text().contains("TPOT is outside its range"));
        QVERIFY(!m_user->visible<ServerDialog>());
        QCOMPARE(own().runs().first().acceleratorId, "gb300");
        QVERIFY(m_user->visible<QAbstractButton>("planFit"));
        m_user->click("planDesign");
        QVERIFY(!m_user->visible<QLabel>("planVerdict"));
    }

    void aKeptProfileServesTheDesignAndTravelsWithIt()
    {
        const QByteArray table = slowRunsCsv(shipped(), {512, 2048});
        const Run run = parseRuns(table, shipped())->runs.first();
        const Project before{{*designFor(run, shipped())}, shipped()};
        m_user->document().reset(before);
        const auto speed = [this] {
            m_user->settle();
            return *m_user->document().outcome()->evaluation.total->tokensPerSPerUser;
        };
        const double shippedSpeed = speed();
        drop("mine.csv", table);
        m_user->click("fitProfile");
        QCOMPARE(text("afterTitle"), "After, held out");
        auto& name = m_user->find<QLineEdit>("profileName");
        name.setText("vllm");
        QVERIFY(!m_user->find<QAbstractButton>("keepProfile").isEnabled());
        name.setText("<b>Hall</b> & 二");
        m_user->find<QAbstractButton>("useProfile").click();
        m_user->click("keepProfile");

        QVERIFY(std::abs(speed() * *run.measured.tpotS - 1) <
                std::abs(shippedSpeed * *run.measured.tpotS - 1) / 2);
        for (QAbstractButton* heading : m_user->window.findChildren<QAbstractButton*>())
            if (heading->isVisible() && !heading->isChecked() &&
                heading->parent()->objectName().endsWith(".section"))
                heading->click();
        QCOMPARE(m_user->find<QComboBox>("software").currentText(), "<b>Hall</b> & 二");
        const Project kept = m_user->document().project();
        QCOMPARE(kept.catalog.profiles.size(), shipped().profiles.size() + 1);
        const QString path = m_folder.filePath("kept.rackplan");
        QVERIFY(!writeProject(kept, path));
        QVERIFY(*readProject(path, shipped()) == kept);
        m_user->press("Ctrl+Z");
        QVERIFY(m_user->document().project() == before);
    }

    void aFitSaysWhatItCannotShowAndCanBeCancelled()
    {
        m_user->window.openExample(exampleDesign("gb300-nvl72"));
        drop("mine.csv", slowRunsCsv(shipped(), {512}));
        m_user->click("fitProfile");
        m_user->find<FitDialog>().reject();
        m_user->click("fitProfile");
        QVERIFY(text("fitVerdict").contains("in-sample only"));
        QVERIFY(!m_user->find<QAbstractButton>("useProfile").isEnabled());
        QVERIFY(m_user->document().catalog() == shipped());
        m_user->click("keepProfile");
        QCOMPARE(m_user->document().undoStack().count(), 1);
        QVERIFY(m_user->visible<AccuracyPanel>());
    }
};

QTEST_MAIN(AccuracyViewTest)
#include "accuracy_view_test.moc"
