#include "core/design/lookup.h"

namespace rackwright {

Location locate(const Design& design, Id id)
{
    for (const PowerGroup& group : design.site.groups) {
        if (group.id == id)
            return {&group};
        for (const Block& block : group.blocks) {
            if (block.id == id)
                return {&group, &block};
            for (const Rack& rack : block.racks) {
                if (rack.id == id)
                    return {&group, &block, &rack};
            }
        }
    }
    // Trays come last, so that naming every rack of a large site does not visit them each time.
    for (const PowerGroup& group : design.site.groups)
        for (const Block& block : group.blocks)
            for (const Rack& rack : block.racks)
                for (const Tray& tray : rack.trays)
                    if (tray.id == id)
                        return {&group, &block, &rack, &tray};
    return {};
}

const Service* findService(const Design& design, Id id)
{
    for (const Service& service : design.services)
        if (service.id == id)
            return &service;
    return nullptr;
}

const ScaleUpDomain* domainOfRack(const Design& design, Id rack)
{
    for (const ScaleUpDomain& domain : design.network.domains)
        if (domain.racks.contains(rack))
            return &domain;
    return nullptr;
}

QStringList systemsIn(const Design& design)
{
    QStringList ids;
    for (const PowerGroup& group : design.site.groups)
        for (const Block& block : group.blocks)
            if (!block.systemId.isEmpty() && !ids.contains(block.systemId))
                ids.append(block.systemId);
    return ids;
}

QSet<QString> installedIds(const Design& design, const Catalog& catalog)
{
    QSet<QString> trays;
    forEachTray(design, [&](const Location& at) { trays << at.tray->specId; });
    QSet<QString> ids = trays;
    for (const QString& tray : std::as_const(trays))
        for (const AcceleratorGroup& group : catalog.tray(tray).accelerators)
            ids << group.acceleratorId;
    return ids;
}

QList<PoolKey> poolsOf(const Design& design, const Catalog& catalog, Id service)
{
    QList<PoolKey> pools;
    const Phases phases = findService(design, service)->phases;
    forEachTray(design, [&](const Location& at) {
        for (qsizetype index = 0; index < at.tray->roles.size(); ++index) {
            const Assignment& assignment = at.tray->roles[index];
            if (assignment.service != service)
                continue;
            const AcceleratorGroup& group = catalog.tray(at.tray->specId).accelerators[index];
            for (const auto& [role, count] : assignment.shares(group.count))
                if (const PoolKey key{effectiveRole(role, phases), group.acceleratorId};
                    !pools.contains(key))
                    pools.append(key);
        }
    });
    return pools;
}

} // namespace rackwright
