#pragma once

#include "views/charts/plot_row.h"
#include "views/pages/tables.h"
#include "views/panels/simulation/outcome_page.h"
#include "views/widgets/parts.h"

namespace rackwright {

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

    QLabel* m_verdict = parts::label("verdict", "figure");
    QLabel* m_detail = parts::paragraph("verdictDetail");
    QList<Tile> m_tiles;
    QPushButton* m_search = parts::button("findHighestRate", "link");
    PlotRow* m_plots = new PlotRow("distributions", 3);
    WordView* m_table = new WordView("percentiles");
    QLabel* m_counts = parts::paragraph("requestCounts", "muted");
    QLabel* m_findings = parts::paragraph("findings", "small");
    QPushButton* m_save = parts::button("saveRequests", "link");
    LatestJob m_saving;
};

} // namespace rackwright
