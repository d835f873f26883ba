#include "app/window/window_bars.h"

#include "app/window/catalog_menu.h"
#include "app/window/design_tabs.h"
#include "app/window/file_menu.h"
#include "app/window/files/actions.h"
#include "app/window/help_dialogs.h"
#include "app/window/history_actions.h"
#include "app/window/language_menu.h"
#include "app/window/learn_menu.h"
#include "app/window/manual.h"
#include "app/window/theme_menu.h"
#include "app/window/workspace.h"
#include "views/panels/canvas/canvas_panel.h"
#include "views/panels/results/results_panel.h"
#include "views/panels/simulation/trace_importer.h"
#include "views/theme/icons.h"
#include "views/theme/plain_text.h"

#include <QHBoxLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace rackwright {

WindowBars::WindowBars(QMainWindow& window, const Parts& parts, QList<Example> examples)
    : QObject(&window), m_window(window), m_parts(parts), m_examples(std::move(examples)),
      m_edit(new QMenu(&window)), m_design(new QMenu(&window)), m_addExample(new QMenu(&window)),
      m_roles(new QMenu(&window)), m_view(new QMenu(&window)), m_help(new QMenu(&window)),
      m_toolBar(new QToolBar(&window)), m_gallery(addWindowAction(window, "gallery", {{"Ctrl+E"}})),
      m_optimiser(addWindowAction(window, "optimiser", {{"Ctrl+Shift+O"}})),
      m_compare(addWindowAction(window, "compare", {{"Ctrl+K"}})),
      m_power(addWindowAction(window, "power", {{"Ctrl+Shift+P"}})),
      m_simulation(addWindowAction(window, "simulation", {{"Ctrl+Shift+R"}})),
      m_simulate(addWindowAction(window, "simulate", {{"F5"}})),
      m_accuracy(addWindowAction(window, "accuracy", {{"Ctrl+Shift+A"}})),
      m_search(addWindowAction(window, "searchHardware", {{"Ctrl+F"}})),
      m_nextPanel(addWindowAction(window, "nextPanel", {{"F6"}})),
      m_previousPanel(addWindowAction(window, "previousPanel", {{"Shift+F6"}})),
      m_resetLayout(addWindowAction(window, "resetLayout")),
      m_fullScreen(addWindowAction(window, "fullScreen", {{"F11"}})),
      m_guide(addWindowAction(window, "guide")),
      m_shortcuts(addWindowAction(window, "shortcuts", {{"F1"}})),
      m_about(addWindowAction(window, "about"))
{
    m_gallery->setIcon(icon("gallery"));
    m_gallery->setCheckable(true);
    m_optimiser->setIcon(icon("optimise"));
    m_optimiser->setCheckable(true);
    m_compare->setIcon(icon("compare"));
    m_compare->setCheckable(true);
    m_power->setIcon(icon("power"));
    m_power->setCheckable(true);
    m_simulation->setIcon(icon("simulate"));
    m_simulation->setCheckable(true);
    m_accuracy->setIcon(icon("accuracy"));
    m_accuracy->setCheckable(true);
    connectActions();
    fillMenus();
    fillToolBar();
}

void WindowBars::retranslate()
{
    m_parts.file->retranslate();
    m_parts.history->retranslate();
    m_parts.tabs->retranslate();
    m_parts.language->retranslate();
    m_parts.theme->retranslate();
    m_parts.catalog->retranslate();
    m_parts.learn->retranslate();

    m_edit->setTitle(tr("&Edit"));
    m_design->setTitle(tr("&Design"));
    m_addExample->setTitle(tr("&Add Example"));
    m_roles->setTitle(tr("&Roles"));
    m_view->setTitle(tr("&View"));
    m_help->setTitle(tr("&Help"));
    m_toolBar->setWindowTitle(tr("Toolbar"));
    for (int index = 0; index < m_examples.size(); ++index)
        m_addExample->actions().at(index)->setText(
            withoutMnemonics(m_examples[index].title.text()));

    setCaption(*m_gallery, tr("E&xamples"));
    setCaption(*m_optimiser, tr("&Design for Me"));
    setCaption(*m_compare, tr("C&ompare"));
    setCaption(*m_power, tr("Po&wer and Cost"));
    setCaption(*m_simulation, tr("Si&mulate"));
    setCaption(*m_simulate, tr("Run &Simulation"));
    setCaption(*m_accuracy, tr("A&ccuracy"));
    setCaption(*m_search, tr("&Search Hardware"));
    setCaption(*m_nextPanel, tr("&Next Panel"));
    setCaption(*m_previousPanel, tr("&Previous Panel"));
    setCaption(*m_resetLayout, tr("&Reset Panel Sizes"));
    setCaption(*m_fullScreen, tr("F&ull Screen"));
    setCaption(*m_guide, tr("User &Guide"));
    setCaption(*m_shortcuts, tr("&Keyboard Shortcuts"));
    setCaption(*m_about, tr("&About Rackwright"));
}

