#pragma once

#include "app/window/files/recovery.h"
#include "core/design/project.h"
#include "core/storage/output_guard.h"
#include "core/storage/project_items.h"

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace rackwright {

class Document;
class Preferences;

/// Ties the document to its file. Reading and writing happen on a thread of their own, one job at
/// a time, while the window stays usable. Nothing here drops a change without asking.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    using Continuation = std::function<void()>;

    ProjectFiles(Document& document, Catalog shipped, Preferences& preferences, QWidget& window);

    /// Empty until the project has been saved as, or opened from, a .rackplan file.
    const QString& path() const { return m_file.path; }
    const Provenance& provenance() const { return m_file; }
    QString displayName() const;
    /// Where a file dialog should open.
    QString folder() const;
    /// Stays true while the changes are being written.
    bool isModified() const;
    bool isBusy() const { return m_busy; }
    /// True for a project as it is at start: no file, no history and nothing in it.
    bool isUntouched() const;

    /// Replaces the project by one that holds `design` and has no file.
    void startProject(const Design& design);
    void startProject(const Project& project);
    void open();
    /// A .json design comes in as a project without a file, so that saving does not overwrite it.
    /// A model's config, told by its content, is imported in place of being opened.
    void openFile(const QString& path);
    /// Opens a recovery copy as unsaved changes to the file that it came from.
    void recover(const QString& copy, const Provenance& from, const Continuation& then);
    /// Asks for a config.json, and has the current service run its model, as one undo step.
    void importModel();
    /// `then` runs only once the project is safely written.
    void save(const Continuation& then = {});
    void saveAs(const Continuation& then = {});
    void exportDesign();

    /// Runs `then` when the project may be dropped: it is saved, or the user has let it go.
    void whenDisposable(const Continuation& then);

signals:
    /// The path, the modified state or the busy state has changed.
    void stateChanged();
    /// Another project has been opened or started.
    void replaced();
    void message(const QString& text);

private:
    template <typename Job, typename Done>
    void runJob(const Job& job, const Done& done);
    void whenIdle(const Continuation& then);
    void commitEdits();
    void read(const QString& path);
    void readModel(const QString& path);
    void announceExport(const QString& path, const ProjectItems& leftOut);
    void saveCopy(const QString& path, const Continuation& then);
    void write(const QString& path, const Continuation& then, OnChange onChange = OnChange::Refuse);
    void askAboutFailure(const Saving& result, const QString& path, const Continuation& then);
    void replaceProject(Project project, const Provenance& from);
    QString proposedPath(const QString& name, const QString& suffix) const;

    Document& m_document;
    const Catalog m_shipped;
    Preferences& m_preferences;
    QWidget& m_window;

    Provenance m_file;
    QString m_modelFolder; ///< of the config that was last imported
    bool m_busy = false;
    bool m_writingChanges = false;
    QList<Continuation> m_waiting;
    QThreadPool m_worker; ///< last, so that it finishes its job before the other members go
};

} // namespace rackwright
