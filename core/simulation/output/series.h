#pragma once

#include "core/formats/tables/records.h"
#include "core/simulation/workers/simulation.h"

// A simulation as rows, for plots and exports. `service` is an index into the design's services;
// without one, the rows are for all of them together. docs/reference/simulation.md lists the names.

namespace rackwright {

/// False if decode runs elsewhere, so that output tokens are unknown.
bool decodes(const Design& design, std::optional<qsizetype> service);

/// Of all services: sums, the fullest KV room, and hit rates weighted by arrivals.
ServiceMoment momentOf(const Moment& moment, std::optional<qsizetype> service);

/// A row for each moment.
Records timelineRecords(const Simulation& simulation, const Design& design,
                        std::optional<qsizetype> service);
/// A row for each step of the distributions.
Records quantileRecords(const SimulatedService& summary);

} // namespace rackwright
