#include "views/panels/simulation/trace_importer.h"

#include "core/formats/quantities.h"
#include "core/traces/import/trace_text.h"
#include "views/document/trace_edits.h"
#include "views/panels/simulation/trace_dialog.h"
#include "views/widgets/parts.h"

#include <QFileInfo>

namespace rackwright {

TraceImporter::TraceImporter(Document& document, QWidget& window)
    : QObject(&window), m_document(document), m_window(window)
{
}

void TraceImporter::askForFile()
{
    parts::askForFile(m_window, tr("Import Trace"), m_folder,
                      tr("Traces (*.csv *.tsv *.txt *.jsonl *.ndjson *.json)"),
                      [this](const QString& path) { importFile(path); });
}

void TraceImporter::importFile(const QString& path)
{
    m_folder = QFileInfo(path).absolutePath();
    if (const auto preview = previewTrace(path))
        connect(new TraceDialog(path, *preview, &m_window), &TraceDialog::imported, this,
                &TraceImporter::keep);
    else
        parts::warn(m_window, tr("No trace was imported."),
                    errorText(preview.error(), QFileInfo(path).fileName()));
}

void TraceImporter::keep(const QString& id, const ImportedTrace& trace)
{
    if (const QString refusal = addTrace(m_document, id, trace.trace); !refusal.isEmpty()) {
        parts::warn(m_window, tr("No trace was imported."), refusal);
        return;
    }
    emit imported();
    const QString summary =
        tr("Imported “%1”. Requests: %2.")
            .arg(trace.trace.name, countText(static_cast<double>(trace.trace.requests.size())));
    const QStringList notes = importNotes(trace);
    emit message((QStringList(summary) + notes).join(' '));
    // That the rows were sorted is not worth an interruption.
    if (notes.size() > (trace.wasUnsorted ? 1 : 0))
        parts::warn(m_window, summary, notes.join('\n'));
}

} // namespace rackwright
