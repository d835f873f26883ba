#pragma once

#include <QMenu>

namespace rackwright {

class ExportMenu;
class Preferences;
class ProjectFiles;

class FileMenu : public QMenu {
    Q_OBJECT

public:
    FileMenu(ProjectFiles& files, Preferences& preferences, ExportMenu* exports, QWidget& window);

    QList<QAction*> toolBarActions() const { return {m_new, m_open, m_save}; }
    void retranslate();

signals:
    void traceImportRequested();

private:
    void listRecentFiles();

    ProjectFiles& m_files;
    Preferences& m_preferences;
    QAction* m_new;
    QAction* m_open;
    QMenu* m_recent;
    QAction* m_save;
    QAction* m_saveAs;
    QAction* m_importModel;
    QAction* m_importTrace;
    ExportMenu* m_export;
    QAction* m_quit;
};

} // namespace rackwright
