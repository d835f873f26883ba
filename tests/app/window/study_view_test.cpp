#include "core/metrics/cost.h"
#include "core/storage/project_file.h"
#include "tests/support/briefs.h"
#include "tests/support/designs.h"
#include "tests/support/files.h"
#include "tests/support/traces.h"
#include "tests/support/window_driver.h"
#include "views/document/trace_edits.h"
#include "views/pages/study_runner.h"
#include "views/theme/theme.h"
#include "views/widgets/sorted_table.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

using namespace rackwright;
using namespace rackwright::test;

class StudyViewTest : public QObject {
    Q_OBJECT

    ScratchSettings m_settings;
    QTemporaryDir m_folder;
    std::optional<WindowDriver> m_user;

    QString text(const QString& label) { return m_user->find<QLabel>(label).text(); }
    StudyRunner& runner() { return *m_user->window.findChild<StudyRunner*>(); }
    StudyBrief brief() { return m_user->document().study().brief; }
    const Project& project() { return m_user->document().project(); }

    void awaitAnswer()
    {
        if (!QTest::qWaitFor([this] { return runner().state() == StudyRunner::State::Answered; },
                             300'000))
            qFatal("The study gave no answer");
    }

    void enter(const QString& field, const QString& value)
    {
        auto& edit = m_user->find<QLineEdit>(field);
        m_user->type(field, "0");
        edit.selectAll();
        edit.insert(value);
        m_user->press("Return");
    }

    void choose(const QString& name, const QString& option)
    {
        auto& box = m_user->find<QComboBox>(name);
        box.setCurrentIndex(box.findText(option));
        QCOMPARE(box.currentText(), option);
        emit box.activated(box.currentIndex());
    }

    void open(const StudyBrief& asked)
    {
        m_user->document().reset({.designs = {exampleDesign("gb200-nvl72")},
                                  .catalog = shipped(),
                                  .studies = {{.brief = asked}}});
        awaitAnswer();
    }

private slots:
    void initTestCase() { applyTheme(*qApp); }

    void init()
    {
        m_settings.clear();
        m_user.emplace();
        m_user->press("Ctrl+Shift+O");
    }

    void cleanup() { m_user.reset(); }

    void anEmptyBriefAsksForWhatItLacksAndChangesNothing()
    {
        QVERIFY(text("studyPrompt").startsWith("Give the site a limit"));
        QVERIFY(project().studies.isEmpty());
        QVERIFY(!m_user->window.isWindowModified());
    }

    void anAnswerIsMarkedOutOfDateAndComesBackWithUndo()
    {
        open(smallBrief());
        const QString verdict = text("studyVerdict");
        const Study before = m_user->document().study();
        QVERIFY(verdict.startsWith("Buy ") && !before.results.isEmpty());

        enter("brief.power", "600 kW");
        m_user->visible<QPushButton>("studyStop")->click();
        QCOMPARE(text("studyStale"), "Out of date");
        QCOMPARE(text("studyVerdict"), verdict);
        m_user->click("studyStop");
        awaitAnswer();
        QVERIFY(!m_user->visible<QLabel>("studyStale") && text("studyVerdict") != verdict);
        QCOMPARE(m_user->document().undoStack().count(), 1);

        m_user->document().undoStack().undo();
        QVERIFY(m_user->document().study() == before);
        awaitAnswer();
        QCOMPARE(text("studyVerdict"), verdict);
    }

    void aSavedAnswerIsShownWithoutAChange()
    {
        open(smallBrief());
        const QString verdict = text("studyVerdict");
        QVERIFY(m_user->window.isWindowModified());
        QVERIFY(!writeProject(project(), m_folder.filePath("hall.rackplan")));
        m_user->document().reset(*readProject(m_folder.filePath("hall.rackplan"), shipped()));
        awaitAnswer();
        QCOMPARE(text("studyVerdict"), verdict);
        QVERIFY(!m_user->window.isWindowModified());
    }

    void candidatesAreAddedWithoutLeavingTheStudy()
    {
        StudyBrief asked = demandBrief();
        asked.statuses = StudyBrief().statuses;
        asked.vendors = {"amd"};
        open(asked);
        m_user->click("studyTake");
        QCOMPARE(m_user->designs().size(), 2);
        QCOMPARE(m_user->designs().last().services.first().load.users, 4000);

        const qsizetype before = runner().decision()->contenders.size();
        choose("brief.design.1", "Repeated");
        awaitAnswer();
        QCOMPARE(runner().decision()->contenders.size(), before + 1);

        const QString outlined = runner().decision()->outlinesLeft().value(0).systemId;
        m_user->find<SortedTable>("studyTable").chooseRow(static_cast<int>(before + 1));
        m_user->click("studyTake");
        QCOMPARE(brief().systems.last(), outlined);
    }

    void aCandidateFollowsItsDesignThroughTheTabs()
    {
        Project three{.designs = {emptyDesign(), emptyDesign(), emptyDesign()},
                      .studies = {{.brief = {.own = {{1}, {2}}}}}};
        three.studies[0].lineup = {
            {{Pick::Kind::Design, 0}, {Pick::Kind::Design, 2}}, {}, {.baseline = 1}};
        three.moveDesign(2, 0);
        QCOMPARE(three.studies[0].brief.own, (QList<OwnCandidate>{{2}, {0}}));
        three.removeDesign(1);
        QCOMPARE(three.studies[0].brief.own, (QList<OwnCandidate>{{1}, {0}}));
        QCOMPARE(three.studies[0].lineup.picks, (QList<Pick>{{Pick::Kind::Design, 0}}));
        QCOMPARE(three.studies[0].lineup.terms.baseline, 0);
    }

    void aPriceForASystemHoldsForTheWholeProject()
    {
        m_user->document().reset({{exampleDesign("gb200-nvl72")}, shipped()});
        m_user->click("brief.money");
        choose("brief.currency", m_user->find<QComboBox>("brief.currency").itemText(1));
        m_user->click("brief.prices");
        choose("price.system", "CloudMatrix384");
        enter("price.amount", "5000万");
        QCOMPARE(m_user->designs().first().economics.currency, Currency::Cny);
        Design design = exampleDesign("cloudmatrix384");
        design.economics = m_user->designs().first().economics;
        design.economics.basis = CostBasis::Purchase;
        QCOMPARE(purchaseOf(design, project().catalog).value(), 5e7);

        choose("price.unit", "One card");
        QCOMPARE(project().catalog.quotes,
                 (QList<Quote>{{Quote::Unit::Card, "ascend-910c", {5e7, Currency::Cny}}}));
        enter("price.amount", "");
        QVERIFY(project().catalog.quotes.isEmpty());
    }

    void lengthsAndSpeedsShowHowTheyWereRead()
    {
        m_user->click("need1.targets");
        enter("need1.input_tokens", "32K");
        QCOMPARE(text("need1.input_tokens.reading"), "32K is read as 32,768 tokens.");
        enter("need1.tokens_per_s_per_user_target", "25 ms");
        QCOMPARE(text("need1.tokens_per_s_per_user_target.reading"), "That is a TPOT of 25.0 ms.");
        QCOMPARE(brief().needs[0].service.workload.inputTokens, 32'768);
        QCOMPARE(brief().needs[0].service.targets.tokensPerSPerUser, 40);
    }

    void aDayIsImportedAndABadOneChangesNothing()
    {
        const auto importDay = [this](const QByteArray& bytes) {
            m_user->click("need1.importDay");
            m_user->chooseFile(writeFile(m_folder.filePath("day.csv"), bytes));
        };
        open(demandBrief());
        m_user->click("need1.more");
        importDay("hour,users\n0,4\n");
        QVERIFY(m_user->find<QMessageBox>().informativeText().contains("Hour 1 has no row"));
        m_user->answer(QMessageBox::Ok);
        QVERIFY(brief() == demandBrief());

        QByteArray day = "hour,requests_per_s\n";
        for (int hour = 0; hour < 24; ++hour)
            day += QByteArray::number(hour) + ',' + QByteArray::number(10 * hour) + '\n';
        importDay(day);
        awaitAnswer();
        QCOMPARE(brief().needs[0].service.load.requestsPerS, 230.0);
        m_user->openTab("studyTabs", 1);
        QTRY_VERIFY(m_user->visible<QWidget>("studyDay"));
    }

    void aReplayedTraceBecomesTheDemand()
    {
        open(demandBrief());
        QCOMPARE(addTrace(m_user->document(), "a", conversations(500, 2, 0.25)), "");
        QTRY_VERIFY(m_user->document().traceStatistics());
        m_user->click("brief.takeServices");
        const Service service = brief().needs.first().service;
        QCOMPARE(service.workload.inputTokens, 1536);
        QCOMPARE(service.workload.outputTokens, 64);
        QCOMPARE(service.load.requestsPerS, 4);
    }

    void theAnswerChangesLanguageWithoutASearch()
    {
        open(smallBrief());
        m_user->press("F9");
        QCOMPARE(runner().state(), StudyRunner::State::Answered);
        QVERIFY2(text("studyVerdict").contains("万美元"), qPrintable(text("studyVerdict")));
    }
};

QTEST_MAIN(StudyViewTest)
#include "study_view_test.moc"
