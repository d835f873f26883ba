#pragma once

#include "core/design/design.h"

namespace rackwright {

/// To or from a trace, the scale and the count of requests start afresh: those that were meant for
/// one kind of load would silently distort the other.
Scenario withReplay(Scenario scenario, bool replaysTrace);
Scenario replaying(Scenario scenario, const QString& traceId);

/// What an incident of this kind can act on, in the order of the design.
QList<Id> incidentItems(const Design& design, Incident::Kind kind);

} // namespace rackwright
