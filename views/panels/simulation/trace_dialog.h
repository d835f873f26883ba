#pragma once

#include "core/traces/import/trace_import.h"
#include "views/widgets/latest_job.h"
#include "views/widgets/parts.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QObject>

class QDoubleSpinBox;
class QSpinBox;
class QWidget;

namespace rackwright {

/// Reads one trace off the UI thread. It shows itself only if that takes long or fails, or if the
/// columns have to be chosen, and deletes itself when it is done.
class TraceDialog : public QDialog {
    Q_OBJECT

public:
    TraceDialog(const QString& path, const TracePreview& preview, QWidget* parent);

signals:
    /// `id` is the trace's traceIdOf().
    void imported(const QString& id, const rackwright::ImportedTrace& trace);

private:
    QWidget* makeChoices(const TracePreview& preview);
    TraceMapping mapping() const;
    void start(const TraceMapping& chosen);
    void setBusy(bool busy);

    QString m_path;
    QWidget* m_choices = nullptr;
    QList<QComboBox*> m_columns; ///< time, input, output and blocks
    QComboBox* m_unit = nullptr;
    QComboBox* m_order = nullptr;
    QComboBox* m_mark = nullptr;
    QSpinBox* m_blockTokens = nullptr;
    QDoubleSpinBox* m_fromH = nullptr;
    QDoubleSpinBox* m_lengthH = nullptr;
    QDoubleSpinBox* m_percent = nullptr;
    QLabel* m_error = parts::paragraph("traceError", "error");
    QProgressBar* m_progress = parts::progressBar();
    QDialogButtonBox* m_buttons =
        new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    LatestJob m_job;
};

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
