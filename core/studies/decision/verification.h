#pragma once

#include "core/studies/decision/entrant.h"

namespace rackwright::decision {

/// A design for all of a brief's services, held against the brief.
struct Verified {
    /// If simulation carries less of the rest than the engine promises, with that load.
    Design design;
    QList<Shortfall> shortfalls;
    bool wasSimulated = false;
};

/// Against the site's limits; against the targets, also after a failure; and then in simulation,
/// one service at a time. It ends at the first of these that finds a shortfall.
Verified verified(Design design, const StudyBrief& brief, const Catalog& catalog,
                  const std::stop_token& stop);

} // namespace rackwright::decision
