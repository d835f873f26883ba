#pragma once

#include "core/design/design.h"
#include "core/formats/input_error.h"
#include "core/formats/tables/records.h"
#include "core/simulation/workers/simulation.h"

// A simulation as rows, for plots and exports. `service` is an index into the design's services;
// without one, the rows are for all of them together. docs/reference/simulation.md lists the names.

namespace rackwright {

inline constexpr auto requestsHeader = "arrival_s,input_tokens,output_tokens,cached_tokens,ttft_s,"
                                       "tpot_s,end_to_end_s,restarts,status,service_id,service";

/// Writes a row for each request of a simulation of `design`, a few at a time, with the columns of
/// docs/reference/simulation.md. An unknown is an empty cell. A failure leaves the file as it was.
/// Safe on any thread.
std::optional<InputError> saveRequestsCsv(const QString& path, const Design& design,
                                          const Catalog& catalog, const Simulation& simulation);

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
