#pragma once

#include "app/window/files/recovery.h"

#include <QTimer>

namespace rackwright {

class Document;
class ProjectFiles;

/// Keeps a recovery copy while the project has unsaved changes, and offers back one that a crash
/// left. It never writes to the project's own file.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, ProjectFiles& files, QWidget& window);

    /// Does nothing if no crash has left anything.
    void offerRecovery();
    /// The window is closing, with its changes saved or let go.
    void finish();

signals:
    void message(const QString& text);

private:
    void follow();
    void adopt(std::unique_ptr<RecoveryCopy> copy);
    void recover();

    Document& m_document;
    ProjectFiles& m_files;
    QWidget& m_window;
    QTimer m_timer;
    std::unique_ptr<RecoveryCopy> m_copy;
    std::unique_ptr<RecoveryCopy> m_offered;
    bool m_hasFailed = false;
};

} // namespace rackwright
