#pragma once

#include "app/window/main_window.h"
#include "core/base/job_control.h"
#include "core/catalog/catalog_json.h"
#include "core/validation/examples.h"
#include "tests/support/designs.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QMimeData>
#include <QTabBar>
#include <QTest>
#include <QThreadPool>

namespace rackwright::test {

inline const Catalog& shipped()
{
    static const Catalog catalog = shippedCatalog();
    return catalog;
}

/// Ends the program, naming `what`, unless `done` comes true. For steps that the rest depends on.
template <typename Predicate>
void await(const char* what, Predicate done)
{
    // It only ends a hang: a design of seven kinds of chip can take half a minute on a busy
    // machine.
    if (!QTest::qWaitFor(done, 150'000))
        qFatal("Gave up waiting for %s", what);
}

/// A shown MainWindow at 1366 x 768, worked through its keys, buttons and dialogs.
class WindowDriver {
public:
    explicit WindowDriver(Language language = Language::English)
        : languages(language), window(shipped(), languages)
    {
        window.resize(1366, 768);
        window.show();
        activate(window);
    }

    Document& document() { return window.document(); }
    const QList<Design>& designs() { return document().project().designs; }

    /// The visible widget of this type and name, or null.
    template <typename Widget>
    Widget* visible(const QString& name = {})
    {
        for (Widget* widget : window.findChildren<Widget*>(name))
            if (widget->isVisible())
                return widget;
        return nullptr;
    }

    template <typename Widget>
    Widget& find(const QString& name = {})
    {
        await(qPrintable(Widget::staticMetaObject.className() + (' ' + name)),
              [&] { return visible<Widget>(name) != nullptr; });
        return *visible<Widget>(name);
    }

    QAction& action(const QString& name)
    {
        auto* found = window.findChild<QAction*>(name);
        if (!found)
            qFatal("There is no action \"%s\"", qPrintable(name));
        return *found;
    }

    void press(const char* keys) { press(keys, window); }

    /// In one of the windows that the main one has opened.
    static void press(const char* keys, QWidget& in)
    {
        activate(in);
        QTest::keySequence(in.windowHandle(), QKeySequence(keys));
        QCoreApplication::processEvents();
    }

    void click(const QString& button)
    {
        QTest::mouseClick(&find<QAbstractButton>(button), Qt::LeftButton);
    }

    void openTab(const QString& bar, int index)
    {
        auto& tabs = find<QTabBar>(bar);
        QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(index).center());
    }

    /// Replaces the field's text, without pressing Enter.
    void type(const QString& field, const QString& text)
    {
        auto& edit = find<QLineEdit>(field);
        activate(*edit.window());
        edit.setFocus();
        edit.selectAll();
        QTest::keyClicks(&edit, text);
    }

    void answer(QMessageBox::StandardButton button)
    {
        QTest::mouseClick(find<QMessageBox>().button(button), Qt::LeftButton);
    }

    void chooseFile(const QString& path)
    {
        auto* name = find<QFileDialog>().findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    }

    /// As a file manager does, which offers the path as text too.
    void drop(const QString& path, QPoint at)
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        data.setText(path);
        QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDragMoveEvent move(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent release(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        for (QDropEvent* event : std::initializer_list<QDropEvent*>{&enter, &move, &release})
            QCoreApplication::sendEvent(window.windowHandle(), event);
        settle();
    }

    /// Waits until files and results have caught up with what was asked.
    void settle()
    {
        await("files and results",
              [this] { return !window.files().isBusy() && !document().isEvaluating(); });
        QCoreApplication::processEvents();
    }

    /// Waits for the work of every view too, and for that which its answers start.
    void settleAll()
    {
        do {
            workPool().waitForDone(5); // not for longer, since a job may be waiting for this thread
            settle();
            QCoreApplication::processEvents();
        } while (workPool().activeThreadCount() > 0);
    }

    LanguageSwitch languages;
    MainWindow window;

private:
    /// With no window manager, nothing gives the focus back after a dialog.
    static void activate(QWidget& it)
    {
        it.activateWindow();
        await("the window's focus", [&] { return QApplication::activeWindow() == &it; });
    }
};

/// Gives the test program empty folders for settings and data, so that it never reads or writes the
/// user's.
class ScratchSettings {
public:
    ScratchSettings()
    {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_folder.path());
        qputenv("XDG_DATA_HOME", QFile::encodeName(m_folder.filePath("data")));
        QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    }

    void clear()
    {
        QSettings("rackwright", "rackwright").clear();
        QDir(m_folder.filePath("data")).removeRecursively();
    }

private:
    QTemporaryDir m_folder;
};

} // namespace rackwright::test
