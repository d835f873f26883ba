#pragma once

#include "core/simulation/simulate.h"

namespace rackwright {

/// A design's targets held against the simulator's p99.
struct TailCheck {
    Simulation simulation;
    bool wasSearched = false; ///< for a load that does hold, since the design's own does not
    std::optional<HighestRate> highest;

    bool holds() const { return simulation.ran() && simulation.total->holdsP99; }
};

/// Replays the design's scenario without its incidents, at the design's own load.
TailCheck checkTail(Design design, const Catalog& catalog, const QMap<QString, Trace>& traces,
                    const JobControl& control = {});

/// Sentences in the current language.
QString tailCheckText(const TailCheck& check, const Design& design, const Catalog& catalog);

} // namespace rackwright
