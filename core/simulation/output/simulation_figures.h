#pragma once

#include "core/simulation/output/simulation_text.h"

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

/// What was simulated. It has the model and lengths of `service`, or of the design's only one.
QString scenarioText(const Design& design, const Catalog& catalog, const Trace* trace,
                     std::optional<qsizetype> service = {});
/// That it is a simulation, and how far it can be trusted.
QString simulatedConfidenceText(const Simulation& simulation);

} // namespace rackwright
