#include "app/window/file_menu.h"

#include "app/window/export_menu.h"
#include "app/window/files/actions.h"
#include "app/window/files/preferences.h"
#include "app/window/files/project_files.h"
#include "views/theme/icons.h"
#include "views/theme/plain_text.h"

namespace rackwright {

FileMenu::FileMenu(ProjectFiles& files, Preferences& preferences, ExportMenu* exports,
                   QWidget& window)
    : QMenu(&window), m_files(files), m_preferences(preferences),
      m_new(addWindowAction(window, "newProject", {{"Ctrl+N"}})),
      m_open(addWindowAction(window, "open", {{"Ctrl+O"}})), m_recent(new QMenu(this)),
      m_save(addWindowAction(window, "save", {{"Ctrl+S"}})),
      m_saveAs(addWindowAction(window, "saveAs", {{"Ctrl+Shift+S"}})),
      m_importModel(addWindowAction(window, "importModel", {{"Ctrl+Shift+M"}})),
      m_importTrace(addWindowAction(window, "importTraceFile")), m_export(exports),
      m_quit(addWindowAction(window, "quit", {{"Ctrl+Q"}}))
{
    m_new->setIcon(rackwright::icon("file-new"));
    m_open->setIcon(rackwright::icon("file-open"));
    m_save->setIcon(rackwright::icon("file-save"));
    m_recent->setObjectName("recentFiles");

    addActions({m_new, m_open, m_recent->menuAction()});
    addSeparator();
    addActions({m_save, m_saveAs});
    addSeparator();
    addActions({m_importModel, m_importTrace, m_export->menuAction()});
    addSeparator();
    addAction(m_quit);

    connect(m_new, &QAction::triggered, &files, [&files] { files.startProject(emptyDesign()); });
    connect(m_open, &QAction::triggered, &files, &ProjectFiles::open);
    connect(m_save, &QAction::triggered, &files, [&files] { files.save(); });
    connect(m_saveAs, &QAction::triggered, &files, [&files] { files.saveAs(); });
    connect(m_importModel, &QAction::triggered, &files, &ProjectFiles::importModel);
    connect(m_importTrace, &QAction::triggered, this, &FileMenu::traceImportRequested);
    connect(m_quit, &QAction::triggered, &window, &QWidget::close);
    connect(this, &QMenu::aboutToShow, this, &FileMenu::listRecentFiles);
}

void FileMenu::retranslate()
{
    setTitle(tr("&File"));
    setCaption(*m_new, tr("&New Project"));
    setCaption(*m_open, tr("&Open…"));
    m_recent->setTitle(tr("Open &Recent"));
    setCaption(*m_save, tr("&Save"));
    setCaption(*m_saveAs, tr("Save &As…"));
    setCaption(*m_importModel, tr("Import &Model from config.json…"));
    setCaption(*m_importTrace, tr("Import &Trace…"));
    m_export->retranslate();
    setCaption(*m_quit, tr("&Quit"));
    listRecentFiles();
}

void FileMenu::listRecentFiles()
{
    constexpr int maxPathWidth = 520;
    const QStringList paths = m_preferences.recentFiles();
    m_recent->clear();
    m_recent->setEnabled(!paths.isEmpty());
    int number = 0;
    for (const QString& path : paths) {
        const QString shown = fontMetrics().elidedText(path, Qt::ElideLeft, maxPathWidth);
        m_recent->addAction('&' + QString::number(++number) + "  " + withoutMnemonics(shown), this,
                            [this, path] { m_files.openFile(path); });
    }
    m_recent->addSeparator();
    m_recent->addAction(tr("&Clear the List"), this, [this] { m_preferences.clearRecentFiles(); });
}

} // namespace rackwright
