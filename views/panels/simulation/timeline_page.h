#pragma once

#include "views/panels/simulation/outcome_page.h"
#include "views/panels/simulation/rack_load.h"
#include "views/widgets/parts.h"

#include <QSlider>
#include <QTimer>
#include <QToolButton>

namespace rackwright {

class PlotRow;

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
    RackLoad* m_racks = new RackLoad;
    QToolButton* m_play = parts::named("play", new QToolButton);
    QSlider* m_scrubber = parts::named("scrubber", new QSlider(Qt::Horizontal));
    QLabel* m_time = parts::label("momentTime", "heading");
    QLabel* m_event = parts::label("momentEvent", "muted");
    QTimer m_clock;
};

} // namespace rackwright
