#include "tests/support/designs.h"
#include "tests/support/every_view.h"
#include "tests/support/shown_texts.h"
#include "tests/support/window_driver.h"
#include "views/panels/inspector/inspector_panel.h"
#include "views/theme/theme.h"

#include <QMenuBar>
#include <QRegularExpression>
#include <QToolBar>

using namespace rackwright;
using namespace rackwright::test;

namespace {

/// The texts of each face of the window: the gallery, and the inspector's tabs over a selection.
QSet<QString> tour(WindowDriver& user)
{
    user.document().select({computeTrays(user.document().design()).first()});
    user.settle();
    QSet<QString> texts = textsOf(user.window);
    using enum InspectorPanel::Tab;
    for (const auto tab : {Service, Site, Selection}) {
        user.find<InspectorPanel>().setTab(tab);
        user.settle();
        texts += textsOf(user.window);
    }
    user.press("Ctrl+E");
    texts += textsOf(user.window);
    user.press("Ctrl+E");
    return texts;
}

void openSomething(WindowDriver& user)
{
    // Without a switch tray, the problems list has something to say.
    Design design = exampleDesign("vr-nvl144-cpx");
    QList<Tray>& trays = design.site.groups[0].blocks[0].racks[0].trays;
    trays.erase(std::ranges::find_if(trays, [](const Tray& tray) {
        return shipped().tray(tray.specId).kind == TrayKind::Switch;
    }));
    user.document().reset({{design, emptyDesign()}, shipped()});
}

QSet<QString> grandTour(WindowDriver& user)
{
    QSet<QString> texts;
    visitEveryView(user, [&](QWidget& window, const QString&) {
        // These are for a name in one language, whatever the window's is.
        for (const char* name : {"name.en", "name.zh"})
            if (auto* field = window.findChild<QLineEdit*>(name))
                field->hide();
        texts += textsOf(user.window) + paintedTextsOf(window);
    });
    return texts;
}

/// Of a Chinese window those in English, and of an English one those in Chinese.
QSet<QString> foreign(const QSet<QString>& texts, bool isChinese)
{
    // Product names are capitalised; a phrase has a word in lower case after its first.
    const QRegularExpression phrase(R"([A-Za-z] [a-z]{3,}\b)");
    // Markup, a language's own name, and a command to type.
    const QRegularExpression neutral("<[^>]*>|(简体)?中文|vllm bench serve");
    const QRegularExpression han(R"(\p{Han})");
    QSet<QString> found;
    for (QString text : texts)
        if (text.remove(neutral).contains(han) ? !isChinese : isChinese && text.contains(phrase))
            found << text;
    return found;
}

QString listed(const QSet<QString>& texts)
{
    return texts.values().join('\n');
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

    ScratchSettings m_settings;

private slots:
    void initTestCase() { applyTheme(*qApp); }
    void init() { m_settings.clear(); }

    void aLiveSwitchLeavesNothingBehind_data()
    {
        QTest::addColumn<bool>("toChinese");
        QTest::newRow("to Chinese") << true;
        QTest::newRow("to English") << false;
    }

    /// The reference is a window that has never known the other language.
    void aLiveSwitchLeavesNothingBehind()
    {
        QFETCH(bool, toChinese);
        std::optional<WindowDriver> user(toChinese ? Language::Chinese : Language::English);
        openSomething(*user);
        const QSet<QString> fresh = tour(*user);
        QVERIFY(fresh.size() > 200);

        user.emplace(toChinese ? Language::English : Language::Chinese);
        openSomething(*user);
        QVERIFY((tour(*user) - fresh).size() > 150);
        user->press("F9");
        const QSet<QString> stale = tour(*user) - fresh;
        QVERIFY2(stale.isEmpty(), qPrintable(listed(stale)));
    }

    void theChineseWindowHasNoEnglishPhrase()
    {
        WindowDriver user(Language::Chinese);
        openSomething(user);
        const QSet<QString> english = foreign(tour(user), true);
        QVERIFY2(english.isEmpty(), qPrintable(listed(english)));
    }

    void withEveryViewOpenNothingStaysInTheOtherLanguage()
    {
        WindowDriver user;
        openEverything(user);
        QVERIFY(foreign(grandTour(user), true).size() > 500);
        for (const bool isChinese : {true, false}) {
            user.press("F9");
            const QSet<QString> texts = grandTour(user);
            QVERIFY(foreign(texts, !isChinese).size() > 500);
            const QSet<QString> left = foreign(texts, isChinese);
            QVERIFY2(left.isEmpty(), qPrintable(listed(left)));
        }
    }

    void bothLanguagesPairTheKeyLabels()
    {
        std::optional<WindowDriver> user(std::in_place);
        openSomething(*user);
        user->action("bothLanguages").trigger();
        user->settle();
        const QString texts = listed(textsOf(user->window)).remove(u'\u2060').simplified();
        for (const char* pair : {"Time to first token 首 Token 时延", "Tokens per watt 每瓦吞吐量"})
            QVERIFY2(texts.contains(pair), pair);
        QVERIFY(Preferences().pairsLabels());
        user->press("F9");
        user->settle();
        QVERIFY(!Preferences().pairsLabels());
        QCOMPARE(listed(foreign(textsOf(user->window), false)), "");
    }

    void aStepIsNamedOnlyInItsOwnLanguage()
    {
        WindowDriver user;
        user.press("Ctrl+T");
        user.press("F9");
        QCOMPARE(user.action("undo").text(), "撤销(&U)");
        user.press("Ctrl+Z");
        user.press("Ctrl+Shift+D");
        QCOMPARE(user.action("undo").toolTip(), "撤销：创建方案副本 (Ctrl+Z)");
        user.press("F9");
        QCOMPARE(user.action("undo").text(), "&Undo");
    }

    void theChoiceIsRememberedUntilTheSystemIsFollowed()
    {
        WindowDriver user;
        const auto fileMenu = [&] { return user.window.menuBar()->actions().first()->text(); };
        QVERIFY(user.action("systemLanguage").isChecked());
        QWidget* button =
            user.find<QToolBar>("toolBar").widgetForAction(&user.action("switchLanguage"));
        QTest::mouseClick(button, Qt::LeftButton);
        QTRY_COMPARE(fileMenu(), "文件(&F)");
        QVERIFY(user.action("chinese").isChecked());
        QVERIFY(Preferences().language() == Language::Chinese);

        user.action("systemLanguage").trigger();
        QTRY_COMPARE(fileMenu(), "&File");
        QVERIFY(!Preferences().language());
        QVERIFY(!user.window.isWindowModified());
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
