#pragma once

#include "core/design/design.h"

// The choices and events of a scenario, as plain text in the current language.

namespace rackwright {

QString arrivalsName(Arrivals arrivals);
QString lengthShapeName(LengthShape shape);
QString routingName(Routing routing);
QString incidentKindName(Incident::Kind kind);
/// Tells trays of one kind apart: "Rack 1, U12". Empty if the design has no such item.
QString placeName(const Design& design, const Catalog& catalog, Id item);
/// Without its time: "Rack 1, U12 fails".
QString incidentText(const Incident& incident, const Design& design, const Catalog& catalog);

} // namespace rackwright
