#pragma once

#include "core/simulation/simulate.h"
#include "views/widgets/latest_job.h"

#include <QObject>

#include <memory>

namespace rackwright {

class Document;

/// A simulation with the inputs that it was made from, which the document may have left behind.
struct SimulatedOutcome {
    Design design;
    Catalog catalog;
    std::optional<Trace> trace;
    Simulation simulation;
    bool wasSearched = false; ///< for the highest rate
    std::optional<HighestRate> highest;

    const Trace* replayed() const { return trace ? &*trace : nullptr; }
    /// Whether simulating that design would give the same.
    bool isOf(Design other, const Catalog& otherCatalog) const;
};

/// Simulates the document's design off the UI thread, when asked to.
class SimulationRunner : public QObject {
    Q_OBJECT

public:
    SimulationRunner(Document& document, QObject* parent);

    void simulate();
    /// Adds the highest rate to the outcome, which must have run.
    void searchHighestRate();
    void cancel();

    bool isRunning() const { return m_job.isRunning(); }
    double progress() const { return m_progress; }

    /// Null before the first run of the current design.
    const SimulatedOutcome* outcome() const { return m_outcome.get(); }
    /// The last few, of any design, the latest first.
    QList<SimulatedOutcome> recent() const;
    /// The design has changed since then, in a way that could change the result.
    bool isStale() const { return m_outcome && !isOfDocument(*m_outcome); }
    /// The index of the service whose figures are shown; absent for all of them together.
    std::optional<qsizetype> service() const { return m_service; }
    void setService(std::optional<qsizetype> service);

signals:
    /// Whether it runs, how far it is, or whether the outcome is stale.
    void stateChanged();
    void outcomeChanged();

private:
    using Shared = std::shared_ptr<const SimulatedOutcome>;

    void start(const SimulatedOutcome& inputs, void (*work)(SimulatedOutcome&, const JobControl&));
    void show(const Shared& outcome);
    void followSwitch();
    bool isOfDocument(const SimulatedOutcome& outcome) const;

    Document& m_document;
    LatestJob m_job;
    double m_progress = 0;
    Shared m_outcome;
    QList<Shared> m_recent; ///< so that going to another design and back loses nothing
    std::optional<qsizetype> m_service;
};

} // namespace rackwright
