#pragma once

#include "core/simulation/simulate.h"
#include "tests/support/evaluations.h"

namespace rackwright::test {

/// The design must run.
inline Simulation simulated(const Design& design, const Catalog& entries = catalog(),
                            const Trace* trace = nullptr)
{
    Simulation simulation = simulate(design, entries, trace);
    if (!simulation.ran())
        qFatal("The design was not simulated");
    return simulation;
}

/// Poisson arrivals.
inline Design withRate(Design design, double requestsPerS)
{
    design.services.first().load = {.kind = LoadKind::RequestRate, .requestsPerS = requestsPerS};
    return design;
}

inline double capacityPerS(Design design, const Catalog& entries = catalog())
{
    design.services.first().load.kind = LoadKind::Offline;
    return pointOf(design, entries).requestsPerS;
}

inline bool addsUp(const SimulatedService& counts)
{
    return counts.arrived ==
           counts.finished + counts.rejected + counts.unfinished + counts.timedOut;
}

} // namespace rackwright::test