void WindowBars::connectActions()
{
    Workspace* workspace = m_parts.workspace;
    const auto on = [this](QAction* action, const auto& response) {
        connect(action, &QAction::triggered, this, response);
    };
    on(m_gallery, [this, workspace](bool shown) {
        commitTyping(m_window);
        workspace->showGallery(shown);
    });
    connect(workspace, &Workspace::galleryShown, m_gallery, &QAction::setChecked);
    on(m_optimiser, [this, workspace](bool shown) {
        commitTyping(m_window);
        workspace->showOptimiser(shown);
    });
    connect(workspace, &Workspace::optimiserShown, m_optimiser, &QAction::setChecked);
    on(m_compare, [this, workspace](bool shown) {
        commitTyping(m_window);
        workspace->showCompare(shown);
    });
    connect(workspace, &Workspace::compareShown, m_compare, &QAction::setChecked);
    on(m_power, [this, workspace](bool shown) {
        commitTyping(m_window);
        workspace->showPower(shown);
    });
    connect(workspace, &Workspace::powerShown, m_power, &QAction::setChecked);
    on(m_simulation, [this, workspace](bool shown) {
        commitTyping(m_window);
        workspace->showSimulation(shown);
    });
    connect(workspace, &Workspace::simulationShown, m_simulation, &QAction::setChecked);
    on(m_simulate, [this, workspace] {
        commitTyping(m_window);
        workspace->simulate();
    });
    connect(m_parts.file, &FileMenu::traceImportRequested, &workspace->traces(),
            &TraceImporter::askForFile);
    on(m_accuracy, [this, workspace](bool shown) {
        commitTyping(m_window);
        workspace->showAccuracy(shown);
    });
    connect(workspace, &Workspace::accuracyShown, m_accuracy, &QAction::setChecked);
    on(m_search, [workspace] { workspace->searchPalette(); });
    on(m_nextPanel, [workspace] { workspace->focusPanel(1); });
    on(m_previousPanel, [workspace] { workspace->focusPanel(-1); });
    on(m_resetLayout, [this, workspace] { workspace->resetLayout(m_window.size()); });
    on(m_fullScreen,
       [this] { m_window.setWindowState(m_window.windowState() ^ Qt::WindowFullScreen); });
    on(m_guide, [this] { showManual(m_window); });
    on(m_shortcuts, [this] { showShortcuts(*m_window.menuBar(), m_window); });
    on(m_about, [this] { showAbout(m_window); });
    for (const Example& example : std::as_const(m_examples)) {
        QAction* action = m_addExample->addAction(QString());
        action->setObjectName("add:" + example.id);
        on(action, [this, example] { emit exampleChosen(example.opened()); });
    }
}

void WindowBars::fillMenus()
{
    const CanvasPanel& canvas = m_parts.workspace->canvas();
    m_edit->addActions({m_parts.history->undoAction(), m_parts.history->redoAction()});
    m_edit->addSeparator();
    m_edit->addActions(canvas.editActions());

    m_design->addActions({m_parts.tabs->newAction(), m_addExample->menuAction()});
    m_design->addSeparator();
    m_design->addActions(m_parts.tabs->editActions());
    m_design->addSeparator();
    m_design->addActions(m_parts.tabs->switchActions());
    m_design->addSeparator();
    m_design->addAction(m_simulate);

    m_roles->addActions(canvas.roleActions());

    m_view->addActions(
        {m_gallery, m_optimiser, m_compare, m_power, m_simulation, m_accuracy, m_search});
    m_view->addSeparator();
    const ResultsPanel& results = m_parts.workspace->results();
    m_view->addActions(
        {&results.explainAction(), &results.servicesAction(), &results.overlayAction()});
    m_view->addSeparator();
    m_view->addActions(canvas.viewActions());
    m_view->addSeparator();
    m_view->addActions({m_nextPanel, m_previousPanel, m_resetLayout, m_fullScreen});
    m_view->addSeparator();
    m_view->addMenu(m_parts.language);
    m_view->addMenu(m_parts.theme);

    m_help->addActions({m_guide, m_shortcuts, m_about});

    for (QMenu* menu : QList<QMenu*>{m_parts.file, m_edit, m_design, m_roles, m_parts.catalog,
                                     m_view, m_parts.learn, m_help})
        m_window.menuBar()->addMenu(menu);
}

void WindowBars::fillToolBar()
{
    m_toolBar->setObjectName("toolBar");
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({20, 20});
    m_toolBar->toggleViewAction()->setVisible(false);
    m_toolBar->addActions(m_parts.file->toolBarActions());
    m_toolBar->addSeparator();
    m_toolBar->addActions({m_parts.history->undoAction(), m_parts.history->redoAction()});
    m_toolBar->addSeparator();

    // In a strip of their own, many tabs scroll instead of pushing the buttons off the toolbar.
    auto* strip = new QWidget;
    strip->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* add = new QToolButton;
    add->setDefaultAction(m_parts.tabs->newAction());
    add->setFocusPolicy(Qt::NoFocus);
    auto* row = new QHBoxLayout(strip);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(m_parts.tabs);
    row->addWidget(add);
    row->addStretch(1);
    m_toolBar->addWidget(strip);

    for (QAction* action : {m_gallery, m_optimiser, m_compare, m_power, m_simulation, m_accuracy,
                            m_parts.language->toggleAction()}) {
        m_toolBar->addAction(action);
        static_cast<QToolButton*>(m_toolBar->widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    }
    m_window.addToolBar(m_toolBar);
}

} // namespace rackwright
