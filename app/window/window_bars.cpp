#include "app/window/window_bars.h"

#include "app/window/design_tabs.h"
#include "app/window/file_menu.h"
#include "app/window/files/actions.h"
#include "app/window/help_dialogs.h"
#include "app/window/history_actions.h"
#include "app/window/language_menu.h"
#include "app/window/manual.h"
#include "app/window/workspace.h"
#include "views/panels/canvas/canvas_panel.h"
#include "views/panels/results/results_panel.h"
#include "views/theme/icons.h"
#include "views/theme/plain_text.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace rackwright {

WindowBars::WindowBars(QMainWindow& window, const Parts& parts, const QList<Example>& examples)
    : QObject(&window), m_window(window), m_parts(parts)
{
    const CanvasPanel& canvas = parts.workspace->canvas();
    const QList<QAction*> switches = viewSwitches();
    QMenu* edit =
        menu([] { return tr("&Edit"); }, {parts.history->actions(), canvas.editActions()});
    QMenu* roles = menu([] { return tr("&Roles"); }, {canvas.roleActions()});
    for (QMenu* each : QList<QMenu*>{parts.file, edit, designMenu(examples), roles, parts.catalog,
                                     viewMenu(switches), parts.learn, helpMenu()})
        window.menuBar()->addMenu(each);

    auto* add = new QToolButton;
    add->setDefaultAction(parts.tabs->newAction());
    add->setFocusPolicy(Qt::NoFocus);
    QToolBar* toolBar =
        addTabbedToolBar(window, {parts.file->toolBarActions(), parts.history->actions()},
                         parts::row(parts::tight(2), {parts.tabs, add, parts::Stretch{1}}),
                         switches + QList{parts.language->toggleAction()});
    toolBar->setObjectName("toolBar");
    followLanguage(&window, [toolBar] { toolBar->setWindowTitle(tr("Toolbar")); });
}

QMenu* WindowBars::menu(const Wording& title, const QList<QList<QAction*>>& groups)
{
    auto* made = new QMenu(&m_window);
    addGroups(*made, groups);
    followLanguage(&m_window, [made, title] { made->setTitle(title()); });
    return made;
}

QList<QAction*> WindowBars::viewSwitches()
{
    Workspace* workspace = m_parts.workspace;
    const auto add = [&](Workspace::View view, const char* name, const char* key,
                         const char* iconName, const Wording& caption) {
        QAction* action = addWindowAction(m_window, name, caption, {{key}}, [=] {
            const bool shown = !workspace->isShown(view);
            commitTyping(*workspace);
            workspace->setShown(view, shown);
        });
        action->setIcon(icon(iconName));
        action->setCheckable(true);
        connect(workspace, &Workspace::viewChanged, action,
                [=] { action->setChecked(workspace->isShown(view)); });
        return action;
    };
    using enum Workspace::View;
    return {
        add(Gallery, "gallery", "Ctrl+E", "gallery", [] { return tr("E&xamples"); }),
        add(Optimiser, "optimiser", "Ctrl+Shift+O", "optimise",
            [] { return tr("&Design for Me"); }),
        add(Compare, "compare", "Ctrl+K", "compare", [] { return tr("C&ompare"); }),
        add(Power, "power", "Ctrl+Shift+P", "power", [] { return tr("Po&wer and Cost"); }),
        add(Simulation, "simulation", "Ctrl+Shift+R", "simulate", [] { return tr("Si&mulate"); }),
        add(Accuracy, "accuracy", "Ctrl+Shift+A", "accuracy", [] { return tr("A&ccuracy"); })};
}

QMenu* WindowBars::designMenu(const QList<Example>& examples)
{
    QMenu* adding = menu([] { return tr("&Add Example"); }, {});
    for (const Example& example : examples) {
        QAction* action = adding->addAction(
            QString(), this, [this, example] { emit exampleChosen(example.opened()); });
        action->setObjectName("add:" + example.id);
        followLanguage(&m_window, [action, title = example.title] {
            action->setText(withoutMnemonics(title.text()));
        });
    }
    QAction* simulate = addWindowAction(
        m_window, "simulate", [] { return tr("Run &Simulation"); }, {{"F5"}},
        [this] {
            commitTyping(m_window);
            m_parts.workspace->simulate();
        });
    const DesignTabs& tabs = *m_parts.tabs;
    return menu([] { return tr("&Design"); }, {{tabs.newAction(), adding->menuAction()},
                                               tabs.editActions(),
                                               tabs.switchActions(),
                                               {simulate}});
}

QMenu* WindowBars::viewMenu(const QList<QAction*>& switches)
{
    Workspace* workspace = m_parts.workspace;
    QAction* search = addWindowAction(
        m_window, "searchHardware", [] { return tr("&Search Hardware"); }, {{"Ctrl+F"}},
        [workspace] { workspace->searchPalette(); });
    QAction* next = addWindowAction(
        m_window, "nextPanel", [] { return tr("&Next Panel"); }, {{"F6"}},
        [workspace] { workspace->focusPanel(1); });
    QAction* previous = addWindowAction(
        m_window, "previousPanel", [] { return tr("&Previous Panel"); }, {{"Shift+F6"}},
        [workspace] { workspace->focusPanel(-1); });
    QAction* reset = addWindowAction(
        m_window, "resetLayout", [] { return tr("&Reset Panel Sizes"); }, {},
        [this, workspace] { workspace->resetLayout(m_window.size()); });
    QAction* fullScreen = addWindowAction(
        m_window, "fullScreen", [] { return tr("F&ull Screen"); }, {{"F11"}},
        [this] { m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen); });
    const ResultsPanel& results = workspace->results();
    return menu([] { return tr("&View"); },
                {switches + QList{search},
                 {&results.explainAction(), &results.servicesAction(), &results.overlayAction()},
                 workspace->canvas().viewActions(),
                 {next, previous, reset, fullScreen},
                 {m_parts.language->menuAction(), m_parts.theme->menuAction()}});
}

QMenu* WindowBars::helpMenu()
{
    QAction* guide = addWindowAction(
        m_window, "guide", [] { return tr("User &Guide"); }, {}, [this] { showManual(m_window); });
    QAction* shortcuts = addWindowAction(
        m_window, "shortcuts", [] { return tr("&Keyboard Shortcuts"); }, {{"F1"}},
        [this] { showShortcuts(*m_window.menuBar(), m_window); });
    QAction* about = addWindowAction(
        m_window, "about", [] { return tr("&About Rackwright"); }, {},
        [this] { showAbout(m_window); });
    return menu([] { return tr("&Help"); }, {{guide, shortcuts, about}});
}

QToolBar* addTabbedToolBar(QMainWindow& window, const QList<QList<QAction*>>& icons, QLayout* tabs,
                           const QList<QAction*>& buttons)
{
    auto* toolBar = new QToolBar(&window);
    toolBar->setMovable(false);
    toolBar->setIconSize({20, 20});
    toolBar->toggleViewAction()->setVisible(false);
    for (const QList<QAction*>& group : icons) {
        toolBar->addActions(group);
        toolBar->addSeparator();
    }

    // In a strip of their own, many tabs scroll instead of pushing the buttons off the toolbar.
    QWidget* strip = parts::holding(tabs);
    strip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    toolBar->addWidget(strip);

    for (QAction* action : buttons) {
        toolBar->addAction(action);
        static_cast<QToolButton*>(toolBar->widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    window.addToolBar(toolBar);
    return toolBar;
}

} // namespace rackwright
