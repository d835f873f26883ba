#include "core/engine/text/problem_text.h"
#include "core/formats/language.h"
#include "tests/support/outcomes.h"
#include "views/panels/problems/problem_entry.h"
#include "views/panels/problems/problems_panel.h"

#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>

using namespace rackwright;
using namespace rackwright::test;

namespace {

struct ShownProblems {
    Document document{gb300Project()};
    ProblemsPanel panel{document};

    ShownProblems()
    {
        panel.show();
        awaitOutcome(document);
    }

    QString summary() const { return panel.findChild<QLabel*>("summary")->text(); }

    Id starveRack()
    {
        Id id = Id::None;
        editAndAwait(document, [&](Design& design) {
            Rack& rack = design.site.groups.first().blocks.first().racks.first();
            rack.name = "<i>%2</i>";
            rack.powerLimitW = 500;
            id = rack.id;
        });
        return id;
    }
};

} // namespace

class ProblemsPanelTest : public QObject {
    Q_OBJECT

    LanguageSwitch m_language{Language::English};

private slots:
    void cleanup() { m_language.setLanguage(Language::English); }

    void isQuietWithoutProblems()
    {
        ShownProblems shown;
        QVERIFY(shown.panel.entries().isEmpty());
        QCOMPARE(shown.summary(), "None found");
        shown.document.reset({{emptyDesign()}, shown.document.catalog()});
        awaitOutcome(shown.document);
        QVERIFY(shown.panel.entries().isEmpty());
        QCOMPARE(shown.summary(), "Nothing to check yet");
    }

    void anEntrySelectsItsCulprit()
    {
        ShownProblems shown;
        const int quietHeight = shown.panel.sizeHint().height();
        const Id rack = shown.starveRack();
        QVERIFY(shown.panel.sizeHint().height() > quietHeight + 30);
        QVERIFY(shown.summary().startsWith("1 error"));
        ProblemEntry* entry = shown.panel.entries().first();
        QVERIFY(entry->text().contains("<i>%2</i>"));
        QCOMPARE(entry->findChild<QLabel*>()->textFormat(), Qt::PlainText);

        QSignalSpy revealed(&shown.panel, &ProblemsPanel::revealRequested);
        QTest::mouseClick(entry, Qt::LeftButton, {}, {10, 10});
        QCOMPARE(shown.document.selection(), {rack});
        shown.document.select({});
        QTest::keyClick(entry, Qt::Key_Return);
        QCOMPARE(shown.document.selection(), {rack});
        QCOMPARE(revealed.count(), 2);
        QCOMPARE(revealed.first().first().value<QList<Id>>(), {rack});
    }

    void aFixIsOneUndoStep()
    {
        ShownProblems shown;
        shown.starveRack();
        const Design broken = shown.document.design();
        const ProblemEntry* entry = shown.panel.entries().first();
        const QString label = fixText(*entry->problem().fix, shown.document.catalog());
        QSignalSpy told(&shown.panel, &ProblemsPanel::message);
        entry->findChild<QPushButton*>()->click();
        entry->findChild<QPushButton*>()->click();
        QCOMPARE(told.count(), 1);
        awaitOutcome(shown.document);
        QVERIFY(shown.document.outcome()->evaluation.runs());
        QCOMPARE(shown.document.undoStack().undoText(), label);
        shown.document.undoStack().undo();
        QVERIFY(shown.document.design() == broken);
    }

    void arrowKeysMoveBetweenEntries()
    {
        ShownProblems shown;
        editAndAwait(shown.document, [](Design& design) {
            design.services.first().targets = {.ttftS = 0.001, .tokensPerSPerUser = 90'000};
        });
        const QList<ProblemEntry*>& entries = shown.panel.entries();
        QVERIFY(entries.size() >= 2);
        QTest::keyClick(entries[0], Qt::Key_Down);
        QCOMPARE(shown.panel.focusWidget(), entries[1]);
        QTest::keyClick(entries[1], Qt::Key_Home);
        QCOMPARE(shown.panel.focusWidget(), entries[0]);
    }

    void followsTheLanguage()
    {
        ShownProblems shown;
        shown.starveRack();
        const QString english = shown.panel.entries().first()->text();
        m_language.setLanguage(Language::Chinese);
        QTRY_VERIFY(shown.summary().startsWith("1 个错误"));
        QVERIFY(shown.panel.entries().first()->text() != english);
    }
};

QTEST_MAIN(ProblemsPanelTest)
#include "problems_panel_test.moc"
