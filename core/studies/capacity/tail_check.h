#pragma once

#include "core/simulation/simulate.h"
#include "core/studies/optimiser/failures.h"

namespace rackwright {

/// A design's targets held against the simulator.
struct TailCheck {
    Design design; ///< as it was simulated
    Redundancy lost = Redundancy::None;
    QString traceName; ///< empty unless one was replayed
    Simulation simulation;
    bool wasSearched = false; ///< for a load that does hold, since the design's own does not
    std::optional<HighestRate> highest;

    /// The share of the design's load that meets the targets in simulation. Absent if it could not
    /// be simulated.
    std::optional<double> heldShare() const
    {
        if (!simulation.ran())
            return std::nullopt;
        return holds() || !wasSearched ? 1
               : highest ? std::min(1.0, highest->loadScale / design.scenario.loadScale)
                         : 0;
    }

    bool holds() const { return simulation.ran() && simulation.total->meetsTargets; }
};

/// Simulates a design that runs at its own load, without its incidents. Its trace is replayed, at
/// that load, only if the service has the trace's lengths and a request rate. With `redundancy`,
/// the result is that of the worst failure.
TailCheck checkTail(Design design, const Catalog& catalog, const QMap<QString, Trace>& traces,
                    Redundancy redundancy = Redundancy::None, const JobControl& control = {});

/// Sentences in the current language.
QString tailCheckText(const TailCheck& check, const Catalog& catalog);

} // namespace rackwright
