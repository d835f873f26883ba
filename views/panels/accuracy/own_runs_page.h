#pragma once

#include "core/calibration/results/run_import.h"
#include "core/calibration/run_comparison.h"
#include "views/panels/accuracy/plan_card.h"
#include "views/widgets/latest_job.h"
#include "views/widgets/parts.h"
#include "views/widgets/sorted_table.h"

#include <QWidget>

namespace rackwright {

class Document;
class OwnRuns;

/// Lists the user's runs, and imports, removes, exports and fits to them.
class OwnRunsPage : public QWidget {
    Q_OBJECT

public:
    OwnRunsPage(Document& document, OwnRuns& runs);

    /// Reads them in the background, and asks for what a benchmark's results lack.
    void importFiles(const QStringList& paths);
    bool isBusy() const
    {
        return m_import.isRunning() || m_prediction.isRunning() || m_check.isRunning() ||
               m_plan->isBusy();
    }

signals:
    void runChosen(const rackwright::Run& run);
    void designRequested(int index);
    void message(const QString& text);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void arrange();
    void refresh();
    void fillTable();
    void updateButtons();
    void showNotes();
    void showRefit();
    /// The selected rows, or all if none is.
    QList<int> rowsInPlay() const;
    /// Those of them that the project can use.
    QList<Run> runsInPlay() const;

    void chooseFiles();
    void take(const RunImport& found);
    void askForServer(const QList<BenchResult>& results);
    bool keep(const QList<RunRecord>& records);
    /// Says `news`, and then adds which of the runs cannot be predicted, if any.
    void announce(const QString& news, const QList<RunRecord>& records);
    void removeChosen();
    void exportRuns();
    void fit(const QList<Run>& runs);

    Document& m_document;
    OwnRuns& m_runs;
    LatestJob m_import;
    LatestJob m_prediction;
    LatestJob m_check;
    QList<PredictedRun> m_predicted; ///< of OwnRuns::runs(); empty while it is being made
    QString m_folder;

    QLabel* m_intro = parts::paragraph("ownIntro", "muted");
    QPushButton* m_importButton = parts::button("importRuns");
    QPushButton* m_remove = parts::button("removeRuns");
    QPushButton* m_export = parts::button("exportRuns");
    QPushButton* m_fit = parts::button("fitProfile", "primary");
    QLabel* m_fault = parts::paragraph("ownFault", "error");
    QLabel* m_refit = parts::paragraph("ownRefit", "warning");
    QLabel* m_notes = parts::paragraph("ownNotes", "warning");
    QStringList m_unreadColumns; ///< of the last import
    QStringList m_importNotes;
    PlanCard* m_plan = new PlanCard(m_document);
    QWidget* m_empty = new QWidget;
    SortedTable* m_table = new SortedTable("ownRuns");
};

} // namespace rackwright
