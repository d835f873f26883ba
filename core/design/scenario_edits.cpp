#include "core/design/scenario_edits.h"

#include "core/design/lookup.h"

namespace rackwright {

Scenario withReplay(Scenario scenario, bool replaysTrace)
{
    if (std::exchange(scenario.replaysTrace, replaysTrace) != replaysTrace) {
        scenario.loadScale = 1;
        scenario.requests.reset();
    }
    return scenario;
}

Scenario replaying(Scenario scenario, const QString& traceId)
{
    if (std::exchange(scenario.traceId, traceId) != traceId)
        scenario.requests.reset();
    return withReplay(scenario, true);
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
