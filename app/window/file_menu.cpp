#include "app/window/file_menu.h"

#include "app/window/files/actions.h"
#include "app/window/files/preferences.h"
#include "app/window/files/project_files.h"
#include "views/panels/simulation/trace_dialog.h"
#include "views/theme/icons.h"
#include "views/theme/plain_text.h"
#include "views/widgets/events.h"

namespace rackwright {

FileMenu::FileMenu(ProjectFiles& files, Preferences& preferences, QMenu& exports,
                   TraceImporter& traces, QWidget& window)
    : QMenu(&window), m_files(files), m_preferences(preferences), m_recent(new QMenu(this))
{
    QAction* start = addWindowAction(
        window, "newProject", [] { return tr("&New Project"); }, {{"Ctrl+N"}},
        [&files] { files.startProject(emptyDesign()); });
    QAction* open = addWindowAction(
        window, "open", [] { return tr("&Open…"); }, {{"Ctrl+O"}}, [&files] { files.open(); });
    QAction* save = addWindowAction(
        window, "save", [] { return tr("&Save"); }, {{"Ctrl+S"}}, [&files] { files.save(); });
    QAction* saveAs = addWindowAction(
        window, "saveAs", [] { return tr("Save &As…"); }, {{"Ctrl+Shift+S"}},
        [&files] { files.saveAs(); });
    QAction* importModel = addWindowAction(
        window, "importModel", [] { return tr("Import &Model from config.json…"); },
        {{"Ctrl+Shift+M"}}, [&files] { files.importModel(); });
    QAction* importTrace = addWindowAction(
        window, "importTraceFile", [] { return tr("Import &Trace…"); }, {},
        [&traces] { traces.askForFile(); });
    QAction* quit = addWindowAction(
        window, "quit", [] { return tr("&Quit"); }, {{"Ctrl+Q"}}, [&window] { window.close(); });
    addGroups(*this, {{start, open, m_recent->menuAction()},
                      {save, saveAs},
                      {importModel, importTrace, exports.menuAction()},
                      {quit}});

    start->setIcon(rackwright::icon("file-new"));
    open->setIcon(rackwright::icon("file-open"));
    save->setIcon(rackwright::icon("file-save"));
    m_toolBarActions = {start, open, save};

    m_recent->setObjectName("recentFiles");
    connect(this, &QMenu::aboutToShow, this, &FileMenu::listRecentFiles);
    followLanguage(&window, [this] {
        setTitle(tr("&File"));
        m_recent->setTitle(tr("Open &Recent"));
        listRecentFiles();
    });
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
