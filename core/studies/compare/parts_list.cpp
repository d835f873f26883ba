#include "core/studies/compare/parts_list.h"

#include "core/design/lookup.h"

namespace rackwright {

QString Part::name(const Catalog& catalog) const
{
    return (kind == Kind::Rack   ? catalog.rack(id).name
            : kind == Kind::Tray ? catalog.tray(id).name
                                 : catalog.accelerator(id).name)
        .text();
}

QList<Part> partsIn(const Design& design, const Catalog& catalog)
{
    QList<Part> parts;
    const auto add = [&](Part::Kind kind, const QString& id, double count) {
        const auto known = std::ranges::find_if(
            parts, [&](const Part& part) { return part.kind == kind && part.id == id; });
        (known == parts.end() ? parts.emplace_back(Part{kind, id}) : *known).count += count;
    };
    forEachRack(design, [&](const Location& at) {
        const double copies = at.block->copies;
        add(Part::Kind::Rack, at.rack->specId, copies);
        for (const Tray& tray : at.rack->trays) {
            add(Part::Kind::Tray, tray.specId, copies);
            for (const AcceleratorGroup& group : catalog.tray(tray.specId).accelerators)
                add(Part::Kind::Accelerator, group.acceleratorId, group.count * copies);
        }
    });
    std::ranges::stable_sort(parts, {}, &Part::kind);
    return parts;
}

} // namespace rackwright
