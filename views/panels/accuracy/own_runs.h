#pragma once

#include "core/calibration/runs/run.h"
#include "core/calibration/runs/run_record.h"
#include "core/catalog/catalog.h"
#include "views/widgets/latest_job.h"

#include <QObject>

namespace rackwright {

class Document;

/// The runs that the user has imported. They belong to no project: they are kept in one file, and
/// read against the catalog of whichever project is open.
class OwnRuns : public QObject {
    Q_OBJECT

public:
    struct Entry {
        RunRecord record;
        Expected<Run, InputError> run; ///< an error if, say, the project lacks its model
    };

    /// Reads the file in the background.
    OwnRuns(const Document& document, QString path, QObject* parent = nullptr);

    const QString& path() const { return m_path; }

    bool isBusy() const { return m_job.isRunning(); }
    const QList<Entry>& entries() const { return m_entries; }
    /// Those that the open project can use.
    QList<Run> runs() const;
    /// Why the file cannot be read. It is then never written.
    const std::optional<InputError>& fault() const { return m_fault; }

    /// Both start from the file as it is now, which another window may have changed. They give the
    /// number of runs added or removed, or why nothing was.
    Expected<int, QString> add(const QList<RunRecord>& records);
    Expected<int, QString> remove(const QList<RunRecord>& records);

signals:
    void changed();

private:
    Expected<int, QString> rewrite(const std::function<void(QList<RunRecord>&)>& change);
    void load();

    const Document& m_document;
    QString m_path;
    Catalog m_catalog;
    QList<Entry> m_entries;
    std::optional<InputError> m_fault;
    LatestJob m_job;
};

} // namespace rackwright
