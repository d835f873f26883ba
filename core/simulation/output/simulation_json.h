#pragma once

#include "core/simulation/simulate.h"

#include <QJsonObject>

namespace rackwright {

/// What `rackwright simulate --json` prints; docs/reference/simulation.md lists the keys. They are
/// the same whether or not it ran: a figure that is not known is null.
QJsonObject simulationToJson(const Simulation& simulation,
                             const std::optional<HighestRate>& highest, const Design& design,
                             const Catalog& catalog);

} // namespace rackwright
