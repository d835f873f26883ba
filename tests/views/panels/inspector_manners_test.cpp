#include "core/formats/language.h"
#include "tests/support/designs.h"
#include "tests/views/panels/inspector_bench.h"
#include "views/theme/theme.h"

#include <QAction>
#include <QApplication>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QToolButton>

using namespace rackwright;
using test::InspectorBench;
using Tab = InspectorPanel::Tab;

namespace {

/// Calls `visit` with every page on screen in turn, all unfolded.
void forEachPage(InspectorBench& bench, const std::function<void()>& visit)
{
    bench.document.select({bench.rack().id, test::computeTrays(bench.design()).first()});
    for (const Tab tab : {Tab::Service, Tab::Selection, Tab::Site, Tab::Hall}) {
        bench.panel->setTab(tab);
        bench.unfold();
        visit();
    }
}

QList<QWidget*> controls(const InspectorBench& bench)
{
    QList<QWidget*> found = bench.panel->findChildren<QWidget*>();
    found.removeIf([](const QWidget* widget) {
        return !widget->isVisible() || !widget->isEnabled() || widget->focusProxy() ||
               !(widget->focusPolicy() & Qt::TabFocus) || widget->inherits("QTabBar");
    });
    return found;
}

/// Presses the slider's handle at its right end and moves it, without letting go.
void dragLeft(QSlider& slider, int pixels)
{
    const QPoint handle(slider.width() - 8, slider.height() / 2);
    QTest::mousePress(&slider, Qt::LeftButton, {}, handle);
    for (int moved = 20; moved <= pixels; moved += 20)
        QTest::mouseMove(&slider, handle - QPoint(moved, 0));
}

} // namespace

