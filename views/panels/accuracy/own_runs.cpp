#include "views/panels/accuracy/own_runs.h"

#include "core/calibration/runs/runs_causes.h"
#include "core/calibration/runs/runs_csv.h"
#include "views/document/document.h"

#include <QFileInfo>

namespace rackwright {

OwnRuns::OwnRuns(const Document& document, QString path, QObject* parent)
    : QObject(parent), m_document(document), m_path(std::move(path)), m_catalog(document.catalog())
{
    connect(&document, &Document::changed, this, [this] {
        const Catalog& catalog = m_document.catalog();
        if (catalog.models == m_catalog.models && catalog.accelerators == m_catalog.accelerators)
            return;
        // Nobody may be handed a run whose chip or model is gone, even until the file is read.
        const qsizetype gone = m_entries.removeIf([&](const Entry& entry) {
            return entry.run && (!catalog.models.contains(entry.run->service.modelId) ||
                                 !catalog.accelerators.contains(entry.run->acceleratorId));
        });
        load();
        if (gone > 0)
            emit changed();
    });
    load();
}

QList<Run> OwnRuns::runs() const
{
    QList<Run> usable;
    for (const Entry& entry : m_entries)
        if (entry.run)
            usable.append(*entry.run);
    return usable;
}

Expected<int, QString> OwnRuns::add(const QList<RunRecord>& records)
{
    return rewrite([&](QList<RunRecord>& kept) { kept = merged(kept, records); });
}

Expected<int, QString> OwnRuns::remove(const QList<RunRecord>& records)
{
    return rewrite([&](QList<RunRecord>& kept) {
        for (const RunRecord& record : records)
            kept.removeOne(record);
    });
}

Expected<int, QString> OwnRuns::rewrite(const std::function<void(QList<RunRecord>&)>& change)
{
    auto kept = readKeptRuns(m_path);
    if (!kept)
        return errorText(kept.error(), m_path);
    const qsizetype before = kept->size();
    change(*kept);
    if (kept->size() > std::max<qsizetype>(before, maxOwnRuns))
        return errorText({RunsCause::TooManyRuns, {QString::number(maxOwnRuns)}}, {});
    if (const std::optional<InputError> error = writeKeptRuns(*kept, m_path))
        return errorText(*error);
    load();
    return static_cast<int>(std::abs(kept->size() - before));
}

void OwnRuns::load()
{
    using Loaded = Expected<QList<Entry>, InputError>;
    m_catalog = m_document.catalog();
    if (m_entries.isEmpty() && !m_fault && !QFileInfo::exists(m_path))
        return;
    m_job.start(
        [path = m_path, catalog = m_catalog](const std::stop_token&) -> Loaded {
            const auto records = readKeptRuns(path);
            if (!records)
                return records.error();
            QList<Entry> entries;
            for (const RunRecord& record : *records)
                entries.append({record, runOf(record, catalog)});
            return entries;
        },
        [this](const Loaded& loaded) {
            m_entries = loaded ? *loaded : QList<Entry>();
            m_fault = loaded ? std::nullopt : std::optional(loaded.error());
            emit changed();
        });
}

} // namespace rackwright
