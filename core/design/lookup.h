#pragma once

#include "core/design/design.h"

#include <QSet>

namespace rackwright {

/// Where an id sits in the power tree. The levels below it are null, and all are null for an id
/// that is not a group, block, rack or tray. Valid until the design changes.
struct Location {
    const PowerGroup* group = nullptr;
    const Block* block = nullptr;
    const Rack* rack = nullptr;
    const Tray* tray = nullptr;
};

Location locate(const Design& design, Id id);
const Service* findService(const Design& design, Id id);
const ScaleUpDomain* domainOfRack(const Design& design, Id rack);

/// The catalog ids of the design's trays and of the accelerators in them.
QSet<QString> installedIds(const Design& design, const Catalog& catalog);

/// The ids of the systems that its blocks came from, in drawing order and without repeats.
QStringList systemsIn(const Design& design);

/// Calls `visit(location)` for every rack, in drawing order.
template <typename Visitor>
void forEachRack(const Design& design, Visitor&& visit)
{
    for (const PowerGroup& group : design.site.groups)
        for (const Block& block : group.blocks)
            for (const Rack& rack : block.racks)
                visit(Location{&group, &block, &rack});
}

/// Calls `visit(location)` for every tray, rack by rack and from the bottom up.
template <typename Visitor>
void forEachTray(const Design& design, Visitor&& visit)
{
    forEachRack(design, [&](Location at) {
        for (const Tray& tray : at.rack->trays) {
            at.tray = &tray;
            visit(std::as_const(at));
        }
    });
}

/// A role and an accelerator's id.
using PoolKey = std::pair<Role, QString>;
/// The pools that the design's roles make for a service, whether or not they can run.
QList<PoolKey> poolsOf(const Design& design, const Catalog& catalog, Id service);

} // namespace rackwright
