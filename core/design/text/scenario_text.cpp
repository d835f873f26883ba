#include "core/design/text/scenario_text.h"

#include "core/design/lookup.h"
#include "core/design/text/names.h"
#include "core/formats/quantities.h"

namespace rackwright {

QString arrivalsName(Arrivals arrivals)
{
    switch (arrivals) {
    case Arrivals::AsLoad: return Tr::tr("As the load");
    case Arrivals::ClosedLoop: return Tr::tr("Closed loop");
    case Arrivals::Poisson: return Tr::tr("Poisson");
    case Arrivals::Bursty: return Tr::tr("Bursty");
    }
    Q_UNREACHABLE();
}

QString lengthShapeName(LengthShape shape)
{
    return shape == LengthShape::Uniform ? Tr::tr("Uniform") : Tr::tr("Log-normal");
}

QString routingName(Routing routing)
{
    return routing == Routing::CacheAware ? Tr::tr("Cache-aware") : Tr::tr("Least loaded");
}

QString incidentKindName(Incident::Kind kind)
{
    switch (kind) {
    case Incident::Kind::Fail: return Tr::tr("Failure");
    case Incident::Kind::Recover: return Tr::tr("Recovery");
    case Incident::Kind::Budget: return Tr::tr("Budget change");
    case Incident::Kind::TelemetryLost: return Tr::tr("Telemetry lost");
    case Incident::Kind::TelemetryBack: return Tr::tr("Telemetry back");
    }
    Q_UNREACHABLE();
}

QString placeName(const Design& design, const Catalog& catalog, Id item)
{
    const Location at = locate(design, item);
    if (at.tray)
        return Tr::tr("%1, U%2").arg(itemName(design, catalog, at.rack->id),
                                     QString::number(at.tray->position));
    return at.group || item == design.site.id ? itemName(design, catalog, item) : QString();
}

QString incidentText(const Incident& incident, const Design& design, const Catalog& catalog)
{
    using enum Incident::Kind;
    const QString place = placeName(design, catalog, incident.item);
    if (incident.kind == TelemetryLost || incident.kind == TelemetryBack)
        return incidentKindName(incident.kind);
    if (place.isEmpty())
        return Tr::tr("%1 (no longer in the design)").arg(incidentKindName(incident.kind));
    if (incident.kind == Budget)
        return Tr::tr("%1: budget becomes %2").arg(place, wattsText(incident.budgetW));
    if (const Block* block = locate(design, incident.item).block; block && block->copies > 1)
        return (incident.kind == Fail ? Tr::tr("%1 fails in %2 of %3 copies")
                                      : Tr::tr("%1 comes back in %2 of %3 copies"))
            .arg(place, countText(std::min(incident.copies.value_or(block->copies), block->copies)),
                 countText(block->copies));
    return (incident.kind == Fail ? Tr::tr("%1 fails") : Tr::tr("%1 comes back")).arg(place);
}

} // namespace rackwright
