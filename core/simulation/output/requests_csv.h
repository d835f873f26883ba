#pragma once

#include "core/design/design.h"
#include "core/formats/input_error.h"
#include "core/simulation/workers/simulation.h"

namespace rackwright {

inline constexpr auto requestsHeader = "arrival_s,input_tokens,output_tokens,cached_tokens,ttft_s,"
                                       "tpot_s,end_to_end_s,restarts,status,service_id,service";

/// Writes a row for each request of a simulation of `design`, a few at a time, with the columns of
/// docs/reference/simulation.md. An unknown is an empty cell. A failure leaves the file as it was.
/// Safe on any thread.
std::optional<InputError> saveRequestsCsv(const QString& path, const Design& design,
                                          const Catalog& catalog, const Simulation& simulation);

} // namespace rackwright
