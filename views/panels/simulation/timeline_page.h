#pragma once

#include "views/panels/simulation/outcome_page.h"

#include <QTimer>

class QLabel;
class QSlider;
class QToolButton;

namespace rackwright {

class PlotRow;
class RackLoad;

/// Queues, throughput, memory and power over time, and the racks at the moment of a scrubber.
class TimelinePage : public OutcomePage {
    Q_OBJECT

public:
    explicit TimelinePage(SimulationRunner& runner);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    void present(const SimulatedOutcome& outcome) override;
    void showMoment();
    void setPlaying(bool playing);

    QList<PlotRow*> m_plots;
    RackLoad* m_racks;
    QToolButton* m_play;
    QSlider* m_scrubber;
    QLabel* m_time;
    QLabel* m_event;
    QTimer m_clock;
};

} // namespace rackwright
