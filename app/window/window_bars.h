#pragma once

#include "core/validation/examples.h"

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

struct WindowParts {
    FileMenu* file;
    HistoryActions* history;
    DesignTabs* tabs;
    LanguageMenu* language;
    QMenu* theme;
    QMenu* catalog;
    QMenu* learn;
    Workspace* workspace;
};
using ExampleChosen = std::function<void(const Design&)>;

/// Lays the window's actions out in its menu bar and its toolbar, which also holds the tabs.
void addWindowBars(QMainWindow& window, const WindowParts& parts, const QList<Example>& examples,
                   const ExampleChosen& chosen);

/// Gives `window` a toolbar: groups of icons, then the tabs, then buttons that show their texts.
QToolBar* addTabbedToolBar(QMainWindow& window, const QList<QList<QAction*>>& icons, QLayout* tabs,
                           const QList<QAction*>& buttons);

} // namespace rackwright
