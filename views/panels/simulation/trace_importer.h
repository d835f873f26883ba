#pragma once

#include <QObject>

class QWidget;

namespace rackwright {

class Document;
struct ImportedTrace;

/// Brings trace files into the project, for the current design to replay.
class TraceImporter : public QObject {
    Q_OBJECT

public:
    /// Dialogs open over `window`.
    TraceImporter(Document& document, QWidget& window);

    void askForFile();
    void importFile(const QString& path);

signals:
    void imported();
    void message(const QString& text);

private:
    void keep(const QString& id, const ImportedTrace& trace);

    Document& m_document;
    QWidget& m_window;
    QString m_folder;
};

} // namespace rackwright
