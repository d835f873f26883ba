#pragma once

#include "views/pages/covering_panel.h"
#include "views/widgets/parts.h"

#include <QStackedWidget>

namespace rackwright {

class SimulationRunner;

/// The Simulate view: the current design's scenario, what a replay of it shows, and what a cache of
/// each size is worth.
class SimulationPanel : public CoveringPanel {
    Q_OBJECT

public:
    explicit SimulationPanel(Document& document);

    void focusPage() override { m_run->setFocus(); }
    /// Starts a run, and turns to its results.
    void simulate();
    const SimulationRunner& runner() const { return *m_runner; }

signals:
    void traceImportRequested();

private:
    QWidget* makeInputs();
    QWidget* makeResults();
    void presentHead() override;
    void presentState();
    void presentAbsence();
    void chooseService(int index) override;

    SimulationRunner* m_runner;
    QPushButton* m_run = parts::button("runSimulation", "primary");
    QProgressBar* m_progress = parts::progressBar("simulationProgress");
    QLabel* m_stale = parts::paragraph("stale", "banner");
    QLabel* m_absenceTitle = parts::label("", "title");
    QLabel* m_absence = parts::paragraph("simulationAbsence", "muted");
    QStackedWidget* m_pages = new QStackedWidget;
};

} // namespace rackwright
