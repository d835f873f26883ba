#include "views/pages/simulation_runner.h"

#include "core/storage/carried_catalog.h"
#include "core/traces/project_traces.h"
#include "views/document/document.h"

namespace rackwright {
namespace {

constexpr int mostRecent = 8;

} // namespace

bool SimulatedOutcome::isOf(Design other, const Catalog& otherCatalog) const
{
    other.name = design.name;
    other.notes = design.notes;
    other.economics = design.economics;
    other.hall = design.hall;
    if (other != design)
        return false;
    const auto used = [this](const Catalog& all) { return carriedCatalog({{design}, all}, all); };
    return otherCatalog == catalog || used(otherCatalog) == used(catalog);
}

SimulationRunner::SimulationRunner(Document& document, QObject* parent)
    : QObject(parent), m_document(document)
{
    connect(&document, &Document::designSwitched, this, &SimulationRunner::followSwitch);
    connect(&document, &Document::changed, this, &SimulationRunner::stateChanged);
}

void SimulationRunner::simulate()
{
    SimulatedOutcome inputs{m_document.design(), m_document.catalog()};
    if (const Trace* trace = traceOf(inputs.design, m_document.project().traces))
        inputs.trace = *trace;
    start(inputs, [](SimulatedOutcome& of, const JobControl& control) {
        of.simulation = rackwright::simulate(of.design, of.catalog, of.replayed(), control);
    });
}

void SimulationRunner::searchHighestRate()
{
    start(*m_outcome, [](SimulatedOutcome& of, const JobControl& control) {
        of.highest = highestRate(of.design, of.catalog, of.replayed(), control);
        of.wasSearched = true;
    });
}

void SimulationRunner::start(const SimulatedOutcome& inputs,
                             void (*work)(SimulatedOutcome&, const JobControl&))
{
    const auto job = [this, inputs, work](const std::stop_token& stop) {
        auto outcome = std::make_shared<SimulatedOutcome>(inputs);
        double told = 0;
        const auto tell = [&](double share) {
            if (share < told + 0.01)
                return;
            LatestJob::post(stop, [this, share = told = share] {
                m_progress = share;
                emit stateChanged();
            });
        };
        work(*outcome, {stop, tell});
        return Shared(outcome);
    };
    m_progress = 0;
    m_job.start(job, [this](const Shared& outcome) {
        m_recent.removeOne(m_outcome);
        m_recent.prepend(outcome);
        m_recent = m_recent.mid(0, mostRecent);
        show(outcome);
    });
    emit stateChanged();
}

void SimulationRunner::cancel()
{
    m_job.cancel();
    emit stateChanged();
}

QList<SimulatedOutcome> SimulationRunner::recent() const
{
    QList<SimulatedOutcome> outcomes;
    for (const Shared& each : m_recent)
        outcomes.append(*each);
    return outcomes;
}

void SimulationRunner::setService(std::optional<qsizetype> service)
{
    m_service = service;
    show(m_outcome);
}

void SimulationRunner::show(const Shared& outcome)
{
    m_outcome = outcome;
    const qsizetype services = outcome ? outcome->design.services.size() : 0;
    if (services == 1 || m_service >= services)
        m_service.reset();
    emit outcomeChanged();
    emit stateChanged();
}

void SimulationRunner::followSwitch()
{
    m_job.cancel();
    const auto found =
        std::ranges::find_if(m_recent, [this](const Shared& each) { return isOfDocument(*each); });
    show(found == m_recent.end() ? nullptr : *found);
}

bool SimulationRunner::isOfDocument(const SimulatedOutcome& outcome) const
{
    return outcome.isOf(m_document.design(), m_document.catalog());
}

} // namespace rackwright
