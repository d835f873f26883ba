#include "app/window/main_window.h"

#include "app/window/catalog_menu.h"
#include "app/window/design_tabs.h"
#include "app/window/export_menu.h"
#include "app/window/file_menu.h"
#include "app/window/files/actions.h"
#include "app/window/history_actions.h"
#include "app/window/learn_menu.h"
#include "app/window/preference_menus.h"
#include "app/window/window_bars.h"
#include "app/window/workspace.h"
#include "core/base/mapped.h"
#include "core/calibration/results/run_import.h"
#include "core/formats/packed/unpacked.h"
#include "core/lessons/lesson_file.h"
#include "core/lessons/marks.h"
#include "core/storage/user_catalog/hardware_file.h"
#include "core/traces/import/trace_import.h"
#include "views/panels/gallery/gallery_panel.h"
#include "views/panels/library/hardware_dialog.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"
#include "views/widgets/term_tips.h"

#include <QDropEvent>
#include <QFileInfo>
#include <QLineEdit>
#include <QMimeData>
#include <QScreen>
#include <QStatusBar>

namespace rackwright {
namespace {

constexpr QSize largestFirstSize{1920, 1080};
constexpr int messageMs = 10'000;

/// Empty unless exactly one local file is being dragged.
QString draggedFile(const QMimeData& data)
{
    return data.urls().size() == 1 ? data.urls().constFirst().toLocalFile() : QString();
}

/// The dragged files, if all are runs to import. Outside the Accuracy view, JSON must hold
/// results, since it may be a design or a model.
QStringList draggedRuns(const QMimeData& data, bool overAccuracy)
{
    QStringList suffixes{"csv", "tsv", "jsonl", "xlsx", "parquet", "zip"};
    if (overAccuracy)
        suffixes += {"json", "txt"};
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        const QString& path = paths.emplace_back(url.toLocalFile());
        const auto isTable = [&](const QString& name) {
            return suffixes.contains(QFileInfo(name).suffix(), Qt::CaseInsensitive);
        };
        if (!isTable(path) && !isTable(unpackedName(path)) && !holdsResults(path))
            return {};
    }
    return paths;
}

/// The dragged files and folders, if one of the first few holds a student's answers.
QStringList draggedAnswers(const QMimeData& data)
{
    constexpr qsizetype mostTried = 8;
    const QStringList paths = mapped(data.urls(), &QUrl::toLocalFile);
    const auto files = lesson::answerFilesIn(paths);
    const QStringList tried =
        (files ? *files : paths)
            .filter(QRegularExpression(R"(\.json$)", QRegularExpression::CaseInsensitiveOption));
    return std::ranges::any_of(tried.mid(0, mostTried), lesson::isAnswersFile) ? paths
                                                                               : QStringList();
}

} // namespace

MainWindow::MainWindow(const Catalog& shipped, LanguageSwitch& languages)
    : m_document({{emptyDesign()}, shipped}), m_files(m_document, shipped, m_preferences, *this),
      m_autosave(m_document, m_files, *this), m_designs(m_document)
{
    const QList<Example> builtIn = examples(shipped);
    auto* tabs = new DesignTabs(m_document, m_designs, *this);
    auto* history = new HistoryActions(m_document.undoStack(), *this);
    m_catalog = new CatalogMenu(m_document, shipped, *this);
    m_workspace = new Workspace(m_document, builtIn, [this] { return m_files.folder(); });
    setCentralWidget(
        parts::holding(parts::column(parts::tight(0), {m_catalog->updateBar(), {m_workspace, 1}})));
    auto* exports = new ExportMenu(m_document, m_files, *m_workspace);
    m_learn = new LearnMenu({m_document, m_designs, languages, m_preferences}, shipped, *this);
    new TermTips(this);
    auto* file = new FileMenu(m_files, m_preferences, *exports, m_workspace->traces(), *this);
    addWindowBars(*this,
                  {.file = file,
                   .history = history,
                   .tabs = tabs,
                   .language = new LanguageMenu(languages, m_preferences, *this),
                   .theme = new ThemeMenu(m_preferences, *this),
                   .catalog = m_catalog,
                   .learn = m_learn,
                   .workspace = m_workspace},
                  builtIn, [this](const Design& design) { openExample(design); });
    statusBar()->setSizeGripEnabled(false);
    setAcceptDrops(true);
    for (QLineEdit* field : findChildren<QLineEdit*>())
        field->setAcceptDrops(false); // it would take a dropped file's path as text

    connect(&m_files, &ProjectFiles::stateChanged, this, &MainWindow::updateTitle);
    connect(&m_files, &ProjectFiles::message, this, &MainWindow::showMessage);
    connect(&m_designs, &DesignList::message, this, &MainWindow::showMessage);
    connect(&m_autosave, &Autosave::message, this, &MainWindow::showMessage);
    connect(m_catalog, &CatalogMenu::message, this, &MainWindow::showMessage);
    connect(m_workspace, &Workspace::catalogRequested, this, [this] { m_catalog->openEditor(); });
    connect(m_learn, &LearnMenu::saveRequested, &m_files, [this] { m_files.save(); });
    connect(m_learn, &LearnMenu::message, this, &MainWindow::showMessage);
    connect(exports, &ExportMenu::message, this, &MainWindow::showMessage);
    connect(history, &HistoryActions::message, this, &MainWindow::showMessage);
    connect(m_workspace, &Workspace::message, this, &MainWindow::showMessage);
    connect(m_workspace, &Workspace::modelImportRequested, &m_files, &ProjectFiles::importModel);
    connect(m_workspace, &Workspace::designChosen, &m_designs, &DesignList::addExample);
    connect(m_workspace, &Workspace::designFound, &m_designs, &DesignList::addFound);
    connect(tabs, &QTabBar::tabBarClicked, m_workspace, &Workspace::showDesign);
    connect(&m_files, &ProjectFiles::replaced, this, [this] {
        // A brief is opened for its answer, and so is a study that has no racks beside it.
        if (m_document.study().report.subject == ReportSettings::Subject::Decision &&
            (m_document.study().results.isEmpty() || m_document.design().network.domains.isEmpty()))
            m_workspace->showDecision();
    });
    connectGallery();
    followLanguage(this, [this] {
        updateTitle();
        statusBar()->clearMessage();
    });
    restoreLayout();
    m_workspace->showGallery(true);
}