/// How the fields behave around typing, focus, undo and language.
class InspectorMannersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { applyTheme(*qApp); }

    void refusalKeepsTheOldValue()
    {
        InspectorBench bench;
        bench.enter("input_tokens", "-4");
        QCOMPARE(bench.text("input_tokens.error"),
                 "This cannot be negative. Enter a whole number from 1 to 16,777,216 tokens.");
        QCOMPARE(bench.text("input_tokens"), "-4"); // to be corrected
        QTest::keyClick(&bench.get("input_tokens"), Qt::Key_Tab);
        QCOMPARE(bench.text("input_tokens"), "8,192");
        QVERIFY(bench.shown("input_tokens.error"));

        bench.type("input_tokens", "77");
        QTest::keyClick(&bench.get("input_tokens"), Qt::Key_Escape);
        QCOMPARE(bench.text("input_tokens"), "8,192");
        QVERIFY(!bench.shown("input_tokens.error"));

        bench.unfold();
        bench.enter("service.name", QString(ranges::maxNameLength + 1, 'x'));
        QVERIFY(bench.text("service.name.error").contains("201 characters"));
        QCOMPARE(bench.steps(), 0);
    }

    void tabbingReachesEveryControlAndChangesNothing()
    {
        InspectorBench bench;
        Project project = bench.document.project();
        Design& design = project.designs[0];
        design.services[0].workload.lengthSpread = 1.0 / 3; // more digits than a field shows
        design.services[0].name = "  spaced  ";
        design.site.powerLimitW = 1e9 / 7; // beyond the slider's end
        design.notes = "a\r\nb\u00a0c";
        bench.document.reset(project);
        bench.settle();

        forEachPage(bench, [&] {
            const QList<QWidget*> all = controls(bench);
            QVERIFY(all.size() >= 20); // the Site tab has the fewest: 5 titles and 15 controls
            bench.get("inspector.tabs").setFocus();
            int lastTop = -1000;
            QSet<QWidget*> reached;
            for (qsizetype press = 0; press < all.size(); ++press) {
                QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
                QWidget* control = QApplication::focusWidget();
                if (qobject_cast<QLineEdit*>(control))
                    QTest::keyClick(control, Qt::Key_Return);
                const int top = control->mapTo(bench.panel, QPoint()).y() +
                                bench.get<QScrollArea>({}).verticalScrollBar()->value();
                QVERIFY2(top > lastTop - 10, qPrintable(control->objectName()));
                lastTop = top;
                reached.insert(control);
            }
            QCOMPARE(reached, QSet(all.begin(), all.end()));
        });
        QCOMPARE(bench.steps(), 0);
    }

    void everyControlIsNamedExplainedAndUnclipped()
    {
        for (const Language language : {Language::Chinese, Language::English}) {
            const LanguageSwitch speaking(language);
            InspectorBench bench("vr-nvl144-cpx");
            forEachPage(bench, [&] {
                QSet<QString> names;
                for (const QWidget* control : controls(bench)) {
                    const QString name = control->objectName();
                    QVERIFY2(!name.isEmpty() && !names.contains(name), qPrintable(name));
                    names.insert(name);
                    QVERIFY2(!control->accessibleName().isEmpty(), qPrintable(name));
                    QVERIFY2(!control->toolTip().isEmpty(), qPrintable(name));
                    QVERIFY2(control->parentWidget()->rect().contains(control->geometry()),
                             qPrintable(name));
                }
                for (const QLabel* label : bench.panel->findChildren<QLabel*>())
                    QVERIFY2(!label->isVisible() ||
                                 label->height() >= label->heightForWidth(label->width()),
                             qPrintable(label->text()));
            });
        }
    }

    void refreshLeavesTypingFocusAndScrollAlone()
    {
        InspectorBench bench;
        bench.unfold();
        QScrollBar& scroll = *bench.get<QScrollArea>("inspector.service").verticalScrollBar();
        scroll.setValue(200);
        bench.type("output_tokens", "12");

        Design design = bench.design();
        design.services[0].workload = {100, 200};
        bench.document.edit("", design);
        bench.settle();
        QCOMPARE(bench.text("input_tokens"), "100");
        QVERIFY(bench.get("output_tokens").hasFocus());
        QCOMPARE(scroll.value(), 200);

        QTest::keyClicks(&bench.get("output_tokens"), "3\r");
        QCOMPARE(bench.document.service().workload, Workload({100, 123}));
    }

    void typingNeverReachesAnotherSelection()
    {
        InspectorBench bench("vr-cpx-dual-rack");
        bench.document.select({bench.block().racks[0].id});
        bench.type("rack.powerLimit", "77");
        bench.document.select({bench.block().racks[1].id});
        QCOMPARE(bench.text("rack.powerLimit"), "");
        QTest::keyClick(&bench.get("rack.powerLimit"), Qt::Key_Return);

        bench.type("rack.name", "Gone");
        bench.document.select({});
        QCOMPARE(bench.steps(), 0);
    }

    void typingNeverReachesAnotherDesignOrService()
    {
        InspectorBench bench;
        Project project = bench.document.project();
        project.designs[0] = addService(bench.design(), bench.document.service().id)->design;
        project.designs.append(project.designs.first()); // equal, down to its ids
        bench.document.reset(project);

        const std::function<void()> departures[] = {
            [&] { bench.document.setDesignIndex(1); },
            [&] { bench.document.setService(bench.design().services[1].id); },
            [&] { bench.document.reset(project); }};
        for (const auto& depart : departures) {
            bench.type("input_tokens", "77");
            depart();
            QCOMPARE(bench.text("input_tokens"), "8,192");
            QTest::keyClick(&bench.get("input_tokens"), Qt::Key_Return);
            QCOMPARE(bench.document.project(), project);
        }
    }

    void typingIsDroppedIfAnotherListenerTakesTheFocusFirst()
    {
        Design other = emptyDesign();
        other.name = "Other";
        Document document({{emptyDesign()}, shippedCatalog()});
        QWidget window;
        connect(&document, &Document::designSwitched, &window, [&] { window.setFocus(); });
        InspectorPanel panel(document, &window);
        window.show();
        window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window));

        auto* field = panel.findChild<QLineEdit*>("input_tokens");
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, "77");
        document.reset({{other}, shippedCatalog()});
        QCOMPARE(document.design(), other);
    }

    void savingFindsTheTypedTextApplied()
    {
        InspectorBench bench;
        int saved = 0;
        auto* save = new QAction(&bench.window);
        save->setShortcut(QKeySequence("Ctrl+S"));
        connect(save, &QAction::triggered,
                [&] { saved = bench.document.service().workload.inputTokens; });
        auto* button = new QToolButton;
        button->setDefaultAction(save);
        button->setFocusPolicy(Qt::NoFocus);
        bench.window.layout()->addWidget(button);
        bench.settle();

        bench.type("input_tokens", "11");
        QTest::keyClick(&bench.get("input_tokens"), Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(saved, 11);
        bench.type("input_tokens", "22");
        QTest::mouseClick(button, Qt::LeftButton);
        QCOMPARE(saved, 22);
        bench.type("input_tokens", "33");
        bench.window.close();
        QCOMPARE(bench.document.service().workload.inputTokens, 33);
    }

    void undoKeyReachesTheDocumentFromAField()
    {
        InspectorBench bench;
        QAction* undo = bench.document.undoStack().createUndoAction(&bench.window);
        undo->setShortcut(QKeySequence::Undo);
        bench.window.addAction(undo);
        bench.enter("input_tokens", "11");
        QTest::keyClick(&bench.get("input_tokens"), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(bench.steps(), 0);
        QCOMPARE(bench.text("input_tokens"), "8,192");
    }

    void wheelScrollsThePanel()
    {
        InspectorBench bench;
        bench.panel->setTab(Tab::Site);
        bench.unfold();
        QScrollBar& scroll = *bench.get<QScrollArea>("inspector.site").verticalScrollBar();
        for (const char* name : {"power_policy", "site.powerSlider", "pue", "design.notes"}) {
            scroll.setValue(0);
            QWidget& control = bench.get(name);
            const QPoint centre = control.rect().center();
            QWidget* target = control.childAt(centre) ? control.childAt(centre) : &control;
            QWheelEvent wheel(centre, control.mapToGlobal(centre), {}, {0, -120}, {}, {},
                              Qt::NoScrollPhase, false);
            QSpontaneKeyEvent::setSpontaneous(&wheel); // only those pass on to the parents
            qApp->notify(target, &wheel);
            QVERIFY2(scroll.value() > 0, name);
            QVERIFY2(!control.hasFocus(), name);
        }
        QCOMPARE(bench.steps(), 0);
    }

    void sliderEditsLiveAsOneStep()
    {
        InspectorBench bench;
        bench.document.select({bench.rack().id});
        auto& slider = bench.get<QSlider>("rack.powerSlider");
        dragLeft(slider, 100);
        bench.settle();
        const double limitW = bench.rack().powerLimitW.value_or(0);
        QVERIFY(limitW > 70'000 && limitW < 110'000);
        QCOMPARE(bench.document.outcome()->design, bench.design());
        QCOMPARE(bench.text("rack.powerLimit").toDouble() * 1000, limitW);
        QTest::mouseRelease(&slider, Qt::LeftButton);
        QCOMPARE(bench.steps(), 1);
        QCOMPARE(bench.document.undoStack().undoText(), "Change power budget");

        QTest::keyClick(&slider, Qt::Key_Left);
        QCOMPARE(bench.rack().powerLimitW, limitW - 1000);
        QTest::keyClick(&slider, Qt::Key_End);
        QCOMPARE(bench.rack().powerLimitW, std::nullopt);
        QCOMPARE(bench.steps(), 3);
    }

    void escapeOrAnotherSelectionEndsADrag()
    {
        InspectorBench bench("vr-cpx-dual-rack");
        bench.document.select({bench.rack().id});
        auto& slider = bench.get<QSlider>("rack.powerSlider");
        const auto dragOn = [&] {
            QTest::mouseMove(&slider, {40, 8});
            QTest::mouseRelease(&slider, Qt::LeftButton);
        };
        dragLeft(slider, 60);
        QVERIFY(bench.rack().powerLimitW);
        QTest::keyClick(&slider, Qt::Key_Escape);
        dragOn();
        QCOMPARE(bench.rack().powerLimitW, std::nullopt);
        QCOMPARE(slider.value(), slider.maximum());
        QCOMPARE(bench.steps(), 0);

        dragLeft(slider, 60);
        bench.document.select({bench.block().racks[1].id});
        dragOn();
        QCOMPARE(bench.block().racks[1].powerLimitW, std::nullopt);
        QCOMPARE(bench.steps(), 1);
    }

    void selectionComesForwardAndGivesWay()
    {
        InspectorBench bench;
        bench.panel->setTab(Tab::Site);
        const QList<Id> trays = test::computeTrays(bench.design());
        bench.document.select(trays);
        QCOMPARE(bench.panel->tab(), Tab::Selection);
        bench.document.select({});
        QCOMPARE(bench.panel->tab(), Tab::Site);

        bench.document.select(trays);
        bench.panel->setTab(Tab::Service);
        bench.document.select({trays.first()});
        bench.document.select({});
        QCOMPARE(bench.panel->tab(), Tab::Service);
    }

    void switchesLanguageLive()
    {
        LanguageSwitch speaking(Language::English);
        InspectorBench bench;
        bench.type("input_tokens", "40");
        speaking.setLanguage(Language::Chinese);
        QTRY_COMPARE(bench.get("input_tokens").accessibleName(), "输入长度");
        QCOMPARE(bench.text("load_kind"), "满足目标的最大负载");
        QTest::keyClicks(&bench.get("input_tokens"), "96\r");
        QCOMPARE(bench.document.service().workload.inputTokens, 4096);
        QCOMPARE(bench.document.undoStack().undoText(), "修改“输入长度”");
        bench.enter("input_tokens", "x");
        QVERIFY(bench.text("input_tokens.error").startsWith("“x”不是数字。"));

        static const QRegularExpression hanzi(R"(\p{Han})");
        for (const Language language : {Language::Chinese, Language::English}) {
            speaking.setLanguage(language);
            bench.settle();
            forEachPage(bench, [&] {
                for (const QWidget* control : controls(bench))
                    if (!control->parent()->objectName().startsWith("figures.")) // product names
                        QVERIFY2(control->toolTip().contains(hanzi) ==
                                     (language == Language::Chinese),
                                 qPrintable(control->objectName()));
            });
        }
    }
};

QTEST_MAIN(InspectorMannersTest)
#include "inspector_manners_test.moc"
