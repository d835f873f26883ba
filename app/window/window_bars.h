#pragma once

#include "core/validation/examples.h"

#include <QObject>

class QAction;
class QMainWindow;
class QMenu;
class QToolBar;

namespace rackwright {

class CatalogMenu;
class DesignTabs;
class FileMenu;
class HistoryActions;
class LanguageMenu;
class LearnMenu;
class ThemeMenu;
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
        ThemeMenu* theme;
        CatalogMenu* catalog;
        LearnMenu* learn;
        Workspace* workspace;
    };

    WindowBars(QMainWindow& window, const Parts& parts, QList<Example> examples);

    /// Its own texts and those of the parts.
    void retranslate();

signals:
    void exampleChosen(const rackwright::Design& design);

private:
    void connectActions();
    void fillMenus();
    void fillToolBar();

    QMainWindow& m_window;
    Parts m_parts;
    QList<Example> m_examples;

    QMenu* m_edit;
    QMenu* m_design;
    QMenu* m_addExample;
    QMenu* m_roles;
    QMenu* m_view;
    QMenu* m_help;
    QToolBar* m_toolBar;

    QAction* m_gallery;
    QAction* m_optimiser;
    QAction* m_compare;
    QAction* m_power;
    QAction* m_simulation;
    QAction* m_simulate;
    QAction* m_accuracy;
    QAction* m_search;
    QAction* m_nextPanel;
    QAction* m_previousPanel;
    QAction* m_resetLayout;
    QAction* m_fullScreen;
    QAction* m_guide;
    QAction* m_shortcuts;
    QAction* m_about;
};

} // namespace rackwright
