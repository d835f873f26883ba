#include "app/window/workspace.h"

#include "app/window/files/preferences.h"
#include "app/window/study_view.h"
#include "core/formats/data_files.h"
#include "views/document/document.h"
#include "views/panels/accuracy/accuracy_panel.h"
#include "views/panels/accuracy/own_runs.h"
#include "views/panels/canvas/canvas_panel.h"
#include "views/panels/canvas/canvas_view.h"
#include "views/panels/gallery/gallery_panel.h"
#include "views/panels/inspector/inspector_panel.h"
#include "views/panels/palette/palette_panel.h"
#include "views/panels/power/power_panel.h"
#include "views/panels/problems/problems_panel.h"
#include "views/panels/results/results_panel.h"
#include "views/panels/simulation/simulation_panel.h"
#include "views/panels/simulation/trace_dialog.h"
#include "views/widgets/layouts.h"

#include <QDropEvent>
#include <QSplitter>
#include <QStackedWidget>

namespace rackwright {
namespace {

/// The panel at `growing` takes what the window gains or loses.
QSplitter* split(const char* name, Qt::Orientation orientation, QWidget* first, QWidget* second,
                 int growing)
{
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setHandleWidth(1);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setStretchFactor(growing, 1);
    return splitter;
}

/// The control of `panel` that last had the focus, else the first that Tab would reach.
QWidget* entryOf(QWidget* panel)
{
    const auto takesFocus = [](const QWidget* widget) {
        return widget && widget->isVisible() && widget->isEnabled() &&
               (widget->focusPolicy() & Qt::TabFocus);
    };
    for (QWidget* known : {panel->focusProxy(), panel->focusWidget()})
        if (takesFocus(known))
            return known;
    for (QWidget* next = panel->nextInFocusChain(); next != panel; next = next->nextInFocusChain())
        if (panel->isAncestorOf(next) && takesFocus(next))
            return next;
    return nullptr;
}

} // namespace

Workspace::Workspace(Document& document, const QList<Example>& examples,
                     std::function<QString()> folder)
    : m_document(document), m_folder(std::move(folder)), m_palette(new PalettePanel(document)),
      m_canvas(new CanvasPanel(document)),
      m_gallery(new GalleryPanel(examples, document.catalog())),
      m_results(new ResultsPanel(document)), m_inspector(new InspectorPanel(document)),
      m_problems(new ProblemsPanel(document)),
      m_ownRuns(new OwnRuns(document, data_files::runs(), this)),
      m_traces(new TraceImporter(document, *this))
{
    arrange();
    m_gallery->setAcceptDrops(true);
    m_gallery->installEventFilter(this);

    connect(m_palette, &PalettePanel::entryActivated, this, [this](const PaletteEntry& entry) {
        showGallery(false);
        m_canvas->addEntry(entry);
    });
    connect(m_palette, &PalettePanel::catalogRequested, this, &Workspace::catalogRequested);
    connect(m_problems, &ProblemsPanel::revealRequested, &m_canvas->view(), &CanvasView::reveal);
    connect(m_problems, &ProblemsPanel::floorRequested, this,
            [this] { m_canvas->setFloorShown(true); });
    connect(m_canvas, &CanvasPanel::floorShown, this,
            [this] { m_inspector->setTab(InspectorPanel::Tab::Hall); });
    connect(m_inspector, &InspectorPanel::modelImportRequested, this,
            &Workspace::modelImportRequested);
    connect(m_canvas, &CanvasPanel::message, this, &Workspace::message);
    connect(m_results, &ResultsPanel::message, this, &Workspace::message);
    connect(m_problems, &ProblemsPanel::message, this, &Workspace::message);
    connect(m_ownRuns, &OwnRuns::changed, this,
            [this] { m_results->setUserRuns(m_ownRuns->runs()); });
    connect(m_traces, &TraceImporter::message, this, &Workspace::message);
    connect(m_traces, &TraceImporter::imported, this, [this] { setShown(View::Simulation, true); });
    connect(m_gallery, &GalleryPanel::dismissed, this, [this] { showGallery(false); });
    connect(&document, &Document::designSwitched, this, &Workspace::showDesign);
    connect(&document, &Document::changed, this, &Workspace::followDocument);
}

bool Workspace::isShown(View view) const
{
    if (view == View::Gallery)
        return m_centre->currentWidget() == m_gallery && m_pages->currentWidget() == m_outer;
    return m_pages->currentWidget() == m_covers.value(view);
}

void Workspace::setShown(View view, bool shown)
{
    if (view == View::Gallery)
        return showGallery(shown);
    if (shown == isShown(view))
        return;
    QWidget* page = shown ? cover(view) : m_outer;
    if (page == m_accuracy) {
        m_document.select({});
        m_coveredDesigns = m_document.project().designs;
    }
    showPage(page);
}

void Workspace::showGallery(bool shown)
{
    showPage(m_outer);
    if (shown == isShown(View::Gallery))
        return;
    // Keys must not edit a selection that cannot be seen.
    if (shown)
        m_document.select({});
    QWidget* centre = shown ? static_cast<QWidget*>(m_gallery) : m_canvas;
    showCentre(centre);
    centre->setFocus();
    emit viewChanged();
}

StudyView& Workspace::study()
{
    return *static_cast<StudyView*>(cover(View::Study));
}

void Workspace::showDecision()
{
    study().showTab(StudyView::Tab::Decision);
    setShown(View::Study, true);
}

void Workspace::showReport()
{
    study().showReport();
    setShown(View::Study, true);
}

void Workspace::simulate()
{
    setShown(View::Simulation, true);
    m_simulation->simulate();
}

QWidget* Workspace::cover(View view)
{
    if (!m_covers.contains(view)) {
        CoveringPanel* panel = makeCover(view);
        m_covers.insert(view, panel);
        m_pages->addWidget(panel);
        connect(panel, &CoveringPanel::message, this, &Workspace::message);
        connect(panel, &CoveringPanel::dismissed, this, [this] { showPage(m_outer); });
    }
    return m_covers.value(view);
}

CoveringPanel* Workspace::makeCover(View view)
{
    switch (view) {
    case View::Gallery: break;
    case View::Accuracy:
        m_accuracy = new AccuracyPanel(m_document, *m_ownRuns);
        connect(m_accuracy, &AccuracyPanel::designChosen, this, &Workspace::designChosen);
        return m_accuracy;
    case View::Power: return new PowerPanel(m_document);
    case View::Study: {
        auto* panel = new StudyView(
            m_document,
            [this] {
                return m_simulation ? m_simulation->runner().recent() : QList<SimulatedOutcome>();
            },
            m_folder);
        connect(panel, &StudyView::designChosen, this, &Workspace::designFound);
        return panel;
    }
    case View::Simulation:
        m_simulation = new SimulationPanel(m_document);
        connect(m_simulation, &SimulationPanel::traceImportRequested, m_traces,
                &TraceImporter::askForFile);
        return m_simulation;
    }
    Q_UNREACHABLE();
}

void Workspace::showDesign()
{
    if (m_pages->currentWidget() == m_outer || isShown(View::Accuracy))
        return showGallery(false);
    // Going back must then lead to the design, and not to the gallery.
    showCentre(m_canvas);
}

void Workspace::showPage(QWidget* page)
{
    if (page == m_pages->currentWidget())
        return;
    m_pages->setCurrentWidget(page);
    if (page == m_outer)
        m_centre->currentWidget()->setFocus();
    else
        focusPanel(1);
    emit viewChanged();
}

void Workspace::showCentre(QWidget* centre)
{
    if (centre == m_centre->currentWidget())
        return;
    m_centre->setCurrentWidget(centre);
    m_results->setVisible(centre == m_canvas);
    m_side->setVisible(centre == m_canvas);
}

void Workspace::importRuns(const QStringList& paths)
{
    setShown(View::Accuracy, true);
    m_accuracy->importFiles(paths);
}

/// An edit to a design must be seen. One to the catalog alone shows in the Accuracy view too.
void Workspace::followDocument()
{
    if (!isShown(View::Accuracy) || m_document.project().designs != m_coveredDesigns)
        showDesign();
}

void Workspace::searchPalette()
{
    showPage(m_outer);
    m_palette->focusSearch();
}

void Workspace::focusPanel(int step)
{
    if (auto* cover = qobject_cast<CoveringPanel*>(m_pages->currentWidget()))
        return cover->focusPage();
    const QList<QWidget*> panels = {m_palette, m_centre->currentWidget(), m_inspector, m_problems,
                                    m_results};
    const auto current = std::ranges::find_if(
        panels, [this](const QWidget* panel) { return panel->isAncestorOf(focusWidget()); });
    qsizetype index = current == panels.end() ? -step : current - panels.begin();
    for (qsizetype tried = 0; tried < panels.size(); ++tried) {
        index = (index + step + panels.size()) % panels.size();
        if (QWidget* entry = entryOf(panels[index])) {
            entry->setFocus(Qt::TabFocusReason);
            return;
        }
    }
}

void Workspace::resetLayout(QSize window)
{
    const int palette = std::clamp(window.width() * 13 / 100, 210, 260);
    const int side = std::clamp(window.width() * 19 / 100, 320, 380);
    const int results = std::clamp(window.height() * 37 / 100, 290, 480);
    m_top->setSizes({palette, window.width() - side - palette});
    m_main->setSizes({window.height() - results, results});
    m_outer->setSizes({window.width() - side, side});
}

void Workspace::shareRoom(QSize window, double resultsShare)
{
    resetLayout(window);
    const int results = qRound(window.height() * resultsShare);
    m_main->setSizes({window.height() - results, results});
}

void Workspace::setPaletteShown(bool shown)
{
    m_palette->setVisible(shown);
}

void Workspace::restoreLayout(const Preferences& preferences)
{
    for (QSplitter* splitter : {m_top, m_main, m_outer})
        splitter->restoreState(preferences.layout(splitter->objectName()));
    m_results->setBasis(preferences.basis());
}

void Workspace::saveLayout(Preferences& preferences) const
{
    for (const QSplitter* splitter : {m_top, m_main, m_outer})
        preferences.setLayout(splitter->objectName(), splitter->saveState());
    preferences.setBasis(m_results->basis());
}

/// A palette entry may be dropped anywhere on the gallery to begin an empty design. If the design
/// has racks, the place of the drop matters, and the gallery gives way to the canvas.
bool Workspace::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::DragLeave)
        m_gallery->showDropHint(false);
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove &&
        event->type() != QEvent::Drop)
        return QWidget::eventFilter(watched, event);

    auto* drag = static_cast<QDropEvent*>(event);
    const std::optional<PaletteEntry> entry = paletteEntryOf(drag->mimeData());
    if (!entry)
        return false;
    drag->acceptProposedAction();
    const bool dropped = event->type() == QEvent::Drop;
    const bool givesWay = dropped || !m_document.design().network.domains.isEmpty();
    m_gallery->showDropHint(!givesWay);
    showGallery(!givesWay);
    if (dropped)
        m_canvas->addEntry(*entry);
    return true;
}

void Workspace::arrange()
{
    m_centre = new QStackedWidget;
    m_centre->addWidget(m_canvas);
    m_centre->addWidget(m_gallery);
    m_top = split("palette", Qt::Horizontal, m_palette, m_centre, 1);
    m_main = split("results", Qt::Vertical, m_top, m_results, 0);
    m_side = parts::holding(parts::column(parts::tight(1), {{m_inspector, 1}, m_problems}));
    // This shows between the two panels, as the line that a splitter would draw.
    m_side->setBackgroundRole(QPalette::Mid);
    m_side->setAutoFillBackground(true);
    m_outer = split("inspector", Qt::Horizontal, m_main, m_side, 0);

    m_pages = new QStackedWidget;
    m_pages->addWidget(m_outer);

    setLayout(parts::column(parts::tight(0), {m_pages}));
}

} // namespace rackwright
