#pragma once

#include "core/validation/examples.h"

#include <QObject>

#include <functional>

class QAction;
class QLayout;
class QMainWindow;
class QMenu;
class QToolBar;

namespace rackwright {

class DesignTabs;
class FileMenu;
class HistoryActions;
class LanguageMenu;
class Workspace;

/// Lays the window's actions out in its menu bar and its toolbar, which also holds the tabs.
class WindowBars : public QObject {
    Q_OBJECT

public:
    struct Parts {
        FileMenu* file;
        HistoryActions* history;
        DesignTabs* tabs;
        LanguageMenu* language;
        QMenu* theme;
        QMenu* catalog;
        QMenu* learn;
        Workspace* workspace;
    };

    WindowBars(QMainWindow& window, const Parts& parts, const QList<Example>& examples);

signals:
    void exampleChosen(const rackwright::Design& design);

private:
    QMenu* menu(const std::function<QString()>& title, const QList<QList<QAction*>>& groups);
    QList<QAction*> viewSwitches();
    QMenu* designMenu(const QList<Example>& examples);
    QMenu* viewMenu(const QList<QAction*>& switches);
    QMenu* helpMenu();

    QMainWindow& m_window;
    Parts m_parts;
};

/// Gives `window` a toolbar: groups of icons, then the tabs, then buttons that show their texts.
QToolBar* addTabbedToolBar(QMainWindow& window, const QList<QList<QAction*>>& icons, QLayout* tabs,
                           const QList<QAction*>& buttons);

} // namespace rackwright
