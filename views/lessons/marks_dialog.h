#pragma once

#include "core/design/project.h"
#include "core/lessons/marks.h"
#include "views/charts/exporter.h"
#include "views/widgets/latest_job.h"
#include "views/widgets/parts.h"
#include "views/widgets/sorted_table.h"

#include <QDialog>

namespace rackwright::lesson {

/// Marks the files that a class handed in, off the UI thread, and shows their table. Closing it
/// cancels that, and deletes it.
class MarksDialog : public QDialog {
    Q_OBJECT

public:
    /// `paths` may name folders. The lesson is one of the project's, or a built-in one.
    MarksDialog(const QStringList& paths, const Project& project, const Catalog& shipped,
                QWidget* parent);

private:
    struct Result {
        Script script;
        QList<Marked> marks;
    };

    static Expected<Result, QString> resultOf(const QStringList& paths, const Project& project,
                                              const Catalog& shipped, const JobControl& control);
    void present();
    void save(bool isWorkbook);

    std::optional<Result> m_result;
    QLabel* m_title = parts::paragraph("marksTitle", "heading");
    QLabel* m_faults = parts::paragraph("marksFaults", "warning");
    QLabel* m_status = parts::paragraph("marksStatus", "muted");
    QProgressBar* m_progress = parts::progressBar("marksProgress");
    SortedTable* m_table = new SortedTable("marks");
    QPushButton* m_saveCsv = parts::button("marksCsv");
    QPushButton* m_saveWorkbook = parts::button("marksWorkbook");
    QPushButton* m_close = parts::button("marksClose", "primary");
    Exporter* m_exporter = new Exporter(this);
    LatestJob m_job;
};

} // namespace rackwright::lesson
