#pragma once

#include "core/wording/simulation_text.h"

// A simulation's headline figures and inputs, as plain text in the current language.

namespace rackwright {

struct SimulatedFigure {
    QString label;
    QString value; ///< a dash if it is unknown
    QString detail;
};

/// The share within targets, the rate, the throughput, the hit rate and the site's power. The
/// simulation must have run.
QList<SimulatedFigure> simulatedFigures(const Simulation& simulation, const Design& design,
                                        std::optional<qsizetype> service = {});

/// "Bursty · load × 0.8 · Uniform · seed 1"
QString scenarioText(const Scenario& scenario, const Trace* trace);
/// That it is a simulation, and how far it can be trusted.
QString simulatedConfidenceText(const Simulation& simulation);

} // namespace rackwright
