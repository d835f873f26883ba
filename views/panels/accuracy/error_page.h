#pragma once

#include "core/calibration/run_comparison.h"
#include "views/panels/accuracy/filter_bar.h"
#include "views/panels/accuracy/run_card.h"
#include "views/panels/accuracy/scatter_plot.h"
#include "views/widgets/latest_job.h"
#include "views/widgets/parts.h"
#include "views/widgets/sorted_table.h"

#include <QWidget>

namespace rackwright {

class Document;
class OwnRuns;

/// Predicted against measured: the scatter, its errors, and the runs behind it. It predicts only
/// while it is shown.
class ErrorPage : public QWidget {
    Q_OBJECT

public:
    ErrorPage(const Document& document, const OwnRuns& ownRuns);

    bool isBusy() const { return m_job.isRunning(); }

signals:
    void runChosen(const rackwright::Run& run);

private:
    struct Tile {
        QLabel* figure;
        QLabel* name;
    };

    void arrange();
    void outdate();
    void predict();
    void retranslate();
    void redraw();
    void showSummary(const RunComparison& comparison);
    void showRuns(const RunComparison& comparison);
    void showChoice();
    void open(qsizetype point);
    Facet groupBy() const;

    const Document& m_document;
    const OwnRuns& m_ownRuns;
    LatestJob m_job;
    bool m_outdated = true;
    Catalog m_asked; ///< that of the latest job

    /// What is on screen, and what it was made from.
    QList<PredictedRun> m_runs;
    Catalog m_catalog;
    Predictor m_predictor = Predictor::Unseen;
    qsizetype m_chosenRun = -1;

    FilterBar* m_filters = new FilterBar;
    QLabel* m_heading = parts::paragraph("predictorHeading", "heading");
    QLabel* m_meaning = parts::paragraph("predictorMeaning", "muted");
    ScatterPlot* m_plot = new ScatterPlot("scatter");
    QList<Tile> m_tiles;
    QComboBox* m_groupBy = parts::choice("groupBy", 11);
    SortedTable* m_groups = new SortedTable("groups");
    QLabel* m_byRow = parts::paragraph("errorByRow", "muted");
    QLabel* m_unanswered = parts::paragraph("unanswered", "warning");
    RunCard* m_card = new RunCard;
    SortedTable* m_table = new SortedTable("runs");
    QLabel* m_credit = parts::paragraph("credit", "muted");
};

} // namespace rackwright
