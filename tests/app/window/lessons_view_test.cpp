#include "app/window/lesson_window.h"
#include "core/formats/glossary.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/shown.h"
#include "core/storage/project_file.h"
#include "tests/support/files.h"
#include "tests/support/lessons.h"
#include "tests/support/pdf.h"
#include "tests/support/window_driver.h"
#include "views/lessons/slide.h"
#include "views/lessons/stage.h"
#include "views/panels/canvas/canvas_panel.h"
#include "views/panels/inspector/inspector_panel.h"
#include "views/panels/results/headline_strip.h"
#include "views/theme/theme.h"
#include "views/widgets/sorted_table.h"

#include <QComboBox>
#include <QInputDialog>
#include <QJsonArray>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTextBrowser>
#include <QTextDocumentFragment>
#include <QToolTip>

using namespace rackwright;
using namespace rackwright::lesson;
using namespace rackwright::test;

class LessonsViewTest : public QObject {
    Q_OBJECT

    ScratchSettings m_settings;
    QTemporaryDir m_folder;
    std::optional<WindowDriver> m_user;

    LessonWindow& window() { return m_user->find<LessonWindow>(); }
    Player& player() { return window().player(); }
    const QList<QJsonObject>& lessons() { return m_user->document().project().lessons; }

    QString text(const QString& name)
    {
        const auto* label = m_user->visible<QLabel>(name);
        if (!label || label->textFormat() == Qt::PlainText)
            return label ? label->text() : QString();
        return QTextDocumentFragment::fromHtml(label->text()).toPlainText().remove(u'\u2060');
    }

    void settle()
    {
        await("the lesson's figures", [this] { return !player().document().isEvaluating(); });
        m_user->settleAll();
    }

    void press(const char* keys)
    {
        WindowDriver::press(keys, window());
        settle();
    }

    void importSmallLesson()
    {
        m_user->drop(writeFile(m_folder.filePath("small.json"), smallLessonBytes()), {700, 400});
    }

    void startSmallLesson()
    {
        importSmallLesson();
        m_user->click("lessonStart");
        settle();
    }

    void setBudget(double watts)
    {
        Design design = player().document().design();
        design.site.powerLimitW = watts;
        player().document().edit("budget", design);
        settle();
    }

    /// Into a field of the editor, and leaves it.
    void write(const QString& field, const QString& words)
    {
        auto& editor = m_user->find<QWidget>(field);
        WindowDriver::press("Shift", *editor.window());
        editor.setFocus();
        if (auto* line = qobject_cast<QLineEdit*>(&editor)) {
            line->selectAll();
            line->insert(words);
        } else {
            static_cast<QPlainTextEdit&>(editor).setPlainText(words);
        }
        editor.clearFocus();
    }
    void choose(const QString& field, const QString& option)
    {
        auto& box = m_user->find<QComboBox>(field);
        const int index = box.findText(option);
        QVERIFY2(index >= 0, qPrintable(option));
        box.setCurrentIndex(index);
        emit box.activated(index);
    }
    void pressButton(const QString& name) { m_user->find<QAbstractButton>(name).click(); }
    void startOwnLesson()
    {
        m_user->press("Ctrl+L");
        auto& list = m_user->find<QListWidget>("libraryList");
        list.setCurrentRow(list.count() - 1);
        m_user->click("lessonStart");
        settle();
    }
    void handIn(const QString& student, const QString& path)
    {
        m_user->click("handIn");
        auto& ask = m_user->find<QInputDialog>();
        ask.setTextValue(student);
        ask.accept();
        m_user->chooseFile(path);
        await("the answers", [&] { return QFile::exists(path); });
    }
    /// The first cells of each row of the marks for that file or folder.
    QStringList marksOfDropped(const QString& path, int columns)
    {
        m_user->drop(path, {700, 400});
        m_user->settleAll();
        const QAbstractItemModel& table = *m_user->find<SortedTable>("marks").model();
        QStringList rows(table.rowCount());
        for (int row = 0; row < table.rowCount(); ++row)
            for (int column = 0; column < columns; ++column)
                rows[row] += table.index(row, column).data().toString() + '|';
        rows.sort();
        return rows;
    }

