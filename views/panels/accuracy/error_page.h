#pragma once

#include "core/calibration/run_comparison.h"
#include "views/widgets/latest_job.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace rackwright {

class Document;
class FilterBar;
class OwnRuns;
class RunCard;
class ScatterPlot;
class SortedTable;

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

    FilterBar* m_filters;
    QLabel* m_heading;
    QLabel* m_meaning;
    ScatterPlot* m_plot;
    QList<Tile> m_tiles;
    QComboBox* m_groupBy;
    SortedTable* m_groups;
    QLabel* m_byRow;
    QLabel* m_unanswered;
    RunCard* m_card;
    SortedTable* m_table;
    QLabel* m_credit;
};

} // namespace rackwright
