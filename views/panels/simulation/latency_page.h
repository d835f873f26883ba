#pragma once

#include "views/panels/simulation/outcome_page.h"

class QLabel;
class QPushButton;

namespace rackwright {

class PlotRow;
class WordView;

/// Whether the targets hold, the headline figures, and the distributions of latency.
class LatencyPage : public OutcomePage {
    Q_OBJECT

public:
    explicit LatencyPage(SimulationRunner& runner);

private:
    struct Tile {
        QLabel* label;
        QLabel* value;
        QLabel* detail;
    };

    QLayout* makeTiles();
    void present(const SimulatedOutcome& outcome) override;
    void presentHighestRate(const SimulatedOutcome& outcome);
    void askToSaveRequests();

    QLabel* m_verdict;
    QLabel* m_detail;
    QList<Tile> m_tiles;
    QPushButton* m_search;
    PlotRow* m_plots;
    WordView* m_table;
    QLabel* m_counts;
    QLabel* m_findings;
    QPushButton* m_save;
    LatestJob m_saving;
};

} // namespace rackwright
