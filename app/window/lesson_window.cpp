#include "app/window/lesson_window.h"

#include "app/window/files/actions.h"
#include "app/window/history_actions.h"
#include "app/window/preference_menus.h"
#include "app/window/window_bars.h"
#include "app/window/workspace.h"
#include "views/lessons/lesson_panel.h"
#include "views/lessons/scene_view.h"
#include "views/lessons/spotlight.h"
#include "views/lessons/stage.h"
#include "views/lessons/visual.h"
#include "views/panels/canvas/canvas_panel.h"
#include "views/panels/canvas/canvas_view.h"
#include "views/panels/inspector/inspector_panel.h"
#include "views/panels/results/results_panel.h"
#include "views/racks/tray_inside.h"
#include "views/theme/icons.h"
#include "views/theme/plain_text.h"
#include "views/widgets/events.h"
#include "views/widgets/glossary_dialog.h"
#include "views/widgets/layouts.h"

#include <QStatusBar>
#include <QToolBar>

namespace rackwright {
namespace {

using lesson::Focus;

constexpr int lessonMessageMs = 10'000;

/// Its index among the sections of the Explain page.
std::optional<int> sectionOf(Focus focus)
{
    constexpr std::array sections{Focus::StepTime, Focus::Memory, Focus::FirstToken,
                                  Focus::Roofline};
    const auto* found = std::ranges::find(sections, focus);
    return found == sections.end() ? std::nullopt : std::optional<int>(found - sections.begin());
}

} // namespace

LessonWindow::LessonWindow(const lesson::Script& script, qsizetype position,
                           const std::optional<QString>& keptAs, LanguageSwitch& languages,
                           Preferences& preferences, QWidget* parent)
    : QMainWindow(parent), m_document({{emptyDesign()}, script.catalog()}),
      m_player(script, m_document, position, keptAs), m_workspace(new Workspace(m_document, {})),
      m_panel(new lesson::LessonPanel(m_player)), m_stage(new lesson::Stage(m_player))
{
    setAttribute(Qt::WA_DeleteOnClose);
    arrange();
    auto* history = new HistoryActions(m_document.undoStack(), *this);
    auto* language =
        new LanguageMenu(languages, preferences, *this, LanguageMenu::Cycle::WithPairs);
    m_toolBar = addTabbedToolBar(*this, {history->actions()},
                                 parts::row(parts::tight(0), {m_cases, parts::Stretch{1}}),
                                 addOwnActions() << language->toggleAction());
    const auto showMessage = [this](const QString& text) {
        statusBar()->showMessage(text, lessonMessageMs);
    };
    connect(m_workspace, &Workspace::message, this, showMessage);
    connect(m_panel, &lesson::LessonPanel::message, this, showMessage);
    connect(history, &HistoryActions::message, this, showMessage);
    connect(m_workspace, &Workspace::modelImportRequested, this,
            [showMessage] { showMessage(tr("Import a model in the main window.")); });
    connect(m_workspace, &Workspace::catalogRequested, this,
            [showMessage] { showMessage(tr("Add your own hardware in the main window.")); });
    connect(&m_player, &lesson::Player::changesLeft, this, [showMessage] {
        showMessage(tr("The lesson's own design is shown again. Your version is still at the step "
                       "that you left."));
    });
    connect(m_panel, &lesson::LessonPanel::finished, this, &QWidget::close);
    connect(m_stage, &lesson::Stage::dismissed, this, [this] { setPresenting(false); });
    connect(m_cases, &QTabBar::tabBarClicked, this, [this](int index) {
        if (index >= 0)
            m_document.setDesignIndex(index);
    });
    connect(&m_document, &Document::changed, this, &LessonWindow::listCases);
    connect(&m_player, &lesson::Player::moved, this, &LessonWindow::pointAtScene);
    resize(parent->size());
    followLanguage(this, [this] { retranslate(); });
    m_panel->setFocus();
    pointAtScene();
}

LessonWindow::~LessonWindow()
{
    // The children refer to the members, which would otherwise go first.
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    m_document.undoStack().disconnect();
    delete takeCentralWidget();
}

void LessonWindow::arrange()
{
    m_beside->addWidget(m_workspace);
    m_beside->addWidget(new lesson::SceneView(m_player));
    QWidget* editor = parts::holding(parts::row(parts::tight(1), {m_panel, {m_beside, 1}}));
    editor->setBackgroundRole(QPalette::Mid);
    editor->setAutoFillBackground(true);
    m_workspace->setBackgroundRole(QPalette::Window);
    m_workspace->setAutoFillBackground(true);
    m_spotlight = new lesson::Spotlight(editor, [this] { return highlight(); });
    m_pages->addWidget(editor);
    m_pages->addWidget(m_stage);
    // The editor's least size must not keep a slide from fitting a small projector.
    m_pages->setMinimumSize(960, 540);
    setCentralWidget(m_pages);
    statusBar()->setSizeGripEnabled(false);
    m_cases->setObjectName("lessonCases");
    m_cases->setExpanding(false);
    m_cases->setElideMode(Qt::ElideRight);
}

QList<QAction*> LessonWindow::addOwnActions()
{
    const auto add = [this](const char* name, const Wording& caption,
                            const QList<QKeySequence>& keys, const std::function<void()>& run) {
        const Wording inBoth = [caption] { return inShownLanguages(caption); };
        return addWindowAction(*this, name, caption ? inBoth : caption, keys, [this, run] {
            commitTyping(*this);
            run();
        });
    };
    add("nextStep", {}, {{"PgDown"}, {"Alt+Right"}},
        [this] { m_player.goTo(m_player.position() + 1); });
    add("previousStep", {}, {{"PgUp"}, {"Alt+Left"}},
        [this] { m_player.goTo(m_player.position() - 1); });
    add("nextCase", {}, {{"Ctrl+Tab"}},
        [this] { m_document.setDesignIndex((m_document.designIndex() + 1) % m_cases->count()); });
    add("closeLesson", {}, {{"Ctrl+W"}}, [this] { close(); });

    m_showPicture = add(
        "lessonPicture", [] { return tr("Picture"); }, {{"Ctrl+E"}},
        [this] { showPicture(m_showPicture->isChecked()); });
    m_showPalette = add(
        "lessonPalette", [] { return tr("Hardware"); }, {{"Ctrl+F"}},
        [this] {
            showPicture(false);
            m_workspace->setPaletteShown(m_showPalette->isChecked());
        });
    m_showInspector = add(
        "lessonInspector", [] { return tr("Inspector"); }, {{"Ctrl+I"}},
        [this] {
            m_wantsInspector = m_showInspector->isChecked();
            showPicture(false);
            m_workspace->setInspectorShown(m_wantsInspector);
        });
    m_keep = add("keepDesign", {}, {}, [this] {
        emit designKept(m_document.design());
        statusBar()->showMessage(tr("The design was added to your project."), lessonMessageMs);
    });
    QAction* handout = add(
        "lessonHandout", [] { return tr("Handout"); }, {{"Ctrl+P"}},
        [this] { emit handoutRequested(); });
    QAction* glossary = add(
        "lessonGlossary", [] { return tr("Glossary"); }, {{"Ctrl+G"}},
        [this] { GlossaryDialog::showFor(*this); });
    QAction* present = add(
        "present", [] { return tr("Present"); }, {{"F5"}, {"Shift+F5"}},
        [this] { setPresenting(!isPresenting()); });
    for (QAction* toggle : {m_showPicture, m_showPalette, m_showInspector})
        toggle->setCheckable(true);
    present->setIcon(icon("play"));
    return {m_showPicture, m_showPalette, m_showInspector, m_keep, handout, glossary, present};
}

bool LessonWindow::isPresenting() const
{
    return m_pages->currentWidget() == m_stage;
}

void LessonWindow::setPresenting(bool presenting)
{
    if (presenting == isPresenting())
        return;
    if (presenting)
        m_stateBefore = windowState();
    m_pages->setCurrentIndex(presenting ? 1 : 0);
    m_toolBar->setVisible(!presenting);
    statusBar()->setVisible(!presenting);
    setWindowState(presenting ? Qt::WindowFullScreen : m_stateBefore);
    (presenting ? static_cast<QWidget*>(m_stage) : m_panel)->setFocus();
}

void LessonWindow::retranslate()
{
    setWindowTitle(lesson::shownText(m_player.script().lesson().title).replace("[*]", "[*][*]") +
                   " — Rackwright");
    setCaption(*m_keep, inShownLanguages([] { return tr("Keep Design"); }));
    m_keep->setToolTip(tr("Add a copy of this design to your own project"));
    statusBar()->clearMessage();
    listCases();
}

void LessonWindow::listCases()
{
    const QStringList& ids = m_player.scene().cases;
    while (m_cases->count() > ids.size())
        m_cases->removeTab(0);
    for (int index = 0; index < ids.size(); ++index) {
        const QString name = lesson::shownText(m_player.script().caseName(ids[index]));
        if (index == m_cases->count())
            m_cases->addTab({});
        m_cases->setTabText(index, withoutMnemonics(name));
        m_cases->setTabToolTip(index, plainToolTip(name));
    }
    m_cases->setCurrentIndex(m_document.designIndex());
}

void LessonWindow::pointAtScene()
{
    m_workspace->results().offerBalance(!m_player.step().task);
    const Focus focus = m_player.scene().focus;
    const std::optional<lesson::Task>& task = m_player.step().task;
    const auto allows = [&](lesson::Area area) { return task && task->mayChange.contains(area); };
    m_workspace->showGallery(false);
    m_workspace->results().servicesAction().setChecked(false);
    m_workspace->results().explainAction().setChecked(sectionOf(focus).has_value());
    m_workspace->inspector().setTab(allows(lesson::Area::Power) ? InspectorPanel::Tab::Site
                                                                : InspectorPanel::Tab::Service);
    m_showPalette->setChecked(allows(lesson::Area::Hardware));
    m_workspace->setPaletteShown(allows(lesson::Area::Hardware));
    // The figures need its room, until there is something to do in it.
    m_showInspector->setChecked(task || m_wantsInspector);
    m_workspace->setInspectorShown(task || m_wantsInspector);
    m_workspace->shareRoom(size() - QSize(m_panel->width(), 0),
                           sectionOf(focus) || lesson::plotOf(focus) ? 0.6
                           : task                                    ? 0.51
                                                                     : 0.37);
    CanvasView& view = m_workspace->canvas().view();
    view.setLayer(lesson::layerOf(focus));
    if (const Id tray = canvas::trayToOpen(m_document.design(), m_player.scene().role);
        focus == Focus::Inside && tray != Id::None) {
        view.choose({tray}, {});
        view.setInside(true);
    }
    // The editor has no place for these, or does not keep their axes from step to step.
    showPicture(!task &&
                (lesson::isPlayed(focus) || focus == Focus::Roofline || focus > Focus::Bars));
    m_workspace->results().explanation().keepInView(sectionOf(focus));
    // So that the keys for roles work at once.
    if (allows(lesson::Area::Roles) && !isPresenting())
        m_workspace->canvas().view().setFocus();
}

void LessonWindow::showPicture(bool shown)
{
    m_showPicture->setChecked(shown);
    m_beside->setCurrentIndex(shown ? 1 : 0);
}

QRect LessonWindow::highlight() const
{
    if (m_showPicture->isChecked())
        return m_beside->isVisible() ? m_beside->geometry() : QRect();
    const Focus focus = m_player.scene().focus;
    const ResultsPanel& results = m_workspace->results();
    const QWidget* part = &m_workspace->canvas();
    if (const std::optional<PlotKind> plot = lesson::plotOf(focus))
        part = results.plot(*plot).parentWidget();
    else if (sectionOf(focus))
        part = &results.explanation();
    else if (focus == Focus::Bars)
        part = &m_panel->bars();
    if (!part->isVisible())
        return {};
    QRect place = part->rect();
    for (const QWidget* outer = part; outer != this; outer = outer->parentWidget())
        place &= outer->rect().translated(part->mapFrom(outer, QPoint()));
    if (const std::optional<int> section = sectionOf(focus))
        place = (place & results.explanation().sectionPlace(*section)).adjusted(-6, -3, 6, 3);
    return place.translated(part->mapTo(m_spotlight->parentWidget(), QPoint()));
}

} // namespace rackwright
