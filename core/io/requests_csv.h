#pragma once

#include "core/base/bad_input.h"
#include "core/plan/design.h"
#include "core/simulation/simulation.h"

namespace rackwright {

/// Writes a row for each request of a simulation of `design`, a few at a time, with the columns of
/// docs/command-line.md. An unknown is an empty cell. A failure leaves the file as it was. Safe on
/// any thread.
std::optional<InputError> saveRequestsCsv(const QString& path, const Design& design,
                                          const Catalog& catalog, const Simulation& simulation);

} // namespace rackwright
