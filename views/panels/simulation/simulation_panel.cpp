#include "views/panels/simulation/simulation_panel.h"

#include "core/engine/text/problem_text.h"
#include "core/engine/text/service_text.h"
#include "core/simulation/output/simulation_text.h"
#include "views/pages/notice.h"
#include "views/pages/page.h"
#include "views/panels/simulation/cache_page.h"
#include "views/panels/simulation/latency_page.h"
#include "views/panels/simulation/scenario_form.h"
#include "views/panels/simulation/timeline_page.h"
#include "views/panels/simulation/watch_page.h"
#include "views/widgets/layouts.h"

#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QTabBar>

namespace rackwright {
namespace {

/// The pages, of which the last has no tab.
enum Tab { LatencyTab, TimelineTab, CacheTab, WatchTab, AbsencePage };

/// It needs no run, and is about the document's own service.
bool isLive(int tab)
{
    return tab >= CacheTab;
}

} // namespace

SimulationPanel::SimulationPanel(Document& document)
    : CoveringPanel(document, "simulation"), m_runner(new SimulationRunner(document, this))
{
    const QMargins around(parts::margin, parts::gap, parts::margin, parts::gap);
    QLayout* sides = parts::row({parts::gap, around}, {makeInputs(), {makeResults(), 1}});
    setBody(parts::holding(sides), AbsencePage);

    connect(m_run, &QPushButton::clicked, this,
            [this] { m_runner->isRunning() ? m_runner->cancel() : simulate(); });
    connect(m_runner, &SimulationRunner::stateChanged, this, &SimulationPanel::presentState);
    connect(m_runner, &SimulationRunner::outcomeChanged, this, &SimulationPanel::presentHead);
    presentHead();
}

QWidget* SimulationPanel::makeInputs()
{
    const auto describe = [this](Form& form, Page& page) {
        describeScenario(form, page, [this] { emit traceImportRequested(); });
    };
    auto* inputs = parts::named("scenario", new Page(document(), describe, &tabs()));
    QSizePolicy keepsRoom = m_progress->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_progress->setSizePolicy(keepsRoom);

    QLayout* foot = parts::column({6, QMargins(9, 2, 9, 9)}, {m_progress, m_run});
    QLayout* inside = parts::column({0}, {{inputs, 1}, foot});
    QFrame* card = parts::card(inside, 3); // the form has margins of its own
    card->setFixedWidth(330);
    return card;
}

QWidget* SimulationPanel::makeResults()
{
    for (QLabel* text : {m_absenceTitle, m_absence})
        text->setAlignment(Qt::AlignCenter);
    QLayout* centred =
        parts::column({}, {parts::Stretch{2}, m_absenceTitle, m_absence, parts::Stretch{3}});
    for (QWidget* page :
         QList<QWidget*>{heard(new LatencyPage(*m_runner)), heard(new TimelinePage(*m_runner)),
                         heard(new RunGate(document(), heard(new CachePage(document())))),
                         new WatchPage(document()), parts::card(centred, 9 * parts::margin)})
        m_pages->addWidget(page);

    return parts::holding(parts::column(parts::tight(8), {m_stale, {m_pages, 1}}));
}

void SimulationPanel::simulate()
{
    if (isLive(tabs().currentIndex()))
        tabs().setCurrentIndex(LatencyTab);
    m_runner->simulate();
}

void SimulationPanel::presentHead()
{
    setTitles(tr("Simulation"), {tr("Latency"), tr("Over time"), tr("Cache size"), tr("Watch")});
    if (isLive(tabs().currentIndex())) {
        offerDocumentServices(tr("Service"));
    } else {
        QStringList names;
        if (const SimulatedOutcome* outcome = m_runner->outcome();
            outcome && outcome->simulation.ran() && outcome->design.services.size() > 1) {
            names.append(tr("All services"));
            for (const Service& service : outcome->design.services)
                names.append(numberedServiceName(outcome->design, outcome->catalog, service.id));
        }
        offerServices(tr("Service"), names, static_cast<int>(m_runner->service().value_or(-1) + 1));
    }
    showConfidence(isLive(tabs().currentIndex()));
    presentState();
}

void SimulationPanel::chooseService(int index)
{
    if (isLive(tabs().currentIndex()))
        CoveringPanel::chooseService(index);
    else
        m_runner->setService(index > 0 ? std::optional(index - 1) : std::nullopt);
}

void SimulationPanel::presentState()
{
    const SimulatedOutcome* outcome = m_runner->outcome();
    const bool hasFigures = outcome && outcome->simulation.ran();
    const int tab = tabs().currentIndex();
    m_pages->setCurrentIndex(hasFigures || isLive(tab) ? tab : AbsencePage);
    m_run->setText(m_runner->isRunning() ? tr("Cancel") : tr("Simulate"));
    m_progress->setVisible(m_runner->isRunning());
    m_progress->setValue(static_cast<int>(100 * m_runner->progress()));
    m_stale->setText(tr("Out of date: the design has changed since this run. Simulate again."));
    m_stale->setVisible(hasFigures && !isLive(tab) && m_runner->isStale());
    presentAbsence();
}

void SimulationPanel::presentAbsence()
{
    const SimulatedOutcome* outcome = m_runner->outcome();
    if (m_runner->isRunning() || !outcome || m_runner->isStale()) {
        m_absenceTitle->setText(m_runner->isRunning() ? tr("Simulating…")
                                                      : tr("Replay traffic, request by request"));
        m_absence->setText(
            tr("A simulation shows what a steady state cannot: tail latency, queues in a burst, "
               "and what happens when a tray fails or the budget drops. Choose the traffic on the "
               "left and press Simulate."));
        return;
    }
    QStringList reasons;
    if (outcome->simulation.refusal)
        reasons.append(refusalText(*outcome->simulation.refusal));
    for (const Problem& problem : outcome->simulation.problems)
        if (problem.severity == Severity::Error)
            reasons.append(problemText(problem, outcome->design, outcome->catalog));
    m_absenceTitle->setText(tr("Nothing was simulated"));
    m_absence->setText(reasons.mid(0, 3).join("\n\n"));
}

} // namespace rackwright
