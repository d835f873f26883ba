#include "views/panels/simulation/timeline_page.h"

#include "core/design/text/scenario_text.h"
#include "core/formats/quantities.h"
#include "core/simulation/output/simulation_csv.h"
#include "views/charts/plot_row.h"
#include "views/panels/simulation/simulation_charts.h"
#include "views/theme/icons.h"
#include "views/widgets/events.h"
#include "views/widgets/layouts.h"

#include <QLabel>

namespace rackwright {
namespace {

constexpr int frameMs = 60;

} // namespace

TimelinePage::TimelinePage(SimulationRunner& runner) : OutcomePage(runner)
{
    m_time->setFixedWidth(84);
    m_event->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    auto* grid = new QGridLayout;
    for (int index = 0; index < 4; ++index) {
        PlotRow* plot = m_plots.emplace_back(new PlotRow("timeline", 1));
        grid->addWidget(plot, index / 2, index % 2);
        grid->setColumnStretch(index % 2, 7);
        connect(plot, &PlotRow::pointChosen, this,
                [this](double moment) { m_scrubber->setValue(static_cast<int>(moment)); });
        connect(plot, &PlotRow::exportRequested, this,
                [this](Export what, const FigureSheet::Plot& drawn) {
                    exportAs(what,
                             timelineRecords(shown()->simulation, shown()->design,
                                             this->runner().service()),
                             drawn);
                });
    }
    grid->addWidget(m_racks, 0, 2, 2, 1);
    grid->setColumnStretch(2, 4);

    QLayout* controls = parts::row({parts::gap}, {m_play, {m_scrubber, 3}, m_time, {m_event, 2}});
    setLayout(parts::column(parts::tight(parts::gap),
                            {{parts::card(grid), 1}, parts::card(controls, 6)}));
    forwardFocus(*this, *m_scrubber);

    m_clock.setInterval(frameMs);
    connect(&m_clock, &QTimer::timeout, this, [this] {
        m_scrubber->setValue(m_scrubber->value() + 1);
        setPlaying(m_scrubber->value() < m_scrubber->maximum());
    });
    connect(m_play, &QToolButton::clicked, this, [this] {
        if (m_scrubber->value() == m_scrubber->maximum())
            m_scrubber->setValue(0);
        setPlaying(!m_clock.isActive());
    });
    connect(m_scrubber, &QSlider::sliderPressed, this, [this] { setPlaying(false); });
    connect(m_scrubber, &QSlider::valueChanged, this, &TimelinePage::showMoment);
}

void TimelinePage::hideEvent(QHideEvent*)
{
    setPlaying(false);
}

void TimelinePage::present(const SimulatedOutcome& outcome)
{
    const QList<Chart> charts = timelineCharts(outcome, runner().service());
    for (qsizetype index = 0; index < charts.size(); ++index)
        m_plots.at(index)->setCharts({charts[index]});
    m_racks->setDesign(outcome.design, outcome.catalog);
    m_racks->setAccessibleName(tr("Load on the racks"));
    m_scrubber->setAccessibleName(tr("Time"));
    m_scrubber->setMaximum(static_cast<int>(outcome.simulation.timeline.size()) - 1);
    setPlaying(false);
    showMoment();
}

void TimelinePage::showMoment()
{
    const SimulatedOutcome* outcome = shown();
    const int index = m_scrubber->value();
    if (!outcome || index < 0 || index >= outcome->simulation.timeline.size())
        return;
    const Simulation& simulation = outcome->simulation;
    // At rest, no read-out covers the curves.
    for (PlotRow* plot : std::as_const(m_plots))
        plot->mark(index > 0 ? std::optional<double>(index) : std::nullopt);
    m_racks->setLoads(simulation.trays, simulation.timeline[index].trayLoad);
    m_time->setText(secondsText(simulation.momentS * index));

    const Incident* last = nullptr;
    for (const Incident& incident : outcome->design.scenario.incidents)
        if (incident.atS < simulation.momentS * (index + 1) && (!last || incident.atS >= last->atS))
            last = &incident;
    m_event->setText(last ? tr("At %1: %2")
                                .arg(secondsText(last->atS),
                                     incidentText(*last, outcome->design, outcome->catalog))
                          : QString());
}

void TimelinePage::setPlaying(bool playing)
{
    if (!playing)
        m_clock.stop();
    else if (!m_clock.isActive())
        m_clock.start();
    m_play->setIcon(icon(playing ? "pause" : "play"));
    m_play->setToolTip(playing ? tr("Pause") : tr("Play"));
    m_play->setAccessibleName(m_play->toolTip());
}

} // namespace rackwright
