#include "tests/support/designs.h"
#include "tests/support/window_driver.h"
#include "views/inspector/inspector_panel.h"
#include "views/theme/theme.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLabel>
#include <QMenuBar>
#include <QRegularExpression>
#include <QTabBar>
#include <QToolBar>

using namespace rackwright;
using namespace rackwright::test;

namespace {

void collect(QSet<QString>& texts, const QAbstractItemModel& model, const QModelIndex& parent = {})
{
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex index = model.index(row, 0, parent);
        texts << index.data().toString() << index.data(Qt::ToolTipRole).toString();
        collect(texts, model, index);
    }
}

/// Every text that the window's actions and visible widgets hold.
QSet<QString> textsOf(const QWidget& window)
{
    QSet<QString> texts{window.windowTitle()};
    for (const QObject* object : window.findChildren<QObject*>()) {
        const auto* widget = qobject_cast<const QWidget*>(object);
        if (widget && !widget->isVisible())
            continue;
        for (const char* property : {"text", "title", "toolTip", "statusTip", "placeholderText",
                                     "accessibleName", "accessibleDescription"})
            texts << object->property(property).toString();
        if (const auto* tabs = qobject_cast<const QTabBar*>(object))
            for (int index = 0; index < tabs->count(); ++index)
                texts << tabs->tabText(index) << tabs->tabToolTip(index);
        if (const auto* box = qobject_cast<const QComboBox*>(object))
            collect(texts, *box->model());
        if (const auto* view = qobject_cast<const QAbstractItemView*>(object);
            view && view->model())
            collect(texts, *view->model());
    }
    return texts;
}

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
        // Product names are capitalised; a phrase has a word in lower case after its first.
        const QRegularExpression phrase(R"([A-Za-z] [a-z]{3,}\b)");
        const QRegularExpression markup("<[^>]*>");
        const QRegularExpression han(R"(\p{Han})");
        QSet<QString> english;
        for (QString text : tour(user))
            if (text.remove(markup).contains(phrase) && !text.contains(han))
                english << text;
        QVERIFY2(english.isEmpty(), qPrintable(listed(english)));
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
