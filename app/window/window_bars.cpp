#include "app/window/window_bars.h"

#include "app/window/design_tabs.h"
#include "app/window/file_menu.h"
#include "app/window/files/actions.h"
#include "app/window/help_dialogs.h"
#include "app/window/history_actions.h"
#include "app/window/manual.h"
#include "app/window/preference_menus.h"
#include "app/window/study_view.h"
#include "app/window/workspace.h"
#include "core/formats/local_text.h"
#include "views/panels/canvas/canvas_actions.h"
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
namespace {

QMenu* windowMenu(QWidget& window, const Wording& title, const QList<QList<QAction*>>& groups)
{
    auto* made = new QMenu(&window);
    addGroups(*made, groups);
    followLanguage(&window, [made, title] { made->setTitle(title()); });
    return made;
}

QList<QAction*> viewSwitches(QWidget& window, Workspace* workspace)
{
    const auto add = [&](Workspace::View view, const char* name, const char* key,
                         const char* iconName, const Wording& caption) {
        QAction* action = addWindowAction(window, name, caption, {{key}}, [=] {
            const bool shown = !workspace->isShown(view);
            commitTyping(*workspace);
            workspace->setShown(view, shown);
        });
        action->setIcon(icon(iconName));
        action->setCheckable(true);
        QObject::connect(workspace, &Workspace::viewChanged, action,
                         [=] { action->setChecked(workspace->isShown(view)); });
        return action;
    };
    using enum Workspace::View;
    return {
        add(Gallery, "gallery", "Ctrl+E", "gallery", [] { return Tr::tr("E&xamples"); }),
        add(Workspace::View::Study, "study", "Ctrl+Shift+O", "optimise",
            [] { return Tr::tr("Stu&dy"); }),
        add(Power, "power", "Ctrl+Shift+P", "power", [] { return Tr::tr("Po&wer and Cost"); }),
        add(Simulation, "simulation", "Ctrl+Shift+R", "simulate",
            [] { return Tr::tr("Si&mulate"); }),
        add(Accuracy, "accuracy", "Ctrl+Shift+A", "accuracy", [] { return Tr::tr("A&ccuracy"); })};
}

QMenu* designMenu(QWidget& window, const WindowParts& parts, const QList<Example>& examples,
                  const ExampleChosen& chosen)
{
    QMenu* adding = windowMenu(window, [] { return Tr::tr("&Add Example"); }, {});
    for (const Example& example : examples) {
        QAction* action =
            adding->addAction(QString(), &window, [chosen, example] { chosen(example.opened()); });
        action->setObjectName("add:" + example.id);
        followLanguage(&window, [action, title = example.title] {
            action->setText(withoutMnemonics(title.text()));
        });
    }
    QAction* simulate = addWindowAction(
        window, "simulate", [] { return Tr::tr("Run &Simulation"); }, {{"F5"}},
        [&window, workspace = parts.workspace] {
            commitTyping(window);
            workspace->simulate();
        });
    const DesignTabs& tabs = *parts.tabs;
    return windowMenu(window, [] { return Tr::tr("&Design"); },
                      {{tabs.newAction(), adding->menuAction()},
                       tabs.editActions(),
                       tabs.switchActions(),
                       {simulate}});
}

QMenu* viewMenu(QWidget& window, const WindowParts& parts, const QList<QAction*>& switches)
{
    Workspace* workspace = parts.workspace;
    QAction* search = addWindowAction(
        window, "searchHardware", [] { return Tr::tr("&Search Hardware"); }, {{"Ctrl+F"}},
        [workspace] { workspace->searchPalette(); });
    QAction* next = addWindowAction(
        window, "nextPanel", [] { return Tr::tr("&Next Panel"); }, {{"F6"}},
        [workspace] { workspace->focusPanel(1); });
    QAction* previous = addWindowAction(
        window, "previousPanel", [] { return Tr::tr("&Previous Panel"); }, {{"Shift+F6"}},
        [workspace] { workspace->focusPanel(-1); });
    QAction* reset = addWindowAction(
        window, "resetLayout", [] { return Tr::tr("&Reset Panel Sizes"); }, {},
        [&window, workspace] { workspace->resetLayout(window.size()); });
    QAction* fullScreen = addWindowAction(
        window, "fullScreen", [] { return Tr::tr("F&ull Screen"); }, {{"F11"}},
        [&window] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); });
    QAction* compare = addWindowAction(
        window, "compare", [] { return Tr::tr("C&ompare Designs"); }, {{"Ctrl+K"}},
        [workspace] {
            commitTyping(*workspace);
            workspace->study().showTab(StudyView::Tab::Compare);
            workspace->setShown(Workspace::View::Study, true);
        });
    compare->setIcon(icon("compare"));
    const ResultsPanel& results = workspace->results();
    return windowMenu(
        window, [] { return Tr::tr("&View"); },
        {switches + QList{compare, search},
         {&results.explainAction(), &results.servicesAction(), &results.overlayAction()},
         workspace->canvas().commands().zoom(),
         {next, previous, reset, fullScreen},
         {parts.language->menuAction(), parts.theme->menuAction()}});
}

QMenu* helpMenu(QMainWindow& window)
{
    QAction* guide = addWindowAction(
        window, "guide", [] { return Tr::tr("User &Guide"); }, {},
        [&window] { showManual(window); });
    QAction* shortcuts = addWindowAction(
        window, "shortcuts", [] { return Tr::tr("&Keyboard Shortcuts"); }, {{"F1"}},
        [&window] { showShortcuts(*window.menuBar(), window); });
    QAction* about = addWindowAction(
        window, "about", [] { return Tr::tr("&About Rackwright"); }, {},
        [&window] { showAbout(window); });
    return windowMenu(window, [] { return Tr::tr("&Help"); }, {{guide, shortcuts, about}});
}

} // namespace

void addWindowBars(QMainWindow& window, const WindowParts& parts, const QList<Example>& examples,
                   const ExampleChosen& chosen)
{
    const CanvasActions& canvas = parts.workspace->canvas().commands();
    const QList<QAction*> switches = viewSwitches(window, parts.workspace);
    QMenu* edit = windowMenu(window, [] { return Tr::tr("&Edit"); },
                             {parts.history->actions(), canvas.edit()});
    QMenu* roles = windowMenu(window, [] { return Tr::tr("&Roles"); }, {canvas.roles()});
    for (QMenu* each : QList<QMenu*>{parts.file, edit, designMenu(window, parts, examples, chosen),
                                     roles, parts.catalog, viewMenu(window, parts, switches),
                                     parts.learn, helpMenu(window)})
        window.menuBar()->addMenu(each);

    auto* add = new QToolButton;
    add->setDefaultAction(parts.tabs->newAction());
    add->setFocusPolicy(Qt::NoFocus);
    QToolBar* toolBar =
        addTabbedToolBar(window, {parts.file->toolBarActions(), parts.history->actions()},
                         parts::row(parts::tight(2), {parts.tabs, add, parts::Stretch{1}}),
                         switches + QList{parts.language->toggleAction()});
    toolBar->setObjectName("toolBar");
    followLanguage(&window, [toolBar] { toolBar->setWindowTitle(Tr::tr("Toolbar")); });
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
