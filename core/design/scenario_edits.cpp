#include "core/design/scenario_edits.h"

#include "core/design/lookup.h"

namespace rackwright {

Scenario withArrivals(Scenario scenario, Arrivals arrivals)
{
    if ((std::exchange(scenario.arrivals, arrivals) == Arrivals::Trace) !=
        (arrivals == Arrivals::Trace)) {
        scenario.loadScale = 1;
        scenario.requests.reset();
    }
    return scenario;
}

Scenario replaying(Scenario scenario, const QString& traceId)
{
    if (std::exchange(scenario.traceId, traceId) != traceId)
        scenario.requests.reset();
    return withArrivals(scenario, Arrivals::Trace);
}

QList<Id> incidentItems(const Design& design, Incident::Kind kind)
{
    using enum Incident::Kind;
    QList<Id> items;
    if (kind == TelemetryLost || kind == TelemetryBack)
        return items;
    if (kind == Budget) {
        items.append(design.site.id);
        for (const PowerGroup& group : design.site.groups)
            items.append(group.id);
    }
    forEachRack(design, [&](const Location& at) {
        items.append(at.rack->id);
        for (const Tray& tray : at.rack->trays)
            if (kind != Budget && (!tray.roles.isEmpty() || tray.cache))
                items.append(tray.id);
    });
    return items;
}

} // namespace rackwright
