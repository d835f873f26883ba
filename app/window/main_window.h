#pragma once

#include "app/window/design_list.h"
#include "app/window/files/autosave.h"
#include "app/window/files/preferences.h"
#include "app/window/files/project_files.h"
#include "views/document/document.h"

#include <QMainWindow>

namespace rackwright {

class CatalogMenu;
class LearnMenu;
class Workspace;

/// Joins the document to its file, its tabs and its panels. It starts on the gallery, over an
/// empty design.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const Catalog& shipped, LanguageSwitch& languages);
    ~MainWindow() override;

    Document& document() { return m_document; }
    ProjectFiles& files() { return m_files; }

    /// Becomes the project if nothing has been done yet, and otherwise a new tab.
    void openExample(const Design& design);
    /// The project of an example with a study: in place of an untouched one, or else only its
    /// study.
    void openStudy(const Project& example);
    void openFile(const QString& path);
    void offerRecovery() { m_autosave.offerRecovery(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// If it is a lesson or hardware, which are added to what is open.
    bool importFile(const QString& path);
    void connectGallery();
    void restoreLayout();
    void showMessage(const QString& text);
    void updateTitle();

    Preferences m_preferences;
    Document m_document;
    ProjectFiles m_files;
    Autosave m_autosave;
    DesignList m_designs;
    Workspace* m_workspace = nullptr;
    CatalogMenu* m_catalog = nullptr;
    LearnMenu* m_learn = nullptr;
    bool m_changesSettled = false;
};

} // namespace rackwright
