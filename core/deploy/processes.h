#pragma once

#include "core/deploy/plan.h"

namespace rackwright::deploy {

/// Gives each pool its workers and their processes, on the trays that the engine placed them on.
/// Servers want as many devices in each process of a worker, so where a worker takes part of a
/// tray, its other trays have several processes.
std::optional<Refused> placeProcesses(Plan& plan);

/// The ranks that one group of data-parallel attention spans, through all stages.
inline int groupRanks(const Layout& layout)
{
    return layout.ranks() / layout.data;
}

/// The values of a script's variables for one process, in the order of the columns of workers.tsv.
QList<std::pair<QString, QString>> variablesOf(const Plan& plan, const PlannedPool& pool,
                                               const Process& process);

/// Those of the pool that take requests.
QList<Process> listenersOf(const Plan& plan, const PlannedPool& pool);
int portOf(const Process& process);
int sidePortOf(const Plan& plan, const Process& process);

} // namespace rackwright::deploy