    /// What the panel says, against the script; and that there is something to point at.
    void checkFrame(const QList<Language>& languages)
    {
        QCOMPARE(shownLanguages(), languages);
        const Script& script = player().script();
        for (const Language language : {Language::English, Language::Chinese}) {
            const QString said = unspaced(script.plain(player().scene().text, language));
            QVERIFY2(unspaced(text("stepText")).contains(said) == languages.contains(language),
                     qPrintable(said));
        }
        QCOMPARE(text("stepWarnings"), "");
        QCOMPARE(player().document().design(),
                 script.subject(player().scene().cases.first()).variant.design);
        QTRY_VERIFY(m_user->visible<QWidget>("spotlight"));
        QImage slide(1280, 720, QImage::Format_RGB32);
        slide.setDevicePixelRatio(slide.height() / slideHeight);
        paintSlide(slide, slide.deviceIndependentSize(), player());
        QVERIFY2(typeSizeOn(slide.deviceIndependentSize(), player()) >= 12,
                 qPrintable(stepTitle(script, player().frame().step)));
    }

private slots:
    void initTestCase() { applyTheme(*qApp); }

    void init()
    {
        m_settings.clear();
        m_user.emplace();
        m_user->window.openExample(exampleDesign("gb200-nvl72"));
        m_user->settle();
    }

    void cleanup() { m_user.reset(); }

    void playsInEveryLanguageMode_data()
    {
        QTest::addColumn<int>("row");
        for (int row = 0; const QJsonObject& each : builtInLessons())
            QTest::newRow(qPrintable(each["id"].toString())) << row++;
    }

    void playsInEveryLanguageMode()
    {
        using enum Language;
        QFETCH(const int, row);
        const Project before = m_user->document().project();
        m_user->press("Ctrl+L");
        m_user->find<QListWidget>("libraryList").setCurrentRow(row);
        m_user->click("lessonStart");
        for (qsizetype position = 0; position < player().script().frames().size(); ++position) {
            settle();
            for (const QList<Language>& shown :
                 {QList{English}, QList{Chinese}, QList{English, Chinese}}) {
                QCOMPARE(player().position(), position);
                checkFrame(shown);
                press("F9");
            }
            press("PgDown");
        }
        QVERIFY(!text("stepQuestion").contains("Solved"));
        m_user->click("showSolution");
        settle();
        QVERIFY(text("stepQuestion").contains("Solved"));
        const QString mistake = player().step().task.value().mistake;
        player().document().edit("mistake", player().script().subject(mistake).variant.design);
        settle();
        QVERIFY(!text("stepQuestion").contains("Solved"));
        m_user->click("stepNext");
        QTRY_VERIFY(!m_user->window.findChild<LessonWindow*>());
        QVERIFY(m_user->document().project() == before && !m_user->window.isWindowModified());
    }

    void anAuthorsMarkupStaysText()
    {
        startSmallLesson();
        QCOMPARE(text("lessonTitle"), "Less <b>power</b> & %1");
        QVERIFY(text("stepText").endsWith("in <i>prefill</i> and {decode}."));
    }

    void theSpotlightFramesAllOfTheCanvas()
    {
        startSmallLesson();
        player().goToStep(2);
        QTRY_COMPARE(m_user->find<QWidget>("spotlight").size(),
                     window().findChild<CanvasPanel*>()->size());
    }

    void aGuessComesBeforeTheAnswer()
    {
        startSmallLesson();
        press("PgDown");
        QCOMPARE(player().document().project().designs.size(), 1);
        QVERIFY(!text("stepText").contains("answer"));
        m_user->click("choiceA");
        m_user->click("stepNext");
        QVERIFY(text("stepText").startsWith("You chose A. The answer is B. Falls"));
        m_user->click("stepBack");
        QVERIFY(m_user->find<QAbstractButton>("choiceA").isChecked());
        m_user->click("choiceB");
        m_user->click("stepNext");
        QVERIFY(text("stepText").startsWith("As you predicted"));
    }

