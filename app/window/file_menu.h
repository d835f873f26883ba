#pragma once

#include <QMenu>

namespace rackwright {

class Preferences;
class ProjectFiles;
class TraceImporter;

class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(ProjectFiles& files, Preferences& preferences, QMenu& exports, TraceImporter& traces,
             QWidget& window);

    QList<QAction*> toolBarActions() const { return m_toolBarActions; }

private:
    void listRecentFiles();

    ProjectFiles& m_files;
    Preferences& m_preferences;
    QMenu* m_recent;
    QList<QAction*> m_toolBarActions;
};

} // namespace rackwright
