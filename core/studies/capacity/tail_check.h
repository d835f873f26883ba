#pragma once

#include "core/simulation/simulate.h"
#include "core/studies/optimiser/failures.h"

namespace rackwright {

/// A design's targets held against the simulator's p99.
struct TailCheck {
    Design design; ///< as it was simulated
    Redundancy lost = Redundancy::None;
    QString traceName; ///< empty unless one was replayed
    Simulation simulation;
    bool wasSearched = false; ///< for a load that does hold, since the design's own does not
    std::optional<HighestRate> highest;

    bool holds() const { return simulation.ran() && simulation.total->holdsP99; }
};

/// Simulates a design that runs at its own load, without its incidents. Its trace is replayed, at
/// that load, only if the service has the trace's lengths and a request rate. With `redundancy`,
/// the result is that of the worst failure.
TailCheck checkTail(Design design, const Catalog& catalog, const QMap<QString, Trace>& traces,
                    Redundancy redundancy = Redundancy::None, const JobControl& control = {});

/// Sentences in the current language.
QString tailCheckText(const TailCheck& check, const Catalog& catalog);

} // namespace rackwright