    void theLearnerTakesOverAndLosesNothing()
    {
        startSmallLesson();
        const QList<Design> own = m_user->designs();
        m_user->openTab("lessonCases", 1);
        QCOMPARE(player().document().design().site.powerLimitW, 100'000);
        QVERIFY(m_user->find<QTabBar>("lessonCases").visibleRegion().boundingRect().width() > 100);
        press("Ctrl+I");
        press("Ctrl+Tab");
        QVERIFY(window().findChild<InspectorPanel*>()->isVisible());
        setBudget(90'000);
        QVERIFY(text("stepWarnings").contains("You have changed"));
        for (const char* keys : {"F9", "F9", "F9", "Ctrl+Z", "Ctrl+Y", "PgDown"})
            press(keys);
        QVERIFY(!player().isTakenOver());
        press("PgUp");
        QCOMPARE(player().document().design().site.powerLimitW, 90'000);
        QCOMPARE(m_user->designs(), own);
        press("Ctrl+Z");
        QVERIFY(!player().isTakenOver());
        press("Ctrl+Y");

        m_user->action("keepDesign").trigger();
        QCOMPARE(m_user->designs().last().site.powerLimitW, 90'000);
        m_user->click("stepRestore");
        QVERIFY(!player().isTakenOver() && text("stepWarnings").isEmpty());
    }

    void resumesWhereItWasClosed()
    {
        startSmallLesson();
        press("PgDown");
        press("PgDown");
        WindowDriver::press("Ctrl+W", window());
        m_user->press("Ctrl+L");
        m_user->click("lessonResume");
        QCOMPARE(player().frame(), (Frame{1, true}));
    }

    void theTaskIsSolvedInTheInspector()
    {
        startSmallLesson();
        player().goToStep(2);
        const auto enter = [this](const QString& kilowatts) {
            auto* field = window().findChild<QLineEdit*>("site.powerLimit");
            QVERIFY(field && field->isVisible());
            field->setFocus();
            field->selectAll();
            QTest::keyClicks(field, kilowatts);
            press("Return");
        };
        enter("115");
        QVERIFY(player().marking().value().goals == (QList{true, false}));
        enter("105");
        QVERIFY(text("stepQuestion").contains("Solved"));
        player().document().edit("cheat", player().script().subject("cheat").variant.design);
        settle();
        QVERIFY(text("stepQuestion").contains("because you changed the workload"));
    }

    void presentsAndPlaysByKeys()
    {
        startSmallLesson();
        press("F5");
        QVERIFY(window().isFullScreen() && !window().findChild<CanvasPanel*>()->isVisible());
        for (const auto& [keys, position] : {std::pair{"Right", 1},
                                             {"PgDown", 2},
                                             {"PgUp", 1},
                                             {"Left", 0},
                                             {"Left", 0},
                                             {"End", 3},
                                             {"Space", 3},
                                             {"Home", 0}}) {
            press(keys);
            QCOMPARE(player().position(), position);
        }
        press("W");
        const serving::Film& film = player().film();
        QCOMPARE(film.reels().all.size(), 2);
        QTRY_VERIFY(film.clockS() > 0);
        press("P");
        const double pausedS = film.clockS();
        QTest::qWait(50);
        QCOMPARE(film.clockS(), pausedS);
        press(".");
        QVERIFY(film.clockS() > pausedS);
        press("Right");
        QVERIFY(film.reels().all.isEmpty());

        press("Esc");
        QVERIFY(!window().isFullScreen() && window().findChild<CanvasPanel*>()->isVisible());
    }

    void presentsTheProjectsOwnDesigns()
    {
        m_user->window.openExample(exampleDesign("vr-nvl144"));
        m_user->press("Shift+F5");
        QVERIFY(window().isPresenting());
        QCOMPARE(player().document().design(), m_user->designs().last());
        press("Left");
        QCOMPARE(player().document().design(), m_user->designs().first());
    }

    void aTeacherCapturesWritesReordersAndSaves()
    {
        m_user->press("Ctrl+Shift+L");
        choose("editorLanguage", "中文");
        write("lesson:title", "我的课");
        choose("editorLanguage", "English");
        write("step:text", "The older rack draws ");
        m_user->find<QPlainTextEdit>("step:text").moveCursor(QTextCursor::End);
        choose("step:text:figure", "Drawn power");
        m_user->find<QPlainTextEdit>("step:text").clearFocus();
        m_user->window.openExample(exampleDesign("gb300-nvl72"));
        m_user->click("editorCapture");
        write("step:text", "{s2.nothing}");
        m_user->click("editorUp");
        QTRY_VERIFY(text("editorCheck").startsWith("Step 1: \"s2.nothing\""));
        write("step:text", "The newer rack.");
        m_user->click("editorClose");

        const QString path = m_folder.filePath("class.rackplan");
        m_user->press("Ctrl+S");
        m_user->chooseFile(path);
        m_user->settle();
        const QList<Design> designs = m_user->designs();
        m_user.emplace();
        m_user->window.openFile(path);
        m_user->settle();
        m_user->press("Ctrl+L");
        auto& list = m_user->find<QListWidget>("libraryList");
        list.setCurrentRow(list.count() - 1);
        QCOMPARE(text("libraryTitle"), "我的课");
        m_user->click("lessonStart");
        QCOMPARE(player().document().design(), designs.last());
        QCOMPARE(text("stepText"), "The newer rack.");
        press("PgDown");
        QCOMPARE(player().document().design(), designs.first());
        QVERIFY(text("stepText").contains(QRegularExpression(R"(rack draws \d+.kW$)")));

        WindowDriver::press("Ctrl+P", window());
        m_user->chooseFile(m_folder.filePath("class.pdf"));
        QTRY_VERIFY(QFile::exists(m_folder.filePath("class.pdf")));
        QVERIFY(pdfPages(m_folder.filePath("class.pdf")).first().contains("The newer rack."));
    }

    void aLessonIsWrittenTakenAndMarkedInTheWindowAlone()
    {
        m_user->press("Ctrl+Shift+L");
        write("lesson:title", "Week two");
        choose("step:show", "The workers");
        choose("ask:kind", "A prediction, from choices");
        write("ask:text", "Which phase has more GPUs?");
        write("ask:choiceA:text", "Decode");
        write("ask:choiceB:text", "Prefill");
        pressButton("ask:choiceB:right");
        m_user->click("editorCapture");
        choose("step:show", "A bar chart");
        choose("ask:kind", "A number");
        choose("ask:answer:figure", "Powered accelerators");
        m_user->click("editorCapture");
        choose("ask:kind", "A design that meets goals");
        pressButton("task:addGoal");
        choose("task:goal1:figure", "Drawn power");
        choose("task:goal1:side", "at most");
        write("task:goal1:value", "100");
        pressButton("task:may:power");
        Design solution = m_user->document().design();
        solution.site.powerLimitW = 95'000;
        m_user->document().edit("budget", solution);
        pressButton("task:captureSolution");
        QTRY_VERIFY2(text("editorCheck").startsWith("The engine has checked"),
                     qPrintable(text("editorCheck")));
        m_user->click("editorClose");

        const QString copy = m_folder.filePath("week two.json");
        m_user->press("Ctrl+L");
        auto& list = m_user->find<QListWidget>("libraryList");
        list.setCurrentRow(list.count() - 1);
        m_user->click("lessonStudentsCopy");
        m_user->chooseFile(copy);
        QTRY_VERIFY(QFile::exists(copy));
        const Project teachers = m_user->document().project();

        // A student, who closes the lesson before the end.
        m_user.emplace();
        m_user->drop(copy, {700, 400});
        m_user->click("lessonStart");
        settle();
        m_user->click("choiceB");
        m_user->click("stepNext");
        m_user->type("stepReply", "72");
        m_user->click("stepNext");
        settle();
        QVERIFY(text("stepQuestion").contains(QRegularExpression("at most 100.kW")) &&
                !m_user->visible<QWidget>("showSolution"));
        m_user->type("site.powerLimit", "98");
        press("Return");
        QVERIFY(text("stepQuestion").contains("Solved"));
        WindowDriver::press("Ctrl+W", window());
        QTRY_VERIFY(!m_user->window.findChild<LessonWindow*>());
        startOwnLesson();
        QVERIFY(m_user->find<QAbstractButton>("choiceB").isChecked());
        player().goToStep(2);
        QCOMPARE(player().document().design().site.powerLimitW, 98'000);
        QVERIFY(QDir(m_folder.path()).mkpath("class"));
        handIn("Ann", m_folder.filePath("class/Ann.json"));

        // The next one at the same computer.
        m_user->click("startOver");
        m_user->answer(QMessageBox::Discard);
        m_user->click("choiceA");
        handIn("Bob", m_folder.filePath("class/Bob.json"));
        writeFile(m_folder.filePath("class/torn.json"), "{\"format\": ");

        m_user.emplace();
        m_user->document().reset(teachers);
        QCOMPARE(marksOfDropped(m_folder.filePath("class"), 5),
                 (QStringList{"Ann|3|right (B)|right (72)|right|",
                              "Bob|0|wrong (A)|no answer|no answer|", "|||||"}));
        QVERIFY(text("marksFaults").contains("torn.json"));
    }

    void anAnswerAfterItWasShownIsMarkedSo()
    {
        startSmallLesson();
        press("PgDown");
        m_user->click("choiceA");
        press("PgDown");
        press("PgUp");
        m_user->click("choiceB");
        player().goToStep(2);
        m_user->click("showSolution");
        handIn("Cai", m_folder.filePath("Cai.json"));
        QCOMPARE(marksOfDropped(m_folder.filePath("Cai.json"), 4),
                 QStringList{"Cai|0|shown (B)|shown|"});
    }

    void lookingAtASolutionAfterSolvingKeepsOnesOwn()
    {
        startSmallLesson();
        player().goToStep(2);
        setBudget(105'000);
        const Answer own = player().answer();
        m_user->click("showSolution");
        QVERIFY(player().answer().design == own.design && !player().answer().wasShown);
    }

    void aTaskLeavesTheHeadlinesTheirRoom()
    {
        startSmallLesson();
        player().goToStep(2);
        settle();
        for (const Metric metric : headlineMetrics)
            QTRY_VERIFY(window().findChild<HeadlineStrip*>()->tile(metric).width() >= 160);
    }

    void aNewLessonKeepsItsTitleBeforeItHasAStep()
    {
        m_user->press("Ctrl+L");
        m_user->click("lessonNew");
        write("lesson:title", "Week one");
        m_user->click("editorClose");
        QCOMPARE(localText(lessons().first()["title"]).en, "Week one");
    }

    void aLessonOutlivesOtherEditsAndItsRemovalIsUndone()
    {
        importSmallLesson();
        for (const char* keys : {"Ctrl+T", "Ctrl+Shift+D"})
            m_user->press(keys);
        m_user->action("add:vr-nvl144").trigger();

        QCOMPARE(lessons(), QList{smallLesson()});
        m_user->click("lessonRemove");
        QVERIFY(lessons().isEmpty());
        m_user->press("Ctrl+Z");
        QCOMPARE(lessons(), QList{smallLesson()});
    }

    void aBrokenFileIsRefusedByItsStep()
    {
        m_user->drop(writeFile(m_folder.filePath("broken.json"),
                               smallLessonBytes().replace("\"ttft\"", "\"plot\"")),
                     {700, 400});
        const QMessageBox& box = m_user->find<QMessageBox>();
        QVERIFY((box.text() + box.informativeText()).contains("Step 2"));
        QVERIFY(lessons().isEmpty() && !m_user->window.isWindowModified());
    }

    void aLessonThatCannotBePlayedDoesNotPassUnremarked()
    {
        m_user->drop(writeFile(m_folder.filePath("dead.json"),
                               smallLessonBytes().replace("{full.power_w}", "{a}")),
                     {700, 400});
        QVERIFY(m_user->find<QMessageBox>().informativeText().startsWith("Step 1"));
        m_user->answer(QMessageBox::Ok);
        m_user->click("lessonExport");
        QVERIFY(m_user->find<QMessageBox>().text().contains("not exported"));
    }

    void aTaskOnRolesTakesItsKeysAtOnce()
    {
        m_user->press("Ctrl+L");
        m_user->find<QListWidget>("libraryList").setCurrentRow(4);
        m_user->click("lessonStart");
        player().goToStep(player().script().lesson().steps.size() - 1);
        m_user->click("showHint");
        press("Ctrl+A");
        press("C");
        QVERIFY(player().isTakenOver());
    }

    void termsAreExplainedOnHoverAndFound()
    {
        const Glossary glossary;
        const LocalText meaning =
            glossary.terms()[glossary.mentionsIn("TTFT").first().term].meaning;
        QLabel label("The TTFT of a request", &m_user->window);
        label.show();
        QHelpEvent hover(QEvent::ToolTip, {2, 2}, label.mapToGlobal(QPoint(2, 2)));
        QCoreApplication::sendEvent(&label, &hover);
        const QString tip = QTextDocumentFragment::fromHtml(QToolTip::text()).toPlainText();
        QVERIFY2(tip.contains(meaning.en) && tip.contains(meaning.zh), qPrintable(tip));

        m_user->press("Ctrl+G");
        const auto& entries = m_user->find<QTextBrowser>("glossaryEntries");
        m_user->type("glossarySearch", "ttft");
        QVERIFY(entries.toPlainText().contains(meaning.zh));
        m_user->type("glossarySearch", "zzz");
        QVERIFY(entries.toPlainText().startsWith("No term"));
    }
};

QTEST_MAIN(LessonsViewTest)
#include "lessons_view_test.moc"
