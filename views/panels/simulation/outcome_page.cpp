#include "views/panels/simulation/outcome_page.h"

#include "core/design/text/names.h"
#include "core/simulation/output/simulation_figures.h"
#include "views/widgets/events.h"

namespace rackwright {

OutcomePage::OutcomePage(SimulationRunner& runner) : m_runner(runner)
{
    const auto refresh = [this] {
        if (const SimulatedOutcome* outcome = shown())
            present(*outcome);
    };
    onEvent(this, QEvent::LanguageChange, refresh);
    connect(&runner, &SimulationRunner::outcomeChanged, this, refresh);
    connect(m_exporter, &Exporter::message, this, &OutcomePage::message);
}

const SimulatedOutcome* OutcomePage::shown() const
{
    const SimulatedOutcome* outcome = m_runner.outcome();
    return outcome && outcome->simulation.ran() ? outcome : nullptr;
}

void OutcomePage::exportAs(Export what, const Records& records, const FigureSheet::Plot& plot)
{
    const SimulatedOutcome& outcome = *shown();
    const Design& design = outcome.design;
    const std::optional<qsizetype> service = m_runner.service();
    FigureSheet sheet{designName(design, outcome.catalog) + " · " + plot.chart.title,
                      scenarioText(design, outcome.catalog, outcome.replayed(), service),
                      {plot}};
    if (service)
        sheet.inputs.prepend(itemName(design, outcome.catalog, design.services.at(*service).id) +
                             " · ");
    sheet.caption << requestCountsText(summaryOf(outcome.simulation, service));
    if (const SimulationVerdict verdict =
            verdictOf(outcome.simulation, design, outcome.catalog, service);
        verdict.kind == SimulationVerdict::Kind::Overloaded)
        sheet.caption << verdict.detail;
    sheet.caption << simulatedConfidenceText(outcome.simulation);
    m_exporter->run(
        what, [&](QChar separator) { return recordsCsv(records, separator); }, sheet, sheet.title,
        *this);
}

} // namespace rackwright