MainWindow::~MainWindow()
{
    // The children refer to the members, which would otherwise go first. A field that loses the
    // focus edits the document, so that has to happen while everything is whole.
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    m_learn->closeWindows();
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    m_document.disconnect(m_catalog);
    m_document.undoStack().disconnect();
    delete takeCentralWidget();
}

void MainWindow::openExample(const Design& design)
{
    commitTyping(*this);
    if (m_files.isUntouched())
        m_files.startProject(design);
    else
        m_designs.addExample(design);
}

void MainWindow::openStudy(const Project& example)
{
    commitTyping(*this);
    if (m_files.isUntouched())
        return m_files.startProject(example);
    Project project = m_document.project();
    if (project.studies.size() >= ranges::maxStudies)
        return showMessage(
            tr("A project holds at most %1 studies. Remove one, or start a new project.")
                .arg(ranges::maxStudies));
    project.studies += example.studies;
    m_document.editProject(tr("Add example"), project, m_document.designIndex());
    m_document.setStudyIndex(static_cast<int>(project.studies.size() - 1));
    m_workspace->showDecision();
}

void MainWindow::openFile(const QString& path)
{
    if (importFile(path))
        return;
    if (holdsResults(path))
        return m_workspace->importRuns({path});
    m_workspace->showGallery(false);
    m_files.openFile(path);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    commitTyping(*this);
    m_document.endGesture();
    if (!std::exchange(m_changesSettled, false) && (m_files.isModified() || m_files.isBusy())) {
        event->ignore();
        m_files.whenDisposable([this] {
            m_changesSettled = true;
            close();
        });
        return;
    }
    m_autosave.finish();
    m_preferences.setLayout("window", saveGeometry());
    m_workspace->saveLayout(m_preferences);
    event->accept();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!draggedFile(*event->mimeData()).isEmpty() ||
        !draggedAnswers(*event->mimeData()).isEmpty() ||
        !draggedRuns(*event->mimeData(), m_workspace->isShown(Workspace::View::Accuracy))
             .isEmpty()) {
        // Agreeing to a move would let the file manager delete the file.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event)
{
    const QStringList runs =
        draggedRuns(*event->mimeData(), m_workspace->isShown(Workspace::View::Accuracy));
    const QString path = draggedFile(*event->mimeData());
    const QStringList answers = draggedAnswers(*event->mimeData());
    if (runs.isEmpty() && path.isEmpty() && answers.isEmpty())
        return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
    commitTyping(*this);
    if (!answers.isEmpty())
        return m_learn->mark(answers);
    // Over the Simulation view, even a table that cannot be read was meant as a trace.
    if (importFile(path))
        return;
    if (!path.isEmpty() && !holdsResults(path) &&
        (isTrace(path) || (m_workspace->isShown(Workspace::View::Simulation) && !runs.isEmpty())))
        m_workspace->traces().importFile(path);
    else if (runs.isEmpty())
        m_files.openFile(path);
    else
        m_workspace->importRuns(runs);
}

bool MainWindow::importFile(const QString& path)
{
    if (!path.endsWith(".json", Qt::CaseInsensitive))
        return false;
    if (lesson::readLessonFile(path))
        m_learn->importLesson(path);
    else if (lesson::isAnswersFile(path))
        m_learn->mark({path});
    else if (library::isHardwareFile(path))
        m_catalog->openEditor().importFile(path);
    else
        return false;
    return true;
}

void MainWindow::connectGallery()
{
    const GalleryPanel* gallery = &m_workspace->gallery();
    connect(gallery, &GalleryPanel::exampleChosen, this, &MainWindow::openExample);
    connect(gallery, &GalleryPanel::studyChosen, this,
            [this](const QString& id) { openStudy(*findExampleProject(id)); });
    connect(gallery, &GalleryPanel::lessonsChosen, m_learn, &LearnMenu::showLibrary);
    connect(gallery, &GalleryPanel::openChosen, &m_files, &ProjectFiles::open);
    connect(gallery, &GalleryPanel::emptyDesignChosen, this, [this] {
        if (m_document.design() != emptyDesign())
            m_designs.addEmpty();
        m_workspace->showGallery(false);
    });
}

void MainWindow::restoreLayout()
{
    if (!restoreGeometry(m_preferences.layout("window")))
        resize(screen()->availableSize().boundedTo(largestFirstSize));
    m_workspace->resetLayout(size());
    m_workspace->restoreLayout(m_preferences);
}

void MainWindow::showMessage(const QString& text)
{
    statusBar()->showMessage(text, messageMs);
}

void MainWindow::updateTitle()
{
    // Qt reads "[*]" as the place of the modified mark, and "[*][*]" as those three characters.
    setWindowTitle(m_files.displayName().replace("[*]", "[*][*]") + "[*] — Rackwright");
    setWindowModified(m_files.isModified());
}

} // namespace rackwright
